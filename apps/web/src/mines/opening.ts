// The ways in which a game or a position reaches the page: storage, a link, a file.
import { effect } from "@preact/signals";
import { pendingLink } from "../navigation";
import { textFile } from "../ui/intake";
import type { Notice } from "../ui/notices";
import { hintStage, isWatching } from "./coach";
import { isEditing, replacePosition, restorePosition } from "./editor";
import { exampleGame } from "./examples";
import {
  clock,
  type Game,
  game,
  gameKey,
  inTurn,
  levels,
  referee,
  replay,
  resume,
  save,
  snapshot,
} from "./game";
import { maxSide } from "./position";
import { parseLink, parseSavedGame } from "./saved";
import { notices, reopen } from "./shelf";
import type { KnownBoard } from "../solver/calls";

function switchTo(next: Game): void {
  isWatching.value = false;
  resume(next);
  save();
}

/** Starts on a board from outside. The game that it displaces stays a click away. */
async function startOn({ board, start, no_guess, ...level }: KnownBoard): Promise<void> {
  isEditing.value = false;
  const previous = snapshot();
  if (previous?.record.board === board) return;
  const setup = { ...level, kind: no_guess ? "logic" : "luck" } as const;
  const moves = [["open", ...start] as const];
  switchTo(await replay({ setup, board, moves, milliseconds: 0, helped: true }));

  const verdict = no_guess ? "needs no guess" : "needs a guess";
  const notice: Notice = { kind: "note", text: `You are playing a shared board. It ${verdict}.` };
  const wasMidGame = previous?.table.state === "playing" && previous.record.moves.length > 1;
  if (wasMidGame && previous.record.moves !== exampleGame.moves) {
    const run = (): void => {
      notices.show();
      inTurn(() => switchTo(previous));
    };
    notice.action = { label: "Back to my game", run };
  }
  notices.show(...notices.list.value, notice);
}

async function read(file: File, verify?: () => void): Promise<void> {
  const { result } = await referee.call("mines.read", { max_side: maxSide }, [file]);
  verify?.();
  notices.showWarnings(file.name, result.warnings);
  if ("board" in result) return startOn(result.board);
  replacePosition(result.position);
  isEditing.value = true;
}

async function readLink(link: string): Promise<void> {
  const { board, verify } = parseLink(link);
  await read(textFile(board, "link"), verify);
}

export function openFiles([file]: File[]): void {
  if (!file) return;
  inTurn(async () => {
    const link = /^\s*\S*#mines\/(\S+)\s*$/.exec(await file.slice(0, 2 ** 16).text())?.[1];
    await (link === undefined ? read(file) : readLink(link));
  }, file.name);
}

async function restoreGame(): Promise<void> {
  if (await reopen(gameKey, async (text) => resume(await replay(parseSavedGame(text))))) return;
  resume(await replay(exampleGame));
  hintStage.value = "why";
}

let hasBegun = false;

/** Brings back what was kept, or the example, and from then on follows links. */
export function begin(): void {
  if (hasBegun) return;
  hasBegun = true;
  inTurn(async () => {
    levels.value = (await referee.call("mines.levels", {})).result.levels;
  });
  inTurn(restorePosition);
  inTurn(restoreGame);
  effect(() => {
    const link = pendingLink.value;
    if (link === undefined) return;
    pendingLink.value = undefined;
    inTurn(() => readLink(link), "link");
  });
  document.addEventListener("visibilitychange", () => {
    if (clock.isRunning && game.value) save();
  });
}
