import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Reading } from "../solver/calls";
import { Button } from "../ui/buttons";
import { Dialog } from "../ui/dialog";
import { type Choice, Select, Switch } from "../ui/fields";
import { NumberField, TextField } from "../ui/text-fields";
import { namesOf, type Source } from "./desk";

const yesOrNo: Choice<string>[] = [
  { value: "yes", label: "Yes" },
  { value: "no", label: "No" },
];
const comma = { value: ",", label: "Comma" };

const selects = [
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
  {
    key: "from",
    label: "Starts with its sizes",
    choices: [
      { value: "contest", label: "Yes" },
      { value: "csv", label: "No" },
    ],
  },
] as const;

const anyCount = [0, 1e9] as const;

interface FieldsProps {
  reading: Reading;
  change: (fields: Reading) => void;
}

function TableFields({ reading, change }: FieldsProps): JSX.Element {
  return (
    <>
      <TextField
        label="Columns to read"
        placeholder="all, or x,y or 1,2"
        text={reading.columns?.join(",") ?? ""}
        onText={(list) => change({ columns: list.split(/\s*,\s*/).filter(Boolean) })}
      />
      {selects.map(({ key, label, choices }) => (
        <Select
          key={key}
          label={label}
          value={reading[key] ?? ""}
          choices={[{ value: "", label: "Tell from the text" }, ...choices]}
          onChange={(value) => change({ [key]: value || undefined })}
        />
      ))}
      <NumberField
        label="Lines to skip"
        whole={anyCount}
        placeholder="0"
        value={reading.skip}
        onChange={(skip) => change({ skip })}
      />
      <Switch
        label="Swap rows and columns"
        value={reading.transpose ?? false}
        onChange={(transpose) => change({ transpose })}
      />
    </>
  );
}

function StackFields({ reading, change }: FieldsProps): JSX.Element {
  const field = (
    label: string,
    value: number | undefined,
    set: (to?: number) => void,
  ): JSX.Element => (
    <NumberField label={label} whole={anyCount} placeholder="from 0" value={value} onChange={set} />
  );
  const channel = Number.isInteger(Number(reading.channel)) ? Number(reading.channel) : undefined;
  return (
    <>
      {field("Page", reading.page, (page) => change({ page }))}
      {field("Channel", channel, (number) => change({ channel: number?.toString() }))}
      {field("Time frame", reading.time, (time) => change({ time }))}
    </>
  );
}

/** The part of a `Desk` that the dialog needs. */
interface Asker {
  asking: Signal<{ source: Source; option?: string | undefined } | undefined>;
  reread: (source: Source) => void;
}

function Form(props: { desk: Asker; source: Source; option: string | undefined }): JSX.Element {
  const { desk, source, option = "" } = props;
  const draft = useSignal(source.reading);
  const Fields = ["page", "channel", "time"].includes(option) ? StackFields : TableFields;
  return (
    <Dialog
      title={`How to read ${namesOf(source.files)}`}
      onRead={() => desk.reread({ files: source.files, reading: draft.value })}
      onClose={() => (desk.asking.value = undefined)}
    >
      <Fields
        reading={draft.value}
        change={(fields) => (draft.value = { ...draft.value, ...fields })}
      />
    </Dialog>
  );
}

/** The dialog in which the visitor says how to read a file, and a button for it if it is a `table`. */
export function ReadingDialog({
  desk,
  table,
}: {
  desk: Asker;
  table: Source | undefined;
}): JSX.Element {
  const asked = desk.asking.value;
  return (
    <>
      {table && (
        <Button onClick={() => (desk.asking.value = { source: table })}>
          Read the table another way…
        </Button>
      )}
      {asked && <Form desk={desk} source={asked.source} option={asked.option} />}
    </>
  );
}
