import { File, FolderOpen, Map } from "lucide-preact";
import type { JSX } from "preact";
import { ReadingDialog } from "../reading/reading-dialog";
import { Button, FileButton } from "../ui/buttons";
import { PasteButton } from "../ui/dialog";
import { Segments, Slider, Switch } from "../ui/fields";
import { SaveButtons } from "../ui/save-buttons";
import { NumberField } from "../ui/text-fields";
import { Section } from "../ui/workspace";
import { CircleList } from "./answer";
import { blankSheet } from "./examples";
import { scene } from "./scene";
import { changeSettings, content, desk, example, pipeline, settings, shown } from "./state";

const mostCircles = 100_000;

const models = [
  {
    value: "corner",
    label: "Corner",
    note: "The centre is a corner of a cell, as in the contest.",
  },
  {
    value: "pixel",
    label: "Pixel",
    note: "From centre to centre of cells, as in SciPy and OpenCV.",
  },
  { value: "exact", label: "Exact", note: "The centre is any point: the true largest disc." },
] as const;

function MaskSection(): JSX.Element {
  const {
    invert = false,
    value,
    threshold = content.value?.threshold,
  } = desk.work.value?.reading ?? {};
  const { low = 0, high = 0 } = content.value?.tones ?? {};
  const hasWholeTones = Number.isInteger(low) && Number.isInteger(high) && high - low > 1;
  const setThreshold = (next: number | undefined): void =>
    desk.changeReading({ threshold: next, value: undefined, is_guessed: undefined });
  return (
    <Section title="Mask">
      <div class="actions">
        <FileButton icon={FolderOpen} onFiles={desk.open}>
          Open
        </FileButton>
        <PasteButton example={"3 4\n0110\n1111\n0110"} onFiles={desk.open} />
        <Button icon={File} onClick={() => desk.open([blankSheet()])}>
          Blank
        </Button>
        <Button icon={Map} onClick={() => desk.history.push(example())}>
          Example
        </Button>
      </div>
      <div class="with-slider">
        <NumberField
          label="Threshold"
          placeholder={value === undefined ? "not zero" : `only ${value}`}
          value={threshold}
          onChange={setThreshold}
        />
        {hasWholeTones && (
          <Slider
            label="Threshold slider"
            min={low + 1}
            max={high}
            value={threshold ?? 1}
            onChange={setThreshold}
          />
        )}
      </div>
      <Switch label="Invert" value={invert} onChange={(on) => desk.changeReading({ invert: on })} />
      <p class="aside">Values from the threshold up are {invert ? "blocked" : "free"}.</p>
    </Section>
  );
}

function CirclesSection(): JSX.Element {
  const { model, count, components, open_border, peaks } = settings.value;
  return (
    <Section title="Circles">
      <Segments
        label="Model"
        value={model}
        choices={models}
        onChange={(next) => changeSettings({ model: next })}
      />
      <p class="aside">{models.find(({ value }) => value === model)?.note}</p>
      <NumberField
        label="Number of circles"
        value={count}
        whole={[1, mostCircles]}
        onChange={(next = 1) => changeSettings({ count: next })}
      />
      <Switch
        label="Clearest spots"
        value={peaks}
        onChange={(on) => changeSettings({ peaks: on })}
      />
      <Switch
        label="In each region"
        value={components}
        onChange={(on) => changeSettings({ components: on })}
      />
      <Switch
        label="May cross the border"
        value={open_border}
        onChange={(on) => changeSettings({ open_border: on })}
      />
      <p class="aside">
        {peaks
          ? "Each spot is at least as far from the walls as the points around it. Their circles may overlap."
          : "Each further circle is the largest that fits between the walls and the earlier ones."}
      </p>
    </Section>
  );
}

export function CirclePanel(): JSX.Element {
  const work = desk.work.value;
  return (
    <>
      <MaskSection />
      <CirclesSection />
      <Section title="Save">
        <SaveButtons
          inputName={work?.files[0]?.name ?? "mask"}
          suffix="circles"
          printed={pipeline.status.value.kind === "final" ? shown.value?.answer : undefined}
          scene={scene.value}
          notices={desk.notices}
        />
      </Section>
      <ReadingDialog desk={desk} table={content.value?.isText ? work : undefined} />
      <CircleList />
      <p class="aside">
        Drop or paste a picture anywhere. Keys on the mask: arrows move, <kbd>Space</kbd> paints,{" "}
        <kbd>Shift</kbd> with an arrow draws, <kbd>+</kbd> and <kbd>−</kbd> zoom.
      </p>
    </>
  );
}
