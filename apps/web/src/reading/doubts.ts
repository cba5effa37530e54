// Words the readers' doubts and errors for the page: a button where the command names an option.
import type { Doubt, Reading } from "../solver/calls";
import type { Failure } from "../solver/messages";
import { Cancelled, failureOf, NotLoaded } from "../solver/solver";
import { counted } from "../ui/format";
import type { Action, Notice } from "../ui/notices";

type Remedy = NonNullable<Doubt["remedy"]>;

/** A button. Without a change of its own, it asks the visitor for one. */
export interface Fix {
  label: string;
  change?: Reading;
}

const marks: Record<string, string> = { comma: ",", point: ".", space: " ", tab: "\t" };

/** The buttons for each option that a reader may name, given the value that it suggests. */
const fixes: Partial<Record<string, (value: string) => Fix[]>> = {
  header: (header) => [
    {
      label: header === "yes" ? "Read it as a header" : "Read the row as data",
      change: { header },
    },
  ],
  index: (index) => [
    {
      label: index === "yes" ? "Read it as row names" : "Read the column as data",
      change: { index },
    },
  ],
  decimal: (mark) =>
    (mark ? [mark] : ["point", "comma"]).map((name) => ({
      label: `The ${name} marks decimals`,
      change: { decimal: marks[name] },
    })),
  separator: (name) => [{ label: `Split at ${name}s`, change: { separator: marks[name] } }],
  skip: (lines) => [
    { label: `Skip ${counted(Number(lines), "line")}`, change: { skip: Number(lines) } },
  ],
  from: (from) => [
    {
      label: from === "contest" ? "Read it as a contest file" : "Read it as a table",
      change: { from },
    },
  ],
  transpose: () => [{ label: "Swap rows and columns", change: { transpose: true } }],
  columns: () => [{ label: "Choose columns…" }],
  channel: (names) =>
    names === "N"
      ? [{ label: "Choose a channel…" }]
      : names
          .split(/, | or /)
          .map((channel) => ({ label: `Read ${channel}`, change: { channel } })),
  page: (page) => [
    page === "0"
      ? { label: "Read the first page", change: { page: 0 } }
      : { label: "Choose a page…" },
  ],
  time: () => [{ label: "Choose a time frame…" }],
};

// Some errors name an option in their own text.
const adviceWithOption = /; (if [^;]*), add --(from) (csv)$/;
const optionName = /--(?=(?:channel|from|page|time|transpose)\b)/g;

function takeAdviceApart({ text, remedy }: Failure): { text: string; remedy: Remedy | undefined } {
  const [, when = "", option, value = ""] = adviceWithOption.exec(text) ?? [];
  const firstPage = text.includes("only --page 0") ? { when, option: "page", value: "0" } : remedy;
  return {
    text: text.replace(adviceWithOption, "").replace(optionName, ""),
    remedy: option ? { when, option, value } : firstPage,
  };
}

export function fixesFor({ option, value }: Remedy): Fix[] {
  return fixes[option]?.(value) ?? [];
}

type Offer = (remedy: Remedy | undefined) => Action[];

function noticeOf(kind: Notice["kind"], fault: Failure, name?: string, offer?: Offer): Notice {
  const { text, remedy } = takeAdviceApart(fault);
  const place = name === undefined ? "" : `${name}${fault.line ? `:${fault.line}` : ""}: `;
  const actions = offer?.(remedy) ?? [];
  const condition = actions.length > 0 && remedy?.when.match(/^(or )?if .*/)?.[0];
  return { kind, text: place + text + (condition ? `; ${condition}:` : ""), actions };
}

export function doubtNotice(doubt: Doubt, fileName: string, offer?: Offer): Notice {
  return noticeOf("note", doubt, fileName, offer);
}

/** Nothing for a cancel, which the visitor knows of. */
export function errorNotices(
  error: unknown,
  { name, offer, retry }: { name?: string | undefined; offer?: Offer; retry?: () => void } = {},
): Notice[] {
  if (error instanceof Cancelled) return [];
  if (!(error instanceof NotLoaded)) return [noticeOf("error", failureOf(error), name, offer)];
  return [
    {
      kind: "error",
      text: error.message,
      actions: retry ? [{ label: "Try again", run: retry }] : [],
    },
  ];
}
