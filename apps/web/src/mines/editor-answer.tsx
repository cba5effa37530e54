import type { JSX } from "preact";
import { AnswerCard, Facts } from "../ui/answer-card";
import { Button } from "../ui/buttons";
import { counted } from "../ui/format";
import { inspect } from "./advice";
import { AdviceText } from "./advice-card";
import type { Analysis } from "./analysis";
import { analysis, analyst, cursor, setTile, study } from "./editor";
import { cellName, digits, flagged, hidden } from "./position";
import { Screenshot } from "./screenshot";

/** Each tile, with its name and the classes that draw it. */
export const tileChoices = [
  { tile: hidden, label: "Hidden", classes: "closed", text: "" },
  { tile: flagged, label: "Flag", classes: "closed flag", text: "" },
  ...digits.map((tile) => ({
    tile,
    label: `Number ${tile}`,
    classes: `open number-${tile}`,
    text: tile,
  })),
];

function Correction({ cell }: { cell: number }): JSX.Element {
  const correct = (tile: string): void => {
    setTile(cell, tile);
    cursor.value = study.value.unsure[0];
  };
  return (
    <div class="correction">
      <p class="headline">What is in cell {cellName(study.value.position, cell)}?</p>
      <Screenshot around={cell} />
      <div class="palette">
        {tileChoices.map(({ tile, label, classes, text }) => (
          <button
            key={tile}
            class={`cell ${classes}`}
            aria-label={`It is: ${label}`}
            onClick={() => correct(tile)}
          >
            {text}
          </button>
        ))}
      </div>
    </div>
  );
}

function Findings({ found }: { found: Analysis }): JSX.Element {
  const { safe, mines, wrongFlags, conflict } = found;
  const { unsure } = study.value;
  const facts = {
    "Safe cells": String(safe.length),
    "Certain mines": String(mines.length),
    "Wrong flags": String(wrongFlags.length),
  };
  return (
    <>
      <AdviceText advice={inspect(found, cursor.value)} />
      {unsure.length > 0 && (
        <Button onClick={() => (cursor.value = unsure[0])}>
          Correct {counted(unsure.length, "unread cell")}, marked ?
        </Button>
      )}
      {!conflict && <Facts facts={facts} />}
    </>
  );
}

export function EditorAnswer(): JSX.Element {
  const cell = cursor.value;
  const isUnsure = cell !== undefined && study.value.unsure.includes(cell);
  return (
    <AnswerCard
      purpose="Explains the next move in any game's position."
      status={analyst.status.value}
    >
      {isUnsure ? (
        <Correction cell={cell} />
      ) : (
        analysis.value && <Findings found={analysis.value} />
      )}
    </AnswerCard>
  );
}
