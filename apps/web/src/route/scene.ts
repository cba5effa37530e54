import { computed } from "@preact/signals";
import type { Frame, GridSize, Point } from "../canvas/frame";
import { type Inks, inks } from "../canvas/inks";
import {
  canvasFont,
  type CellPainter,
  type Context,
  type Scene,
  strokeOutline,
  strokeWithHalo,
} from "../canvas/scene";
import { clamp, shortNumber } from "../ui/format";
import { drawSeries, seriesDepth } from "./series";
import { type Answer, type Edits, edits, finder, heat, inputs, type Matrix, sizeOf } from "./state";

const matrixMargin = { top: 16, right: 16, bottom: 4, left: 16 };
const seriesMargin = { ...matrixMargin, top: seriesDepth + 20, left: seriesDepth + 20 };
const numbersFromPixels = 22;
/** Up to this many cells a side, cells stay nearly square so that their numbers can be read. */
const readableSide = 60;

/** The value of a cell with its edit, if any. Null is a wall. */
export function valueAt(matrix: Matrix, changes: Edits, cell: number): number | bigint | null {
  const value = changes.has(cell) ? changes.get(cell) : matrix.values[cell];
  return value === undefined || value === Infinity || value === -Infinity ? null : value;
}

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

function cssColor(packed: number | undefined): string {
  return `rgb(${new Uint8Array(Uint32Array.of(packed ?? 0).buffer, 0, 3).join(" ")})`;
}

function drawEdits(
  context: Context,
  frame: Frame,
  ink: Inks,
  matrix: Matrix,
  changes: Edits,
): void {
  const { columns } = frame.layout;
  for (const [cell, value] of changes) {
    const { x, y } = frame.toScreen({ x: cell % columns, y: Math.floor(cell / columns) });
    const shade =
      value === null
        ? ink.wall[0]
        : ink.heat[Math.round(heatOf(matrix, value) * (ink.heat.length - 1))];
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
  const digits = clamp(Math.floor(frame.cellWidth / size), 2, 6);
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const cell = row * columns + column;
      const value = valueAt(matrix, changes, cell);
      const { x, y } = frame.toScreen({ x: column + 0.5, y: row + 0.5 });
      const onHeat = ink.onHeat[Number(heatOf(matrix, Number(value)) > 0.58)] ?? ink.text;
      context.fillStyle = value === null ? ink.onWall : onRoute.has(cell) ? ink.onTrack : onHeat;
      context.font = canvasFont(size, onRoute.has(cell) || changes.has(cell) ? 700 : 450);
      const text = value === null ? "×" : shortNumber(Number(value), digits);
      context.fillText(text, x, y + 0.5, frame.cellWidth - 3);
    }
  }
}

const size = computed(() => inputs.value && sizeOf(inputs.value));
const paintCells = computed(() => size.value && heatPainter(heat.value, size.value, inks.value));

export const scene = computed((): Scene | undefined => {
  const [given, matrix, changes, ink] = [inputs.value, heat.value, edits.value, inks.value];
  if (!given || !size.value || !paintCells.value) return undefined;
  const { rows, columns } = size.value;
  const answer = finder.answer.value;
  const route = answer?.inputs === given ? answer.cells : [];
  const hasEveryCell = matrix?.values.length === rows * columns;
  const isLong = Math.max(rows, columns) > Math.max(readableSide, 3 * Math.min(rows, columns));
  return {
    layout: {
      rows,
      columns,
      margin: given.length === 2 ? seriesMargin : matrixMargin,
      stretch: isLong || given.length === 2 ? Math.max(rows / columns, columns / rows) * 2 : 1,
    },
    paintCells: paintCells.value,
    paintOverlay: (context, frame) => {
      if (matrix) drawEdits(context, frame, ink, matrix, changes);
      strokeOutline(context, frame, ink.outline);
      drawRoute(context, frame, ink, route);
      if (hasEveryCell && showsNumbers(frame))
        drawNumbers(context, frame, ink, matrix, changes, route);
      if (given.length === 2) drawSeries(context, frame, ink, ...given);
    },
  };
});
