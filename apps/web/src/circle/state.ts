import { batch, computed, signal } from "@preact/signals";
import type { Point } from "../canvas/frame";
import type {
  CircleOptions,
  CircleReport,
  Doubt,
  MaskRule,
  Printed,
  TableOptions,
} from "../solver/calls";
import { Follower } from "../solver/follower";
import type { Solver } from "../solver/solver";
import { distinctBytes, History } from "../ui/history";
import { Notices } from "../ui/notices";
import { Opener } from "../ui/table-options";
import { blankSheet, islands } from "./examples";
import { type Dab, type Mask, painted } from "./mask";

interface Reading {
  mask: Mask;
  warnings: Doubt[];
}

interface Source {
  file: File;
  rule: MaskRule;
  /** Whether the values run from 0 to 255, so that a slider can set the threshold. */
  hasGreys: boolean;
  /** What the file gives under this rule, if that is known already. */
  reading?: Reading;
}

interface Drawing {
  source: Source;
  dabs: Dab | undefined;
}

export interface Question {
  mask: Mask;
  options: CircleOptions;
}

export type Answer = Printed & CircleReport;

export const notices = new Notices();
export const history = new History<Drawing>((drawings) =>
  distinctBytes(
    drawings.flatMap(({ source: { file, reading } }) => [file, reading?.mask.words ?? file]),
  ),
);
export const source = computed(() => history.current.value?.source);
export const options = signal<CircleOptions>({
  model: "corner",
  open_border: false,
  count: 1,
  components: false,
});

async function read(
  solver: Solver,
  file: File,
  rule: MaskRule,
): Promise<Reading & { isPicture: boolean }> {
  const { result, bytes } = await solver.call("circle.read", rule, [file]);
  const { rows, columns, warnings, is_picture } = result;
  return {
    mask: { rows, columns, words: new Uint32Array(bytes) },
    warnings,
    isPicture: is_picture,
  };
}

export const reader = new Follower(source, async (solver, { file, rule, reading }) => {
  try {
    const found = reading ?? (await read(solver, file, rule));
    notices.showWarnings(file.name, found.warnings, opener);
    return found.mask;
  } catch (error) {
    notices.showError(error, file.name, opener);
    throw error;
  }
});

const dabs = computed(() => history.current.value?.dabs);

export const mask = computed(() => {
  const base = reader.lastAnswer.value;
  return base && painted(base, dabs.value);
});

// Until a new file's mask is in place, a question would be about the old one.
const question = computed(() => {
  const isInPlace = reader.settled.value?.question.file === source.value?.file;
  return mask.value && isInPlace ? { mask: mask.value, options: options.value } : undefined;
});

export const finder = new Follower(question, async (solver, asked: Question): Promise<Answer> => {
  const { rows, columns, words } = asked.mask;
  const { result } = await solver.call("circle.solve", { rows, columns, ...asked.options }, [
    words,
  ]);
  return { ...result, ...(JSON.parse(result.json) as CircleReport) };
});

export const isOpening = signal(false);

const exampleCircles = 12;
let example: ReturnType<typeof islands> | undefined;

/** Replaces the drawing only once the file has proved readable. */
async function open([file]: File[], table: TableOptions): Promise<void> {
  if (!file) return;
  const isExample = file === example?.file;
  const threshold = isExample ? example?.threshold : undefined;
  const count = isExample && options.value.model !== "pixel" ? exampleCircles : 1;
  const rule = { table, threshold, invert: false };
  isOpening.value = true;
  finder.solver.warmUp();
  try {
    const reading = await read(reader.solver, file, rule);
    const hasGreys = reading.isPicture || isExample;
    batch(() => {
      history.push({ source: { file, rule, hasGreys, reading }, dabs: undefined });
      options.value = { ...options.value, count };
    });
  } catch (error) {
    notices.showError(error, file.name, opener);
  }
  isOpening.value = false;
}

export const opener = new Opener(open);
export const openFiles = opener.open;

export function openExample(): void {
  example ??= islands();
  openFiles([example.file]);
}

export function openBlank(): void {
  openFiles([blankSheet()]);
}

export function changeRule(change: Partial<MaskRule>): void {
  const drawing = history.current.value;
  if (!drawing) return;
  const { file, rule, hasGreys } = drawing.source;
  history.amend({ ...drawing, source: { file, hasGreys, rule: { ...rule, ...change } } });
}

export function changeOptions(change: Partial<CircleOptions>): void {
  const next = { ...options.value, ...change };
  // The pixel model has no packing.
  options.value = change.model === "pixel" ? { ...next, count: 1 } : next;
}

/** Starts a stroke, which is one step to undo. */
export function beginStroke(at: Point, radius: number, isFree: boolean): void {
  const drawing = history.current.value;
  if (!drawing) return;
  history.push({ ...drawing, dabs: { from: at, to: at, radius, isFree, previous: drawing.dabs } });
}

export function extendStroke(to: Point): void {
  const drawing = history.current.value;
  const previous = drawing?.dabs;
  if (previous)
    history.amend({ ...drawing, dabs: { ...previous, from: previous.to, to, previous } });
}
