// The game in progress. The rules are the library's: each move replays the record there.
import { batch, computed, signal } from "@preact/signals";
import type { Level, Table } from "../solver/calls";
import { Solver } from "../solver/solver";
import { loadText, storeText } from "../storage";
import { Clock } from "./clock";
import { blankPosition, checkSize, flagged, placeOf } from "./position";
import { type GameRecord, type Move, savedText, type Setup } from "./saved";
import { keep, notices } from "./shelf";

export interface Game {
  record: GameRecord;
  table: Table;
}

export const gameKey = "mines.game";
export const referee = new Solver();
export const clock = new Clock();
export const game = signal<Game | undefined>(undefined);
export const levels = signal<readonly Level[]>([]);
export const isPlaying = computed(() => game.value?.table.state === "playing");
export const canUndo = computed(() => (game.value?.record.moves.length ?? 0) > 1);

let lastTurn = Promise.resolve();

/** Runs `turn` after all earlier ones, so that quick clicks each see the move before. */
export function inTurn(turn: () => Promise<void> | void, inputName?: string): void {
  lastTurn = lastTurn.then(turn).catch((error: unknown) => notices.showError(error, inputName));
}

export async function replay(record: GameRecord): Promise<Game> {
  const { setup, board, moves } = record;
  if (board === null) {
    return { record, table: { position: blankPosition(setup, setup.mines), state: "playing" } };
  }
  const { result: table } = await referee.call("mines.play", { board, moves });
  checkSize(table.position);
  return { record, table };
}

/** Puts another game on the table, with its clock stopped until the next move. */
export function resume(next: Game): void {
  batch(() => {
    clock.stop(next.record.milliseconds);
    game.value = next;
  });
}

/** The current game, with the time on its clock. */
export function snapshot(): Game | undefined {
  const current = game.peek();
  return current && { ...current, record: { ...current.record, milliseconds: clock.milliseconds } };
}

export function save(): void {
  const current = snapshot();
  if (current) keep(gameKey, savedText(current.record));
}

export function pause(): void {
  if (!clock.isRunning) return;
  clock.stop();
  save();
}

export function markHelped(): void {
  inTurn(() => {
    const current = game.value;
    if (!current?.record.board || current.record.helped || !isPlaying.value) return;
    game.value = { ...current, record: { ...current.record, helped: true } };
    save();
  });
}

function bestTimeKey({ rows, columns, mines, kind }: Setup): string {
  return `mines.best-milliseconds.${columns}x${rows}x${mines}.${kind}`;
}

export function bestTime(setup: Setup): number | undefined {
  return Number(loadText(bestTimeKey(setup))) || undefined;
}

function advance(next: Game): void {
  const { record, table } = next;
  if (table.state === "playing") clock.start();
  else clock.stop();
  const isBest = clock.milliseconds < (bestTime(record.setup) ?? Infinity);
  if (table.state === "won" && !record.helped && isBest) {
    storeText(bestTimeKey(record.setup), String(clock.milliseconds));
  }
  game.value = next;
  save();
}

export function newGame(setup: Setup): void {
  referee.cancel();
  inTurn(async () => {
    resume(await replay({ setup, board: null, moves: [], milliseconds: 0, helped: false }));
    notices.show();
    save();
  });
}

async function deal(setup: Setup, [, row, column]: Move): Promise<string> {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const { result } = await referee.call("mines.deal", { ...setup, start: [row, column], seed });
  notices.show();
  return result.board;
}

export function play(moves: readonly Move[]): void {
  inTurn(async () => {
    const [current, first] = [game.value, moves[0]];
    if (!current || !first || !isPlaying.value) return;
    const { record, table } = current;
    if (record.board === null && first[0] !== "open") return;
    const board = record.board ?? (await deal(record.setup, first));
    const next = await replay({ ...record, board, moves: [...record.moves, ...moves] });
    const didSomething =
      next.table.position.tiles !== table.position.tiles || next.table.state !== table.state;
    if (didSomething) advance(next);
  });
}

export function moveAt({ table }: Game, action: Move[0], cell: number): Move {
  const { row, column } = placeOf(table.position, cell);
  return [action, row, column];
}

/** The moves that open a cell, even one that the player has flagged. */
export function movesToOpen(current: Game, cell: number): Move[] {
  const open = moveAt(current, "open", cell);
  const isFlagged = current.table.position.tiles[cell] === flagged;
  return isFlagged ? [moveAt(current, "flag", cell), open] : [open];
}

export function undo(): void {
  inTurn(async () => {
    if (!game.value || !canUndo.value) return;
    const { record } = game.value;
    advance(await replay({ ...record, moves: record.moves.slice(0, -1), helped: true }));
  });
}

export function restart(): void {
  inTurn(async () => {
    if (!game.value || !canUndo.value) return;
    const { record } = game.value;
    const moves = record.moves.slice(0, 1);
    resume(await replay({ ...record, moves, milliseconds: 0, helped: true }));
    save();
  });
}
