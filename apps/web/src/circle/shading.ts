import type { CellPainter } from "../canvas/scene";
import { type Mask, wordBits, wordsPerRow } from "./mask";

const byteBits = 8;
const mostPerByte = 255;
const lowBitOfEachByte = 0x01010101;

/** Adds to `counts` the blocked cells of each column in `rows` rows, from word `first` on. */
function countBlocked(mask: Mask, first: number, rows: number, counts: Uint32Array): void {
  const { words } = mask;
  const stride = wordsPerRow(mask.columns);
  for (let column = 0, top = first; column < counts.length; column += wordBits, top++) {
    const end = top + rows * stride;
    let anyBlocked = 0;
    for (let at = top; at < end; at += stride) anyBlocked |= ~(words[at] ?? 0);
    // One addition counts four columns, a byte each.
    for (let bit = 0; anyBlocked !== 0; bit++) {
      if ((anyBlocked & (lowBitOfEachByte << bit)) === 0) continue;
      anyBlocked &= ~(lowBitOfEachByte << bit);
      let sums = 0;
      for (let at = top; at < end; at += stride) {
        sums = (sums + ((~(words[at] ?? 0) >>> bit) & lowBitOfEachByte)) | 0;
      }
      for (let place = column + bit; sums !== 0; place += byteBits, sums >>>= byteBits) {
        counts[place] = (counts[place] ?? 0) + (sums & mostPerByte);
      }
    }
  }
}

/** Gives each pixel of `line` the shade of `step` columns, with these counts in `rows` rows. */
function shadeLine(
  counts: Uint32Array,
  rows: number,
  step: number,
  shades: Uint32Array,
  line: Uint32Array,
): void {
  line.fill(shades[0] ?? 0);
  for (let x = 0, column = 0; x < line.length; x++) {
    const columns = Math.min(step, counts.length - column);
    let blocked = 0;
    for (const next = column + columns; column < next; column++) blocked += counts[column] ?? 0;
    if (blocked === 0) continue;
    // The root keeps a lone blocked cell visible: it may well be what stops a circle.
    line[x] = shades[Math.ceil(Math.sqrt(blocked / (rows * columns)) * (shades.length - 1))] ?? 0;
  }
}

/** Shades each pixel by its share of blocked cells. `shades` runs from free to blocked. */
export function maskPainter(mask: Mask, shades: Uint32Array): CellPainter {
  const stride = wordsPerRow(mask.columns);
  return ({ left, top, width, height, stepX, stepY }, pixels) => {
    const [firstWord, skipped] = [Math.floor(left / wordBits), left % wordBits];
    const end = skipped + Math.min(mask.columns - left, width * stepX);
    const counts = new Uint32Array(Math.ceil(end / wordBits) * wordBits);
    for (let y = 0; y < height; y++) {
      const first = top + y * stepY;
      const rows = Math.min(stepY, mask.rows - first);
      counts.fill(0);
      for (let done = 0; done < rows; done += mostPerByte) {
        const word = (first + done) * stride + firstWord;
        countBlocked(mask, word, Math.min(mostPerByte, rows - done), counts);
      }
      const line = pixels.subarray(y * width, (y + 1) * width);
      shadeLine(counts.subarray(skipped, end), rows, stepX, shades, line);
    }
  };
}
