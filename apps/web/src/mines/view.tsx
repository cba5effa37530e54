import { signal, useSignalEffect } from "@preact/signals";
import { Flag, Gamepad2, PencilRuler, Timer, ZoomIn } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { IconButton } from "../ui/buttons";
import { Segments } from "../ui/fields";
import { ToolbarEnd, Workspace } from "../ui/workspace";
import { OddsLegend } from "./advice-card";
import { Board } from "./board";
import * as coach from "./coach";
import * as editor from "./editor";
import { EditorPanel, tiles } from "./editor-panel";
import { canUndo, clock, type Game, game, moveAt, pause, play, referee, undo } from "./game";
import { begin, openFiles } from "./opening";
import { PlayPanel, startOver } from "./play-panel";
import { flagged, hidden, isOpen } from "./position";
import { notices } from "./shelf";

const modes = [
  { value: "play", label: "Play", icon: Gamepad2 },
  { value: "edit", label: "Analyse", icon: PencilRuler },
] as const;

const isLarge = signal(false);
/** Swaps opening and flagging, for a screen with no right button. */
const flagsFirst = signal(false);
const gameCursor = signal<number | undefined>(undefined);

function leaveGame(): void {
  coach.isWatching.value = false;
  pause();
}

function takeBack(): void {
  coach.isWatching.value = false;
  if (editor.isEditing.value) editor.history.undo();
  else undo();
}

function GameBoard({ current }: { current: Game }): JSX.Element {
  const { table, record } = current;
  const act = (cell: number, wantsFlag: boolean): void => {
    coach.isWatching.value = false;
    const onHidden = wantsFlag && record.board !== null ? "flag" : "open";
    play([moveAt(current, isOpen(table.position, cell) ? "chord" : onHidden, cell)]);
  };
  const keys: Record<string, (cell: number) => void> = {
    f: (cell) => play([moveAt(current, "flag", cell)]),
    h: coach.nextHint,
    o: () => (coach.showsOdds.value = !coach.showsOdds.value),
    u: takeBack,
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
      onCursor={(cell) => (gameCursor.value = cell)}
      onPrimary={(cell) => act(cell, flagsFirst.value)}
      onSecondary={(cell) => act(cell, !flagsFirst.value)}
      onKey={(key, cell) => {
        keys[key]?.(cell);
        return key in keys;
      }}
    />
  );
}

function EditorBoard(): JSX.Element {
  const position = editor.position.value;
  const lay = (cell: number): void => {
    if (editor.stamp.value !== undefined) editor.setTile(cell, editor.stamp.value);
  };
  const type = (key: string, cell: number): boolean => {
    const tile = key.toUpperCase();
    if (!tiles.includes(tile)) return false;
    editor.setTile(cell, tile);
    editor.cursor.value = (cell + 1) % position.tiles.length;
    return true;
  };
  return (
    <Board
      position={position}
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
      {!isEditing && game.value && <Counters current={game.value} />}
      <ToolbarEnd canUndo={(isEditing ? editor.history.canUndo : canUndo).value} onUndo={takeBack}>
        {!isEditing && (
          <IconButton
            icon={Flag}
            label="Tap to flag"
            pressed={flagsFirst.value}
            onClick={() => (flagsFirst.value = !flagsFirst.value)}
          />
        )}
        <IconButton
          icon={ZoomIn}
          label="Larger cells"
          pressed={isLarge.value}
          onClick={() => (isLarge.value = !isLarge.value)}
        />
      </ToolbarEnd>
    </>
  );
}

export function MinesView(): JSX.Element {
  useEffect(() => {
    begin();
    return leaveGame;
  }, []);
  useSignalEffect(() => {
    if (editor.isEditing.value) leaveGame();
  });
  const [isEditing, current] = [editor.isEditing.value, game.value];
  const follower = isEditing ? editor.analyst : coach.thinker;
  const odds = isEditing ? editor.analysis.value : coach.odds.value;
  return (
    <Workspace
      title="Minesweeper"
      toolbar={<Toolbar />}
      stage={
        <div class="board-stage">
          {isEditing ? <EditorBoard /> : current && <GameBoard current={current} />}
          <div class="status-bar">{odds && <OddsLegend analysis={odds} />}</div>
        </div>
      }
      notices={notices}
      solvers={[referee, follower.solver]}
      isBehind={!current || follower.isBehind.value}
      dropHint="Drop a position to analyse, or a board to play"
      onFiles={openFiles}
      onUndo={takeBack}
    >
      {isEditing ? <EditorPanel /> : current && <PlayPanel game={current} />}
    </Workspace>
  );
}
