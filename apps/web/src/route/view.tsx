import { computed, signal } from "@preact/signals";
import { BrickWall, Hand, MousePointer2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Frame, Point } from "../canvas/frame";
import type { Tool } from "../canvas/gestures";
import { GridCanvas } from "../canvas/grid-canvas";
import { inks } from "../canvas/inks";
import { type Context, strokeWithHalo } from "../canvas/scene";
import { Segments } from "../ui/fields";
import { clamp } from "../ui/format";
import { arrowKeys } from "../ui/keys";
import { ToolbarEnd, Workspace } from "../ui/workspace";
import { openExample, RoutePanel } from "./panel";
import { scene, valueAt } from "./scene";
import {
  edit,
  edits,
  finder,
  heat,
  history,
  inputs,
  isEditable,
  loader,
  notices,
  openFiles,
  shader,
  sizeOf,
} from "./state";

const toolChoices = [
  { value: "wall", label: "Wall", icon: BrickWall },
  { value: "edit", label: "Edit", icon: MousePointer2 },
  { value: "move", label: "Move", icon: Hand },
] as const;

const valueFieldId = "cell-value";
const longStep = 10;

const toolName = signal<(typeof toolChoices)[number]["value"]>("wall");
const canEdit = computed(() => Boolean(inputs.value && heat.value && isEditable(inputs.value)));
const size = computed(() => (inputs.value ? sizeOf(inputs.value) : { rows: 0, columns: 0 }));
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

function textAt(cell: Point): string {
  return heat.value ? String(valueAt(heat.value, edits.value, numberOf(cell)) ?? "wall") : "";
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
let wallStroke: { last: Point; value: null | undefined } | undefined;

const wallTool: Tool = {
  press: (point) => {
    const cell = cellAround(point);
    const value = cell && edits.value.get(numberOf(cell)) === null ? undefined : null;
    wallStroke = { last: point, value };
    edit(cell ? [numberOf(cell)] : [], value, true);
  },
  drag: (point) => {
    if (!wallStroke) return;
    const { last, value } = wallStroke;
    const changes = (cell: number): boolean =>
      (edits.value.get(cell) === null) !== (value === null);
    const cells = cellsAlong(last, point).filter(changes);
    if (cells.length > 0) edit(cells, value, false);
    wallStroke.last = point;
  },
  abort: history.undo,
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
  if (event.key === "Enter" && field instanceof HTMLInputElement) field.select();
  else if (event.key.toLowerCase() === "w" || event.key === " ") wallTool.press(cell, frame);
  else if (event.key === "Delete" || event.key === "Backspace")
    edit([numberOf(cell)], undefined, true);
  else return false;
  return true;
}

function CellField({ cell }: { cell: Point }): JSX.Element {
  const text = textAt(cell);
  const commit = (field: HTMLInputElement): void => {
    if (field.reportValidity())
      edit([numberOf(cell)], field.value === "" ? undefined : field.valueAsNumber, true);
  };
  return (
    <label class="cell-field">
      {cell.y},{cell.x}
      <input
        // A new element for each cell and value, so that typing survives other changes.
        key={`${numberOf(cell)} ${text}`}
        id={valueFieldId}
        type="number"
        step="any"
        aria-label="Value of the cell"
        placeholder="wall"
        defaultValue={text === "wall" ? "" : text}
        onChange={(event) => commit(event.currentTarget)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" && event.key !== "Escape") return;
          if (event.key === "Escape") event.currentTarget.value = event.currentTarget.defaultValue;
          document.querySelector<HTMLElement>("[role=application]")?.focus();
        }}
      />
    </label>
  );
}

function Stage(): JSX.Element | null {
  if (!scene.value || !inputs.value) return null;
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
      tool={canEdit.value ? tools[toolName.value] : undefined}
      focus={cell && { x: cell.x + 0.5, y: cell.y + 0.5 }}
      paintCursor={paintSelection}
      onHover={(point) => (hovered.value = point)}
      onKey={onKey}
    >
      <b>{inputs.value.map(({ name }) => name).join(" against ")}</b>
      <span>
        {size.value.rows} × {size.value.columns}
      </span>
      {pointed && canEdit.value && (
        <span>
          {pointed.y},{pointed.x}: {textAt(pointed)}
        </span>
      )}
      {!isEditable(inputs.value) && <span>too large to edit</span>}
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
      <ToolbarEnd canUndo={history.canUndo.value} onUndo={history.undo} />
    </>
  );
}

export function RouteView(): JSX.Element {
  useEffect(() => {
    if (!inputs.value && !loader.isBusy.value) openExample();
  }, []);
  return (
    <Workspace
      title="Best route"
      toolbar={<Toolbar />}
      stage={<Stage />}
      notices={notices}
      solvers={[loader, finder.solver, shader.solver]}
      isBehind={!inputs.value || shader.isBehind.value || finder.isBehind.value}
      dropHint="Drop a matrix, or two series at once"
      onFiles={openFiles}
      onUndo={history.undo}
    >
      <RoutePanel />
    </Workspace>
  );
}
