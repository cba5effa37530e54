import type { AnalysisReport, ReportCell, ReportGroups, Side } from "../solver/calls";
import type { Solver } from "../solver/solver";
import { cellNumber, type Position } from "./position";

/** The letter of each cell that a proof calls by one. */
export type Letters = ReadonlyMap<number, string>;

export interface Proof {
  cell: number;
  isMine: boolean;
  clues: number[];
  text: string;
  letters: Letters;
}

export interface Step {
  text: string;
  numbers: number[];
  safe: number[];
  mines: number[];
  usesMineCount: boolean;
}

/** The safe cell that is easiest to see, with all the steps that it needs. */
export interface NextMove {
  cell: number;
  steps: Step[];
  letters: Letters;
}

export interface Guess {
  cell: number;
  safety: number;
  progress: number | null;
  winChance: number | undefined;
  reason: string;
}

/** The command's report, with cells as numbers. An impossible position has only `conflict`. */
export interface Analysis {
  position: Position;
  odds: (number | null)[];
  safe: number[];
  mines: number[];
  wrongFlags: number[];
  proofs: Proof[];
  nextMove?: NextMove | undefined;
  moves: Guess[];
  /** The cells of the best move, if it is a pure 50/50. */
  fiftyFifty: number[];
  isExact: boolean;
  /** What the odds assume, where the mine count is unknown. */
  density?: number | undefined;
  conflict?: { message: string; clues: number[]; fitsIfCut: boolean };
  /** The report as the command prints it. */
  json: string;
}

export interface AnalysisQuestion {
  position: Position;
  explain: boolean;
  nextMove: boolean;
  trustFlags: boolean;
  cut?: readonly Side[];
  minesLeft?: number | undefined;
  unsure?: readonly number[];
}

export async function analyze(solver: Solver, question: AnalysisQuestion): Promise<Analysis> {
  const { position, explain, nextMove, trustFlags } = question;
  const { result } = await solver.call("mines.analyze", {
    position,
    explain,
    next_move: nextMove,
    trust_flags: trustFlags,
    cut: question.cut?.join() ?? "",
    mines_left: question.minesLeft,
    unsure: question.unsure ?? [],
  });
  const toCell = (cell: ReportCell): number => cellNumber(position, cell);
  if ("conflict" in result) {
    const conflict = {
      message: result.conflict,
      clues: result.clues.map(toCell),
      fitsIfCut: result.fits_if_cut,
    };
    const lists = { odds: [], safe: [], mines: [], wrongFlags: [], proofs: [], moves: [] };
    return { position, ...lists, fiftyFifty: [], isExact: true, conflict, json: "" };
  }
  const report = JSON.parse(result.json) as AnalysisReport;
  const toLetters = (groups: ReportGroups = {}): Letters =>
    new Map(
      Object.entries(groups).flatMap(([name, cells]) =>
        cells.map((cell) => [toCell(cell), name] as const),
      ),
    );
  const next = report.next_move ?? undefined;
  return {
    position,
    odds: report.mine_probability.flat(),
    safe: report.safe.map(toCell),
    mines: report.mines.map(toCell),
    wrongFlags: report.wrong_flags.map(toCell),
    proofs: (report.proofs ?? []).map(({ cell, is_mine, clues, text, groups }) => ({
      cell: toCell(cell),
      isMine: is_mine,
      clues: clues.map(toCell),
      text,
      letters: toLetters(groups),
    })),
    nextMove: next && {
      cell: toCell(next.cell),
      steps: next.steps.map(({ text, numbers, safe, mines, uses_mine_count }) => ({
        text,
        numbers: numbers.map(toCell),
        safe: safe.map(toCell),
        mines: mines.map(toCell),
        usesMineCount: uses_mine_count,
      })),
      letters: toLetters(next.groups),
    },
    fiftyFifty: (report.fifty_fifty ?? []).map(toCell),
    moves: report.moves.map(({ row, column, safety, progress, win_probability, reason }) => ({
      cell: toCell([row, column]),
      safety,
      progress,
      winChance: win_probability,
      reason,
    })),
    isExact: report.exact,
    density: report.density,
    json: result.json,
  };
}
