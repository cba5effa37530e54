import { computed, signal } from "@preact/signals";
import { currentGesture } from "./gesture";
import { isSame } from "./same";

const mostSteps = 1000;
const mostBytes = 512 * 2 ** 20;

interface Line<State> {
  states: readonly State[];
  at: number;
}

/** What the Undo and Redo buttons work on. */
export interface Undoable {
  canUndo: { readonly value: boolean };
  canRedo: { readonly value: boolean };
  undo: () => void;
  redo: () => void;
}

/** A value with the way to its earlier and its undone states. States share what did not change. */
export class History<State extends object> implements Undoable {
  private readonly line = signal<Line<State>>({ states: [], at: -1 });
  /** The gesture that made the last step, and how things stood before it. */
  private gesture: { id: number; before: Line<State> } | undefined;

  readonly current = computed(() => this.line.value.states[this.line.value.at]);
  readonly previous = computed(() => this.line.value.states[this.line.value.at - 1]);
  readonly canUndo = computed(() => this.line.value.at > 0);
  readonly canRedo = computed(() => this.line.value.at < this.line.value.states.length - 1);

  /** `largeParts` names what weighs in a state. The oldest states go when all weigh too much. */
  constructor(private readonly largeParts: (state: State) => readonly Blob[] = () => []) {}

  /** Makes a step of its own. */
  push(state: State): void {
    this.gesture = undefined;
    this.line.value = this.extended(this.line.peek(), state);
  }

  /** Changes some fields. All changes of one gesture are one step, or none if they cancel out. */
  change(fields: Partial<State>): void {
    const current = this.current.peek();
    const state = current && { ...current, ...fields };
    if (!state || isSame(state, current)) return;
    const id = currentGesture();
    if (this.gesture?.id !== id) this.gesture = { id, before: this.line.peek() };
    const { before } = this.gesture;
    const isBack = isSame(state, before.states[before.at]);
    this.line.value = isBack ? before : this.extended(before, state);
  }

  /** Corrects the current state, without a step. */
  amend(state: State): void {
    const { states, at } = this.line.peek();
    this.line.value = { states: states.with(at, state), at };
  }

  /** Forgets the running gesture's changes, as when a stroke turns out to be a pinch. */
  readonly abandon = (): void => {
    if (this.gesture?.id === currentGesture()) this.line.value = this.gesture.before;
  };

  readonly undo = (): void => this.move(-1);
  readonly redo = (): void => this.move(1);

  private move(step: number): void {
    const { states, at } = this.line.peek();
    this.gesture = undefined;
    if (states[at + step]) this.line.value = { states, at: at + step };
  }

  private extended(line: Line<State>, state: State): Line<State> {
    const states = [...line.states.slice(0, line.at + 1).slice(-mostSteps), state];
    const bytes = (): number =>
      [...new Set(states.flatMap(this.largeParts))].reduce((sum, { size }) => sum + size, 0);
    while (states.length > 2 && bytes() > mostBytes) states.shift();
    return { states, at: states.length - 1 };
  }
}
