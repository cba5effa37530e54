import { Download, Eraser, FolderOpen, Import } from "lucide-preact";
import type { JSX } from "preact";
import { Button, FileButton } from "../ui/buttons";
import { download } from "../ui/download";
import { NumberField, Switch } from "../ui/fields";
import { AnswerCard, Facts, PasteButton, Section } from "../ui/workspace";
import { describeGuess, inspect } from "./advice";
import { AdviceText } from "./advice-card";
import type { Analysis } from "./analysis";
import {
  analysis,
  analyst,
  cursor,
  history,
  position,
  replacePosition,
  resize,
  stamp,
  trustFlags,
} from "./editor";
import { game, markHelped } from "./game";
import { openFiles } from "./opening";
import { blankPosition, cellName, flagged, hidden, maxSide } from "./position";

export const tiles = [hidden, flagged, ...Array.from("012345678")];

function Palette(): JSX.Element {
  const entry = (tile: string | undefined, label: string, classes: string): JSX.Element => (
    <label key={label} title={label}>
      <input
        type="radio"
        name="stamp"
        aria-label={label}
        checked={stamp.value === tile}
        onChange={() => (stamp.value = tile)}
      />
      <i class={`cell ${classes}`}>{classes.startsWith("open") && (tile ?? "?")}</i>
    </label>
  );
  return (
    <div class="palette" role="radiogroup" aria-label="What a click does">
      {entry(undefined, "Ask about a cell", "open")}
      {entry(hidden, "Hidden", "closed")}
      {entry(flagged, "Flag", "closed flag")}
      {tiles.slice(2).map((digit) => entry(digit, `Number ${digit}`, `open number-${digit}`))}
    </div>
  );
}

function Findings({ found }: { found: Analysis }): JSX.Element {
  const { safe, mines, wrongFlags, conflict } = found;
  const counts = { Safe: safe, Mines: mines, "Wrong flags": wrongFlags };
  const facts = Object.entries(counts).map(
    ([name, cells]) => [name, String(cells.length)] as const,
  );
  return (
    <>
      <div class="words">
        <AdviceText advice={inspect(found, cursor.value)} />
      </div>
      {!conflict && <Facts facts={Object.fromEntries(facts)} />}
    </>
  );
}

function Guesses({ found }: { found: Analysis }): JSX.Element | null {
  if (found.safe.length > 0 || found.moves.length < 2) return null;
  return (
    <Section title="Best guesses">
      <ol class="guesses">
        {found.moves.map((move) => (
          <li key={move.cell} class="sentence">
            <b>{cellName(found.position, move.cell)}</b> is {describeGuess(move)}
          </li>
        ))}
      </ol>
    </Section>
  );
}

function takeFromGame(): void {
  if (!game.value) return;
  markHelped();
  replacePosition(game.value.table.position);
}

export function EditorPanel(): JSX.Element {
  const current = position.value;
  const json = analysis.value?.json ?? "";
  return (
    <>
      <AnswerCard
        title="Analysis"
        outcome={analyst.settled.value?.outcome}
        onRetry={() => analyst.retry()}
      >
        {(found) => <Findings found={found} />}
      </AnswerCard>
      <Section title="Position">
        <Palette />
        <div class="field-row">
          <NumberField
            lazy
            label="Columns"
            value={current.columns}
            whole={[1, maxSide]}
            onChange={(columns = 1) => resize({ columns })}
          />
          <NumberField
            lazy
            label="Rows"
            value={current.rows}
            whole={[1, maxSide]}
            onChange={(rows = 1) => resize({ rows })}
          />
          <NumberField
            label="Mines"
            value={current.mine_count ?? undefined}
            whole={[0, maxSide * maxSide]}
            placeholder="unknown"
            onChange={(count) => history.push({ ...current, mine_count: count ?? null })}
          />
        </div>
        <Switch
          label="Trust the flags"
          value={trustFlags.value}
          onChange={(on) => (trustFlags.value = on)}
        />
        <div class="actions">
          <FileButton icon={FolderOpen} onFiles={openFiles}>
            Open
          </FileButton>
          <PasteButton example={"6x2x3\nHHHHHF\n121H11"} onFiles={openFiles} />
          <Button
            icon={Eraser}
            onClick={() => replacePosition(blankPosition(current, current.mine_count))}
          >
            Clear
          </Button>
        </div>
        <div class="actions">
          <Button icon={Import} onClick={takeFromGame}>
            From my game
          </Button>
          <Button
            icon={Download}
            disabled={json === "" || analyst.isBehind.value}
            onClick={() => download(json, "position", "-analysis.json")}
          >
            JSON
          </Button>
        </div>
      </Section>
      {analysis.value && <Guesses found={analysis.value} />}
      <p class="aside">
        Pick a tile and click or drag to lay it, or type <kbd>0</kbd>–<kbd>8</kbd>, <kbd>H</kbd> and{" "}
        <kbd>F</kbd> on the board.
      </p>
    </>
  );
}
