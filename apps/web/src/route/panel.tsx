import { Activity, ArrowRightLeft, FolderOpen, Grid3x3 } from "lucide-preact";
import type { JSX } from "preact";
import { ReadingDialog } from "../reading/reading-dialog";
import { Button, FileButton } from "../ui/buttons";
import { PasteButton } from "../ui/dialog";
import { Segments, Select, Switch } from "../ui/fields";
import { SaveButtons } from "../ui/save-buttons";
import { NumberField, TextField } from "../ui/text-fields";
import { Section } from "../ui/workspace";
import { orchard, twoTakes } from "./examples";
import { scene } from "./scene";
import {
  areSeries,
  changeMode,
  content,
  desk,
  exampleOf,
  minimize,
  pipeline,
  settings,
  shown,
  transpose,
} from "./state";

const modes = [
  { value: "manhattan", label: "Grid", note: "Right and down, corner to corner." },
  { value: "dtw", label: "Warp", note: "Time warping: right, down and diagonal." },
  { value: "monotonic", label: "Align", note: "Monotonic alignment: down and diagonal." },
  { value: "seam", label: "Seam", note: "From top to bottom, leaning either way." },
] as const;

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

function refuseBand(text: string): string | undefined {
  return /^(\d+|\d+([.,]\d+)?%)?$/.test(text) ? undefined : "Type cells, or a share such as 7%";
}

function InputSection(): JSX.Element {
  return (
    <Section title="Matrix, or two series">
      <div class="actions">
        <FileButton multiple icon={FolderOpen} onFiles={desk.open}>
          Open
        </FileButton>
        <PasteButton example={"1 3 1\n1 5 1\n4 2 1"} onFiles={desk.open} />
        <Button icon={ArrowRightLeft} disabled={!content.value} onClick={transpose}>
          Transpose
        </Button>
      </div>
      <div class="actions">
        <Button icon={Grid3x3} onClick={() => desk.history.push(exampleOf([orchard()]))}>
          Example matrix
        </Button>
        <Button icon={Activity} onClick={() => desk.history.push(exampleOf(twoTakes()))}>
          Example series
        </Button>
      </div>
    </Section>
  );
}

function RouteSection(): JSX.Element {
  const { mode, metric, band, diagonal_weight, open_begin, open_end } = settings.value;
  return (
    <Section title="Route">
      <Segments label="Mode" value={mode} choices={modes} onChange={changeMode} />
      <p class="aside">{modes.find(({ value }) => value === mode)?.note}</p>
      <Segments
        label="Goal"
        value={minimize.value ? "smallest" : "largest"}
        choices={goals}
        onChange={(goal) => desk.changeSettings({ minimize: goal === "smallest" })}
      />
      {areSeries.value && (
        <Select
          label="Metric"
          value={metric}
          choices={metrics}
          onChange={(next) => desk.changeSettings({ metric: next })}
        />
      )}
      <TextField
        label="Band"
        placeholder="12 or 7%"
        text={band ?? ""}
        refuse={refuseBand}
        onText={(text) => desk.changeSettings({ band: text.replace(",", ".") || undefined })}
      />
      <p class="aside">A band keeps the route within that many cells of the diagonal.</p>
      {mode !== "manhattan" && (
        <NumberField
          label="Diagonal weight"
          placeholder="1"
          value={diagonal_weight}
          onChange={(next) => desk.changeSettings({ diagonal_weight: next })}
        />
      )}
      {mode !== "seam" && (
        <>
          <Switch
            label="Start anywhere in the first row"
            value={open_begin}
            onChange={(on) => desk.changeSettings({ open_begin: on })}
          />
          <Switch
            label="End anywhere in the last row"
            value={open_end}
            onChange={(on) => desk.changeSettings({ open_end: on })}
          />
        </>
      )}
    </Section>
  );
}

export function RoutePanel(): JSX.Element {
  const work = desk.work.value;
  return (
    <>
      <InputSection />
      {areSeries.value && (
        <p class="aside">
          The curves are the two series. Each cell is shaded by the distance between the sample to
          its left and the one above it. The line runs through the pairs that are matched.
        </p>
      )}
      <RouteSection />
      <Section title="Save">
        <SaveButtons
          inputName={work?.files[0]?.name ?? "matrix"}
          suffix="route"
          printed={pipeline.status.value.kind === "final" ? shown.value : undefined}
          scene={scene.value}
          notices={desk.notices}
        />
      </Section>
      <ReadingDialog desk={desk} table={content.value?.isText ? work : undefined} />
      <p class="aside">
        Paste cells from a spreadsheet anywhere. Keys on the matrix: arrows move, <kbd>Enter</kbd>{" "}
        edits, <kbd>W</kbd> sets a wall, <kbd>Delete</kbd> restores, <kbd>+</kbd> and <kbd>−</kbd>{" "}
        zoom.
      </p>
    </>
  );
}
