import { tableText, terrain } from "../terrain";
import { textFile } from "../ui/intake";

/** A field of rewards from 0 to 99, small enough to read. Align needs it higher than wide. */
export function orchard(): File {
  const [rows, columns] = innerWidth < 600 ? [11, 9] : [18, 15];
  const reward = (row: number, column: number): number =>
    Math.min(99, Math.round(125 * terrain(column / 3.6, row / 3.6, 4, 2) ** 1.7));
  return textFile(tableText(rows, columns, reward), "orchard");
}

/** The same tune twice, played with different timing. */
export function twoTakes(): File[] {
  const tune = (time: number): number =>
    Math.sin(19 * time) * (1.1 - time) + 0.5 * Math.sin(43 * time * time);
  const take = (name: string, samples: number, sway: number): File => {
    const sample = (index: number): string => {
      const time = index / (samples - 1);
      return tune(time + sway * Math.sin(2 * Math.PI * time)).toFixed(4);
    };
    return textFile(tableText(samples, 1, sample), name);
  };
  return [take("first take", 400, 0.07), take("second take", 300, -0.06)];
}
