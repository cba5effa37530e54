import { clamp } from "../ui/format";

export interface Point {
  x: number;
  y: number;
}

export interface GridSize {
  rows: number;
  columns: number;
}

export interface Box {
  width: number;
  height: number;
}

/** What the user looks at: a magnification of the whole grid, and the point in the middle. */
export interface Camera extends Point {
  zoom: number;
}

export interface Layout extends GridSize {
  /** Room to keep free around the whole grid, in CSS pixels. */
  margin: { top: number; right: number; bottom: number; left: number };
  /** How many times wider than high, or the reverse, a cell may become to fill the canvas. */
  stretch: number;
}

const largestCellPixels = 160;

export function wholeGrid({ rows, columns }: GridSize): Camera {
  return { zoom: 1, x: columns / 2, y: rows / 2 };
}

/** Where the grid lies on a canvas. Grid points count cells, and screen points CSS pixels. */
export class Frame {
  readonly cellWidth: number;
  readonly cellHeight: number;
  private readonly middle: Point;

  constructor(
    readonly layout: Layout,
    readonly box: Box,
    readonly camera: Camera,
  ) {
    const { margin, rows, columns, stretch } = layout;
    const width = Math.max(1, box.width - margin.left - margin.right);
    const height = Math.max(1, box.height - margin.top - margin.bottom);
    const [wide, high] = [width / columns, height / rows];
    this.cellWidth = Math.min(wide, high * stretch, largestCellPixels) * camera.zoom;
    this.cellHeight = Math.min(high, wide * stretch, largestCellPixels) * camera.zoom;
    this.middle = { x: margin.left + width / 2, y: margin.top + height / 2 };
  }

  toScreen({ x, y }: Point): Point {
    return {
      x: this.middle.x + (x - this.camera.x) * this.cellWidth,
      y: this.middle.y + (y - this.camera.y) * this.cellHeight,
    };
  }

  toGrid({ x, y }: Point): Point {
    return {
      x: this.camera.x + (x - this.middle.x) / this.cellWidth,
      y: this.camera.y + (y - this.middle.y) / this.cellHeight,
    };
  }

  /** The whole cells that show, as ranges without their ends. */
  visibleCells(): { left: number; top: number; right: number; bottom: number } {
    const { rows, columns } = this.layout;
    const first = this.toGrid({ x: 0, y: 0 });
    const last = this.toGrid({ x: this.box.width, y: this.box.height });
    return {
      left: clamp(Math.floor(first.x), 0, columns),
      top: clamp(Math.floor(first.y), 0, rows),
      right: clamp(Math.ceil(last.x), 0, columns),
      bottom: clamp(Math.ceil(last.y), 0, rows),
    };
  }

  /** The camera after a gesture that scales by `factor` and carries screen point `from` to `to`. */
  moved(factor: number, from = this.middle, to = from): Camera {
    const { zoom } = this.camera;
    const closest = (zoom * largestCellPixels) / Math.min(this.cellWidth, this.cellHeight);
    const scale = clamp(zoom * factor, 1, Math.max(1, closest)) / zoom;
    if (factor < 1 && zoom * factor <= 1) return wholeGrid(this.layout);
    const anchor = this.toGrid(from);
    const x = anchor.x - (to.x - this.middle.x) / (this.cellWidth * scale);
    const y = anchor.y - (to.y - this.middle.y) / (this.cellHeight * scale);
    return {
      zoom: zoom * scale,
      x: clamp(x, 0, this.layout.columns),
      y: clamp(y, 0, this.layout.rows),
    };
  }

  /** The camera, moved no further than it takes to show a grid point. */
  showing(point: Point): Camera {
    const { margin } = this.layout;
    const at = this.toScreen(point);
    return this.moved(1, at, {
      x: clamp(at.x, margin.left, this.box.width - margin.right),
      y: clamp(at.y, margin.top, this.box.height - margin.bottom),
    });
  }
}
