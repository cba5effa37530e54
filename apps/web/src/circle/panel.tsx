import { File, FolderOpen, Map } from "lucide-preact";
import type { JSX } from "preact";
import { Button, FileButton } from "../ui/buttons";
import { NumberField, Segments, Slider, Switch } from "../ui/fields";
import { shortNumber } from "../ui/format";
import { SaveButtons } from "../ui/save-buttons";
import { TableFields } from "../ui/table-options";
import { AnswerCard, Facts, PasteButton, Section } from "../ui/workspace";
import { largestOf, scene } from "./scene";
import {
  type Answer,
  changeOptions,
  changeRule,
  finder,
  notices,
  openBlank,
  opener,
  openExample,
  openFiles,
  options,
  source,
} from "./state";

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

function Result({ answer }: { answer: Answer }): JSX.Element {
  const largest = largestOf(answer.circles);
  const found = answer.circles.filter(({ x }) => x !== null).length;
  if (!largest) return <p class="headline">No disc fits</p>;
  return (
    <>
      <p class="figure">
        <span>radius</span> {shortNumber(largest.radius)}
        {found > 1 && <span class="tag">largest of {found}</span>}
      </p>
      <Facts
        facts={{
          x: shortNumber(largest.x ?? 0),
          y: shortNumber(largest.y ?? 0),
          "Radius²": shortNumber(largest.radius_squared),
        }}
      />
      <SaveButtons
        inputName={source.value?.file.name ?? "mask"}
        suffix="circles"
        printed={answer}
        scene={scene.value}
        notices={notices}
      />
    </>
  );
}

function MaskSection(): JSX.Element {
  const { rule, hasGreys } = source.value ?? {};
  const setThreshold = (threshold: number | undefined): void => changeRule({ threshold });
  return (
    <Section title="Mask">
      <div class="actions">
        <FileButton icon={FolderOpen} onFiles={openFiles}>
          Open
        </FileButton>
        <PasteButton example={"3 4\n0110\n1111\n0110"} onFiles={openFiles} />
        <Button icon={File} onClick={openBlank}>
          Blank
        </Button>
        <Button icon={Map} onClick={openExample}>
          Example
        </Button>
      </div>
      <NumberField
        label="Threshold"
        placeholder="not zero"
        value={rule?.threshold}
        onChange={setThreshold}
      />
      {hasGreys && (
        <Slider
          label="Threshold slider"
          min={1}
          max={255}
          value={rule?.threshold ?? 1}
          onChange={setThreshold}
        />
      )}
      <Switch
        label="Invert"
        value={rule?.invert ?? false}
        onChange={(invert) => changeRule({ invert })}
      />
      <TableFields opener={opener} />
    </Section>
  );
}

function CirclesSection(): JSX.Element {
  const { model, count, components, open_border } = options.value;
  return (
    <Section title="Circles">
      <Segments
        label="Model"
        value={model}
        choices={models}
        onChange={(next) => changeOptions({ model: next })}
      />
      <p class="aside">{models.find(({ value }) => value === model)?.note}</p>
      <NumberField
        label="Number of circles"
        value={count}
        whole={[1, mostCircles]}
        onChange={(next = 1) => changeOptions({ count: next })}
      />
      <Switch
        label="In each region"
        value={components}
        onChange={(on) => changeOptions({ components: on, count: on ? 1 : count })}
      />
      <Switch
        label="May cross the border"
        value={open_border}
        onChange={(on) => changeOptions({ open_border: on })}
      />
    </Section>
  );
}

export function CirclePanel(): JSX.Element {
  return (
    <>
      <AnswerCard
        title="Largest empty circle"
        outcome={finder.settled.value?.outcome}
        onRetry={() => finder.retry()}
      >
        {(answer) => <Result answer={answer} />}
      </AnswerCard>
      <MaskSection />
      <CirclesSection />
      <p class="aside">
        Drop or paste a picture anywhere; bright is free. Keys on the mask: arrows move,{" "}
        <kbd>Space</kbd> paints, <kbd>Shift</kbd> with an arrow draws, <kbd>+</kbd> and <kbd>−</kbd>{" "}
        zoom.
      </p>
    </>
  );
}
