import { useEffect, useState } from "preact/hooks";
import { checkFileSize } from "../solver/messages";
import { isTyping } from "./keys";

/** The names of what comes from the clipboard as text: from a spreadsheet, or from elsewhere. */
export const pastedCells = "pasted cells";
export const pastedText = "pasted text";

export function textFile(text: string, name = pastedText): File {
  return new File([text], name, { type: "text/plain" });
}

/** A file on disk may change or go, while the page needs it again for an undo or a reload. */
export async function copyOf(file: File): Promise<File> {
  checkFileSize(file);
  return new File([await file.arrayBuffer()], file.name);
}

function filesOf(event: Event, data: DataTransfer): File[] {
  const files = [...data.files];
  const text = data.getData("text/plain");
  const hasCells = /[\t\n]/.test(text.trim());
  // A field takes what fits into it.
  const isForField = isTyping(event) && (!hasCells || event.target instanceof HTMLTextAreaElement);
  // Spreadsheets copy a picture of the cells beside their text. A copied image may come with its
  // name or address as text, but that is a single line with no tab.
  const isText =
    files.length === 0 || (hasCells && files.every(({ name }) => name === "image.png"));
  if (!isText) return files;
  if (isForField || text.trim() === "") return [];
  return [textFile(text, /<table/i.test(data.getData("text/html")) ? pastedCells : pastedText)];
}

/** Hands over whatever is dropped or pasted on the page. Returns whether a drag is over it. */
export function useIntake(onFiles: (files: File[]) => void): boolean {
  const [dragDepth, setDragDepth] = useState(0);
  useEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      const files = data ? filesOf(event, data) : [];
      if (files.length > 0 || !isTyping(event)) event.preventDefault();
      if (files.length === 0) return;
      document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
      onFiles(files);
    };
    const listeners = new AbortController();
    const options = { signal: listeners.signal };
    addEventListener("dragenter", () => setDragDepth((depth) => depth + 1), options);
    addEventListener("dragleave", () => setDragDepth((depth) => Math.max(0, depth - 1)), options);
    addEventListener("dragover", (event) => event.preventDefault(), options);
    addEventListener("drop", () => setDragDepth(0), options);
    addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    addEventListener("paste", (event) => take(event, event.clipboardData), options);
    return () => listeners.abort();
  }, [onFiles]);
  return dragDepth > 0;
}
