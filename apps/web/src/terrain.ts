/** A repeatable value from 0 to 1 for each lattice point. */
function scatter(x: number, y: number, seed: number): number {
  const mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed, 0x61c88647);
  const stirred = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  return (Math.imul(stirred ^ (stirred >>> 13), 0x297a2d39) >>> 0) / 2 ** 32;
}

function blend(from: number, to: number, share: number): number {
  return from + (to - from) * share * share * (3 - 2 * share);
}

function hills(x: number, y: number, seed: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const along = (row: number): number =>
    blend(scatter(left, row, seed), scatter(left + 1, row, seed), x - left);
  return blend(along(top), along(top + 1), y - top);
}

/** Heights from 0 to 1 for the examples: hills about one unit wide, with finer ones on them. */
export function terrain(x: number, y: number, seed: number, layers: number): number {
  let sum = 0;
  for (let layer = 0; layer < layers; layer++) {
    sum += hills(x * 2 ** layer + layer / 3, y * 2 ** layer + layer / 7, seed + layer) / 2 ** layer;
  }
  return sum / (2 - 2 ** (1 - layers));
}

/** A table as a spreadsheet copies it. */
export function tableText(
  rows: number,
  columns: number,
  cell: (row: number, column: number) => number | string,
): string {
  const line = (row: number): string =>
    Array.from({ length: columns }, (_, column) => cell(row, column)).join("\t");
  return Array.from({ length: rows }, (_, row) => `${line(row)}\n`).join("");
}
