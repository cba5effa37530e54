import type { Table } from "../solver/calls";
import { percent } from "../ui/format";
import type { Advice, Mark } from "./advice";
import type { Analysis } from "./analysis";
import { flagged, hidden, isOpen, type Position, surroundings } from "./position";

/** All that a board shows. */
export interface Scenery {
  position: Position;
  advice: Advice | undefined;
  /** Shown on the hidden cells. */
  odds: Analysis | undefined;
  /** Shows the mines once the game is over. */
  table?: Table;
  /** The cells that could not be told from a screenshot. */
  unsure?: readonly number[];
}

export interface Look {
  classes: string;
  text: string;
  /** The same in words, for screen readers. */
  label: string;
  /** The chance of a mine, which tints the cell. */
  risk?: number;
}

const markLabels: Record<Mark, string> = {
  clue: "a clue",
  area: "look here",
  safe: "safe",
  danger: "a mine",
  guess: "best guess",
  conflict: "in conflict",
};

function tileLook(tile: string, risk: number | null | undefined): Look {
  if (tile === flagged) {
    const isWrong = risk === 0;
    const label = isWrong ? "wrong flag" : "flag";
    return { classes: `cell closed flag${isWrong ? " wrong" : ""}`, text: "", label };
  }
  if (tile !== hidden) {
    return { classes: `cell open number-${tile}`, text: tile === "0" ? "" : tile, label: tile };
  }
  if (risk === null || risk === undefined)
    return { classes: "cell closed", text: "", label: "hidden" };
  const label = `hidden, ${percent(risk)}% a mine`;
  if (risk === 0) return { classes: "cell closed surely-safe", text: "", label };
  if (risk === 1) return { classes: "cell closed surely-mine", text: "", label };
  return { classes: "cell closed odds", text: String(percent(risk)), label, risk };
}

function showMines(looks: Look[], { position, mines, state, exploded }: Table): void {
  if (!mines) return;
  const isMine = new Set(mines);
  looks.forEach((_, cell) => {
    const isFlagged = position.tiles[cell] === flagged;
    if (cell === exploded) {
      looks[cell] = { classes: "cell closed mine exploded", text: "", label: "exploded mine" };
    } else if (isMine.has(cell) && !isFlagged && state === "lost") {
      looks[cell] = { classes: "cell closed mine", text: "", label: "mine" };
    } else if (isMine.has(cell) || isFlagged) {
      looks[cell] = tileLook(flagged, Number(isMine.has(cell)));
    }
  });
}

export function looksOf(scenery: Scenery, cursor: number, pressed: number | undefined): Look[] {
  const { position, advice, odds, table } = scenery;
  const looks = Array.from(position.tiles, (tile, cell) => tileLook(tile, odds?.odds[cell]));
  if (table) showMines(looks, table);
  const add = (cell: number, name: string, label?: string): void => {
    const look = looks[cell];
    if (!look) return;
    look.classes += ` ${name}`;
    if (label !== undefined) look.label += `, ${label}`;
  };
  for (const mark of Object.keys(markLabels) as Mark[]) {
    for (const cell of advice?.marks[mark] ?? []) add(cell, mark, markLabels[mark]);
  }
  for (const [cell, letter] of advice?.letters ?? []) {
    add(cell, "lettered", `group ${letter}`);
    if (looks[cell]) looks[cell].text = letter;
  }
  for (const cell of scenery.unsure ?? []) {
    add(cell, "unsure", "not read");
    if (looks[cell]) looks[cell].text = "?";
  }
  if (advice?.next && !advice.marks.guess) add(advice.next.cell, "subject");
  add(cursor, "cursor");
  if (pressed !== undefined && table?.state === "playing") {
    // Holding a number shows what its chord would open.
    const reach = isOpen(position, pressed) ? surroundings(position, [pressed]) : [pressed];
    for (const cell of reach) if (position.tiles[cell] === hidden) add(cell, "pressed");
  }
  return looks;
}
