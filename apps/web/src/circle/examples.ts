import { terrain } from "../terrain";
import { textFile } from "../ui/intake";

const [rows, columns] = [480, 640];
const islandCells = 85;

/** Depths of a sea with islands, from 0 to 255. Cells from `threshold` up are water. */
export function islands(): { file: File; threshold: number } {
  const depths = new Uint8Array(rows * columns).map((_, cell) => {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    return Math.round(255 * terrain(column / islandCells, row / islandCells, 11, 5));
  });
  return { file: new File([`P5 ${columns} ${rows} 255\n`, depths], "islands"), threshold: 104 };
}

export function blankSheet(): File {
  return textFile(`${rows} ${columns}\n${`${"1".repeat(columns)}\n`.repeat(rows)}`, "drawing");
}
