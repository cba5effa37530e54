// Numbers are typed as text: a browser's own number field reads 7,5 as 75 in some languages.
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { currentGesture } from "../state/gesture";

interface TextFieldProps {
  label: string;
  text: string;
  onText: (text: string) => void;
  /** Why a text will not do, if it will not. */
  refuse?: (text: string) => string | undefined;
  placeholder?: string | undefined;
  id?: string | undefined;
  isDigits?: boolean;
  /** Waits for Enter or for the focus to leave, where a half-typed text would do harm. */
  lazy?: boolean | undefined;
  /** The text after a press of the up arrow (1) or the down arrow (-1). */
  stepped?: (text: string, step: number) => string;
  /** After Enter or Escape. */
  onDone?: (() => void) | undefined;
}

/** A text that takes effect as it is typed. One that is refused brings back what was there before. */
export function TextField(props: TextFieldProps): JSX.Element {
  const { text, onText, refuse, lazy } = props;
  const [draft, setDraft] = useState<{ text: string; before: string; gesture: number }>();
  const input = useRef<HTMLInputElement>(null);
  const refusalId = useId();
  const refusal = draft && refuse?.(draft.text.trim());
  // Something else, such as Undo, has changed the value.
  useLayoutEffect(() => {
    if (draft?.gesture !== currentGesture()) setDraft(undefined);
  }, [text]);
  useLayoutEffect(() => input.current?.setCustomValidity(refusal ?? ""), [refusal]);

  const type = (typed: string): void => {
    const before = draft?.before ?? text;
    setDraft({ text: typed, before, gesture: currentGesture() });
    if (!lazy) onText(refuse?.(typed.trim()) ? before : typed.trim());
  };
  const finish = (): void => {
    if (!draft || refusal) return;
    if (lazy) onText(draft.text.trim());
    setDraft(undefined);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (step && props.stepped) {
      event.preventDefault();
      const next = props.stepped(draft?.text ?? text, step);
      if (!refuse?.(next)) type(next);
    } else if (event.key === "Escape" && draft) {
      if (!lazy) onText(draft.before);
      setDraft(undefined);
    } else if (event.key === "Enter") {
      finish();
    }
    // After the draft has gone, so that the loss of focus finds nothing to pass on.
    if (event.key === "Escape" || (event.key === "Enter" && !refusal))
      setTimeout(() => props.onDone?.());
  };
  return (
    <div class="text-field">
      <label class="field">
        {props.label}
        <input
          ref={input}
          id={props.id}
          type="text"
          inputMode={props.isDigits ? "numeric" : undefined}
          autocomplete="off"
          placeholder={props.placeholder}
          value={draft?.text ?? text}
          aria-invalid={Boolean(refusal)}
          aria-describedby={refusalId}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onBlur={finish}
          onKeyDown={onKeyDown}
        />
      </label>
      <p id={refusalId} class="refusal" aria-live="polite">
        {refusal}
      </p>
    </div>
  );
}

/** Takes a comma or a point as the decimal mark. Not a number for any other text. */
function parseNumber(text: string): number {
  const isNumber = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i.test(text.replace("−", "-"));
  return isNumber ? Number(text.replace("−", "-").replace(",", ".")) : NaN;
}

interface NumberFieldProps extends Pick<TextFieldProps, "label" | "id" | "lazy" | "onDone"> {
  value: number | bigint | undefined;
  onChange: (value: number | undefined) => void;
  /** The range of a whole number. Without it, any number will do. */
  whole?: readonly [number, number];
  /** What an empty field means. Without it, the field needs a number. */
  placeholder?: string;
}

export function NumberField({ value, onChange, whole, ...rest }: NumberFieldProps): JSX.Element {
  const refuse = (text: string): string | undefined => {
    if (text === "" && rest.placeholder !== undefined) return undefined;
    const number = parseNumber(text);
    if (!whole) return Number.isFinite(number) ? undefined : "Type a number, such as 7.5";
    const [least, most] = whole;
    const fits = /^-?\d+$/.test(text) && number >= least && number <= most;
    return fits ? undefined : `Type a whole number from ${least} to ${most}`;
  };
  const stepped = (text: string, step: number): string =>
    String(Number((parseNumber(text || "0") + step).toPrecision(15)));
  return (
    <TextField
      {...rest}
      text={value?.toString() ?? ""}
      isDigits={whole && whole[0] >= 0}
      refuse={refuse}
      stepped={stepped}
      onText={(text) => onChange(text === "" ? undefined : parseNumber(text))}
    />
  );
}
