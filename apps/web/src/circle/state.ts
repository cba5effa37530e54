import { computed } from "@preact/signals";
import type { Point } from "../canvas/frame";
import { type Content, Desk, type Source, type Work } from "../reading/desk";
import type { Fix } from "../reading/doubts";
import type {
  CircleOptions,
  CircleReport,
  Doubt,
  MaskFacts,
  Printed,
  Reading,
} from "../solver/calls";
import { Follower } from "../solver/follower";
import type { Solver } from "../solver/solver";
import { shortNumber } from "../ui/format";
import type { Notice } from "../ui/notices";
import { islands } from "./examples";
import { isBlank, type Mask, painted, type Stroke } from "./mask";

interface MaskContent extends Content, Pick<MaskFacts, "tones" | "threshold"> {
  mask: Mask;
}

export type Answer = Printed & CircleReport;

const plain: CircleOptions = {
  model: "corner",
  open_border: false,
  count: 1,
  components: false,
  peaks: false,
};
const severalCircles = 12;
const noStrokes: readonly Stroke[] = [];

export function example(): Work<readonly Stroke[], CircleOptions> {
  const { file, threshold } = islands();
  const settings = { ...plain, count: severalCircles };
  return { files: [file], reading: { threshold }, edits: noStrokes, settings };
}

async function read(solver: Solver, { files, reading }: Source): Promise<MaskContent> {
  finder.solver.warmUp();
  const { result, bytes } = await solver.call("circle.read", reading, [...files]);
  const { rows, columns, doubts, is_text = false, ...facts } = result;
  const named = doubts.map((doubt) => ({ ...doubt, name: files[0]?.name ?? "" }));
  const mask = { rows, columns, words: new Uint32Array(bytes) };
  return { rows, columns, ...facts, mask, isText: is_text, doubts: named };
}

/** A picture that its format's own rule leaves blank is parted into dark and bright. */
function improve({ mask, tones }: MaskContent): Reading | undefined {
  return tones && isBlank(mask) ? { threshold: tones.parting, is_guessed: true } : undefined;
}

function notes({ files, reading }: Source): Notice[] {
  if (!reading.is_guessed || reading.invert) return [];
  const text = `${files[0]?.name ?? ""}: the bright part is free, from the value ${shortNumber(reading.threshold ?? 0)} up`;
  const run = (): void => desk.changeReading({ invert: true });
  return [{ kind: "note", text, actions: [{ label: "Make the dark part free", run }] }];
}

function fixesFor(
  { option, value }: NonNullable<Doubt["remedy"]>,
  content: MaskContent | undefined,
): Fix[] | undefined {
  const threshold = content?.tones?.parting;
  const only = { value: Number(value), threshold: undefined };
  return {
    threshold:
      threshold === undefined
        ? []
        : [{ label: `Use the threshold ${shortNumber(threshold)}`, change: { threshold } }],
    invert: [{ label: "Swap free and blocked", change: { invert: true } }],
    value: [{ label: `Make only ${value} free`, change: only }],
    background: [{ label: "Block only that colour", change: { ...only, invert: true } }],
  }[option];
}

export const desk = new Desk<MaskContent, readonly Stroke[], CircleOptions>({
  name: "circle",
  example,
  noEdits: noStrokes,
  read,
  settingsFor: (_, { settings }) => ({ ...settings, count: settings.peaks ? settings.count : 1 }),
  improve,
  fixesFor,
  notes,
});

export const settings = computed(() => desk.work.value?.settings ?? plain);
const strokes = computed(() => desk.work.value?.edits ?? noStrokes);

/** What the file holds. While a new threshold is being applied, it is still under the old one. */
export const content = computed(() => {
  const latest = desk.reader.latest.value;
  return latest?.question.files === desk.work.value?.files ? latest?.answer : undefined;
});

export const mask = computed(() => content.value && painted(content.value.mask, strokes.value));

interface Question {
  files: readonly File[];
  mask: Mask;
  settings: CircleOptions;
}

const question = computed((): Question | undefined => {
  const work = desk.work.value;
  if (!work || !mask.value || !desk.reader.answer.value) return undefined;
  return { files: work.files, mask: mask.value, settings: work.settings };
});

const finder = new Follower<Question, Answer>(question, async (solver, asked) => {
  const { words, ...size } = asked.mask;
  const { result } = await solver.call("circle.solve", { ...size, ...asked.settings }, [words]);
  return { ...result, ...(JSON.parse(result.json) as CircleReport) };
});

export const pipeline = desk.lead(finder);

/** The answer on screen, which is final only when the pipeline is. */
export const shown = computed(() => {
  const latest = finder.latest.value;
  const isOurs = latest && desk.isAbout(latest.question.files);
  return isOurs && pipeline.status.value.kind !== "failed" ? latest : undefined;
});

/** Some settings exclude each other. The one that was changed wins, and the others make way. */
export function changeSettings(change: Partial<CircleOptions>): void {
  const next = { ...settings.value, ...change };
  if (change.peaks) {
    next.components = false;
    if (next.model === "exact") next.model = "corner";
    if (next.count === 1) next.count = severalCircles;
  }
  if (next.model === "exact" || next.components) next.peaks = false;
  if (change.components) next.count = 1;
  // The pixel model has no packing.
  if (next.model === "pixel" && next.count > 1 && !next.peaks) {
    if (change.count) next.model = "corner";
    else next.count = 1;
  }
  desk.changeSettings(next);
}

export function beginStroke(at: Point, radius: number, isFree: boolean): void {
  const points = [{ x: at.x, y: at.y }];
  desk.history.change({ edits: [...strokes.value, { points, radius, isFree }] });
}

export function extendStroke(to: Point): void {
  const last = strokes.value.at(-1);
  if (!last) return;
  desk.history.change({ edits: strokes.value.with(-1, { ...last, points: [...last.points, to] }) });
}
