import { useSignal } from "@preact/signals";
import { Component, type JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Side } from "../solver/calls";
import { clamp } from "../ui/format";
import { arrowKeys, keyOf } from "../ui/keys";
import { type Look, looksOf, type Scenery } from "./looks";
import { placeOf } from "./position";

const longPressMilliseconds = 350;
const cellsAroundSubject = 3;
const hugeFromCells = 2500;

interface BoardProps extends Scenery {
  isLarge: boolean;
  cursor: number | undefined;
  /** Where the play is. The board scrolls there when `key` changes. */
  start?: { key: unknown; cell: number | undefined };
  /** The sides past which the board goes on. */
  cut?: readonly Side[];
  onCursor: (cell: number) => void;
  /** A click, a tap, Enter or Space. */
  onPrimary: (cell: number) => void;
  /** A right click or a long press. */
  onSecondary: (cell: number) => void;
  onMiddleClick?: (cell: number) => void;
  /** The pointer passes over a cell with its button down. */
  onSweep?: (cell: number) => void;
  /** Returns whether it used the key. */
  onKey: (key: string, cell: number) => boolean;
}

interface RowProps {
  row: number;
  looks: Look[];
}

/** Renders again only if a cell's look changed, which keeps large boards quick. */
class Row extends Component<RowProps> {
  override shouldComponentUpdate({ looks }: RowProps): boolean {
    const old = this.props.looks;
    const differs = (look: Look, column: number): boolean =>
      look.classes !== old[column]?.classes || look.label !== old[column].label;
    return looks.length !== old.length || looks.some(differs);
  }

  render({ row, looks }: RowProps): JSX.Element {
    return (
      <div class="board-row" role="row">
        <span class="ruler" aria-hidden>
          {row + 1}
        </span>
        {looks.map(({ classes, text, label, risk }, column) => (
          <div
            key={column}
            id={`cell-${row * looks.length + column}`}
            class={classes}
            style={{ "--risk": risk }}
            role="gridcell"
            aria-label={label}
          >
            {text}
          </div>
        ))}
      </div>
    );
  }
}

function cellOf({ target }: Event): number | undefined {
  const id = target instanceof Element ? /^cell-(\d+)$/.exec(target.id)?.[1] : undefined;
  return id === undefined ? undefined : Number(id);
}

/** Scrolls the board, but never the page, until a cell shows. */
function reveal(scroller: HTMLElement | null, cell: number | undefined): void {
  const box = scroller?.querySelector(`#cell-${cell ?? ""}`)?.getBoundingClientRect();
  if (!scroller || !box) return;
  const view = scroller.getBoundingClientRect();
  const room = box.width * cellsAroundSubject;
  scroller.scrollBy(
    Math.min(0, box.left - room - view.left) + Math.max(0, box.right + room - view.right),
    Math.min(0, box.top - room - view.top) + Math.max(0, box.bottom + room - view.bottom),
  );
}

export function Board(props: BoardProps): JSX.Element {
  const { position, cursor, advice } = props;
  const { rows, columns } = position;
  const scroller = useRef<HTMLDivElement>(null);
  const longPress = useRef<number>();
  const pressed = useSignal<number | undefined>(undefined);
  const subject = advice?.next?.cell ?? advice?.marks.area?.at(-1);
  useEffect(() => reveal(scroller.current, props.start?.cell), [props.start?.key]);
  useEffect(() => reveal(scroller.current, subject), [subject]);

  const release = (): void => {
    clearTimeout(longPress.current);
    pressed.value = undefined;
  };

  const onPointerDown = (event: PointerEvent): void => {
    const cell = cellOf(event);
    release();
    if (cell === undefined) return;
    props.onCursor(cell);
    if (event.button === 1) {
      props.onMiddleClick?.(cell);
      return;
    }
    if (event.button === 2 || event.ctrlKey) {
      props.onSecondary(cell);
      return;
    }
    pressed.value = cell;
    if (event.pointerType === "mouse") return;
    longPress.current = window.setTimeout(() => {
      release();
      props.onSecondary(cell);
    }, longPressMilliseconds);
  };

  const onPointerOver = (event: PointerEvent): void => {
    const cell = cellOf(event);
    if (pressed.value === undefined || cell === undefined || cell === pressed.value) return;
    props.onSweep?.(pressed.value);
    pressed.value = cell;
  };

  const onPointerUp = (): void => {
    if (pressed.value !== undefined) props.onPrimary(pressed.value);
    release();
  };

  const middle = Math.floor(rows / 2) * columns + Math.floor(columns / 2);
  const cursorCell = cursor !== undefined && cursor < rows * columns ? cursor : middle;

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = arrowKeys[event.key];
    if (step) {
      const { row, column } = placeOf(position, cursorCell);
      const next =
        clamp(row + step.y, 0, rows - 1) * columns + clamp(column + step.x, 0, columns - 1);
      props.onCursor(next);
      reveal(scroller.current, next);
    } else if (event.key === "Enter" || event.key === " ") {
      props.onPrimary(cursorCell);
    } else if (!props.onKey(keyOf(event), cursorCell)) {
      return;
    }
    event.preventDefault();
  };

  const classes = [
    "board",
    props.table?.state,
    props.isLarge && "large",
    rows * columns > hugeFromCells && "huge",
    advice?.marks.area && "spotlit",
    ...(props.cut ?? []).map((side) => `cut-${side}`),
  ];
  const looks = looksOf(props, cursorCell, pressed.value);
  return (
    <div class="board-room" style={{ "--rows": rows, "--columns": columns }}>
      <div ref={scroller} class="board-scroller" tabIndex={-1}>
        <div
          class={classes.filter(Boolean).join(" ")}
          role="grid"
          aria-label="Board"
          aria-activedescendant={`cell-${cursorCell}`}
          tabIndex={0}
          onPointerDown={onPointerDown}
          // The middle button would start the browser's own scrolling.
          onMouseDown={(event) => event.button === 1 && event.preventDefault()}
          onPointerOver={onPointerOver}
          onPointerUp={onPointerUp}
          onPointerLeave={release}
          onPointerCancel={release}
          onContextMenu={(event) => event.preventDefault()}
          onKeyDown={onKeyDown}
        >
          <div class="board-row rulers" aria-hidden>
            {Array.from({ length: columns + 1 }, (_, column) => (
              <span key={column} class="ruler">
                {column || ""}
              </span>
            ))}
          </div>
          {Array.from({ length: rows }, (_, row) => (
            <Row key={row} row={row} looks={looks.slice(row * columns, (row + 1) * columns)} />
          ))}
        </div>
      </div>
    </div>
  );
}
