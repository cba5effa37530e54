const addressLifetimeMilliseconds = 60_000;

/** Saves `content` under the input's name, with `ending` in place of its extension. */
export function download(content: BlobPart, inputName: string, ending: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = inputName.replace(/\.[^. ]*$/, "") + ending;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), addressLifetimeMilliseconds);
}
