import type { Doubt } from "../solver/calls";

/** The options that the page has a control for, by that control's label. */
const controls: Partial<Record<string, string>> = {
  separator: "Separator",
  decimal: "Decimal mark",
  header: "Header row",
  index: "Index column",
  skip: "the lines to skip",
  columns: "Columns to read",
  threshold: "Threshold",
  invert: "Invert",
};

/** A doubt's cause and what settles it, in the page's terms. */
export function wordDoubt(text: string, remedy: Doubt["remedy"]): string {
  if (!remedy) return text;
  const { when, option, value } = remedy;
  const control = controls[option];
  const action = control
    ? `set ${control}${value && ` to ${value}`}`
    : `use the command with --${option}${value && ` ${value}`}`;
  return `${text}; ${when && `${when}, `}${action}`;
}
