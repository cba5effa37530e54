import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Field<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export interface Choice<Value> {
  value: Value;
  label: string;
  icon?: LucideIcon;
}

interface ChoiceField<Value> extends Field<Value> {
  choices: readonly Choice<Value>[];
}

/** A row of radio buttons. The label is for screen readers. */
export function Segments<Value extends string>(props: ChoiceField<Value>): JSX.Element {
  const group = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={props.label}>
      {props.choices.map(({ value, label, icon: Icon }) => (
        <label key={value}>
          <input
            type="radio"
            name={group}
            aria-label={label}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {Icon && <Icon size={16} aria-hidden />}
          {label}
        </label>
      ))}
    </div>
  );
}

export function Select<Value extends string>(props: ChoiceField<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as Value)}
      >
        {props.choices.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Switch({ label, value, onChange }: Field<boolean>): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface SliderProps extends Field<number> {
  min: number;
  max: number;
}

export function Slider({ label, value, onChange, min, max }: SliderProps): JSX.Element {
  return (
    <input
      type="range"
      aria-label={label}
      title={label}
      min={min}
      max={max}
      value={value}
      onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
    />
  );
}
