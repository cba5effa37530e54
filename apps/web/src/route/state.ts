import { batch, computed, signal } from "@preact/signals";
import type { GridSize } from "../canvas/frame";
import {
  arrayTypes,
  type Directions,
  type MatrixShape,
  type Metric,
  type Printed,
  type RouteOptions,
  type RouteReport,
  type TableOptions,
} from "../solver/calls";
import { Follower } from "../solver/follower";
import { type Reply, Solver } from "../solver/solver";
import { distinctBytes, History } from "../ui/history";
import { type Notice, Notices } from "../ui/notices";
import { Opener } from "../ui/table-options";

export interface Matrix {
  shape: MatrixShape;
  values: InstanceType<(typeof arrayTypes)[MatrixShape["type"]]>;
}

export interface NamedMatrix extends Matrix {
  name: string;
  minimizes: Directions;
}

/** One matrix, or two series with a sample in each row. */
export type Inputs = readonly [NamedMatrix] | readonly [NamedMatrix, NamedMatrix];

/** New values by cell number. Null is a wall. */
export type Edits = ReadonlyMap<number, number | null>;

export type Answer = Printed & RouteReport & { total: string; inputs: Inputs };

export const modes = [
  { value: "manhattan", label: "Grid", note: "Right and down, corner to corner." },
  { value: "dtw", label: "Warp", note: "Time warping: right, down and diagonal." },
  { value: "monotonic", label: "Align", note: "Monotonic alignment: down and diagonal." },
  { value: "seam", label: "Seam", note: "From top to bottom, leaning either way." },
] as const;

/** Two series with more pairs than this are shaded from a sample, and cannot be edited. */
const mostPairs = 4_000_000;
const sampledSide = 1200;

export const notices = new Notices();
export const loader = new Solver();
export const history = new History<{ inputs: Inputs; edits: Edits }>((states) =>
  distinctBytes(states.flatMap(({ inputs }) => inputs.map(({ values }) => values))),
);
export const inputs = computed(() => history.current.value?.inputs);
export const edits = computed((): Edits => history.current.value?.edits ?? new Map());
export const metric = signal<Metric>("euclidean");
export const options = signal<RouteOptions>({
  mode: "manhattan",
  open_begin: false,
  open_end: false,
});
/** The visitor's choice, or else what the solver seeks in this mode for this kind of input. */
export const minimize = computed(
  () => options.value.minimize ?? inputs.value?.[0].minimizes[options.value.mode] ?? false,
);

export function sizeOf([first, second]: Inputs): GridSize {
  return { rows: first.shape.rows, columns: second ? second.shape.rows : first.shape.columns };
}

export function isEditable(given: Inputs): boolean {
  const { rows, columns } = sizeOf(given);
  return given.length === 1 || rows * columns <= mostPairs;
}

function matrixOf({ result, bytes }: Reply<MatrixShape>): Matrix {
  return { shape: result, values: new arrayTypes[result.type](bytes) };
}

const shadingQuestion = computed(
  () => inputs.value && { given: inputs.value, metric: metric.value },
);

/** The values to shade: the matrix itself, or the costs of two series. */
export const shader = new Follower(shadingQuestion, async (solver, question) => {
  const { given } = question;
  if (given.length === 1) return given[0];
  const { rows, columns } = sizeOf(given);
  const sampled = { rows: Math.min(rows, sampledSide), columns: Math.min(columns, sampledSide) };
  const size = isEditable(given) ? { rows, columns } : sampled;
  const parameters = { shapes: given.map(({ shape }) => shape), metric: question.metric, size };
  return matrixOf(
    await solver.call(
      "route.costs",
      parameters,
      given.map(({ values }) => values),
    ),
  );
});

export const heat = computed((): Matrix | undefined => {
  const isCurrent = shader.settled.value?.question.given === inputs.value;
  return isCurrent ? shader.answer.value : undefined;
});

/** Edits need a matrix to go into, which for two series is that of their costs. */
const operands = computed(() => (edits.value.size > 0 ? heat.value && [heat.value] : inputs.value));

const question = computed(() => {
  if (!operands.value || !inputs.value) return undefined;
  const parameters = {
    ...options.value,
    minimize: minimize.value,
    metric: metric.value,
    edits: [...edits.value],
  };
  return { given: inputs.value, matrices: operands.value, parameters };
});

export const finder = new Follower(
  question,
  async (solver, { given, matrices, parameters }): Promise<Answer> => {
    const shapes = matrices.map(({ shape }) => shape);
    const { result } = await solver.call(
      "route.solve",
      { ...parameters, shapes },
      matrices.map(({ values }) => values),
    );
    return { ...result, cells: (JSON.parse(result.json) as RouteReport).cells, inputs: given };
  },
);

export function changeOptions(change: Partial<RouteOptions>): void {
  options.value = { ...options.value, ...change };
}

export function changeMode(name: RouteOptions["mode"]): void {
  options.value = { mode: name, open_begin: false, open_end: false };
}

function show(next: Inputs): void {
  batch(() => {
    if (next.length === 2) changeMode("dtw");
    history.push({ inputs: next, edits: new Map() });
  });
}

/** The last input, if it was a single column. A clipboard cannot hold two series at once. */
let lastColumn: File | undefined;

function noteOnColumn(file: File): Notice {
  const earlier = lastColumn;
  if (!earlier || earlier === file) {
    return { kind: "note", text: "This is one column. To align it as a series, add a second one." };
  }
  const action = { label: "Align them", run: () => openFiles([earlier, file]) };
  return { kind: "note", text: "This and the last input are both one column.", action };
}

/** Reads a matrix, or two series. What is on screen stays unless all of it is readable. */
async function open(files: File[], table: TableOptions): Promise<void> {
  if (files.length > 2) {
    notices.showError(`these are ${files.length} files; give one matrix, or two series`);
    return;
  }
  const matrices: NamedMatrix[] = [];
  const notes: Notice[] = [];
  for (const file of files) {
    try {
      const reply = await loader.call("route.read", { as_series: files.length === 2, table }, [
        file,
      ]);
      matrices.push({ name: file.name, minimizes: reply.result.minimizes, ...matrixOf(reply) });
      notes.push(...Notices.about(file.name, reply.result.warnings, opener));
    } catch (error) {
      notices.showError(error, file.name, opener);
      return;
    }
  }
  const [first, second] = matrices;
  if (!first) return;
  if (second && second.shape.columns !== first.shape.columns) {
    const features = matrices
      .map(({ name, shape }) => `${name} has ${shape.columns}`)
      .join(" and ");
    notices.showError(`two series need equally many features (columns), but ${features}`);
    return;
  }
  const column = !second && first.shape.columns === 1 ? files[0] : undefined;
  notices.show(...notes, ...(column ? [noteOnColumn(column)] : []));
  lastColumn = column;
  show(second ? [first, second] : [first]);
}

export const opener = new Opener(open);
export const openFiles = opener.open;

/** Sets cells to a value, to a wall (null), or back to the input's own (undefined). */
export function edit(
  cells: readonly number[],
  value: number | null | undefined,
  isNewStep: boolean,
): void {
  const state = history.current.value;
  if (!state) return;
  const next = new Map(state.edits);
  for (const cell of cells) {
    if (value === undefined) next.delete(cell);
    else next.set(cell, value);
  }
  if (isNewStep) history.push({ ...state, edits: next });
  else history.amend({ ...state, edits: next });
}
