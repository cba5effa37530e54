import type { Camera, Frame, Point } from "./frame";

/** What one finger or the left button does. Points are on the grid. */
export interface Tool {
  press: (point: Point, frame: Frame) => void;
  drag?: (point: Point, frame: Frame) => void;
  /** Takes back the press, which turned out to be the start of a pinch. */
  abort?: () => void;
}

export interface Surface {
  frame: () => Frame;
  tool: () => Tool | undefined;
  look: (camera: Camera) => void;
  hover: (point: Point | undefined) => void;
}

/** On a touch screen a swipe moves the picture, until the visitor picks a tool that draws. */
export const firstTool = matchMedia("(pointer: coarse)").matches ? "move" : "wall";

const wheelPixelsPerDoubling = 350;
const pixelsPerWheelLine = 30;

function middleAndSpread(points: Iterable<Point>): { middle: Point; spread: number } {
  const [a = { x: 0, y: 0 }, b = a] = points;
  const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  return { middle, spread: Math.max(1, Math.hypot(a.x - b.x, a.y - b.y)) };
}

/** Turns pointers and the wheel into tool strokes, pans and zooms. Returns the way to stop. */
export function watchGestures(element: HTMLElement, surface: Surface): () => void {
  const pointers = new Map<number, Point>();
  let stroke: Tool | undefined;

  const place = (event: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  const onDown = (event: PointerEvent): void => {
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, place(event));
    stroke?.abort?.();
    stroke = pointers.size === 1 && event.button === 0 ? surface.tool() : undefined;
    const frame = surface.frame();
    stroke?.press(frame.toGrid(place(event)), frame);
  };

  const onMove = (event: PointerEvent): void => {
    const frame = surface.frame();
    const point = frame.toGrid(place(event));
    surface.hover(event.pointerType === "touch" ? undefined : point);
    if (!pointers.has(event.pointerId)) return;
    const before = middleAndSpread(pointers.values());
    pointers.set(event.pointerId, place(event));
    const after = middleAndSpread(pointers.values());
    if (stroke?.drag) stroke.drag(point, frame);
    else surface.look(frame.moved(after.spread / before.spread, before.middle, after.middle));
  };

  const onUp = (event: PointerEvent): void => {
    pointers.delete(event.pointerId);
    stroke = undefined;
  };

  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : pixelsPerWheelLine;
    const factor = 2 ** ((-event.deltaY * unit) / wheelPixelsPerDoubling);
    surface.look(surface.frame().moved(factor, place(event)));
  };

  const listeners = new AbortController();
  const options = { signal: listeners.signal, passive: false };
  element.addEventListener("pointerdown", onDown, options);
  element.addEventListener("pointermove", onMove, options);
  element.addEventListener("pointerup", onUp, options);
  element.addEventListener("pointercancel", onUp, options);
  element.addEventListener("pointerleave", () => surface.hover(undefined), options);
  element.addEventListener("wheel", onWheel, options);
  element.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  return () => listeners.abort();
}
