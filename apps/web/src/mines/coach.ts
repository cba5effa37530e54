// Hints, odds, the verdict on a loss and the engine's own play: all that analyses the game.
import { computed, effect, signal, untracked } from "@preact/signals";
import { Follower } from "../solver/follower";
import { type Advice, engineStep, hint, type HintStage, hintStages, lossVerdict } from "./advice";
import { type Analysis, type AnalysisQuestion, analyze } from "./analysis";
import { type Game, game, inTurn, isPlaying, markHelped, moveAt, movesToOpen, play } from "./game";
import { flagged, hidden } from "./position";
import type { Move } from "./saved";

export const paces = { slow: 1600, brisk: 250, fast: 40 };

export const hintStage = signal<HintStage>("none");
export const showsOdds = signal(false);
export const isWatching = signal(false);
export const pace = signal<keyof typeof paces>("brisk");

const table = computed(() => game.value?.table);
const isDealt = computed(() => Boolean(game.value?.record.board));
const wantsHint = computed(() => hintStage.value !== "none");

const question = computed((): AnalysisQuestion | undefined => {
  if (!table.value || !isDealt.value) return undefined;
  const { position, before_loss } = table.value;
  if (before_loss)
    return { position: before_loss, explain: false, nextMove: true, trustFlags: false };
  if (!isPlaying.value || !(wantsHint.value || isWatching.value || showsOdds.value))
    return undefined;
  return { position, explain: isWatching.value, nextMove: wantsHint.value, trustFlags: false };
});

export const thinker = new Follower(question, analyze);

/** The latest analysis, which may be a move behind: better that than odds that flicker. */
const latest = computed(() => question.value && thinker.latest.value?.answer);
const analysis = thinker.answer;

export const odds = computed(() => {
  const fits = latest.value?.odds.length === table.value?.position.tiles.length;
  return showsOdds.value && fits && latest.value ? latest.value : undefined;
});

export const advice = computed((): Advice | undefined => {
  if (isWatching.value && latest.value && isPlaying.value) return engineStep(latest.value);
  if (!analysis.value) return undefined;
  const exploded = table.value?.exploded;
  if (exploded !== undefined) return lossVerdict(analysis.value, exploded);
  return hintStage.value === "none" ? undefined : hint(analysis.value, hintStage.value);
});

function movesFor(current: Game, { next }: Advice): Move[] {
  if (!next) return [];
  return next.action === "open"
    ? movesToOpen(current, next.cell)
    : [moveAt(current, "flag", next.cell)];
}

function openMiddle({ record: { setup } }: Game): void {
  play([["open", Math.floor(setup.rows / 2), Math.floor(setup.columns / 2)]]);
}

/** Gives the next stage of the hint; after the last, makes the move. */
export function nextHint(): void {
  if (!game.value || !isPlaying.value || isWatching.value) return;
  if (!isDealt.value) openMiddle(game.value);
  else if (advice.value?.next) play(movesFor(game.value, advice.value));
  else hintStage.value = hintStages[hintStages.indexOf(hintStage.value) + 1] ?? hintStage.value;
}

function allCertainMoves(current: Game, { safe, mines, position }: Analysis): Move[] {
  const unflagged = mines.filter((cell) => position.tiles[cell] !== flagged);
  return [
    ...unflagged.map((cell) => moveAt(current, "flag", cell)),
    ...safe.flatMap((cell) => movesToOpen(current, cell)),
  ];
}

function engineMoves(current: Game, known: Analysis): Move[] {
  const certain = pace.value === "fast" ? allCertainMoves(current, known) : [];
  return certain.length > 0 ? certain : movesFor(current, engineStep(known));
}

export function toggleWatching(): void {
  if (!game.value || !isPlaying.value) return;
  if (!isDealt.value) openMiddle(game.value);
  const wantsToWatch = !isWatching.value;
  // After the deal, which may fail.
  inTurn(() => {
    isWatching.value = wantsToWatch && isDealt.value;
  });
}

// A hint lasts while the player sets flags, and ends when a cell opens.
const openedCells = computed(() => table.value?.position.tiles.replaceAll(flagged, hidden));
effect(() => {
  if (openedCells.value !== undefined) hintStage.value = "none";
});

effect(() => {
  if (question.value && isPlaying.value) untracked(markHelped);
});

effect(() => {
  const hasFailed = question.value && !thinker.isBehind.value && !analysis.value;
  if (!isPlaying.value || hasFailed) isWatching.value = false;
  const [current, known] = [game.peek(), analysis.value];
  if (!isWatching.value || !current || !known) return undefined;
  const timer = setTimeout(() => play(engineMoves(current, known)), paces[pace.value]);
  return () => clearTimeout(timer);
});
