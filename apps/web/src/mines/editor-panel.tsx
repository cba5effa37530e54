import { Download, Eraser, FolderOpen, Import } from "lucide-preact";
import type { JSX } from "preact";
import { sides } from "../solver/calls";
import { Button, FileButton } from "../ui/buttons";
import { PasteButton } from "../ui/dialog";
import { download } from "../ui/download";
import { Switch } from "../ui/fields";
import { NumberField } from "../ui/text-fields";
import { Section } from "../ui/workspace";
import { describeGuess } from "./advice";
import type { Analysis } from "./analysis";
import { analyst, history, replacePosition, resize, stamp, study } from "./editor";
import { tileChoices } from "./editor-answer";
import { game, markHelped } from "./game";
import { openFiles } from "./opening";
import { blankPosition, cellName, maxSide } from "./position";

const mostMines = maxSide * maxSide;

function Palette(): JSX.Element {
  const asking = {
    tile: undefined,
    label: "Ask about a cell",
    classes: "open asking",
    text: "Ask",
  };
  return (
    <div class="palette" role="radiogroup" aria-label="What a click does">
      {[asking, ...tileChoices].map(({ tile, label, classes, text }) => (
        <label key={label} title={label}>
          <input
            type="radio"
            name="stamp"
            aria-label={label}
            checked={stamp.value === tile}
            onChange={() => (stamp.value = tile)}
          />
          <i class={`cell ${classes}`}>{text}</i>
        </label>
      ))}
    </div>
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

function CutSides(): JSX.Element {
  const { cut } = study.value;
  return (
    <div class="actions" role="group" aria-label="The board goes on past these sides">
      {sides.map((side) => (
        <Button
          key={side}
          pressed={cut.includes(side)}
          onClick={() =>
            history.change({
              cut: sides.filter((other) => cut.includes(other) !== (other === side)),
            })
          }
        >
          {side}
        </Button>
      ))}
    </div>
  );
}

function Sizes(): JSX.Element {
  const { position, minesLeft } = study.value;
  return (
    <div class="field-row">
      <NumberField
        lazy
        label="Columns"
        value={position.columns}
        whole={[1, maxSide]}
        onChange={(columns = 1) => resize({ columns })}
      />
      <NumberField
        lazy
        label="Rows"
        value={position.rows}
        whole={[1, maxSide]}
        onChange={(rows = 1) => resize({ rows })}
      />
      <NumberField
        label="Mines"
        value={position.mine_count ?? undefined}
        whole={[0, mostMines]}
        placeholder="unknown"
        onChange={(count) =>
          history.change({ position: { ...position, mine_count: count ?? null } })
        }
      />
      <NumberField
        label="Counter"
        value={minesLeft}
        whole={[-mostMines, mostMines]}
        placeholder="unknown"
        onChange={(count) => history.change({ minesLeft: count })}
      />
    </div>
  );
}

export function EditorPanel(): JSX.Element {
  const { position, trustFlags } = study.value;
  const found = analyst.answer.value;
  return (
    <>
      <Section title="Position, or a screenshot">
        <div class="actions">
          <FileButton icon={FolderOpen} onFiles={openFiles}>
            Open
          </FileButton>
          <PasteButton example={"6x2x3\nHHHHHF\n121H11"} onFiles={openFiles} />
          <Button icon={Import} onClick={takeFromGame}>
            From my game
          </Button>
        </div>
        <Palette />
        <Sizes />
        <p class="aside">
          The counter is the game's own: all mines less all flags. It overrides Mines. If this is a
          part of a board, press the sides where it goes on:
        </p>
        <CutSides />
        <Switch
          label="Trust the flags"
          value={trustFlags}
          onChange={(on) => history.change({ trustFlags: on })}
        />
        <div class="actions">
          <Button
            icon={Eraser}
            onClick={() => replacePosition(blankPosition(position, position.mine_count))}
          >
            Clear
          </Button>
          <Button
            icon={Download}
            disabled={!found?.json}
            onClick={() => download(found?.json ?? "", "position", "-analysis.json")}
          >
            JSON
          </Button>
        </div>
      </Section>
      {found && <Guesses found={found} />}
      <p class="aside">
        Paste or drop a screenshot anywhere. Pick a tile and click or drag to lay it, or type{" "}
        <kbd>0</kbd>–<kbd>8</kbd>, <kbd>H</kbd> and <kbd>F</kbd> on the board.
      </p>
    </>
  );
}
