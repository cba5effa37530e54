import { computed } from "@preact/signals";
import { type Content, Desk, namesOf, type Source, type Work } from "../reading/desk";
import {
  arrayTypes,
  type Directions,
  type MatrixShape,
  type RouteOptions,
  type RouteReport,
  type RouteResult,
} from "../solver/calls";
import { Follower } from "../solver/follower";
import type { Solver } from "../solver/solver";
import type { Notice } from "../ui/notices";
import { editList, type Edits, noEdits, transposedEdits } from "./edits";
import { orchard } from "./examples";

export interface Matrix {
  shape: MatrixShape;
  values: InstanceType<(typeof arrayTypes)[MatrixShape["type"]]>;
}

export interface NamedMatrix extends Matrix {
  name: string;
}

/** Its size is that of the grid that the route runs through. */
interface RouteContent extends Content {
  /** One matrix, or two series with a sample in each row. */
  matrices: readonly NamedMatrix[];
  minimizes: Directions;
}

export type Answer = RouteResult & RouteReport;

/** Two series with more pairs than this are shaded from a sample, and cannot be edited. */
const mostPairs = 4_000_000;
const sampledSide = 1200;

function plainSettings(mode: RouteOptions["mode"]): RouteOptions {
  return { mode, metric: "euclidean", open_begin: false, open_end: false };
}

function settingsOf(files: readonly File[]): RouteOptions {
  return plainSettings(files.length === 2 ? "dtw" : "manhattan");
}

export function exampleOf(files: File[]): Work<Edits, RouteOptions> {
  return { files, reading: {}, edits: noEdits, settings: settingsOf(files) };
}

function matrixOf(shape: MatrixShape, bytes: ArrayBuffer): Matrix {
  return { shape, values: new arrayTypes[shape.type](bytes) };
}

async function read(solver: Solver, { files, reading }: Source): Promise<RouteContent> {
  if (files.length > 2)
    throw new Error(`these are ${files.length} files; give one matrix, or two series`);
  const { result, bytes } = await solver.call("route.read", reading, [...files]);
  const doubts = result.doubts.map((doubt) => ({ ...doubt, name: namesOf(files) }));
  let start = 0;
  const matrices = result.matrices.map((part, index) => {
    const name = files[index]?.name ?? "";
    doubts.push(...part.doubts.map((doubt) => ({ ...doubt, name })));
    const own = files.length === 1 ? bytes : bytes.slice(start, (start += part.bytes));
    return { name, ...matrixOf(part.shape, own) };
  });
  const [{ rows, columns } = { rows: 0, columns: 0 }, second] = matrices.map(({ shape }) => shape);
  const size = { rows, columns: second?.rows ?? columns };
  return { ...size, matrices, doubts, minimizes: result.minimizes, isText: result.is_text };
}

/** The inputs that could be series. Two columns may be one with decimal commas. */
const narrowFiles = new WeakSet<File>();

/** A clipboard cannot hold two series at once, so they may come one after the other. */
function notes({ files: [file, second], reading }: Source, { columns }: RouteContent): Notice[] {
  if (!file || second || columns > 2 || reading.transpose) return [];
  narrowFiles.add(file);
  const [earlier, other] = desk.history.previous.value?.files ?? [];
  if (earlier && !other && earlier !== file && narrowFiles.has(earlier)) {
    const actions = [{ label: "Align them", run: () => desk.open([earlier, file]) }];
    return [{ kind: "note", text: "This and the last input could be two series.", actions }];
  }
  const text = "This is one column. To align it as a series, add a second one.";
  return columns === 1 ? [{ kind: "note", text }] : [];
}

export const desk = new Desk<RouteContent, Edits, RouteOptions>({
  name: "route",
  example: () => exampleOf([orchard()]),
  noEdits,
  read,
  settingsFor: ({ files }, last) =>
    files.length === last.files.length ? last.settings : settingsOf(files),
  notes,
});

export const content = desk.reader.answer;
export const edits = computed(() => desk.work.value?.edits ?? noEdits);
export const settings = computed(() => desk.work.value?.settings ?? plainSettings("manhattan"));
/** The visitor's choice, or else what the solver seeks in this mode for this kind of input. */
export const minimize = computed(
  () => settings.value.minimize ?? content.value?.minimizes[settings.value.mode] ?? false,
);
export const areSeries = computed(() => desk.work.value?.files.length === 2);
export const isEditable = computed(() => {
  const { rows = Infinity, columns = Infinity } = content.value ?? {};
  return !areSeries.value || rows * columns <= mostPairs;
});

const shadingQuestion = computed(() => {
  if (!content.value) return undefined;
  const { rows, columns, matrices } = content.value;
  const most = isEditable.value ? Infinity : sampledSide;
  const size = { rows: Math.min(rows, most), columns: Math.min(columns, most) };
  return { matrices, size, metric: settings.value.metric };
});

/** The values to shade: the matrix itself, or the costs of two series. */
const shader = new Follower(
  shadingQuestion,
  async (solver, { matrices, ...rest }): Promise<Matrix> => {
    if (matrices[0] && matrices.length === 1) return matrices[0];
    const shapes = matrices.map(({ shape }) => shape);
    const values = matrices.map((matrix) => matrix.values);
    const { result, bytes } = await solver.call("route.costs", { ...rest, shapes }, values);
    return matrixOf(result, bytes);
  },
);

export const heat = shader.answer;

const question = computed(() => {
  const { values, walls } = edits.value;
  // Edits need a matrix to go into, which for two series is that of their costs.
  const edited = values.size + walls.size > 0 ? heat.value : null;
  if (!content.value || edited === undefined) return undefined;
  const options = { ...settings.value, minimize: minimize.value };
  return { given: content.value.matrices, edited, edits: edits.value, options };
});

const finder = new Follower(question, async (solver, asked): Promise<Answer> => {
  const matrices = asked.edited ? [asked.edited] : asked.given;
  const { result } = await solver.call(
    "route.solve",
    { ...asked.options, edits: editList(asked.edits), shapes: matrices.map(({ shape }) => shape) },
    matrices.map(({ values }) => values),
  );
  return { ...result, cells: (JSON.parse(result.json) as RouteReport).cells };
});

export const pipeline = desk.lead(shader, finder);

/** The answer on screen, which is final only when the pipeline is. */
export const shown = computed(() => {
  const [latest, work] = [finder.latest.value, desk.work.value];
  const isOurs =
    work && desk.isAbout(work.files) && latest?.question.given === content.value?.matrices;
  return isOurs && pipeline.status.value.kind !== "failed" ? latest?.answer : undefined;
});

export function changeMode(mode: RouteOptions["mode"]): void {
  desk.history.change({ settings: { ...plainSettings(mode), metric: settings.value.metric } });
}

/** Swaps the grid's rows and columns. For two series that is to swap the series. */
export function transpose(): void {
  const work = desk.work.value;
  if (!work || !content.value) return;
  desk.history.push({
    ...work,
    ...(areSeries.value
      ? { files: work.files.toReversed() }
      : { reading: { ...work.reading, transpose: !work.reading.transpose } }),
    edits: transposedEdits(work.edits, content.value.rows, content.value.columns),
  });
}
