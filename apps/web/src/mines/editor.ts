// A position from any game, as the user types it, pastes it or shows it in a screenshot.
import { computed, signal } from "@preact/signals";
import type { GridSize } from "../canvas/frame";
import type { CellPlaces, Side } from "../solver/calls";
import { Follower } from "../solver/follower";
import { History } from "../state/history";
import { Keeper } from "../state/keeper";
import { inspect } from "./advice";
import { type AnalysisQuestion, analyze } from "./analysis";
import { examplePosition } from "./examples";
import { hidden, type Position } from "./position";
import { isPosition, parseSavedPosition } from "./saved";
import { fromVersion1 } from "./shelf";

/** The value that is undone, and kept. */
export interface Study {
  position: Position;
  trustFlags: boolean;
  /** The sides past which the board goes on. */
  cut: readonly Side[];
  /** The game's counter. */
  minesLeft: number | undefined;
  screenshot: { file: File; places: CellPlaces } | undefined;
  /** The screenshot's cells that could not be read, and have not been corrected. */
  unsure: readonly number[];
}

const example: Study = {
  position: examplePosition,
  trustFlags: false,
  cut: [],
  minesLeft: undefined,
  screenshot: undefined,
  unsure: [],
};

export const isEditing = signal(false);
export const history = new History<Study>(({ screenshot }) =>
  screenshot ? [screenshot.file] : [],
);
export const study = computed(() => history.current.value ?? example);
/** The tile that a click lays. Without one, a click only asks about the cell. */
export const stamp = signal<string | undefined>(undefined);
export const cursor = signal<number | undefined>(undefined);

const question = computed((): AnalysisQuestion | undefined => {
  const { position, trustFlags, cut, minesLeft, unsure } = study.value;
  if (!isEditing.value) return undefined;
  return { position, trustFlags, cut, minesLeft, unsure, explain: true, nextMove: true };
});

export const analyst = new Follower(question, analyze);

/** It may be an edit behind, and is then shown faded. */
export const analysis = computed(() => {
  const found = analyst.latest.value?.answer;
  const { rows, columns } = study.value.position;
  return found?.position.rows === rows && found.position.columns === columns ? found : undefined;
});

export const advice = computed(() => analysis.value && inspect(analysis.value, cursor.value));

export function replacePosition(position: Position, known: Partial<Study> = {}): void {
  cursor.value = undefined;
  history.push({ ...example, trustFlags: study.value.trustFlags, position, ...known });
}

export function setTile(cell: number, tile: string): void {
  const { position, unsure } = study.value;
  const tiles = position.tiles.slice(0, cell) + tile + position.tiles.slice(cell + 1);
  history.change({
    position: { ...position, tiles },
    unsure: unsure.includes(cell) ? unsure.filter((other) => other !== cell) : unsure,
  });
}

/** Keeps the tiles that still fit. */
export function resize(change: Partial<GridSize>): void {
  const { position: old, unsure } = study.value;
  const { rows, columns } = { ...old, ...change };
  if (rows === old.rows && columns === old.columns) return;
  const lines = Array.from({ length: rows }, (_, row) => {
    const line = old.tiles.slice(row * old.columns, (row + 1) * old.columns);
    return line.slice(0, columns).padEnd(columns, hidden);
  });
  const moved = unsure
    .filter((cell) => cell % old.columns < columns && cell < rows * old.columns)
    .map((cell) => Math.floor(cell / old.columns) * columns + (cell % old.columns));
  const position = { ...old, rows, columns, tiles: lines.join("") };
  replacePosition(position, { ...study.value, position, unsure: moved });
}

export async function restorePosition(): Promise<void> {
  const keeper = new Keeper<Study>("mines.position", "The saved position");
  const kept = await keeper.load(({ position }) => isPosition(position));
  const position = kept ? undefined : fromVersion1("mines.position", parseSavedPosition);
  history.push(kept ?? { ...example, position: position ?? examplePosition });
  keeper.follow(history.current);
}
