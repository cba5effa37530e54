// The choice of a game: a new one, one that was set aside, and the times to beat.
import { computed, effect, signal } from "@preact/signals";
import { History, RotateCcw, Sparkles } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Level } from "../solver/calls";
import { Button } from "../ui/buttons";
import { type Choice, Segments, Select } from "../ui/fields";
import { counted } from "../ui/format";
import { NumberField } from "../ui/text-fields";
import { Section } from "../ui/workspace";
import { bestTimes } from "./best-times";
import { isWatching } from "./coach";
import { game, inTurn, levels, newGame, restart, setAside, switchTo } from "./game";
import { maxSide } from "./position";
import type { BoardKind, GameRecord, Setup } from "./saved";
import { notices } from "./shelf";

const kindChoices: Choice<BoardKind>[] = [
  { value: "logic", label: "No guessing" },
  { value: "easy", label: "No guessing, easy" },
  { value: "medium", label: "No guessing, medium" },
  { value: "hard", label: "No guessing, hard" },
  { value: "luck", label: "Random layout" },
];

/** The size being typed under Custom, which waits for New game. Another game ends it. */
const custom = signal<Omit<Setup, "kind"> | undefined>(undefined);
const setupInPlay = computed(() => game.value?.record.setup);
effect(() => {
  if (setupInPlay.value) custom.value = undefined;
});

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

function levelOf({ rows, columns, mines }: Setup): string | undefined {
  const matches = (level: Level): boolean =>
    level.rows === rows && level.columns === columns && level.mines === mines;
  return levels.value.find(matches)?.name;
}

function nameOf(setup: Setup): string {
  return capitalised(
    levelOf(setup) ?? `${setup.columns}×${setup.rows}, ${counted(setup.mines, "mine")}`,
  );
}

export function seconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(1)} s`;
}

export function startOver(setup: Setup): void {
  isWatching.value = false;
  newGame(setup);
}

export function NewGame({ record: { setup, moves } }: { record: GameRecord }): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const level = (custom.value ? undefined : levelOf(setup)) ?? "custom";
  const { rows, columns, mines } = custom.value ?? setup;
  const names = [...levels.value.map(({ name }) => name), "custom"];
  const start = (kind: BoardKind): void => {
    if (form.current?.reportValidity()) startOver({ rows, columns, mines, kind });
  };
  const chooseLevel = (name: string): void => {
    const chosen = levels.value.find((candidate) => candidate.name === name);
    if (chosen)
      startOver({ ...setup, rows: chosen.rows, columns: chosen.columns, mines: chosen.mines });
    else custom.value = { rows, columns, mines };
  };
  const sizeField = (key: "rows" | "columns" | "mines", most: number): JSX.Element => (
    <NumberField
      label={capitalised(key)}
      value={{ rows, columns, mines }[key]}
      whole={[1, most]}
      onChange={(value) => (custom.value = { rows, columns, mines, [key]: value })}
    />
  );
  return (
    <Section title="New game">
      <Segments
        label="Level"
        value={level}
        choices={names.map((name) => ({ value: name, label: capitalised(name) }))}
        onChange={chooseLevel}
      />
      <form ref={form} class="field-row" hidden={level !== "custom"}>
        {level === "custom" && [
          sizeField("columns", maxSide),
          sizeField("rows", maxSide),
          sizeField("mines", maxSide * maxSide),
        ]}
      </form>
      <Select label="Boards" value={setup.kind} choices={kindChoices} onChange={start} />
      <div class="actions">
        <Button icon={Sparkles} onClick={() => start(setup.kind)}>
          New game
        </Button>
        <Button icon={RotateCcw} onClick={restart} disabled={moves.length < 2}>
          Same board
        </Button>
      </div>
    </Section>
  );
}

/** A button that returns to a game that was set aside. */
export function BackTo({ record, label }: { record: GameRecord; label: string }): JSX.Element {
  const goBack = (): void => {
    isWatching.value = false;
    notices.show();
    inTurn(() => switchTo(record));
  };
  return (
    <Button icon={History} onClick={goBack}>
      {label}
    </Button>
  );
}

export function UnfinishedGames(): JSX.Element | null {
  if (setAside.value.length === 0) return null;
  return (
    <Section title="Unfinished games">
      {setAside.value.map((record, index) => (
        <BackTo
          key={index}
          record={record}
          label={`${nameOf(record.setup)}, after ${counted(record.moves.length, "move")}`}
        />
      ))}
    </Section>
  );
}

export function BestTimes(): JSX.Element {
  return (
    <Section title="Best times">
      <table class="list">
        <tbody>
          {bestTimes.value.map(({ setup, milliseconds }) => (
            <tr key={JSON.stringify(setup)}>
              <td>{nameOf(setup)}</td>
              <td>{kindChoices.find(({ value }) => value === setup.kind)?.label}</td>
              <td>{seconds(milliseconds)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">They count fresh boards, played in one sitting and without help.</p>
    </Section>
  );
}
