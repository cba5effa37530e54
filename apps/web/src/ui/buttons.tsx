import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";

interface Pressable {
  onClick: () => void;
  disabled?: boolean;
  /** Makes the button a toggle, in this state. */
  pressed?: boolean;
}

// A button that is really disabled drops the keyboard's focus, as Undo would at its last step.
function pressable({ onClick, disabled, pressed }: Pressable): JSX.IntrinsicElements["button"] {
  return {
    type: "button",
    onClick: disabled ? undefined : () => onClick(),
    "aria-disabled": disabled,
    "aria-pressed": pressed,
  };
}

interface ButtonProps extends Pressable {
  icon?: LucideIcon;
  primary?: boolean;
  children: ComponentChildren;
}

export function Button({ icon: Icon, primary, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button class={primary ? "button primary" : "button"} {...pressable(rest)}>
      {Icon && <Icon size={16} aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Pressable {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ icon: Icon, label, ...rest }: IconButtonProps): JSX.Element {
  return (
    <button class="icon-button" aria-label={label} title={label} {...pressable(rest)}>
      <Icon size={18} aria-hidden />
    </button>
  );
}

/** An icon over a `word`, which is the label itself or a part of it. */
export function ToolButton(props: IconButtonProps & { word?: string }): JSX.Element {
  const { icon: Icon, label, word = label, ...rest } = props;
  return (
    <button class="icon-button tool" aria-label={label} title={label} {...pressable(rest)}>
      <Icon size={17} aria-hidden />
      {word}
    </button>
  );
}

interface FileButtonProps {
  icon: LucideIcon;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
  children: string;
}

export function FileButton({ icon, multiple, onFiles, children }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={icon} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // Otherwise choosing the same file again, once it is mended, would fire no event.
          currentTarget.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
