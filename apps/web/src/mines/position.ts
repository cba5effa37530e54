import type { GridSize } from "../canvas/frame";

/** What a player sees. Cells are numbered from 0 in reading order. */
export interface Position extends GridSize {
  /** Null where the player is not told. */
  mine_count: number | null;
  /** A character a cell: a digit, `hidden` or `flagged`. */
  tiles: string;
}

export const hidden = "H";
export const flagged = "F";
export const digits = Array.from("012345678");

/** The most rows, and the most columns, that the page lays out. */
export const maxSide = 200;

export function blankPosition(size: GridSize, mineCount: number | null): Position {
  const { rows, columns } = size;
  return { rows, columns, mine_count: mineCount, tiles: hidden.repeat(rows * columns) };
}

export function checkSize({ rows, columns }: GridSize): void {
  if (rows <= maxSide && columns <= maxSide) return;
  throw new Error(
    `this board is ${columns}x${rows}, but the page shows at most ${maxSide}x${maxSide}; ` +
      "use the gridsolve command for it",
  );
}

export function isOpen(position: Position, cell: number): boolean {
  return position.tiles[cell] !== hidden && position.tiles[cell] !== flagged;
}

export function placeOf({ columns }: GridSize, cell: number): { row: number; column: number } {
  return { row: Math.floor(cell / columns), column: cell % columns };
}

/** From a row and a column that count from 1. */
export function cellNumber(
  { columns }: GridSize,
  [row, column]: readonly [number, number],
): number {
  return (row - 1) * columns + column - 1;
}

/** As the proofs name it: row and column, counted from 1. */
export function cellName(size: GridSize, cell: number): string {
  const { row, column } = placeOf(size, cell);
  return `(${row + 1},${column + 1})`;
}

/** The cells and all that touch them. */
export function surroundings(size: GridSize, cells: readonly number[]): Set<number> {
  const found = new Set<number>();
  for (const cell of cells) {
    const { row, column } = placeOf(size, cell);
    for (let y = Math.max(0, row - 1); y <= Math.min(size.rows - 1, row + 1); y++) {
      for (let x = Math.max(0, column - 1); x <= Math.min(size.columns - 1, column + 1); x++) {
        found.add(y * size.columns + x);
      }
    }
  }
  return found;
}
