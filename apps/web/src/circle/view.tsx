import { signal } from "@preact/signals";
import { Brush, Eraser, Hand } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Frame, Point } from "../canvas/frame";
import { firstTool, type Tool } from "../canvas/gestures";
import { GridCanvas } from "../canvas/grid-canvas";
import { inks } from "../canvas/inks";
import { type Context, cssColor, strokeWithHalo } from "../canvas/scene";
import { Segments, Slider } from "../ui/fields";
import { clamp } from "../ui/format";
import { arrowKeys } from "../ui/keys";
import { Key, Workspace } from "../ui/workspace";
import { CircleAnswer } from "./answer";
import { CirclePanel } from "./panel";
import { scene } from "./scene";
import { beginStroke, desk, extendStroke, pipeline } from "./state";

const tools = [
  { value: "wall", label: "Wall", icon: Brush },
  { value: "erase", label: "Erase", icon: Eraser },
  { value: "move", label: "Move", icon: Hand },
] as const;

const keyStepPixels = 12;

const toolName = signal<(typeof tools)[number]["value"]>(firstTool);
const brushPixels = signal(14);
const brushPlace = signal<{ point: Point; isByKeyboard: boolean } | undefined>(undefined);

const brush: Tool = {
  press: (point, frame) =>
    beginStroke(point, brushPixels.value / 2 / frame.cellWidth, toolName.value === "erase"),
  drag: extendStroke,
  abort: desk.history.abandon,
};

function onKey(event: KeyboardEvent, frame: Frame): boolean {
  const from = brushPlace.value?.point ?? frame.camera;
  const direction = arrowKeys[event.key];
  const isPress = event.key === " " || event.key === "Enter";
  if (!direction && !isPress) return false;
  const step = Math.max(1, keyStepPixels / frame.cellWidth);
  const to = {
    x: clamp(from.x + (direction?.x ?? 0) * step, 0.5, frame.layout.columns - 0.5),
    y: clamp(from.y + (direction?.y ?? 0) * step, 0.5, frame.layout.rows - 0.5),
  };
  brushPlace.value = { point: to, isByKeyboard: true };
  if (toolName.value !== "move" && (isPress || event.shiftKey)) {
    brush.press(from, frame);
    extendStroke(to);
  }
  return true;
}

function Stage(): JSX.Element {
  const { rows = 0, columns = 0 } = scene.value?.layout ?? {};
  const [place, ink, diameter] = [brushPlace.value, inks.value, brushPixels.value];
  const isPainting = toolName.value !== "move";
  const paintBrush = (context: Context, frame: Frame): void => {
    if (!place || !(isPainting || place.isByKeyboard)) return;
    const { x, y } = frame.toScreen(place.point);
    context.beginPath();
    context.arc(x, y, diameter / 2, 0, 2 * Math.PI);
    strokeWithHalo(context, ink.text, ink.halo, 1);
  };
  const { x = -1, y = -1 } = place?.point ?? {};
  return (
    <GridCanvas
      label="Mask"
      scene={scene.value}
      legend={
        <Key
          entries={{
            free: cssColor(ink.mask[0]),
            blocked: cssColor(ink.mask.at(-1)),
            "largest circle": ink.answer,
          }}
        />
      }
      tool={isPainting ? brush : undefined}
      focus={place?.isByKeyboard ? place.point : undefined}
      paintCursor={paintBrush}
      onHover={(point) => (brushPlace.value = point && { point, isByKeyboard: false })}
      onKey={onKey}
    >
      <b>{desk.work.value?.files[0]?.name}</b>
      {scene.value && (
        <span>
          {columns} × {rows}
        </span>
      )}
      {x >= 0 && y >= 0 && x < columns && y < rows && (
        <span>
          x {Math.floor(x)}, y {Math.floor(y)}
        </span>
      )}
    </GridCanvas>
  );
}

function Toolbar(): JSX.Element {
  return (
    <>
      <Segments
        label="Tool"
        value={toolName.value}
        choices={tools}
        onChange={(name) => (toolName.value = name)}
      />
      <label class="captioned">
        <Slider
          label="Brush size"
          min={2}
          max={80}
          value={brushPixels.value}
          onChange={(size) => (brushPixels.value = size)}
        />
        Size
      </label>
    </>
  );
}

export function CircleView(): JSX.Element {
  useEffect(desk.begin, []);
  return (
    <Workspace
      title="Largest empty circle"
      tools={<Toolbar />}
      stage={<Stage />}
      answer={<CircleAnswer />}
      history={desk.history}
      notices={desk.notices}
      solvers={pipeline.solvers}
      onCancel={pipeline.cancel}
      isStale={pipeline.status.value.kind === "working"}
      dropHint="Drop a picture or a mask"
      onFiles={desk.open}
    >
      <CirclePanel />
    </Workspace>
  );
}
