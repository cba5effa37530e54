import type { Reading } from "../solver/calls";
import { pastedCells, pastedText } from "../ui/intake";

const sampleBytes = 2 ** 16;

/**
 * The reading for what is a table by its origin, even if its first numbers could be a contest
 * file's sizes. A mask's rows are single words, so only a matrix `mayBeColumn`.
 */
export async function tableReading(
  [file, ...others]: readonly File[],
  mayBeColumn: boolean,
): Promise<Reading | undefined> {
  const areCells = [file, ...others].every((each) => each?.name === pastedCells);
  if (areCells) return { from: "csv", separator: "\t" };
  if (file?.name !== pastedText || others.length > 0) return undefined;
  const text = await file.slice(0, sampleBytes).text();
  const isColumn = mayBeColumn && /^[\d\r\n.,+-]+$/.test(text);
  return isColumn || text.includes("\t") ? { from: "csv" } : undefined;
}
