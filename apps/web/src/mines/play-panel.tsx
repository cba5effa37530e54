import { signal } from "@preact/signals";
import { Lightbulb, Link, Pause, Play, RotateCcw, Sparkles, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import type { Level } from "../solver/calls";
import { Button } from "../ui/buttons";
import { type Choice, NumberField, Segments, Select, Switch } from "../ui/fields";
import { Facts, Section } from "../ui/workspace";
import type { HintStage } from "./advice";
import { AdviceText } from "./advice-card";
import {
  advice,
  hintStage,
  isWatching,
  nextHint,
  pace,
  showsOdds,
  thinker,
  toggleWatching,
} from "./coach";
import {
  bestTime,
  canUndo,
  clock,
  type Game,
  isPlaying,
  levels,
  newGame,
  restart,
  undo,
} from "./game";
import { maxSide } from "./position";
import { type BoardKind, linkTo, type Setup } from "./saved";
import { notices } from "./shelf";

const kindChoices: Choice<BoardKind>[] = [
  { value: "logic", label: "No guessing" },
  { value: "easy", label: "No guessing, easy" },
  { value: "medium", label: "No guessing, medium" },
  { value: "hard", label: "No guessing, hard" },
  { value: "luck", label: "Random layout" },
];

const paceChoices = [
  { value: "slow", label: "Slow" },
  { value: "brisk", label: "Brisk" },
  { value: "fast", label: "Fast" },
] as const;

const hintButtons: Record<HintStage, string> = {
  none: "Is there a safe move?",
  whether: "Show me where",
  where: "Show me why",
  why: "Open it",
};

/** The size being typed under Custom, which waits for New game. */
const custom = signal<Omit<Setup, "kind"> | undefined>(undefined);

function levelOf({ rows, columns, mines }: Setup): string {
  const matches = (level: Level): boolean =>
    level.rows === rows && level.columns === columns && level.mines === mines;
  return levels.value.find(matches)?.name ?? "custom";
}

export function startOver(setup: Setup): void {
  isWatching.value = false;
  newGame({ ...setup, ...custom.value });
}

function NewGame({ setup }: { setup: Setup }): JSX.Element {
  const level = custom.value ? "custom" : levelOf(setup);
  const { rows, columns, mines } = custom.value ?? setup;
  const levelChoices = [...levels.value.map(({ name }) => name), "custom"].map((name) => ({
    value: name,
    label: name.charAt(0).toUpperCase() + name.slice(1),
  }));
  const chooseLevel = (name: string): void => {
    const chosen = levels.value.find((candidate) => candidate.name === name);
    custom.value = chosen ? undefined : { rows, columns, mines };
    if (chosen)
      startOver({ ...setup, rows: chosen.rows, columns: chosen.columns, mines: chosen.mines });
  };
  const sizeField = (
    label: string,
    key: "rows" | "columns" | "mines",
    most: number,
  ): JSX.Element => (
    <NumberField
      label={label}
      value={{ rows, columns, mines }[key]}
      whole={[1, most]}
      onChange={(value) => (custom.value = { rows, columns, mines, [key]: value })}
    />
  );
  return (
    <Section title="New game">
      <Segments label="Level" value={level} choices={levelChoices} onChange={chooseLevel} />
      {level === "custom" && (
        <div class="field-row">
          {sizeField("Columns", "columns", maxSide)}
          {sizeField("Rows", "rows", maxSide)}
          {sizeField("Mines", "mines", maxSide * maxSide)}
        </div>
      )}
      <Select
        label="Boards"
        value={setup.kind}
        choices={kindChoices}
        onChange={(kind) => startOver({ ...setup, kind })}
      />
      <div class="actions">
        <Button icon={Sparkles} onClick={() => startOver(setup)}>
          New game
        </Button>
        <Button icon={RotateCcw} onClick={restart} disabled={!canUndo.value}>
          Same board
        </Button>
      </div>
    </Section>
  );
}

function seconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(1)} s`;
}

function Victory({ game: { record, table } }: { game: Game }): JSX.Element {
  const best = bestTime(record.setup);
  const isBest = !record.helped && best === clock.milliseconds;
  return (
    <>
      <p class="headline">{isBest ? "Cleared, in your best time" : "Cleared"}</p>
      <Facts
        facts={{
          Time: seconds(clock.milliseconds),
          "3BV": String(table.three_bv),
          Best: best === undefined ? "–" : seconds(best),
        }}
      />
      {record.helped && <p class="aside">Best times count fresh boards, played without help.</p>}
    </>
  );
}

function statusOf({ record, table }: Game): { headline: string; sentences: string[] } {
  const outcome = thinker.settled.value?.outcome;
  const isWanted = table.state === "lost" || hintStage.value !== "none" || isWatching.value;
  if (isWanted && (thinker.isBehind.value || !outcome))
    return { headline: "Thinking…", sentences: [] };
  if (isWanted && outcome && outcome.kind !== "answer") {
    return {
      headline: "No analysis",
      sentences: ["message" in outcome ? outcome.message : "Cancelled."],
    };
  }
  const promise =
    record.setup.kind === "luck" ? "This board may need a guess." : "This board needs no guess.";
  if (record.board !== null) return { headline: "Your move", sentences: [promise] };
  return { headline: "Open any cell", sentences: [`The first one is always safe. ${promise}`] };
}

function Coach({ game }: { game: Game }): JSX.Element {
  const { state } = game.table;
  const titles = {
    playing: isWatching.value ? "The engine" : "Hint",
    won: "You won",
    lost: "You hit a mine",
  };
  const hintLabel = advice.value?.next ? hintButtons.why : hintButtons[hintStage.value];
  return (
    <section class={`answer coach ${state}`} aria-label="Answer">
      <h2>{titles[state]}</h2>
      <div class="words" aria-live={isWatching.value ? "off" : "polite"}>
        {state === "won" ? (
          <Victory game={game} />
        ) : (
          <AdviceText advice={advice.value ?? statusOf(game)} />
        )}
      </div>
      <div class="actions">
        {state === "lost" && (
          <Button icon={Undo2} onClick={undo}>
            Take it back
          </Button>
        )}
        {state !== "playing" ? (
          <Button primary icon={Sparkles} onClick={() => startOver(game.record.setup)}>
            Play again
          </Button>
        ) : isWatching.value ? (
          <Button primary icon={Pause} onClick={toggleWatching}>
            Take over
          </Button>
        ) : (
          <Button primary icon={Lightbulb} onClick={nextHint}>
            {game.record.board === null ? "Open the middle" : hintLabel}
          </Button>
        )}
      </div>
    </section>
  );
}

async function share(board: string): Promise<void> {
  const link = linkTo(board);
  try {
    await navigator.clipboard.writeText(link);
    notices.show({ kind: "note", text: `Copied: ${link}` });
  } catch {
    notices.show({ kind: "note", text: `Copy this link: ${link}` });
  }
}

export function PlayPanel({ game }: { game: Game }): JSX.Element {
  const { board, setup } = game.record;
  return (
    <>
      <Coach game={game} />
      <NewGame setup={setup} />
      <Section title="Engine">
        <Switch
          label="Show the odds"
          value={showsOdds.value}
          onChange={(on) => (showsOdds.value = on)}
        />
        <div class="actions">
          <Button
            icon={isWatching.value ? Pause : Play}
            disabled={!isPlaying.value}
            onClick={toggleWatching}
          >
            {isWatching.value ? "Stop" : "Watch"}
          </Button>
          <Segments
            label="Pace"
            value={pace.value}
            choices={paceChoices}
            onChange={(next) => (pace.value = next)}
          />
        </div>
      </Section>
      <Section title="Share">
        <Button icon={Link} disabled={board === null} onClick={() => void share(board ?? "")}>
          Copy a link to this board
        </Button>
      </Section>
      <p class="aside">
        Right-click or hold to flag. Click a number to chord. Keys: arrows, <kbd>Space</kbd> open,{" "}
        <kbd>F</kbd> flag, <kbd>H</kbd> hint, <kbd>O</kbd> odds, <kbd>U</kbd> undo, <kbd>N</kbd> new
        game.
      </p>
    </>
  );
}
