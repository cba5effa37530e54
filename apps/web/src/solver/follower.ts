import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { Cancelled, describeError, Solver, SolverError } from "./solver";

export type Outcome<Answer> =
  | { kind: "answer"; answer: Answer }
  | { kind: "no answer" | "error"; message: string }
  | { kind: "cancelled" };

export interface Settled<Question, Answer> {
  question: Question;
  outcome: Outcome<Answer>;
}

/**
 * Keeps an answer in step with a question that changes, as under a brush. Questions that come
 * while one is being solved collapse into the newest, and slow work on an old one is dropped.
 */
export class Follower<Question, Answer> {
  readonly solver = new Solver();
  /** The last question that was dealt with, which may lag behind the current one. */
  readonly settled = signal<Settled<Question, Answer> | undefined>(undefined);
  /** The answer to that question, if it got one. */
  readonly answer = computed(() => {
    const outcome = this.settled.value?.outcome;
    return outcome?.kind === "answer" ? outcome.answer : undefined;
  });
  /** The last answer that there was, whatever has failed since. */
  readonly lastAnswer = signal<Answer | undefined>(undefined);
  readonly isBehind = computed(
    () => this.question.value !== undefined && this.settled.value?.question !== this.question.value,
  );

  private readonly running = signal<Question | undefined>(undefined);

  constructor(
    private readonly question: { readonly value: Question | undefined },
    private readonly solve: (solver: Solver, question: Question) => Promise<Answer>,
  ) {
    effect(() => {
      const wanted = this.question.value;
      const running = this.running.value;
      if (running === undefined) {
        if (wanted !== undefined && this.isBehind.value) untracked(() => void this.run(wanted));
      } else if (running !== wanted && this.solver.isSlow.value) {
        this.solver.cancel();
      }
    });
  }

  /** Asks again after a cancel. */
  retry(): void {
    this.settled.value = undefined;
  }

  private async run(question: Question): Promise<void> {
    this.running.value = question;
    const outcome = await this.solve(this.solver, question).then(
      (answer): Outcome<Answer> => ({ kind: "answer", answer }),
      (error: unknown) => failedOutcome<Answer>(error),
    );
    const wasDropped = outcome.kind === "cancelled" && question !== this.question.value;
    batch(() => {
      if (!wasDropped) this.settled.value = { question, outcome };
      if (outcome.kind === "answer") this.lastAnswer.value = outcome.answer;
      this.running.value = undefined;
    });
  }
}

function failedOutcome<Answer>(error: unknown): Outcome<Answer> {
  if (error instanceof Cancelled) return { kind: "cancelled" };
  const hasNoAnswer = error instanceof SolverError && error.failure.no_answer === true;
  return { kind: hasNoAnswer ? "no answer" : "error", message: describeError(error) };
}
