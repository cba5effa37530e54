// The forms in which a game outlives the page: links, and the texts that version 1 kept in local
// storage. Every version that was ever written must keep opening: tests/fixtures holds one of each.
import type { GridSize } from "../canvas/frame";
import { checkSize, type Position } from "./position";

export const boardKinds = ["logic", "easy", "medium", "hard", "luck"] as const;
export type BoardKind = (typeof boardKinds)[number];

export interface Setup extends GridSize {
  mines: number;
  kind: BoardKind;
}

const actions = ["open", "flag", "chord"] as const;
/** The row and the column count from 0. */
export type Move = readonly [action: (typeof actions)[number], row: number, column: number];

export interface GameRecord {
  setup: Setup;
  /** The layout itself, as a Tatham game ID: a seed would not outlive a change of generator. */
  board: string | null;
  moves: readonly Move[];
  milliseconds: number;
  /** Whether the game is out of the running for a best time. */
  helped: boolean;
}

const version = 1;

function checkVersion(found: unknown, what: string): void {
  if (found === version) return;
  if (!isCount(found) || found < version) throw new Error(`${what} is damaged`);
  throw new Error(`${what} is from a newer gridsolve (version ${found}); open it there`);
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function isOneOf(words: readonly string[], value: unknown): boolean {
  return typeof value === "string" && words.includes(value);
}

function fieldsOf(value: unknown): Partial<Record<string, unknown>> {
  return typeof value === "object" && value !== null ? value : {};
}

function hasSize(value: unknown): value is GridSize {
  const { rows, columns } = fieldsOf(value);
  return isCount(rows) && isCount(columns) && rows * columns > 0;
}

function isMove(value: unknown): boolean {
  return (
    Array.isArray(value) && isOneOf(actions, value[0]) && isCount(value[1]) && isCount(value[2])
  );
}

export function isGameRecord(value: unknown): value is GameRecord {
  const { setup, board, moves, milliseconds, helped } = fieldsOf(value);
  const { mines, kind } = fieldsOf(setup);
  const hasSetup = hasSize(setup) && isCount(mines) && isOneOf(boardKinds, kind);
  const hasPlay = (board === null || typeof board === "string") && Array.isArray(moves);
  return (
    hasSetup &&
    hasPlay &&
    moves.every(isMove) &&
    isCount(milliseconds) &&
    typeof helped === "boolean"
  );
}

export function isPosition(value: unknown): value is Position {
  const { tiles, mine_count } = fieldsOf(value);
  if (!hasSize(value) || typeof tiles !== "string" || !/^[0-8HF]*$/.test(tiles)) return false;
  return (
    tiles.length === value.rows * value.columns && (mine_count === null || isCount(mine_count))
  );
}

function parseSaved<Saved>(
  text: string,
  what: string,
  isValid: (value: unknown) => value is Saved,
): Saved {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Error(`${what} is damaged`);
  }
  checkVersion(fieldsOf(value).version, what);
  if (!isValid(value)) throw new Error(`${what} is damaged`);
  return value;
}

export function parseSavedGame(text: string): GameRecord {
  const record = parseSaved(text, "the saved game", isGameRecord);
  checkSize(record.setup);
  return record;
}

export function parseSavedPosition(text: string): Position {
  const position = parseSaved(text, "the saved position", isPosition);
  checkSize(position);
  return position;
}

/** FNV-1a, 32 bits. A game ID with one digit changed is still a board, but another one. */
function checksum(text: string): string {
  const [offsetBasis, prime] = [0x811c9dc5, 0x01000193];
  const bytes = new TextEncoder().encode(text);
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, prime), offsetBasis);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export function linkTo(board: string): string {
  return new URL(`#mines/v${version}/${checksum(board)}/${board}`, location.href).href;
}

const damagedLink = "it was cut short or changed on the way; ask for the whole link again";

/**
 * Takes apart what follows `#mines/`. The board's reader can often name the damage, so call
 * `verify` only once that has had its say.
 */
export function parseLink(link: string): { board: string; verify: () => void } {
  // Chat programs escape the ID's punctuation, and sentences end in some.
  const plain = link
    .replace(/%3a/gi, ":")
    .replace(/%2c/gi, ",")
    .replace(/[\s./)]+$/, "");
  const [, found, sum, board] = /^v(\d+)(?:\/([^/]*)\/(.+))?/.exec(plain) ?? [];
  if (found !== undefined) checkVersion(Number(found), "it");
  if (board === undefined) throw new Error(damagedLink);
  const verify = (): void => {
    if (checksum(board) !== sum) throw new Error(damagedLink);
  };
  return { board, verify };
}
