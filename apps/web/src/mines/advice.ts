// Puts an analysis into words and marks on the board. Nothing here deduces anything.
import { counted, percent } from "../ui/format";
import type { Analysis, Guess, Proof } from "./analysis";
import { cellName, flagged, isOpen, surroundings } from "./position";

export type Mark = "clue" | "area" | "safe" | "danger" | "guess" | "conflict";

export interface Advice {
  headline: string;
  sentences: string[];
  marks: Partial<Record<Mark, readonly number[]>>;
  /** The move that the advice leads to. */
  next?: { action: "open" | "flag"; cell: number };
}

export const hintStages = ["none", "whether", "where", "why"] as const;
export type HintStage = (typeof hintStages)[number];

const mostEarlierSteps = 3;

function explainProof({ position, proofs }: Analysis, proof: Proof): Advice {
  // A proof's text may lean on cells that earlier proofs settle, next to its clues.
  const nearby = surroundings(position, proof.clues);
  const earlier = proofs.slice(0, proofs.indexOf(proof)).filter(({ cell }) => nearby.has(cell));
  const news = earlier.filter(({ cell, isMine }) => !isMine || position.tiles[cell] !== flagged);
  const steps = [...news.slice(-mostEarlierSteps), proof];
  const clues = new Set(steps.flatMap((step) => step.clues));
  // One sentence often settles several cells.
  const sentences = new Set(steps.map(({ text }) => text));
  const settled = proofs.filter((other) => earlier.includes(other) || sentences.has(other.text));
  const cellsOf = (areMines: boolean): number[] =>
    settled.filter(({ isMine }) => isMine === areMines).map(({ cell }) => cell);
  return {
    headline: `Cell ${cellName(position, proof.cell)} is ${proof.isMine ? "a mine" : "safe"}`,
    sentences: [...sentences],
    marks: { clue: [...clues], safe: cellsOf(false), danger: cellsOf(true) },
    next: { action: proof.isMine ? "flag" : "open", cell: proof.cell },
  };
}

export function describeGuess({ safety, winChance, reason }: Guess): string {
  const wins = winChance === undefined ? "" : `, and wins ${percent(winChance)}% of games`;
  return `${percent(safety)}% safe${wins}: ${reason}.`;
}

function explainGuess({ position, moves: [best] }: Analysis): Advice {
  if (!best) return { headline: "Nothing is left to open", sentences: [], marks: {} };
  return {
    headline: `Best move: ${cellName(position, best.cell)}`,
    sentences: [`It is ${describeGuess(best)}`],
    marks: { guess: [best.cell] },
    next: { action: "open", cell: best.cell },
  };
}

function simplestSafeProof({ proofs }: Analysis): Proof | undefined {
  return proofs.find(({ isMine }) => !isMine);
}

/** The simplest safe cell with its proof, or else the best guess. */
export function bestAdvice(analysis: Analysis): Advice {
  const proof = simplestSafeProof(analysis);
  return proof ? explainProof(analysis, proof) : explainGuess(analysis);
}

export function hint(analysis: Analysis, stage: HintStage): Advice {
  const { position, safe, wrongFlags, isExact } = analysis;
  const proof = simplestSafeProof(analysis);
  if (stage === "whether" && safe.length === 0) {
    const headline = isExact ? "No cell is certainly safe" : "No safe cell was found";
    return { headline, sentences: ["You will have to guess."], marks: {} };
  }
  if (stage === "whether") {
    const sentences = [`${counted(safe.length, "cell")} can be opened without a guess.`];
    if (wrongFlags.length > 0) sentences.push("Check your flags: not all of them are on mines.");
    return { headline: "A safe move exists", sentences, marks: {} };
  }
  if (stage === "why" || !proof) return bestAdvice(analysis);
  if (proof.clues.length === 0) {
    return { headline: "Look at the mine count", sentences: ["It settles a cell."], marks: {} };
  }
  const area = surroundings(position, proof.clues).add(proof.cell);
  return {
    headline: "Look in the lit area",
    sentences: [`A safe cell lies near ${cellName(position, proof.clues[0] ?? proof.cell)}.`],
    marks: { area: [...area] },
  };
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
    return { headline: "No guess was needed", sentences, marks: better.marks };
  }
  const headline = analysis.isExact ? "A guess was needed" : "No safe cell was found";
  const [best] = analysis.moves;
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
    return { headline: "This position is impossible", sentences: [conflict.message], marks };
  }
  if (cell === undefined || isOpen(position, cell)) return bestAdvice(analysis);
  const proof = proofs.find((candidate) => candidate.cell === cell);
  if (proof) return explainProof(analysis, proof);
  return {
    headline: `Cell ${cellName(position, cell)} is ${percent(odds[cell] ?? 0)}% a mine`,
    sentences: [],
    marks: {},
  };
}
