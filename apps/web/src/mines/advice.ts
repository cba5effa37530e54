// Puts an analysis into words and marks on the board. Nothing here deduces anything.
import { counted, percent } from "../ui/format";
import type { Analysis, Guess, Letters, NextMove, Proof } from "./analysis";
import { cellName, flagged, isOpen, surroundings } from "./position";

export type Mark = "clue" | "area" | "safe" | "danger" | "guess" | "conflict";

export interface Advice {
  headline: string;
  sentences: string[];
  marks: Partial<Record<Mark, readonly number[]>>;
  letters?: Letters | undefined;
  /** The move that the advice leads to. */
  next?: { action: "open" | "flag"; cell: number };
}

export const hintStages = ["none", "whether", "where", "why"] as const;
export type HintStage = (typeof hintStages)[number];

function explainMove({ position }: Analysis, { cell, steps, letters }: NextMove): Advice {
  const name = cellName(position, cell);
  const isFlagged = position.tiles[cell] === flagged;
  return {
    headline: isFlagged ? `The flag at ${name} is wrong: the cell is safe` : `Cell ${name} is safe`,
    sentences: steps.map(({ text }) => text),
    marks: {
      clue: [...new Set(steps.flatMap(({ numbers }) => numbers))],
      safe: steps.flatMap(({ safe }) => safe),
      danger: steps.flatMap(({ mines }) => mines),
    },
    letters,
    next: { action: "open", cell },
  };
}

/** One step of the whole analysis, for a board that shows what the earlier ones have settled. */
function explainProof({ position, proofs }: Analysis, proof: Proof): Advice {
  // One step often settles several cells.
  const settled = proofs.filter(({ text }) => text === proof.text).map(({ cell }) => cell);
  return {
    headline: `Cell ${cellName(position, proof.cell)} is ${proof.isMine ? "a mine" : "safe"}`,
    sentences: [proof.text],
    marks: { clue: proof.clues, [proof.isMine ? "danger" : "safe"]: settled },
    letters: proof.letters,
    next: { action: proof.isMine ? "flag" : "open", cell: proof.cell },
  };
}

export function describeGuess({ safety, progress, winChance, reason }: Guess): string {
  const wins = winChance === undefined ? "" : `, and wins ${percent(winChance)}% of games`;
  const goesOn =
    progress === null
      ? ""
      : ` It leads to a certainly safe cell ${percent(progress)}% of the time.`;
  return `${percent(safety)}% safe${wins}: ${reason}.${goesOn}`;
}

function explainGuess({ position, moves: [best], fiftyFifty, isExact }: Analysis): Advice {
  if (!best) return { headline: "Nothing is left to open", sentences: [], marks: {} };
  const equals = fiftyFifty.length > 0 ? fiftyFifty : [best.cell];
  const names = equals.map((cell) => cellName(position, cell)).join(" or ");
  const forced =
    isExact && best.safety < 1 ? ["No cell is certainly safe, so a guess is forced."] : [];
  return {
    headline: equals.length > 1 ? `A 50/50: ${names}` : `Best move: ${names}`,
    sentences: [...forced, `${equals.length > 1 ? "Each" : "It"} is ${describeGuess(best)}`],
    marks: { guess: equals },
    next: { action: "open", cell: best.cell },
  };
}

/** The easiest safe cell with its proof, or else the best guess. */
export function bestAdvice(analysis: Analysis): Advice {
  return analysis.nextMove ? explainMove(analysis, analysis.nextMove) : explainGuess(analysis);
}

/** Points at a number beside the safe cell, without giving the cell away. */
function pointAt({ position }: Analysis, { cell, steps }: NextMove): Advice {
  const around = surroundings(position, [cell]);
  const beside = steps.at(-1)?.numbers.find((number) => around.has(number));
  if (steps.some(({ usesMineCount }) => usesMineCount)) {
    return { headline: "Look at the mine count", sentences: ["It settles a cell."], marks: {} };
  }
  return {
    headline: "Look in the lit area",
    sentences: [`A safe cell lies near ${cellName(position, beside ?? cell)}.`],
    marks: { area: [...surroundings(position, [beside ?? cell])] },
  };
}

export function hint(analysis: Analysis, stage: HintStage): Advice {
  const { safe, wrongFlags, isExact, nextMove } = analysis;
  if (stage === "whether" && safe.length === 0) {
    const headline = isExact ? "No cell is certainly safe" : "No safe cell was found";
    return { headline, sentences: ["You will have to guess."], marks: {} };
  }
  if (stage === "whether") {
    const sentences = [`${counted(safe.length, "cell")} can be opened without a guess.`];
    if (wrongFlags.length > 0) sentences.unshift("Check your flags: not all of them are on mines.");
    return { headline: "A safe move exists", sentences, marks: {} };
  }
  return stage === "where" && nextMove ? pointAt(analysis, nextMove) : bestAdvice(analysis);
}

/** What the engine does next: it flags and opens in the order of the proofs. */
export function engineStep(analysis: Analysis): Advice {
  const { tiles } = analysis.position;
  const proof = analysis.proofs.find(({ cell, isMine }) => !isMine || tiles[cell] !== flagged);
  return proof ? explainProof(analysis, proof) : explainGuess(analysis);
}

/** Whether the losing move was needed. `analysis` is of the position before it. */
export function lossVerdict(analysis: Analysis, exploded: number): Advice {
  const chance = `Your cell was ${percent(1 - (analysis.odds[exploded] ?? 1))}% safe.`;
  const better = bestAdvice(analysis);
  if (analysis.safe.length > 0) {
    const known = analysis.mines.includes(exploded)
      ? "Your cell was certain to be a mine."
      : chance;
    const safeCell = cellName(analysis.position, better.next?.cell ?? analysis.safe[0] ?? 0);
    const sentences = [`${known} But ${safeCell} was safe.`, ...better.sentences];
    return {
      headline: "No guess was needed",
      sentences,
      marks: better.marks,
      letters: better.letters,
    };
  }
  const headline = analysis.isExact ? "A guess was needed" : "No safe cell was found";
  const [best] = analysis.moves;
  if (analysis.fiftyFifty.includes(exploded)) {
    const sentences = [`${chance} It was a 50/50, with no better side: bad luck.`];
    return { headline, sentences, marks: {} };
  }
  if (!best || best.cell === exploded) {
    return { headline, sentences: [`${chance} It was the best guess: bad luck.`], marks: {} };
  }
  const choice = `The engine's choice was ${cellName(analysis.position, best.cell)}`;
  return {
    headline,
    sentences: [chance, `${choice}, ${describeGuess(best)}`],
    marks: better.marks,
  };
}

/** What the editor says with its cursor on `cell`. */
export function inspect(analysis: Analysis, cell: number | undefined): Advice {
  const { position, proofs, odds, conflict } = analysis;
  if (conflict) {
    const marks = { conflict: conflict.clues };
    const ifCut = "If this is only a part of the board, mark the sides where it goes on.";
    const sentences = [conflict.message, ...(conflict.fitsIfCut ? [ifCut] : [])];
    return { headline: "This position is impossible", sentences, marks };
  }
  if (cell === undefined || isOpen(position, cell)) return bestAdvice(analysis);
  const proof = proofs.find((candidate) => candidate.cell === cell);
  if (cell === analysis.nextMove?.cell) return bestAdvice(analysis);
  if (proof) {
    const step = explainProof(analysis, proof);
    const earlier = "It may take other marked cells as settled. Click one to see why.";
    return proof.text === proofs[0]?.text ? step : { ...step, sentences: [proof.text, earlier] };
  }
  return {
    headline: `Cell ${cellName(position, cell)} is ${percent(odds[cell] ?? 0)}% a mine`,
    sentences: [],
    marks: {},
  };
}
