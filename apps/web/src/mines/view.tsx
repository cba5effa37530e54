import { signal, useSignalEffect } from "@preact/signals";
import { Flag, Gamepad2, PencilRuler, Timer, ZoomIn } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Undoable } from "../state/history";
import { ToolButton } from "../ui/buttons";
import { Segments } from "../ui/fields";
import { Workspace } from "../ui/workspace";
import { OddsLegend } from "./advice-card";
import { Board } from "./board";
import * as coach from "./coach";
import * as editor from "./editor";
import { EditorAnswer } from "./editor-answer";
import { EditorPanel } from "./editor-panel";
import { clock, type Game, game, gameHistory, moveAt, play, referee, waitingTurns } from "./game";
import { startOver } from "./new-game";
import { begin, openFiles } from "./opening";
import { Coach, PlayPanel } from "./play-panel";
import { digits, flagged, hidden, isOpen } from "./position";
import { Screenshot } from "./screenshot";
import { notices } from "./shelf";

const modes = [
  { value: "play", label: "Play", icon: Gamepad2 },
  { value: "edit", label: "Analyse", icon: PencilRuler },
] as const;

/** A board this many times wider than high has its screenshot below it, and not beside it. */
const wideFrom = 1.5;

const isLarge = signal(false);
/** Swaps opening and flagging, for a screen with no right button. */
const flagsFirst = signal(false);
const gameCursor = signal<number | undefined>(undefined);

/** The tile that each key lays: those of a position's text, but for the two meanings of m. */
const typedTiles = new Map([
  ...digits.map((digit) => [digit, digit] as const),
  ...["h", "?", ".", "#", "x", "-", "_"].map((key) => [key, hidden] as const),
  ...["f", "*", "!"].map((key) => [key, flagged] as const),
]);

function takeOver(): void {
  coach.isWatching.value = false;
}

const playHistory: Undoable = {
  ...gameHistory,
  undo: () => {
    takeOver();
    gameHistory.undo();
  },
};

function GameBoard({ current }: { current: Game }): JSX.Element {
  const { table, record } = current;
  const act = (cell: number, wantsFlag: boolean): void => {
    takeOver();
    const onHidden = wantsFlag && record.board !== null ? "flag" : "open";
    play([moveAt(current, isOpen(table.position, cell) ? "chord" : onHidden, cell)]);
  };
  const [, row = 0, column = 0] = record.moves.at(-1) ?? [];
  const keys: Record<string, (cell: number) => void> = {
    f: (cell) => play([moveAt(current, "flag", cell)]),
    h: coach.nextHint,
    o: () => (coach.showsOdds.value = !coach.showsOdds.value),
    u: playHistory.undo,
    n: () => startOver(record.setup),
  };
  return (
    <Board
      position={table.position}
      table={table}
      advice={coach.advice.value}
      odds={coach.odds.value}
      isLarge={isLarge.value}
      cursor={gameCursor.value}
      start={{
        key: record.board,
        cell: record.helped ? row * record.setup.columns + column : undefined,
      }}
      onCursor={(cell) => (gameCursor.value = cell)}
      onPrimary={(cell) => act(cell, flagsFirst.value)}
      onSecondary={(cell) => act(cell, !flagsFirst.value)}
      onMiddleClick={(cell) => isOpen(table.position, cell) && act(cell, false)}
      onKey={(key, cell) => {
        keys[key]?.(cell);
        return key in keys;
      }}
    />
  );
}

function EditorBoard(): JSX.Element {
  const { position, cut, unsure } = editor.study.value;
  const lay = (cell: number): void => {
    if (editor.stamp.value !== undefined) editor.setTile(cell, editor.stamp.value);
  };
  const type = (key: string, cell: number): boolean => {
    const [tile, count] = [typedTiles.get(key), position.tiles.length];
    const target = key === "backspace" ? (cell + count - 1) % count : cell;
    if (tile === undefined && key !== "backspace" && key !== "delete") return false;
    editor.setTile(target, tile ?? hidden);
    editor.cursor.value = tile === undefined ? target : (cell + 1) % count;
    return true;
  };
  return (
    <Board
      position={position}
      cut={cut}
      unsure={unsure}
      start={{
        key: editor.cursor.value,
        cell: unsure.find((cell) => cell === editor.cursor.value),
      }}
      advice={editor.advice.value}
      odds={editor.analysis.value}
      isLarge={isLarge.value}
      cursor={editor.cursor.value}
      onCursor={(cell) => (editor.cursor.value = cell)}
      onPrimary={lay}
      onSweep={lay}
      onSecondary={(cell) =>
        editor.setTile(cell, position.tiles[cell] === flagged ? hidden : flagged)
      }
      onKey={type}
    />
  );
}

function Counters({ current: { table } }: { current: Game }): JSX.Element {
  const flags = table.position.tiles.split(flagged).length - 1;
  const minesLeft = table.state === "won" ? 0 : (table.position.mine_count ?? 0) - flags;
  const seconds = clock.seconds.value;
  return (
    <div class="counters">
      <span role="img" aria-label={`Mines left: ${minesLeft}`} title="Mines left">
        <Flag size={16} />
        {minesLeft}
      </span>
      <span role="timer" title="Time">
        <Timer size={16} />
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
      </span>
    </div>
  );
}

function Toolbar(): JSX.Element {
  const isEditing = editor.isEditing.value;
  return (
    <>
      <Segments
        label="Mode"
        value={isEditing ? "edit" : "play"}
        choices={modes}
        onChange={(mode) => (editor.isEditing.value = mode === "edit")}
      />
      <div class="toolbar-end">
        {!isEditing && (
          <ToolButton
            icon={Flag}
            label="Tap to flag"
            word="Flag"
            pressed={flagsFirst.value}
            onClick={() => (flagsFirst.value = !flagsFirst.value)}
          />
        )}
        <ToolButton
          icon={ZoomIn}
          label="Larger cells"
          word="Larger"
          pressed={isLarge.value}
          onClick={() => (isLarge.value = !isLarge.value)}
        />
      </div>
    </>
  );
}

function Stage(): JSX.Element {
  const [isEditing, current] = [editor.isEditing.value, game.value];
  const { rows, columns } = editor.study.value.position;
  const odds = isEditing ? editor.analysis.value : coach.odds.value;
  return (
    <div class="board-stage">
      <div class={columns > wideFrom * rows ? "boards wide" : "boards"}>
        {isEditing ? <EditorBoard /> : current && <GameBoard current={current} />}
        {isEditing && <Screenshot />}
      </div>
      <div class="status-bar">
        {!isEditing && current && <Counters current={current} />}
        {odds && <OddsLegend analysis={odds} />}
      </div>
    </div>
  );
}

export function MinesView(): JSX.Element {
  useLayoutEffect(() => {
    begin();
    return takeOver;
  }, []);
  useSignalEffect(() => {
    if (editor.isEditing.value) takeOver();
  });
  const [isEditing, current] = [editor.isEditing.value, game.value];
  const follower = isEditing ? editor.analyst : coach.thinker;
  const solvers = [referee, follower.solver];
  return (
    <Workspace
      title="Minesweeper"
      tools={<Toolbar />}
      stage={<Stage />}
      answer={isEditing ? <EditorAnswer /> : current && <Coach game={current} />}
      history={isEditing ? editor.history : playHistory}
      notices={notices}
      solvers={solvers}
      onCancel={() => solvers.forEach((solver) => solver.cancel())}
      isStale={follower.isBehind.value || (isEditing && waitingTurns.value > 0)}
      isBusy={waitingTurns.value > 0}
      dropHint="Drop a screenshot or a position to analyse, or a board to play"
      onFiles={openFiles}
    >
      {isEditing ? <EditorPanel /> : current && <PlayPanel game={current} />}
    </Workspace>
  );
}
