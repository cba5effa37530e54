import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { inks } from "../canvas/inks";
import { strokeWithHalo } from "../canvas/scene";
import { cursor, study } from "./editor";
import { placeOf } from "./position";

const closeUpCells = 3;

function useBitmap(file: File | undefined): ImageBitmap | undefined {
  const [decoded, setDecoded] = useState<{ file: File; bitmap: ImageBitmap }>();
  useEffect(() => {
    if (!file) return;
    // A format that only the readers know, such as TIFF, goes without its picture.
    createImageBitmap(file).then(
      (bitmap) => setDecoded({ file, bitmap }),
      () => undefined,
    );
  }, [file]);
  return decoded?.file === file ? decoded?.bitmap : undefined;
}

/** The picture that the position was read from: all of it, or the part `around` one cell. */
export function Screenshot({ around }: { around?: number }): JSX.Element | null {
  const { screenshot, position, unsure } = study.value;
  const [canvas, bitmap] = [useRef<HTMLCanvasElement>(null), useBitmap(screenshot?.file)];
  const [chosen, ink] = [cursor.value, inks.value];
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context || !bitmap || !screenshot) return;
    const { left, top, width, height } = screenshot.places;
    const cornerOf = (cell: number): [number, number] => {
      const { row, column } = placeOf(position, cell);
      return [left + column * width, top + row * height];
    };
    const [x, y] = around === undefined ? [width, height] : cornerOf(around);
    context.canvas.width = around === undefined ? bitmap.width : closeUpCells * width;
    context.canvas.height = around === undefined ? bitmap.height : closeUpCells * height;
    context.translate(width - x, height - y);
    context.drawImage(bitmap, 0, 0);
    for (const cell of chosen === undefined ? unsure : [...unsure, chosen]) {
      context.beginPath();
      context.rect(...cornerOf(cell), width, height);
      strokeWithHalo(context, cell === chosen ? ink.other : ink.answer, ink.halo, width / 12);
    }
  }, [bitmap, screenshot, position, unsure, around, chosen, ink]);
  if (!bitmap) return null;
  const label = around === undefined ? "The screenshot" : "The cell in the screenshot";
  return <canvas ref={canvas} class="screenshot" role="img" aria-label={label} />;
}
