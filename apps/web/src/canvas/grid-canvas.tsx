import { useSignal } from "@preact/signals";
import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { ToolButton } from "../ui/buttons";
import { type Box, type Camera, Frame, type Point, wholeGrid } from "./frame";
import { type Tool, watchGestures } from "./gestures";
import { type Context, drawCells, noMargin, type Scene } from "./scene";

const zoomStep = 1.6;
const zoomKeys: Record<string, number> = { "+": zoomStep, "=": zoomStep, "-": 1 / zoomStep, 0: 0 };

const emptyScene: Scene = {
  layout: { rows: 1, columns: 1, margin: noMargin, stretch: 1 },
  paintCells: () => undefined,
  paintOverlay: () => undefined,
};

interface GridCanvasProps {
  label: string;
  /** None while an input is being read. */
  scene: Scene | undefined;
  /** What the colours mean. */
  legend: ComponentChildren;
  /** Without one, dragging pans. */
  tool: Tool | undefined;
  /** The keyboard's place on the grid, which the camera keeps in sight. */
  focus: Point | undefined;
  /** Draws what belongs to the screen and not to a saved picture: a brush, a selection. */
  paintCursor: (context: Context, frame: Frame) => void;
  onHover: (point: Point | undefined) => void;
  /** Returns whether it used the key. */
  onKey: (event: KeyboardEvent, frame: Frame) => boolean;
  /** A line of status, shown under the grid. */
  children: ComponentChildren;
}

function clearedContext(canvas: HTMLCanvasElement | null, box: Box): Context | undefined {
  const context = canvas?.getContext("2d");
  if (!canvas || !context) return undefined;
  // Setting the size clears the pixels and the state.
  canvas.width = Math.round(box.width * devicePixelRatio);
  canvas.height = Math.round(box.height * devicePixelRatio);
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

/** Draws on the next frame, once however often `inputs` change before it. */
function useDrawing(draw: () => void, inputs?: unknown[]): void {
  useLayoutEffect(() => {
    const request = requestAnimationFrame(draw);
    return () => cancelAnimationFrame(request);
  }, inputs);
}

/** A grid of any size to zoom, pan and work on, by mouse, touch or keyboard. */
export function GridCanvas(props: GridCanvasProps): JSX.Element {
  const { scene = emptyScene } = props;
  const { rows, columns, margin, stretch } = scene.layout;
  const cellsCanvas = useRef<HTMLCanvasElement>(null);
  const overlayCanvas = useRef<HTMLCanvasElement>(null);
  const box = useSignal<Box>({ width: 0, height: 0 });
  const camera = useSignal<Camera | undefined>(undefined);
  const fontsAreReady = useSignal(false);
  const latest = useRef(props);
  latest.current = props;

  const currentFrame = (): Frame => {
    const { layout } = latest.current.scene ?? emptyScene;
    return new Frame(layout, box.value, camera.value ?? wholeGrid(layout));
  };
  const frame = currentFrame();
  const zoom = (factor: number): void => {
    camera.value = currentFrame().moved(factor);
  };

  useLayoutEffect(() => {
    camera.value = undefined;
  }, [rows, columns]);
  useLayoutEffect(() => {
    if (props.focus && camera.value) camera.value = frame.showing(props.focus);
  }, [props.focus?.x, props.focus?.y]);
  useEffect(() => void document.fonts.ready.then(() => (fontsAreReady.value = true)), []);

  useLayoutEffect(() => {
    const element = overlayCanvas.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      box.value = { width: element.clientWidth, height: element.clientHeight };
    });
    observer.observe(element);
    const stopWatching = watchGestures(element, {
      frame: currentFrame,
      tool: () => latest.current.scene && latest.current.tool,
      look: (next) => (camera.value = next),
      hover: (point) => latest.current.onHover(point),
    });
    return () => {
      observer.disconnect();
      stopWatching();
    };
  }, []);

  useDrawing(() => {
    const context = clearedContext(cellsCanvas.current, frame.box);
    if (context) drawCells(context, frame, scene.paintCells, devicePixelRatio);
  }, [scene.paintCells, box.value, camera.value, margin, stretch]);

  useDrawing(() => {
    const context = clearedContext(overlayCanvas.current, frame.box);
    if (!context) return;
    scene.paintOverlay(context, frame);
    props.paintCursor(context, frame);
  }, [scene, props.paintCursor, box.value, camera.value, fontsAreReady.value]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const factor = zoomKeys[event.key];
    if (factor !== undefined) zoom(factor);
    else if (!props.scene || !props.onKey(event, frame)) return;
    event.preventDefault();
  };

  return (
    <div class="grid-canvas">
      <div class="layers">
        <canvas ref={cellsCanvas} aria-hidden />
        <canvas
          ref={overlayCanvas}
          class={props.tool ? "aiming" : "panning"}
          tabIndex={0}
          role="application"
          aria-label={props.label}
          onKeyDown={onKeyDown}
        />
      </div>
      <div class="status-bar">
        <div class="captions">
          <div class="status">{props.children}</div>
          {props.legend}
        </div>
        <ToolButton icon={ZoomOut} label="Zoom out" word="Out" onClick={() => zoom(1 / zoomStep)} />
        <ToolButton icon={ZoomIn} label="Zoom in" word="In" onClick={() => zoom(zoomStep)} />
        <ToolButton icon={Maximize} label="Show all" word="All" onClick={() => zoom(0)} />
      </div>
    </div>
  );
}
