import { useEffect, useState } from "preact/hooks";

export function textFile(text: string, name = "pasted text"): File {
  return new File([text], name, { type: "text/plain" });
}

export function isTyping(event: Event): boolean {
  const fields = "textarea, select, input:not([type=radio], [type=checkbox], [type=range])";
  return event.target instanceof Element && event.target.matches(fields);
}

function filesOf(data: DataTransfer | null): File[] {
  if (!data) return [];
  const files = [...data.files];
  const text = data.getData("text/plain");
  // Spreadsheets copy a picture of the cells beside their text. A copied image may come with its
  // name or address as text, but that is a single line with no tab.
  const isTable = /[\t\n]/.test(text.trim()) && files.every((file) => file.name === "image.png");
  if (text.trim() !== "" && (files.length === 0 || isTable)) return [textFile(text)];
  return files;
}

/** Hands over whatever is dropped or pasted on the page. Returns whether a drag is over it. */
export function useIntake(onFiles: (files: File[]) => void): boolean {
  const [dragDepth, setDragDepth] = useState(0);
  useEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      const files = filesOf(data);
      if (isTyping(event) && data?.files.length === 0) return;
      event.preventDefault();
      if (files.length > 0) onFiles(files);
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
