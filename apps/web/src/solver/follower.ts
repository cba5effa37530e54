import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { isSame } from "../state/same";
import { Solver } from "./solver";

export type Status =
  { kind: "working" | "final" } | { kind: "failed"; error: unknown; retry: () => void };

export const working: Status = { kind: "working" };
const final: Status = { kind: "final" };

export interface Solved<Question, Answer> {
  question: Question;
  answer: Answer;
}

/**
 * Keeps an answer in step with a question that changes, as under a brush. Questions that come
 * while one is being solved collapse into the newest, and slow work on an old one is dropped.
 */
export class Follower<Question, Answer> {
  readonly solver = new Solver();

  private readonly solved = signal<Solved<Question, Answer> | undefined>(undefined);
  private readonly failed = signal<{ question: Question; error: unknown } | undefined>(undefined);
  private readonly running = signal<Question | undefined>(undefined);

  /** Of the current question. */
  readonly status = computed((): Status => {
    const [wanted, failed] = [this.question.value, this.failed.value];
    if (wanted === undefined) return working;
    if (isSame(this.solved.value?.question, wanted)) return final;
    if (!failed || !isSame(failed.question, wanted)) return working;
    return { kind: "failed", error: failed.error, retry: () => (this.failed.value = undefined) };
  });
  /** The answer to the current question, and never to an earlier one. */
  readonly answer = computed(() =>
    this.status.value === final ? this.solved.value?.answer : undefined,
  );
  /** The same, or else the last one until the new one is there, so that a picture does not flicker. */
  readonly latest = computed(() =>
    this.status.value.kind === "failed" ? undefined : this.solved.value,
  );
  readonly isBehind = computed(
    () => this.question.value !== undefined && this.status.value === working,
  );

  constructor(
    private readonly question: { readonly value: Question | undefined },
    private readonly solve: (solver: Solver, question: Question) => Promise<Answer>,
  ) {
    effect(() => {
      const [wanted, running] = [this.question.value, this.running.value];
      if (running === undefined) {
        if (wanted !== undefined && this.isBehind.value) untracked(() => void this.run(wanted));
      } else if (!isSame(running, wanted) && this.solver.isSlow.value) {
        this.solver.cancel();
      }
    });
  }

  /** Spares the work on a question whose answer is at hand. */
  learn(solved: Solved<Question, Answer>): void {
    this.solved.value = solved;
  }

  private async run(question: Question): Promise<void> {
    this.running.value = question;
    const record = await this.solve(this.solver, question).then(
      (answer) => () => {
        if (this.status.value !== final) this.learn({ question, answer });
        this.failed.value = undefined;
      },
      (error: unknown) => () => {
        this.failed.value = isSame(question, this.question.value) ? { question, error } : undefined;
      },
    );
    batch(() => {
      record();
      this.running.value = undefined;
    });
  }
}
