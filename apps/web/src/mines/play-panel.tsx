import { Lightbulb, Link, Pause, Play, Sparkles, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { Cancelled, failureOf } from "../solver/solver";
import { Facts } from "../ui/answer-card";
import { Button } from "../ui/buttons";
import { Segments, Switch } from "../ui/fields";
import { Section } from "../ui/workspace";
import type { HintStage } from "./advice";
import { AdviceText } from "./advice-card";
import { bestTime } from "./best-times";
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
import { clock, type Game, gameHistory, isPlaying, setAside } from "./game";
import { BackTo, BestTimes, NewGame, seconds, startOver, UnfinishedGames } from "./new-game";
import { linkTo } from "./saved";
import { notices } from "./shelf";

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
      {record.helped && <p class="aside">With help, an undo or a break, it sets no best time.</p>}
    </>
  );
}

function statusOf({ record, table }: Game): { headline: string; sentences: string[] } {
  const status = thinker.status.value;
  const isWanted = table.state === "lost" || hintStage.value !== "none" || isWatching.value;
  if (status.kind === "failed") {
    const cause = status.error instanceof Cancelled ? "Cancelled." : failureOf(status.error).text;
    return { headline: "No analysis", sentences: [cause] };
  }
  if (isWanted) return { headline: "Thinking…", sentences: [] };
  const promise =
    record.setup.kind === "luck" ? "This board may need a guess." : "This board needs no guess.";
  if (record.board !== null) return { headline: "Your move", sentences: [promise] };
  return { headline: "Open any cell", sentences: [`The first one is always safe. ${promise}`] };
}

export function Coach({ game }: { game: Game }): JSX.Element {
  const { state } = game.table;
  const titles = {
    playing: isWatching.value
      ? "The engine plays, and says why."
      : "Open every cell that has no mine. Hints come with proofs.",
    won: "You won.",
    lost: "You hit a mine.",
  };
  const [latestAside] = setAside.value;
  const status = thinker.status.value;
  const hintLabel = advice.value?.next ? hintButtons.why : hintButtons[hintStage.value];
  return (
    <section class={`answer coach ${state}`} aria-label="Answer">
      <p class="aside">{titles[state]}</p>
      <div class="words" tabIndex={0} aria-live={isWatching.value ? "off" : "polite"}>
        {state === "won" ? (
          <Victory game={game} />
        ) : (
          <AdviceText advice={advice.value ?? statusOf(game)} />
        )}
      </div>
      <div class="actions">
        {latestAside && state === "playing" && game.record.moves.length < 2 && (
          <BackTo record={latestAside} label="Back to my game" />
        )}
        {status.kind === "failed" && <Button onClick={status.retry}>Try again</Button>}
        {state === "lost" && (
          <Button icon={Undo2} onClick={gameHistory.undo}>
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
  const { board } = game.record;
  return (
    <>
      <NewGame record={game.record} />
      <UnfinishedGames />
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
      <BestTimes />
      <Section title="Share">
        <Button icon={Link} disabled={board === null} onClick={() => void share(board ?? "")}>
          Copy a link to this board
        </Button>
      </Section>
      <p class="aside">
        Stuck in another game? Paste or drop its screenshot. Right-click or hold to flag. Click a
        number to chord. Keys: arrows, <kbd>Space</kbd> open, <kbd>F</kbd> flag, <kbd>H</kbd> hint,{" "}
        <kbd>O</kbd> odds, <kbd>U</kbd> undo, <kbd>N</kbd> new game.
      </p>
    </>
  );
}
