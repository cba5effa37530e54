import type { AnalysisReport, ReportCell } from "../solver/calls";
import type { Solver } from "../solver/solver";
import type { Position } from "./position";

export interface Proof {
  cell: number;
  isMine: boolean;
  clues: number[];
  text: string;
}

export interface Guess {
  cell: number;
  safety: number;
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
  moves: Guess[];
  isExact: boolean;
  /** What the odds assume, where the mine count is unknown. */
  density?: number | undefined;
  conflict?: { message: string; clues: number[] };
  /** The report as the command prints it. */
  json: string;
}

export interface AnalysisQuestion {
  position: Position;
  explain: boolean;
  trustFlags: boolean;
}

export async function analyze(solver: Solver, question: AnalysisQuestion): Promise<Analysis> {
  const { position, explain, trustFlags } = question;
  const { result } = await solver.call("mines.analyze", {
    position,
    explain,
    trust_flags: trustFlags,
  });
  const toCell = ([row, column]: ReportCell): number => (row - 1) * position.columns + column - 1;
  if ("conflict" in result) {
    const conflict = { message: result.conflict, clues: result.clues.map(toCell) };
    const lists = { odds: [], safe: [], mines: [], wrongFlags: [], proofs: [], moves: [] };
    return { position, ...lists, isExact: true, conflict, json: "" };
  }
  const report = JSON.parse(result.json) as AnalysisReport;
  return {
    position,
    odds: report.mine_probability.flat(),
    safe: report.safe.map(toCell),
    mines: report.mines.map(toCell),
    wrongFlags: report.wrong_flags.map(toCell),
    proofs: (report.proofs ?? []).map(({ cell, is_mine, clues, text }) => ({
      cell: toCell(cell),
      isMine: is_mine,
      clues: clues.map(toCell),
      text,
    })),
    moves: report.moves.map(({ row, column, safety, win_probability, reason }) => ({
      cell: toCell([row, column]),
      safety,
      winChance: win_probability,
      reason,
    })),
    isExact: report.exact,
    density: report.density,
    json: result.json,
  };
}
