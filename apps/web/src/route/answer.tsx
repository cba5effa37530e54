import { ArrowRightLeft } from "lucide-preact";
import type { JSX } from "preact";
import { AnswerCard, Facts } from "../ui/answer-card";
import { Button } from "../ui/buttons";
import { shortNumber } from "../ui/format";
import {
  type Answer,
  areSeries,
  content,
  minimize,
  pipeline,
  settings,
  shown,
  transpose,
} from "./state";

const totalDigits = 10;

function Total({ answer: { total, cells } }: { answer: Answer }): JSX.Element {
  // A whole total may be past what a number holds, so it stays text.
  const text = /^-?\d+$/.test(total) ? total : shortNumber(Number(total), totalDigits);
  return (
    <>
      <p class="figure" title={total}>
        <span>total</span> {text}
        <span class="tag">
          {areSeries.value ? "of the pairs' distances" : "of the route's cells"}
        </span>
      </p>
      <Facts
        facts={{
          [areSeries.value ? "Pairs" : "Cells"]: String(cells.length),
          "From row,column": cells[0]?.join(",") ?? "",
          "To row,column": cells.at(-1)?.join(",") ?? "",
        }}
      />
    </>
  );
}

export function RouteAnswer(): JSX.Element {
  const { rows = 0, columns = 0 } = content.value ?? {};
  const goal = minimize.value ? "smallest" : "largest";
  return (
    <AnswerCard
      purpose={
        areSeries.value
          ? `Pairs two series' samples in order, for the ${goal} total.`
          : `Finds the route through a matrix with the ${goal} sum.`
      }
      status={pipeline.status.value}
      remedy={
        settings.value.mode === "monotonic" &&
        rows < columns && (
          <Button icon={ArrowRightLeft} onClick={transpose}>
            Transpose it
          </Button>
        )
      }
    >
      {shown.value && <Total answer={shown.value} />}
    </AnswerCard>
  );
}
