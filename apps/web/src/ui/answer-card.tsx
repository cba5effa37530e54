import type { ComponentChildren, JSX } from "preact";
import type { Status } from "../solver/follower";
import { Cancelled, failureOf, NotLoaded } from "../solver/solver";
import { Button } from "./buttons";

function Failure({ error, retry }: { error: unknown; retry: () => void }): JSX.Element {
  if (error instanceof Cancelled) {
    return (
      <div class="actions">
        <p class="headline">Cancelled</p>
        <Button onClick={retry}>Solve again</Button>
      </div>
    );
  }
  const { text, no_answer } = failureOf(error);
  return (
    <>
      {error instanceof NotLoaded ? (
        <Button onClick={retry}>Try again</Button>
      ) : (
        <p class="headline">{no_answer ? "No answer" : "Cannot solve this"}</p>
      )}
      <p class="sentence">{text}</p>
    </>
  );
}

interface AnswerCardProps {
  /** What the view does, in a sentence. */
  purpose: string;
  status: Status;
  /** The answer. While the status is not final it is an earlier one, and is marked so. */
  children: ComponentChildren;
  /** What may help if there is no answer. */
  remedy?: ComponentChildren;
}

/** An answer, or the reason why there is none. */
export function AnswerCard({ purpose, status, children, remedy }: AnswerCardProps): JSX.Element {
  return (
    <section class="answer" aria-label="Answer" tabIndex={0}>
      <p class="aside">{purpose}</p>
      <div class="words" aria-live="polite">
        {status.kind === "failed" && <Failure error={status.error} retry={status.retry} />}
        {status.kind === "failed" && remedy}
        {status.kind !== "failed" && (children ?? <p class="headline pending">Solving…</p>)}
      </div>
    </section>
  );
}

export function Facts({ facts }: { facts: Record<string, string> }): JSX.Element {
  return (
    <dl class="facts">
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
