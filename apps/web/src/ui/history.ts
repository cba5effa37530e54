import { computed, signal } from "@preact/signals";

const mostSteps = 200;

/** A value with the way back to its earlier states. States share what did not change. */
export class History<State> {
  private readonly states = signal<readonly State[]>([]);
  readonly current = computed(() => this.states.value.at(-1));
  readonly canUndo = computed(() => this.states.value.length > 1);

  /** `weigh` tells the bytes that a list of states holds; old ones go once that passes `budget`. */
  constructor(
    private readonly weigh: (states: readonly State[]) => number = () => 0,
    private readonly budget = 512 * 2 ** 20,
  ) {}

  push(state: State): void {
    const states = [...this.states.value.slice(-mostSteps), state];
    while (states.length > 2 && this.weigh(states) > this.budget) states.shift();
    this.states.value = states;
  }

  /** Changes the current state without adding a step, as in the middle of a stroke. */
  amend(state: State): void {
    this.states.value = [...this.states.value.slice(0, -1), state];
  }

  readonly undo = (): void => {
    if (this.canUndo.value) this.states.value = this.states.value.slice(0, -1);
  };
}

/** The bytes of some arrays or files, each counted once. */
export function distinctBytes(items: readonly (ArrayBufferView | Blob)[]): number {
  const sizes = [...new Set(items)].map((item) => ("size" in item ? item.size : item.byteLength));
  return sizes.reduce((sum, size) => sum + size, 0);
}
