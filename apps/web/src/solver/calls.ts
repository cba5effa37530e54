// The calls that ../../bindings answers. Keys are spelled as there.
import type { Box, GridSize } from "../canvas/frame";
import type { Position } from "../mines/position";
import type { Move, Setup } from "../mines/saved";

/** How to read a file, by the command's options. What is left out is told from the file. */
export interface Reading {
  from?: string | undefined;
  separator?: string | undefined;
  decimal?: string | undefined;
  header?: string;
  index?: string;
  columns?: string[];
  skip?: number | undefined;
  transpose?: boolean;
  page?: number | undefined;
  channel?: string | undefined;
  time?: number | undefined;
  /** These three say which cells of a mask are free. */
  threshold?: number | undefined;
  value?: number | undefined;
  invert?: boolean;
  /** The page has chosen the threshold, and says so. */
  is_guessed?: boolean | undefined;
}

export interface MaskFacts extends GridSize {
  is_text?: boolean;
  /** The range of a picture's values, and a threshold that parts dark from bright. */
  tones?: { low: number; high: number; parting: number };
  /** The one that a picture was read with. */
  threshold?: number;
}

export interface CircleOptions {
  model: "corner" | "pixel" | "exact";
  open_border: boolean;
  count: number;
  components: boolean;
  /** The clearest spots, in place of circles that do not overlap. */
  peaks: boolean;
}

export interface CircleReport {
  /** A region in which no disc fits has no centre. */
  circles: {
    x: number | null;
    y: number | null;
    radius: number;
    radius_squared: number;
    label?: number;
  }[];
}

export const arrayTypes = {
  uint8: Uint8Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
  uint64: BigUint64Array,
  int8: Int8Array,
  int16: Int16Array,
  int32: Int32Array,
  int64: BigInt64Array,
  float32: Float32Array,
  float64: Float64Array,
};

/** Describes values that travel as bytes, row after row. */
export interface MatrixShape extends GridSize {
  type: keyof typeof arrayTypes;
  /** The range of the finite values. */
  low: number;
  high: number;
}

export type Metric = "euclidean" | "sqeuclidean" | "cityblock" | "cosine";

export interface RouteOptions {
  mode: "manhattan" | "dtw" | "monotonic" | "seam";
  metric: Metric;
  minimize?: boolean;
  /** Cells, or a share such as "7%". */
  band?: string | undefined;
  diagonal_weight?: number | undefined;
  open_begin: boolean;
  open_end: boolean;
}

/** Whether each mode seeks the smallest sum, unless it is told otherwise. */
export type Directions = Record<RouteOptions["mode"], boolean>;

/** A cell's number in reading order, and its new value: null for a wall. */
export type Edit = readonly [cell: number, value: number | null];

export interface RouteReport {
  cells: [row: number, column: number][];
}

/** An answer as the command prints it. */
export interface Printed {
  json: string;
  csv: string;
}

export interface RouteResult extends Printed {
  total: string;
  /** The least and the most of column - row that the band allows. */
  band?: [number, number];
}

export interface Table {
  position: Position;
  state: "playing" | "won" | "lost";
  /** Once the game is over. */
  mines?: number[];
  /** Once it is won. */
  three_bv?: number;
  /** Once it is lost. */
  exploded?: number;
  before_loss?: Position;
}

export interface KnownBoard extends Omit<Setup, "kind"> {
  board: string;
  start: [row: number, column: number];
  no_guess: boolean;
}

/** Counted from 1. */
export type ReportCell = [row: number, column: number];

export interface AnalysisReport {
  mine_probability: (number | null)[][];
  safe: ReportCell[];
  mines: ReportCell[];
  wrong_flags: ReportCell[];
  exact: boolean;
  density?: number;
  moves: {
    row: number;
    column: number;
    safety: number;
    progress: number | null;
    win_probability?: number;
    reason: string;
  }[];
  fifty_fifty?: ReportCell[];
  next_move?: {
    cell: ReportCell;
    steps: {
      text: string;
      numbers: ReportCell[];
      safe: ReportCell[];
      mines: ReportCell[];
      uses_mine_count: boolean;
    }[];
    groups: ReportGroups;
  } | null;
  proofs?: {
    cell: ReportCell;
    is_mine: boolean;
    clues: ReportCell[];
    text: string;
    groups?: ReportGroups;
  }[];
}

/** What a reader wants the user to know about a file. */
export interface Doubt {
  kind: string;
  text: string;
  is_note: boolean;
  line?: number;
  /** The option that settles it, as the command spells it. An empty value is left to the user. */
  remedy?: { when: string; option: string; value: string };
}

/** The cells of each letter in a proof. */
export type ReportGroups = Record<string, ReportCell[]>;

export interface Level extends GridSize {
  name: string;
  mines: number;
}

export const sides = ["top", "right", "bottom", "left"] as const;
export type Side = (typeof sides)[number];

/** The corner of a screenshot's first cell and the size of each, in pixels. */
export interface CellPlaces extends Box {
  left: number;
  top: number;
}

export interface ScreenshotReport {
  cut: Side[];
  unsure: ReportCell[];
  mines_left: number | null;
  places: CellPlaces;
}

interface Doubted {
  doubts: Doubt[];
}

export interface Calls {
  /** Takes a file; gives a bit a cell. */
  "circle.read": { parameters: Reading; result: MaskFacts & Doubted };
  /** Takes those bits. */
  "circle.solve": { parameters: GridSize & CircleOptions; result: Printed };
  /** Takes a matrix's file, or two series'; gives their values, one after the other. */
  "route.read": {
    parameters: Reading;
    result: Doubted & {
      matrices: (Doubted & { shape: MatrixShape; bytes: number })[];
      minimizes: Directions;
      is_text: boolean;
    };
  };
  /** Takes two series; gives the cost of pairing samples, for `size` evenly spread pairs. */
  "route.costs": {
    parameters: { shapes: MatrixShape[]; metric: Metric; size: GridSize };
    result: MatrixShape;
  };
  /** Takes a matrix, or two series. */
  "route.solve": {
    parameters: RouteOptions & { shapes: MatrixShape[]; edits: Edit[] };
    result: RouteResult;
  };
  "mines.levels": { parameters: Record<string, never>; result: { levels: Level[] } };
  /** Fails if the mines do not fit. */
  "mines.check": { parameters: Setup; result: unknown };
  "mines.deal": {
    parameters: Setup & { start: [row: number, column: number]; seed: number };
    result: { board: string };
  };
  "mines.play": { parameters: { board: string; moves: readonly Move[] }; result: Table };
  /** Takes a file. */
  "mines.read": {
    parameters: { max_side: number };
    result: Doubted &
      ({ position: Position; screenshot?: ScreenshotReport } | { board: KnownBoard });
  };
  "mines.analyze": {
    parameters: {
      position: Position;
      explain: boolean;
      next_move: boolean;
      trust_flags: boolean;
      cut: string;
      mines_left: number | undefined;
      unsure: readonly number[];
    };
    result: { json: string } | { conflict: string; clues: ReportCell[]; fits_if_cut: boolean };
  };
}
