// A position from any game, as the user types or pastes it.
import { computed, effect, signal } from "@preact/signals";
import type { GridSize } from "../canvas/frame";
import { Follower } from "../solver/follower";
import { History } from "../ui/history";
import { inspect } from "./advice";
import { type AnalysisQuestion, analyze } from "./analysis";
import { examplePosition } from "./examples";
import { hidden, type Position } from "./position";
import { parseSavedPosition, savedText } from "./saved";
import { keep, reopen } from "./shelf";

const positionKey = "mines.position";

export const isEditing = signal(false);
export const history = new History<Position>();
export const position = computed(() => history.current.value ?? examplePosition);
export const trustFlags = signal(false);
/** The tile that a click lays. Without one, a click only asks about the cell. */
export const stamp = signal<string | undefined>(undefined);
export const cursor = signal<number | undefined>(undefined);

const question = computed((): AnalysisQuestion | undefined => {
  if (!isEditing.value) return undefined;
  return { position: position.value, explain: true, nextMove: true, trustFlags: trustFlags.value };
});

export const analyst = new Follower(question, analyze);

export const analysis = computed(() => {
  const found = analyst.answer.value;
  if (!found) return undefined;
  const { rows, columns } = found.position;
  const fits = rows === position.value.rows && columns === position.value.columns;
  return fits ? found : undefined;
});

export const advice = computed(() => analysis.value && inspect(analysis.value, cursor.value));

export function replacePosition(next: Position): void {
  cursor.value = undefined;
  history.push(next);
}

export function setTile(cell: number, tile: string): void {
  const { tiles } = position.value;
  if (tiles[cell] === tile) return;
  history.push({ ...position.value, tiles: tiles.slice(0, cell) + tile + tiles.slice(cell + 1) });
}

/** Keeps the tiles that still fit. */
export function resize(change: Partial<GridSize>): void {
  const old = position.value;
  const { rows, columns } = { ...old, ...change };
  const lines = Array.from({ length: rows }, (_, row) => {
    const line = old.tiles.slice(row * old.columns, (row + 1) * old.columns);
    return line.slice(0, columns).padEnd(columns, hidden);
  });
  replacePosition({ ...old, rows, columns, tiles: lines.join("") });
}

export async function restorePosition(): Promise<void> {
  const wasKept = await reopen(positionKey, (text) => history.push(parseSavedPosition(text)));
  if (!wasKept) history.push(examplePosition);
  let kept = position.value;
  effect(() => {
    if (position.value !== kept) keep(positionKey, savedText((kept = position.value)));
  });
}
