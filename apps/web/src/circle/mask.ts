import type { GridSize, Point } from "../canvas/frame";

/** The library's BitMask: a set bit is a free cell, and each row fills whole 64-bit words. */
export interface Mask extends GridSize {
  words: Uint32Array;
}

/** A line of the brush, through points of the grid. */
export interface Stroke {
  points: readonly Point[];
  radius: number;
  isFree: boolean;
}

export const wordBits = 32;

export function wordsPerRow(columns: number): number {
  return 2 * Math.ceil(columns / (2 * wordBits));
}

/** The bits of word `word` that lie in columns [left, right). */
function spanBits(word: number, left: number, right: number): number {
  const first = Math.max(0, left - word * wordBits);
  const end = Math.min(wordBits, right - word * wordBits);
  return (-1 >>> (wordBits - end)) & (-1 << first);
}

function fillSpan(mask: Mask, row: number, left: number, right: number, isFree: boolean): void {
  const start = row * wordsPerRow(mask.columns);
  const [first, end] = [Math.max(0, left), Math.min(mask.columns, right)];
  if (row < 0 || row >= mask.rows || first >= end) return;
  for (let word = Math.floor(first / wordBits); word * wordBits < end; word++) {
    const [old, bits] = [mask.words[start + word] ?? 0, spanBits(word, first, end)];
    mask.words[start + word] = isFree ? old | bits : old & ~bits;
  }
}

/** Covers the cells whose middles lie in the disc, and always the one under its centre. */
function fillDisc(mask: Mask, { x, y }: Point, radius: number, isFree: boolean): void {
  fillSpan(mask, Math.floor(y), Math.floor(x), Math.floor(x) + 1, isFree);
  const end = Math.min(mask.rows, Math.round(y + radius));
  for (let row = Math.max(0, Math.round(y - radius)); row < end; row++) {
    const reach = Math.sqrt(Math.max(0, radius ** 2 - (row + 0.5 - y) ** 2));
    fillSpan(mask, row, Math.round(x - reach), Math.round(x + reach), isFree);
  }
}

function fillLine(mask: Mask, from: Point, to: Point, { radius, isFree }: Stroke): void {
  const spacing = Math.max(0.5, radius / 6);
  const steps = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / spacing));
  for (let step = 0; step <= steps; step++) {
    const share = step / steps;
    const center = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    fillDisc(mask, center, radius, isFree);
  }
}

let lastPainted: { base: Mask; strokes: readonly Stroke[]; mask: Mask } | undefined;

/** A copy of `base` with the strokes on it. While they only grow, just their new points are drawn. */
export function painted(base: Mask, strokes: readonly Stroke[]): Mask {
  if (strokes.length === 0) return base;
  const goesOn = ({ points }: Stroke, index: number): boolean =>
    strokes[index]?.points[points.length - 1] === points.at(-1);
  const known =
    lastPainted?.base === base && lastPainted.strokes.every(goesOn) ? lastPainted : undefined;
  if (known?.strokes === strokes) return known.mask;
  const mask = { ...base, words: (known?.mask ?? base).words.slice() };
  strokes.forEach((stroke, index) => {
    const drawn = known?.strokes[index]?.points.length ?? 0;
    stroke.points.slice(drawn).forEach((to, fresh) => {
      fillLine(mask, stroke.points[drawn + fresh - 1] ?? to, to, stroke);
    });
  });
  lastPainted = { base, strokes, mask };
  return mask;
}

/** Whether all cells are free, or all blocked. */
export function isBlank({ words, columns }: Mask): boolean {
  const [stride, isFree] = [wordsPerRow(columns), ((words[0] ?? 0) & 1) === 1];
  return words.every((word, at) => {
    const cells = (at % stride) * wordBits < columns ? spanBits(at % stride, 0, columns) : 0;
    return (word & cells) === (isFree ? cells : 0);
  });
}
