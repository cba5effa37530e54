// The ways in which a game or a position reaches the page: storage, a link, a file.
import { effect } from "@preact/signals";
import { pendingLink } from "../navigation";
import { doubtNotice } from "../reading/doubts";
import type { KnownBoard, ScreenshotReport } from "../solver/calls";
import { loadText, storeText } from "../storage";
import { copyOf, textFile } from "../ui/intake";
import { hintStage, isWatching } from "./coach";
import { history, isEditing, replacePosition, restorePosition, stamp } from "./editor";
import { game, inTurn, levels, referee, restoreGame, switchTo } from "./game";
import { cellNumber, maxSide, type Position } from "./position";
import { parseLink } from "./saved";
import { notices } from "./shelf";

const modeKey = "mines.mode";

/** Brings back what was kept, or the example. It is tried again after a failed download. */
async function restore(): Promise<void> {
  if (game.value) return;
  levels.value = (await referee.call("mines.levels", {})).result.levels;
  if (!history.current.value) await restorePosition();
  if (!(await restoreGame())) hintStage.value = "why";
}

/** Starts on a board from outside. */
async function startOn({ board, start, no_guess, ...level }: KnownBoard): Promise<void> {
  isEditing.value = isWatching.value = false;
  if (game.value?.record.board === board) return;
  const setup = { ...level, kind: no_guess ? "logic" : "luck" } as const;
  await switchTo({ setup, board, moves: [["open", ...start]], milliseconds: 0, helped: true });
  const text = `You are playing a shared board. It needs ${no_guess ? "no" : "a"} guess.`;
  notices.show(...notices.list.value, { kind: "note", text });
}

function studyScreenshot(position: Position, file: File, report: ScreenshotReport): void {
  stamp.value = undefined;
  replacePosition(position, {
    cut: report.cut,
    minesLeft: report.mines_left ?? undefined,
    screenshot: { file, places: report.places },
    unsure: report.unsure.map((cell) => cellNumber(position, cell)),
  });
}

async function read(file: File, verify?: () => void): Promise<void> {
  await restore();
  const { result } = await referee.call("mines.read", { max_side: maxSide }, [file]);
  verify?.();
  // The board marks the unsure cells itself.
  const doubts = result.doubts.filter(({ kind }) => kind !== "unsure");
  notices.show(...doubts.map((doubt) => doubtNotice(doubt, file.name)));
  if ("board" in result) return startOn(result.board);
  if (result.screenshot) studyScreenshot(result.position, file, result.screenshot);
  else replacePosition(result.position);
  isEditing.value = true;
}

async function readLink(link: string): Promise<void> {
  const { board, verify } = parseLink(link);
  await read(textFile(board, "link"), verify);
}

export function openFiles([given]: File[]): void {
  if (!given) return;
  inTurn(async () => {
    const file = await copyOf(given);
    const link = /^\s*\S*#mines\/(\S+)\s*$/.exec(await file.slice(0, 2 ** 16).text())?.[1];
    await (link === undefined ? read(file) : readLink(link));
  }, given.name);
}

let hasBegun = false;

/** Restores, and from then on follows links. */
export function begin(): void {
  if (hasBegun) return;
  hasBegun = true;
  inTurn(async () => {
    await restore();
    isEditing.value = loadText(modeKey) === "edit";
    effect(() => storeText(modeKey, isEditing.value ? "edit" : "play"));
  });
  effect(() => {
    const link = pendingLink.value;
    if (link === undefined) return;
    pendingLink.value = undefined;
    inTurn(() => readLink(link), "link");
  });
}
