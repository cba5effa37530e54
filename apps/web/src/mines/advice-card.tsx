import type { ComponentChildren, JSX } from "preact";
import type { Advice } from "./advice";
import type { Analysis } from "./analysis";
import { percent } from "../ui/format";

export function AdviceText({
  advice,
}: {
  advice: Pick<Advice, "headline" | "sentences">;
}): JSX.Element {
  return (
    <>
      <p class="headline sentence">{advice.headline}</p>
      {advice.sentences.map((sentence) => (
        <p key={sentence} class="sentence">
          {sentence}
        </p>
      ))}
    </>
  );
}

/** What the marks on the hidden cells mean, and how far the odds can be trusted. */
export function OddsLegend({ analysis }: { analysis: Analysis }): JSX.Element {
  const entry = (classes: string, text: string, meaning: ComponentChildren): JSX.Element => (
    <span>
      <i class={`cell closed ${classes}`} style={{ "--risk": 0.33 }}>
        {text}
      </i>
      {meaning}
    </span>
  );
  const { isExact, density } = analysis;
  return (
    <div class="legend">
      {entry("surely-safe", "", "safe")}
      {entry("surely-mine", "", "mine")}
      {entry("odds", "33", isExact ? "% chance of a mine" : "% chance of a mine, estimated")}
      {density !== undefined && <span>if {percent(density)}% of all cells are mines</span>}
    </div>
  );
}
