import { type Box, Frame, type Layout, wholeGrid } from "./frame";

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A block of the grid to be shown as `width` x `height` pixels, each of `step` cells. */
export interface Patch extends Box {
  left: number;
  top: number;
  stepX: number;
  stepY: number;
}

/** Fills `pixels`, row after row, with colours from `gradient`. */
export type CellPainter = (patch: Patch, pixels: Uint32Array) => void;

export interface Scene {
  layout: Layout;
  /** Its picture is kept until the function or the frame changes. */
  paintCells: CellPainter;
  paintOverlay: (context: Context, frame: Frame) => void;
  /** The colour of the margins, if the overlay draws in them and so a saved picture needs them. */
  ground?: string | undefined;
}

export const noMargin = { top: 0, right: 0, bottom: 0, left: 0 };

export type Rgb = readonly [number, number, number];

export function cssColor(packed: number | undefined): string {
  return `rgb(${new Uint8Array(Uint32Array.of(packed ?? 0).buffer, 0, 3).join(" ")})`;
}

/** `count` colours that run evenly through `stops`, packed as the bytes of an ImageData. */
export function gradient(stops: readonly Rgb[], count: number): Uint32Array {
  const bytes = new Uint8ClampedArray(count * 4).fill(255);
  for (let index = 0; index < count; index++) {
    const place = (index / Math.max(1, count - 1)) * (stops.length - 1);
    const [from, to] = [stops[Math.floor(place)], stops[Math.ceil(place)]];
    const mixed = from?.map((low, channel) => low + ((to?.[channel] ?? low) - low) * (place % 1));
    bytes.set(mixed ?? [], index * 4);
  }
  return new Uint32Array(bytes.buffer);
}

export function canvasFont(pixels: number, weight = 500): string {
  return `${weight} ${pixels}px Inter, system-ui, sans-serif`;
}

/** Strokes the current path over a wider halo, so that it shows on any ground. */
export function strokeWithHalo(context: Context, color: string, halo: string, width: number): void {
  context.strokeStyle = halo;
  context.lineWidth = width + 2.5;
  context.stroke();
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}

export function strokeOutline(context: Context, frame: Frame, color: string): void {
  const { x, y } = frame.toScreen({ x: 0, y: 0 });
  const { rows, columns } = frame.layout;
  context.strokeStyle = color;
  context.lineWidth = 1;
  context.strokeRect(x - 0.5, y - 0.5, columns * frame.cellWidth + 1, rows * frame.cellHeight + 1);
}

/** Draws the cells that show, at no more than a sample per device pixel. */
export function drawCells(context: Context, frame: Frame, paint: CellPainter, ratio: number): void {
  const { left, top, right, bottom } = frame.visibleCells();
  if (right <= left || bottom <= top) return;
  const stepX = Math.ceil(1 / (frame.cellWidth * ratio));
  const stepY = Math.ceil(1 / (frame.cellHeight * ratio));
  const width = Math.ceil((right - left) / stepX);
  const height = Math.ceil((bottom - top) / stepY);
  const image = new ImageData(width, height);
  paint({ left, top, stepX, stepY, width, height }, new Uint32Array(image.data.buffer));

  const source = new OffscreenCanvas(width, height);
  source.getContext("2d")?.putImageData(image, 0, 0);
  const from = frame.toScreen({ x: left, y: top });
  const to = frame.toScreen({ x: right, y: bottom });
  const sharpFromPixels = 3;
  context.imageSmoothingEnabled =
    Math.max(frame.cellWidth, frame.cellHeight) * ratio < sharpFromPixels;
  context.drawImage(
    source,
    ...([0, 0, (right - left) / stepX, (bottom - top) / stepY] as const),
    ...([from.x, from.y, Math.max(1, to.x - from.x), Math.max(1, to.y - from.y)] as const),
  );
}

const pictureSide = { smallest: 1200, largest: 4096 };

/** The whole scene as a PNG, with a pixel a cell where that gives a sensible size. */
export async function sceneAsPng(scene: Scene): Promise<Blob> {
  const { rows, columns, stretch } = scene.layout;
  const longest = Math.max(rows, columns);
  const enlarged = longest * Math.ceil(pictureSide.smallest / longest);
  const side = Math.min(enlarged, pictureSide.largest);
  const sideFor = (cells: number): number =>
    Math.max(1, Math.round(Math.min(side, (side * cells * stretch) / longest)));
  // Lines keep the weight that they have on a screen of this many pixels.
  const ratio = side / Math.min(800, longest * 100);
  const margin = scene.ground ? scene.layout.margin : noMargin;
  const canvas = new OffscreenCanvas(
    sideFor(columns) + (margin.left + margin.right) * ratio,
    sideFor(rows) + (margin.top + margin.bottom) * ratio,
  );
  const context = canvas.getContext("2d");
  if (!context) throw new Error("the browser has no memory left for the picture");
  context.fillStyle = scene.ground ?? "transparent";
  context.fillRect(0, 0, canvas.width, canvas.height);

  const layout = { ...scene.layout, margin };
  const box = { width: canvas.width / ratio, height: canvas.height / ratio };
  const frame = new Frame(layout, box, wholeGrid(layout));
  context.scale(ratio, ratio);
  drawCells(context, frame, scene.paintCells, ratio);
  scene.paintOverlay(context, frame);
  return canvas.convertToBlob({ type: "image/png" });
}
