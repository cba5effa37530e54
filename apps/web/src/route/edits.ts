import type { Edit } from "../solver/calls";
import type { Matrix } from "./state";

/** By cell number. A wall lies over a cell's value, which is there again once the wall is cleared. */
export interface Edits {
  values: ReadonlyMap<number, number>;
  walls: ReadonlySet<number>;
}

export const noEdits: Edits = { values: new Map(), walls: new Set() };

export function editList({ values, walls }: Edits): Edit[] {
  const uncovered = [...values].filter(([cell]) => !walls.has(cell));
  return [...uncovered, ...[...walls].map((cell) => [cell, null] as const)];
}

/** The value of a cell with its edit, if any. Null is a wall. */
export function valueAt(matrix: Matrix, edits: Edits, cell: number): number | bigint | null {
  const value = edits.values.get(cell) ?? matrix.values[cell];
  const isInfinite = value === Infinity || value === -Infinity;
  return value === undefined || isInfinite || edits.walls.has(cell) ? null : value;
}

export function withWalls(edits: Edits, cells: readonly number[], areWalls: boolean): Edits {
  if (cells.every((cell) => edits.walls.has(cell) === areWalls)) return edits;
  const walls = new Set(edits.walls);
  for (const cell of cells) walls[areWalls ? "add" : "delete"](cell);
  return { ...edits, walls };
}

/** Gives a cell a value, or without one the input's own. */
export function withValue(edits: Edits, cell: number, value: number | undefined): Edits {
  const cleared = withWalls(edits, [cell], false);
  if (edits.values.get(cell) === value) return cleared;
  const values = new Map(edits.values);
  if (value === undefined) values.delete(cell);
  else values.set(cell, value);
  return { ...cleared, values };
}

/** The same edits, once a matrix of this size has been transposed. */
export function transposedEdits(edits: Edits, rows: number, columns: number): Edits {
  const moved = (cell: number): number => (cell % columns) * rows + Math.floor(cell / columns);
  return {
    values: new Map([...edits.values].map(([cell, value]) => [moved(cell), value])),
    walls: new Set([...edits.walls].map(moved)),
  };
}
