import { ClipboardPaste } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./buttons";
import { textFile } from "./intake";

interface DialogProps {
  title: string;
  onRead: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

/** A form about an input. It is open for as long as it is rendered. */
export function Dialog({ title, onRead, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <form method="dialog" onSubmit={onRead}>
        <h2>{title}</h2>
        {children}
        <div class="actions">
          <Button onClick={() => dialog.current?.close()}>Close</Button>
          <button class="button primary">Read</button>
        </div>
      </form>
    </dialog>
  );
}

/** A place to paste or type, for phones, which offer Paste only in a text field. */
export function PasteButton(props: {
  example: string;
  onFiles: (files: File[]) => void;
}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [text, setText] = useState("");
  return (
    <>
      <Button icon={ClipboardPaste} onClick={() => setOpen(true)}>
        Paste
      </Button>
      {isOpen && (
        <Dialog
          title="Paste or type"
          onRead={() => props.onFiles([textFile(text)])}
          onClose={() => setOpen(false)}
        >
          <textarea
            aria-label="Text"
            rows={10}
            wrap="off"
            spellcheck={false}
            placeholder={props.example}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </Dialog>
      )}
    </>
  );
}
