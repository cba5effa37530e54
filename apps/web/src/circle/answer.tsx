import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { AnswerCard, Facts } from "../ui/answer-card";
import { shortNumber } from "../ui/format";
import { Section } from "../ui/workspace";
import { largestOf, picked } from "./scene";
import { type Answer, pipeline, shown } from "./state";

const mostListed = 200;

function Largest({ answer }: { answer: Answer }): JSX.Element {
  const largest = largestOf(answer.circles);
  const found = answer.circles.filter(({ x }) => x !== null).length;
  if (!largest) return <p class="headline">No disc fits</p>;
  return (
    <>
      <p class="figure">
        <span>radius</span> {shortNumber(largest.radius)}
        <span class="tag">cells{found > 1 && `, largest of ${found}`}</span>
      </p>
      <Facts
        facts={{
          "Centre x, from left": shortNumber(largest.x ?? 0),
          "Centre y, from top": shortNumber(largest.y ?? 0),
          "Radius²": shortNumber(largest.radius_squared),
        }}
      />
    </>
  );
}

export function CircleAnswer(): JSX.Element {
  return (
    <AnswerCard
      purpose="Finds the largest circle that covers only free cells."
      status={pipeline.status.value}
    >
      {shown.value && <Largest answer={shown.value.answer} />}
    </AnswerCard>
  );
}

/** Every circle's figures, under the number that it has on the picture. */
export function CircleList(): JSX.Element | null {
  const circles = shown.value?.answer.circles ?? [];
  useEffect(() => (picked.value = undefined), [circles.length]);
  if (circles.length < 2) return null;
  const hasRegions = circles[0]?.label !== undefined;
  const figure = (value: number | null): string => (value === null ? "–" : shortNumber(value));
  return (
    <Section title="All circles">
      <table class="list words">
        <thead>
          <tr>
            {["No.", ...(hasRegions ? ["Region"] : []), "Radius", "x", "y"].map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {circles.slice(0, mostListed).map(({ x, y, radius, label }, index) => (
            <tr key={index} onClick={() => (picked.value = index)}>
              <td>
                <input
                  type="radio"
                  name="circle"
                  aria-label={`Mark circle ${index + 1}`}
                  checked={picked.value === index}
                  onChange={() => (picked.value = index)}
                />{" "}
                {index + 1}
              </td>
              {hasRegions && <td>{label}</td>}
              <td>{figure(radius)}</td>
              <td>{figure(x)}</td>
              <td>{figure(y)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {circles.length > mostListed && (
        <p class="aside">
          These are the first {mostListed}. The CSV has all {circles.length}.
        </p>
      )}
    </Section>
  );
}
