// The game in progress. The rules are the library's: each move replays the record there.
import { batch, computed, signal } from "@preact/signals";
import { errorNotices } from "../reading/doubts";
import type { Level, Table } from "../solver/calls";
import { Solver, SolverError } from "../solver/solver";
import { History, type Undoable } from "../state/history";
import { Keeper } from "../state/keeper";
import { offerTime } from "./best-times";
import { Clock } from "./clock";
import { exampleGame } from "./examples";
import { blankPosition, checkSize, flagged, placeOf } from "./position";
import { type GameRecord, isGameRecord, type Move, parseSavedGame, type Setup } from "./saved";
import { fromVersion1, notices } from "./shelf";

export interface Game {
  record: GameRecord;
  table: Table;
}

/** The value that is undone, and kept. */
interface Games {
  record: GameRecord;
  /** Unfinished games that gave way to another, the latest first. */
  setAside: readonly GameRecord[];
}

const mostSetAside = 20;
const movesToUndoAfterReload = 200;

const history = new History<Games>();

export const referee = new Solver();
export const clock = new Clock();
export const game = signal<Game | undefined>(undefined);
export const levels = signal<readonly Level[]>([]);
export const setAside = computed(() => history.current.value?.setAside ?? []);
export const isPlaying = computed(() => game.value?.table.state === "playing");
export const waitingTurns = signal(0);

let lastTurn = Promise.resolve();

/** Runs `turn` after all earlier ones, so that quick clicks each see the move before. */
export function inTurn(turn: () => Promise<void> | void, name?: string): void {
  const retry = (): void => {
    notices.show();
    inTurn(turn, name);
  };
  waitingTurns.value = waitingTurns.peek() + 1;
  lastTurn = lastTurn
    .then(turn)
    .catch((error: unknown) => notices.show(...errorNotices(error, { name, retry })))
    .then(() => void waitingTurns.value--);
}

async function replay(record: GameRecord): Promise<Game> {
  const { setup, board, moves } = record;
  if (board === null) {
    return { record, table: { position: blankPosition(setup, setup.mines), state: "playing" } };
  }
  const { result: table } = await referee.call("mines.play", { board, moves });
  checkSize(table.position);
  return { record, table };
}

/** A game whose clock has stood still, or that went back, can set no best time. */
function interrupted(record: GameRecord, milliseconds = record.milliseconds): GameRecord {
  return { ...record, milliseconds, helped: record.board !== null };
}

/** Lays a game on the table, with its clock stopped until the next move. */
function show(next: Game): void {
  batch(() => {
    clock.stop(next.record.milliseconds);
    game.value = next;
  });
}

function amend(record: GameRecord): void {
  history.amend({ record, setAside: setAside.value });
}

/** Turns to another game. An unfinished one is set aside. */
export async function switchTo(record: GameRecord): Promise<void> {
  const [next, last] = [await replay(record), game.value?.record];
  const isUnfinished = last?.board && isPlaying.value && last.moves !== exampleGame.moves;
  const left = isUnfinished ? [interrupted(last, clock.milliseconds)] : [];
  const others = setAside.value.filter((other) => other !== record);
  history.push({ record, setAside: [...left, ...others].slice(0, mostSetAside) });
  show(next);
}

/** Brings back the game that was kept. Returns whether there was one. */
export async function restoreGame(): Promise<boolean> {
  const keeper = new Keeper<Games>("mines.game", "The saved game");
  const kept = await keeper.load(
    (games) => isGameRecord(games.record) && Boolean(games.setAside?.every(isGameRecord)),
  );
  const saved = kept?.record ?? fromVersion1("mines.game", parseSavedGame);
  const restored = await replay(interrupted(saved ?? exampleGame)).catch((error: unknown) => {
    if (!(error instanceof SolverError)) throw error;
    notices.show(...errorNotices(error, { name: "the saved game" }));
    return replay(exampleGame);
  });
  const { record } = restored;
  const setAside = kept?.setAside ?? [];
  const first = Math.max(1, record.moves.length - movesToUndoAfterReload);
  for (let count = first; count < record.moves.length; count++) {
    history.push({ record: { ...record, moves: record.moves.slice(0, count) }, setAside });
  }
  history.push({ record, setAside });
  show(restored);
  // All tabs play the same game, so none can overwrite a newer one with an older.
  keeper.follow(history.current, (theirs) => {
    const games = { ...theirs, record: interrupted(theirs.record) };
    history.push(games);
    inTurn(async () => show(await replay(games.record)));
    return games;
  });
  return saved !== undefined;
}

export function markHelped(): void {
  inTurn(() => {
    const current = game.value;
    if (!current?.record.board || current.record.helped || !isPlaying.value) return;
    game.value = { ...current, record: { ...current.record, helped: true } };
    amend(game.value.record);
  });
}

export function newGame(setup: Setup): void {
  referee.cancel();
  inTurn(async () => {
    await referee.call("mines.check", setup);
    await switchTo({ setup, board: null, moves: [], milliseconds: 0, helped: false });
    notices.show();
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
    if (current.record.board === null && first[0] !== "open") return;
    const board = current.record.board ?? (await deal(current.record.setup, first));
    const moved = { ...current.record, board, moves: [...current.record.moves, ...moves] };
    const { table } = await replay(moved);
    const didNothing =
      table.position.tiles === current.table.position.tiles && table.state === "playing";
    if (didNothing) return;
    if (table.state === "playing") clock.start();
    else clock.stop();
    const record = { ...moved, milliseconds: clock.milliseconds };
    if (table.state === "won" && !record.helped) offerTime(record.setup, record.milliseconds);
    history.push({ record, setAside: setAside.value });
    game.value = { record, table };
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

function travel(step: () => void): void {
  inTurn(async () => {
    const before = history.current.value;
    step();
    const after = history.current.value;
    if (!after || after === before) return;
    const isSameGame = after.record.board === before?.record.board;
    const record = interrupted(after.record, isSameGame ? clock.milliseconds : undefined);
    amend(record);
    show(await replay(record));
  });
}

export const gameHistory: Undoable = {
  canUndo: history.canUndo,
  canRedo: history.canRedo,
  undo: () => travel(history.undo),
  redo: () => travel(history.redo),
};

export function restart(): void {
  inTurn(async () => {
    const record = game.value?.record;
    if (record) await switchTo(interrupted({ ...record, moves: record.moves.slice(0, 1) }, 0));
  });
}
