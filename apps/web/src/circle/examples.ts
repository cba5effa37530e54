import { terrain } from "../terrain";
import { textFile } from "../ui/intake";

const [rows, columns] = [480, 640];
const islandCells = 85;

/**
 * Depths of a sea with islands, from 0 to 255. Cells from `threshold` up are water. It has the four
 * channels of a decoded picture, so the browser optimises that code before the user's own arrives.
 */
export function islands(): { file: File; threshold: number } {
  const pixels = new Uint8Array(4 * rows * columns).fill(255);
  for (let cell = 0; cell < rows * columns; cell++) {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    const depth = Math.round(255 * terrain(column / islandCells, row / islandCells, 11, 5));
    pixels.fill(depth, 4 * cell, 4 * cell + 3);
  }
  const header = `P7\nWIDTH ${columns}\nHEIGHT ${rows}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n`;
  return { file: new File([header, pixels], "islands"), threshold: 104 };
}

export function blankSheet(): File {
  return textFile(`${rows} ${columns}\n${`${"1".repeat(columns)}\n`.repeat(rows)}`, "drawing");
}
