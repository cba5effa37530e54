import { computed } from "@preact/signals";
import type { Frame, GridSize, Point } from "../canvas/frame";
import { type Inks, inks } from "../canvas/inks";
import {
  canvasFont,
  type CellPainter,
  type Context,
  cssColor,
  type Scene,
  strokeOutline,
  strokeWithHalo,
} from "../canvas/scene";
import { clamp, fittedNumber } from "../ui/format";
import { type Edits, valueAt } from "./edits";
import { drawSeries, seriesRoom } from "./series";
import { type Answer, content, edits, heat, type Matrix, shown } from "./state";

const matrixMargin = { top: 16, right: 16, bottom: 4, left: 16 };
const seriesMargin = { ...matrixMargin, top: seriesRoom, left: seriesRoom };
const numbersFromPixels = 20;
/** Up to this many cells a side, cells stay nearly square so that their numbers can be read. */
const readableSide = 60;
const widestCell = 1.5;

/** From 0 at the lowest value to 1 at the highest. */
function heatOf({ shape: { low, high } }: Matrix, value: number): number {
  return high > low ? clamp((value - low) / (high - low), 0, 1) : 0;
}

function heatPainter(matrix: Matrix | undefined, size: GridSize, ink: Inks): CellPainter {
  return ({ left, top, width, height, stepX, stepY }, pixels) => {
    if (!matrix) return;
    const { rows, columns } = matrix.shape;
    const sampled = (index: number, samples: number, cells: number): number =>
      Math.floor((index * samples) / cells);
    const offsets = Uint32Array.from({ length: width }, (_, x) =>
      sampled(left + x * stepX, columns, size.columns),
    );
    for (let y = 0; y < height; y++) {
      const start = sampled(top + y * stepY, rows, size.rows) * columns;
      for (let x = 0; x < width; x++) {
        const value = Number(matrix.values[start + (offsets[x] ?? 0)]);
        const shade = ink.heat[Math.round(heatOf(matrix, value) * (ink.heat.length - 1))];
        pixels[y * width + x] = (Number.isFinite(value) ? shade : ink.wall[0]) ?? 0;
      }
    }
  };
}

function drawEdits(
  context: Context,
  frame: Frame,
  ink: Inks,
  matrix: Matrix,
  changes: Edits,
): void {
  const { columns } = frame.layout;
  for (const cell of [...changes.values.keys(), ...changes.walls]) {
    const value = valueAt(matrix, changes, cell);
    const { x, y } = frame.toScreen({ x: cell % columns, y: Math.floor(cell / columns) });
    const shade =
      value === null
        ? ink.wall[0]
        : ink.heat[Math.round(heatOf(matrix, Number(value)) * (ink.heat.length - 1))];
    context.fillStyle = cssColor(shade);
    context.fillRect(x, y, Math.max(frame.cellWidth, 1) + 0.5, Math.max(frame.cellHeight, 1) + 0.5);
  }
}

function showsNumbers(frame: Frame): boolean {
  return Math.min(frame.cellWidth, frame.cellHeight) >= numbersFromPixels;
}

function drawRoute(context: Context, frame: Frame, ink: Inks, cells: Answer["cells"]): void {
  let last: Point | undefined;
  context.beginPath();
  cells.forEach(([row, column], index) => {
    const point = frame.toScreen({ x: column + 0.5, y: row + 0.5 });
    const isTooClose = last && Math.hypot(point.x - last.x, point.y - last.y) < 1;
    if (isTooClose && index < cells.length - 1) return;
    if (!last) context.moveTo(point.x, point.y);
    context.lineTo(point.x, point.y);
    last = point;
  });
  context.lineCap = context.lineJoin = "round";
  const cell = Math.min(frame.cellWidth, frame.cellHeight);
  // Where numbers show, the route is a track wide enough to carry them.
  if (showsNumbers(frame)) strokeWithHalo(context, ink.track, ink.answer, cell * 0.68);
  else strokeWithHalo(context, ink.answer, ink.halo, Math.max(2.5, cell * 0.35));
}

/** Veils the cells whose column less their row lies outside `band`. */
function drawBand(
  context: Context,
  frame: Frame,
  ink: Inks,
  [least, most]: [number, number],
): void {
  const { top, bottom } = frame.visibleCells();
  const { columns } = frame.layout;
  const step = Math.ceil(1 / frame.cellHeight);
  context.beginPath();
  for (let row = top; row < bottom; row += step) {
    for (const [first, end] of [
      [0, row + least],
      [row + most + 1, columns],
    ] as const) {
      const { x, y } = frame.toScreen({ x: first, y: row });
      const height = Math.min(step, bottom - row) * frame.cellHeight;
      if (end > first) context.rect(x, y, (end - first) * frame.cellWidth, height);
    }
  }
  context.fillStyle = ink.outside;
  context.fill();
}

function drawNumbers(
  context: Context,
  frame: Frame,
  ink: Inks,
  matrix: Matrix,
  changes: Edits,
  route: Answer["cells"],
): void {
  const { left, top, right, bottom } = frame.visibleCells();
  const { columns } = frame.layout;
  const onRoute = new Set(route.map(([row, column]) => row * columns + column));
  const size = clamp(Math.min(frame.cellWidth, frame.cellHeight) * 0.34, 10, 22);
  const digitWidth = 0.62 * size;
  const length = Math.floor((frame.cellWidth - 2) / digitWidth);
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const cell = row * columns + column;
      const value = valueAt(matrix, changes, cell);
      const { x, y } = frame.toScreen({ x: column + 0.5, y: row + 0.5 });
      const onHeat = ink.onHeat[Number(heatOf(matrix, Number(value)) > 0.58)] ?? ink.text;
      context.fillStyle = value === null ? ink.onWall : onRoute.has(cell) ? ink.onTrack : onHeat;
      context.font = canvasFont(size, onRoute.has(cell) || changes.values.has(cell) ? 700 : 450);
      const text = value === null ? "×" : fittedNumber(Number(value), length);
      context.fillText(text, x, y + 0.5, frame.cellWidth - 3);
    }
  }
}

const paintCells = computed(
  () => content.value && heatPainter(heat.value, content.value, inks.value),
);

export const scene = computed((): Scene | undefined => {
  const [matrix, changes, ink] = [heat.value, edits.value, inks.value];
  if (!content.value || !paintCells.value) return undefined;
  const { rows, columns, matrices } = content.value;
  const [first, second] = matrices;
  const { cells = [], band } = shown.value ?? {};
  const hasEveryCell = matrix?.values.length === rows * columns;
  const isLong = Math.max(rows, columns) > Math.max(readableSide, 3 * Math.min(rows, columns));
  return {
    layout: {
      rows,
      columns,
      margin: second ? seriesMargin : matrixMargin,
      stretch: isLong || second ? Math.max(rows / columns, columns / rows) * 2 : widestCell,
    },
    ground: second && ink.ground,
    paintCells: paintCells.value,
    paintOverlay: (context, frame) => {
      if (matrix) drawEdits(context, frame, ink, matrix, changes);
      strokeOutline(context, frame, ink.outline);
      if (band) drawBand(context, frame, ink, band);
      drawRoute(context, frame, ink, cells);
      if (hasEveryCell && showsNumbers(frame)) {
        drawNumbers(context, frame, ink, matrix, changes, cells);
      }
      if (first && second) drawSeries(context, frame, ink, first, second);
    },
  };
});
