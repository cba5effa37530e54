import { tableText, terrain } from "../terrain";
import { textFile } from "../ui/intake";

const [rows, columns] = [480, 640];
const islandCells = 85;

/** Depths of a sea with islands, from 0 to 255. Cells from `threshold` up are water. */
export function islands(): { file: File; threshold: number } {
  const depth = (row: number, column: number): number =>
    Math.round(255 * terrain(column / islandCells, row / islandCells, 11, 5));
  return { file: textFile(tableText(rows, columns, depth), "islands"), threshold: 104 };
}

export function blankSheet(): File {
  return textFile(`${rows} ${columns}\n${`${"1".repeat(columns)}\n`.repeat(rows)}`, "drawing");
}
