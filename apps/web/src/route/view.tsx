import { computed, signal } from "@preact/signals";
import { BrickWall, Hand, MousePointer2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Frame, Point } from "../canvas/frame";
import { firstTool, type Tool } from "../canvas/gestures";
import { GridCanvas } from "../canvas/grid-canvas";
import { inks } from "../canvas/inks";
import { type Context, cssColor, strokeWithHalo } from "../canvas/scene";
import { Segments } from "../ui/fields";
import { clamp, shortNumber } from "../ui/format";
import { arrowKeys, keyOf } from "../ui/keys";
import { NumberField } from "../ui/text-fields";
import { focusStage, Key, Workspace } from "../ui/workspace";
import { RouteAnswer } from "./answer";
import { valueAt, withValue, withWalls } from "./edits";
import { RoutePanel } from "./panel";
import { scene } from "./scene";
import { areSeries, content, desk, edits, heat, isEditable, pipeline, shown } from "./state";

const toolChoices = [
  { value: "wall", label: "Wall", icon: BrickWall },
  { value: "edit", label: "Edit", icon: MousePointer2 },
  { value: "move", label: "Move", icon: Hand },
] as const;

const valueFieldId = "cell-value";
const longStep = 10;

const toolName = signal<(typeof toolChoices)[number]["value"]>(firstTool);
const canEdit = computed(() => Boolean(heat.value) && isEditable.value);
const size = computed(() => content.value ?? { rows: 0, columns: 0 });
const chosen = signal<Point | undefined>(undefined);
const hovered = signal<Point | undefined>(undefined);

/** The cell that holds a point, as whole x and y, if the grid has one there. */
function cellAround(point: Point | undefined): Point | undefined {
  const { x = -1, y = -1 } = point ?? {};
  const isInside = x >= 0 && y >= 0 && x < size.value.columns && y < size.value.rows;
  return isInside ? { x: Math.floor(x), y: Math.floor(y) } : undefined;
}

const selected = computed(() => cellAround(chosen.value));

function numberOf({ x, y }: Point): number {
  return y * size.value.columns + x;
}

function valueOf(cell: Point): number | bigint | undefined {
  return (heat.value && valueAt(heat.value, edits.value, numberOf(cell))) ?? undefined;
}

function setValue(cell: Point, value: number | undefined): void {
  const isOwn = value === Number(heat.value?.values[numberOf(cell)]);
  desk.history.change({ edits: withValue(edits.value, numberOf(cell), isOwn ? undefined : value) });
}

/** The cells on a line, joined by their sides so that no diagonal step slips through. */
function cellsAlong(from: Point, to: Point): number[] {
  const steps = Math.ceil(Math.abs(to.x - from.x) + Math.abs(to.y - from.y)) + 1;
  const at = (step: number): Point => ({
    x: from.x + ((to.x - from.x) * step) / steps,
    y: from.y + ((to.y - from.y) * step) / steps,
  });
  const points = Array.from({ length: steps }, (_, step) => [
    { x: at(step + 1).x, y: at(step).y },
    at(step + 1),
  ]);
  return points
    .flat()
    .flatMap((point) => cellAround(point) ?? [])
    .map(numberOf);
}

/** A stroke builds walls, unless it starts on one: then it clears them. */
let wallStroke: { last: Point; builds: boolean } | undefined;

function extendWall(to: Point): void {
  if (!wallStroke) return;
  const cells = cellsAlong(wallStroke.last, to);
  desk.history.change({ edits: withWalls(edits.value, cells, wallStroke.builds) });
  wallStroke.last = to;
}

const wallTool: Tool = {
  press: (point) => {
    const cell = cellAround(point);
    wallStroke = { last: point, builds: !cell || !edits.value.walls.has(numberOf(cell)) };
    extendWall(point);
  },
  drag: extendWall,
  abort: desk.history.abandon,
};

const editTool: Tool = { press: (point) => (chosen.value = point) };

function onKey(event: KeyboardEvent, frame: Frame): boolean {
  const cell = selected.value ?? { x: 0, y: 0 };
  const direction = arrowKeys[event.key];
  if (direction) {
    const step = selected.value ? (event.shiftKey ? longStep : 1) : 0;
    chosen.value = {
      x: clamp(cell.x + direction.x * step, 0, size.value.columns - 1),
      y: clamp(cell.y + direction.y * step, 0, size.value.rows - 1),
    };
    return true;
  }
  if (!selected.value || !canEdit.value) return false;
  const field = document.getElementById(valueFieldId);
  const key = keyOf(event);
  if (key === "enter" && field instanceof HTMLInputElement) {
    field.focus();
    field.select();
  } else if (key === "w" || key === " ") wallTool.press(cell, frame);
  else if (key === "delete" || key === "backspace") setValue(cell, undefined);
  else return false;
  return true;
}

function CellField({ cell }: { cell: Point }): JSX.Element {
  return (
    <div class="cell-field">
      <NumberField
        key={numberOf(cell)}
        id={valueFieldId}
        label={`Cell ${cell.y},${cell.x}`}
        placeholder={valueOf(cell) === undefined ? "wall" : ""}
        value={valueOf(cell)}
        onChange={(value) => setValue(cell, value)}
        onDone={focusStage}
      />
    </div>
  );
}

function Legend(): JSX.Element {
  const ink = inks.value;
  const { low = 0, high = 0 } = heat.value?.shape ?? {};
  const range = `${shortNumber(low, 3)} to ${shortNumber(high, 3)}`;
  const ramp = [0, 0.5, 1].map((share) =>
    cssColor(ink.heat[Math.round(share * (ink.heat.length - 1))]),
  );
  const entries = {
    [`${areSeries.value ? "distance" : "value"} ${range}`]: `linear-gradient(90deg, ${ramp.join()})`,
    [areSeries.value ? "matched" : "route"]: ink.answer,
    wall: edits.value.walls.size > 0 && cssColor(ink.wall[0]),
    "outside the band": Boolean(shown.value?.band) && ink.outside,
  };
  return <Key entries={entries} />;
}

function Stage(): JSX.Element {
  const [cell, ink] = [selected.value, inks.value];
  const pointed = cellAround(hovered.value) ?? cell;
  const paintSelection = (context: Context, frame: Frame): void => {
    if (!cell) return;
    const { x, y } = frame.toScreen(cell);
    context.beginPath();
    context.rect(x, y, frame.cellWidth, frame.cellHeight);
    strokeWithHalo(context, ink.text, ink.halo, 2);
  };
  const tools = { wall: wallTool, edit: editTool, move: undefined };
  return (
    <GridCanvas
      label="Matrix"
      scene={scene.value}
      legend={heat.value && <Legend />}
      tool={canEdit.value ? tools[toolName.value] : undefined}
      focus={cell && { x: cell.x + 0.5, y: cell.y + 0.5 }}
      paintCursor={paintSelection}
      onHover={(point) => (hovered.value = point)}
      onKey={onKey}
    >
      <b>{desk.work.value?.files.map(({ name }) => name).join(" against ")}</b>
      {content.value && (
        <span>
          {size.value.rows} × {size.value.columns}
        </span>
      )}
      {pointed && canEdit.value && (
        <span>
          {pointed.y},{pointed.x}: {String(valueOf(pointed) ?? "wall")}
        </span>
      )}
      {content.value && !isEditable.value && <span>too large to edit</span>}
    </GridCanvas>
  );
}

function Toolbar(): JSX.Element {
  return (
    <>
      <Segments
        label="Tool"
        value={toolName.value}
        choices={toolChoices}
        onChange={(name) => (toolName.value = name)}
      />
      {selected.value && canEdit.value && <CellField cell={selected.value} />}
    </>
  );
}

export function RouteView(): JSX.Element {
  useEffect(desk.begin, []);
  return (
    <Workspace
      title="Best route"
      tools={<Toolbar />}
      stage={<Stage />}
      answer={<RouteAnswer />}
      history={desk.history}
      notices={desk.notices}
      solvers={pipeline.solvers}
      onCancel={pipeline.cancel}
      isStale={pipeline.status.value.kind === "working"}
      dropHint="Drop a matrix, or two series at once"
      onFiles={desk.open}
    >
      <RoutePanel />
    </Workspace>
  );
}
