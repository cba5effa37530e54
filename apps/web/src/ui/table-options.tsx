import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Doubt, TableOptions } from "../solver/calls";
import { type Choice, Select } from "./fields";
import type { Notice } from "./notices";

/** Opens inputs, and opens the last ones again when the user says how their tables are laid out. */
export class Opener {
  readonly table = signal<TableOptions>({});
  private files: File[] = [];

  constructor(private readonly read: (files: File[], table: TableOptions) => Promise<void>) {}

  /** What was said of one input must not be assumed of the next. */
  readonly open = (files: File[]): void => {
    this.files = files;
    this.reopen({});
  };

  reopen(table: TableOptions): void {
    this.table.value = table;
    void this.read(this.files, table);
  }

  /** A button that reads the last inputs again with a doubt's remedy, if the page has that option. */
  button(remedy: Doubt["remedy"]): Notice["action"] {
    if (!remedy) return undefined;
    const { option, value } = remedy;
    const reopen = (setting: string | number) => () =>
      this.reopen({ ...this.table.value, [option]: setting });
    if (option === "skip") return { label: `Skip to line ${+value + 1}`, run: reopen(+value) };
    const field = fields.find(({ key }) => key === option);
    const choice = field?.choices.find(({ label }) => label.toLowerCase() === value);
    if (!field || !choice) return undefined;
    return { label: `${field.label}: ${value}`, run: reopen(choice.value) };
  }
}

const yesOrNo: Choice<string>[] = [
  { value: "yes", label: "Yes" },
  { value: "no", label: "No" },
];
const comma = { value: ",", label: "Comma" };

const fields = [
  {
    key: "separator",
    label: "Separator",
    choices: [
      comma,
      { value: ";", label: "Semicolon" },
      { value: "\t", label: "Tab" },
      { value: " ", label: "Space" },
      { value: "|", label: "Bar" },
    ],
  },
  { key: "decimal", label: "Decimal mark", choices: [{ value: ".", label: "Point" }, comma] },
  { key: "header", label: "Header row", choices: yesOrNo },
  { key: "index", label: "Index column", choices: yesOrNo },
] as const;

/** The options that the readers' messages name. */
export function TableFields({ opener }: { opener: Opener }): JSX.Element {
  const table = opener.table.value;
  const setColumns = (list: string): void => {
    const columns = list.split(",").map((name) => name.trim());
    opener.reopen({ ...table, columns: columns.filter((name) => name !== "") });
  };
  return (
    <details>
      <summary>Read the last table another way</summary>
      <div class="section">
        {fields.map(({ key, label, choices }) => (
          <Select
            key={key}
            label={label}
            value={table[key] ?? ""}
            choices={[{ value: "", label: "Tell from the text" }, ...choices]}
            onChange={(value) => opener.reopen({ ...table, [key]: value || undefined })}
          />
        ))}
        <label class="field">
          Columns to read
          <input
            key={table.columns ? "named" : "all"}
            type="text"
            placeholder="all, or x,y or 1,2"
            defaultValue={table.columns?.join(",")}
            onChange={(event) => setColumns(event.currentTarget.value)}
          />
        </label>
      </div>
    </details>
  );
}
