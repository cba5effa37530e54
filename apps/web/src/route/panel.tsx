import { Activity, FolderOpen, Grid3x3 } from "lucide-preact";
import type { JSX } from "preact";
import { Button, FileButton } from "../ui/buttons";
import { NumberField, Segments, Select, Switch } from "../ui/fields";
import { shortNumber } from "../ui/format";
import { SaveButtons } from "../ui/save-buttons";
import { TableFields } from "../ui/table-options";
import { AnswerCard, Facts, PasteButton, Section } from "../ui/workspace";
import { orchard, twoTakes } from "./examples";
import { scene } from "./scene";
import {
  type Answer,
  changeMode,
  changeOptions,
  finder,
  inputs,
  metric,
  minimize,
  modes,
  notices,
  opener,
  openFiles,
  options,
} from "./state";

const goals = [
  { value: "largest", label: "Largest sum" },
  { value: "smallest", label: "Smallest sum" },
] as const;

const metrics = [
  { value: "euclidean", label: "Euclidean" },
  { value: "sqeuclidean", label: "Squared Euclidean" },
  { value: "cityblock", label: "City block" },
  { value: "cosine", label: "Cosine" },
] as const;

const totalDigits = 10;

export function openExample(): void {
  changeMode("manhattan");
  openFiles([orchard(innerWidth < 600)]);
}

function Result({ answer }: { answer: Answer }): JSX.Element {
  const { total, cells } = answer;
  // A whole total may be past what a number holds, so it stays text.
  const shown = /^-?\d+$/.test(total) ? total : shortNumber(Number(total), totalDigits);
  return (
    <>
      <p class="figure" title={total}>
        <span>total</span> {shown}
      </p>
      <Facts
        facts={{
          Cells: String(cells.length),
          From: cells[0]?.join(",") ?? "",
          To: cells.at(-1)?.join(",") ?? "",
        }}
      />
      <SaveButtons
        inputName={answer.inputs[0].name}
        suffix="route"
        printed={answer}
        scene={scene.value}
        notices={notices}
      />
    </>
  );
}

function RouteSection(): JSX.Element {
  const { mode, band, diagonal_weight, open_begin, open_end } = options.value;
  return (
    <Section title="Route">
      <Segments label="Mode" value={mode} choices={modes} onChange={changeMode} />
      <p class="aside">{modes.find(({ value }) => value === mode)?.note}</p>
      <Segments
        label="Goal"
        value={minimize.value ? "smallest" : "largest"}
        choices={goals}
        onChange={(goal) => changeOptions({ minimize: goal === "smallest" })}
      />
      {inputs.value?.length === 2 && (
        <Select
          label="Metric"
          value={metric.value}
          choices={metrics}
          onChange={(next) => (metric.value = next)}
        />
      )}
      <label class="field">
        Band
        <input
          type="text"
          size={9}
          placeholder="12 or 7%"
          value={band ?? ""}
          onInput={({ currentTarget: { value } }) => {
            changeOptions({ band: value.trim() || undefined });
          }}
        />
      </label>
      {mode !== "manhattan" && (
        <NumberField
          label="Diagonal weight"
          placeholder="1"
          value={diagonal_weight}
          onChange={(next) => changeOptions({ diagonal_weight: next })}
        />
      )}
      {mode !== "seam" && (
        <>
          <Switch
            label="Start anywhere in the first row"
            value={open_begin}
            onChange={(on) => changeOptions({ open_begin: on })}
          />
          <Switch
            label="End anywhere in the last row"
            value={open_end}
            onChange={(on) => changeOptions({ open_end: on })}
          />
        </>
      )}
    </Section>
  );
}

export function RoutePanel(): JSX.Element {
  return (
    <>
      <AnswerCard
        title="Best route"
        outcome={finder.settled.value?.outcome}
        onRetry={() => finder.retry()}
      >
        {(answer) => <Result answer={answer} />}
      </AnswerCard>
      <Section title="Matrix, or two series">
        <div class="actions">
          <FileButton multiple icon={FolderOpen} onFiles={openFiles}>
            Open
          </FileButton>
          <PasteButton example={"1 3 1\n1 5 1\n4 2 1"} onFiles={openFiles} />
        </div>
        <div class="actions">
          <Button icon={Grid3x3} onClick={openExample}>
            Example matrix
          </Button>
          <Button icon={Activity} onClick={() => openFiles(twoTakes())}>
            Example series{" "}
          </Button>{" "}
        </div>
        <TableFields opener={opener} />
      </Section>
      <RouteSection />
      <p class="aside">
        Paste cells from a spreadsheet anywhere. Keys on the matrix: arrows move, <kbd>Enter</kbd>{" "}
        edits, <kbd>W</kbd> sets a wall, <kbd>Delete</kbd> restores, <kbd>+</kbd> and <kbd>−</kbd>{" "}
        zoom.
      </p>
    </>
  );
}
