import type { Frame, Point } from "../canvas/frame";
import type { Inks } from "../canvas/inks";
import { canvasFont, type Context } from "../canvas/scene";
import type { Matrix, NamedMatrix } from "./state";

/** The height of a series' curve, in CSS pixels. */
const seriesDepth = innerWidth < 600 ? 28 : 52;
const gap = 8;
const nameHeight = 16;
/** The room for a curve and its name. */
export const seriesRoom = seriesDepth + gap + nameHeight + 4;
const mostFeatures = 4;
const mostPoints = 4000;

/** `place` takes a sample's index and its height from 0 to 1. */
function traceSeries(
  context: Context,
  { shape, values }: Matrix,
  first: number,
  end: number,
  place: (index: number, height: number) => Point,
): void {
  const step = Math.ceil((end - first) / mostPoints);
  const span = shape.high - shape.low || 1;
  for (let feature = 0; feature < Math.min(shape.columns, mostFeatures); feature++) {
    context.beginPath();
    for (let index = first; index < end; index += step) {
      const { x, y } = place(
        index + 0.5,
        (Number(values[index * shape.columns + feature]) - shape.low) / span,
      );
      context.lineTo(x, y);
    }
    context.stroke();
  }
}

/** Draws `a` along the left side and `b` along the top. They stay there as the grid is zoomed. */
export function drawSeries(
  context: Context,
  frame: Frame,
  ink: Inks,
  a: NamedMatrix,
  b: NamedMatrix,
): void {
  const { margin } = frame.layout;
  const corner = frame.toScreen({ x: 0, y: 0 });
  const edge = { x: Math.max(corner.x, margin.left), y: Math.max(corner.y, margin.top) };
  const { left, top, right, bottom } = frame.visibleCells();
  context.save();
  context.fillStyle = ink.ground;
  context.fillRect(0, 0, frame.box.width, edge.y - 1);
  context.fillRect(0, 0, edge.x - 1, frame.box.height);
  context.strokeStyle = ink.other;
  context.lineWidth = 1.5;
  traceSeries(context, a, top, bottom, (index, height) => ({
    x: edge.x - gap - height * seriesDepth,
    y: frame.toScreen({ x: 0, y: index }).y,
  }));
  traceSeries(context, b, left, right, (index, height) => ({
    x: frame.toScreen({ x: index, y: 0 }).x,
    y: edge.y - gap - height * seriesDepth,
  }));
  context.fillRect(0, 0, edge.x - 1, edge.y - 1);
  const nameAt = gap + seriesDepth + 4;
  context.fillStyle = ink.text;
  context.font = canvasFont(11);
  context.textBaseline = "bottom";
  context.textAlign = "left";
  context.fillText(`${b.name} (columns)`, edge.x, edge.y - nameAt);
  context.translate(edge.x - nameAt, edge.y);
  context.rotate(-Math.PI / 2);
  context.textAlign = "right";
  context.fillText(`${a.name} (rows)`, 0, 0);
  context.restore();
}
