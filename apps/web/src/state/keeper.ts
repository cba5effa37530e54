// Keeps each view's latest state in IndexedDB. A state has a head under its name, and an entry for
// each field, so that a stroke does not write the picture again.
import { batch, effect, signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { Notices } from "../ui/notices";

/** Of what is kept. Every version that was ever written must keep opening; 1 was local storage. */
const version = 2;
const store = "work";

interface Head {
  version: number;
  fields: string[];
  /** Who wrote the fields. A tab that finds another's writes all of its own. */
  writer: number;
}

/** Shown in every view. */
export const storageNotices = new Notices();
export const unfinishedWrites = signal(0);

let opening: Promise<IDBPDatabase> | undefined;

async function database(): Promise<IDBPDatabase> {
  opening ??= openDB("gridsolve", 1, { upgrade: (made) => void made.createObjectStore(store) });
  return opening;
}

let lastComplaint = "";

function complain(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause = isFull ? "The browser's storage is full" : "This browser denies the page storage";
  if (cause === lastComplaint) return;
  lastComplaint = cause;
  storageNotices.show({ kind: "error", text: `${cause}, so a reload loses your latest work.` });
}

export class Keeper<State extends object> {
  private readonly writer = Math.random();
  private readonly otherTabs: BroadcastChannel;
  /** What storage holds, or need not hold. */
  private kept: State | undefined;
  private isWriting = false;
  /** Whether storage holds all fields of the last state that this tab wrote. */
  private isComplete = false;

  /** `what` names the state in messages. */
  constructor(
    private name: string,
    private readonly what: string,
  ) {
    this.otherTabs = new BroadcastChannel(`gridsolve.${name}`);
  }

  /** What was kept. If `isWhole` refuses it, it stays as it is, and new work is kept beside it. */
  async load(isWhole: (state: Partial<State>) => boolean): Promise<State | undefined> {
    const found = await this.read().catch(complain);
    if (!found) return undefined;
    if (found.version === version && isWhole(found.state)) return found.state as State;
    const fault = found.version > version ? "is from a newer gridsolve" : "is damaged";
    storageNotices.show({ kind: "error", text: `${this.what} ${fault}, and was left aside.` });
    this.name += ".next";
    return this.load(isWhole);
  }

  /** From now on writes each new value of `state`. With `adopt`, follows other tabs' writes too. */
  follow(state: { readonly value: State | undefined }, adopt?: (theirs: State) => State): void {
    this.kept = state.value;
    const catchUp = (): void => {
      const latest = state.value;
      if (!latest || latest === this.kept || this.isWriting) return;
      const before = this.kept;
      [this.kept, this.isWriting] = [latest, true];
      unfinishedWrites.value = unfinishedWrites.peek() + 1;
      if (adopt) this.otherTabs.postMessage(latest);
      void this.write(latest, before).then(() => {
        this.isWriting = false;
        catchUp();
        unfinishedWrites.value--;
      });
    };
    effect(catchUp);
    if (!adopt) return;
    this.otherTabs.onmessage = ({ data }: MessageEvent<State>) =>
      batch(() => (this.kept = adopt(data)));
  }

  private async read(): Promise<{ version: number; state: Partial<State> } | undefined> {
    const entries = (await database()).transaction(store).store;
    const head = (await entries.get(this.name)) as Partial<Head> | undefined;
    if (!head) return undefined;
    const state: Record<string, unknown> = {};
    for (const field of head.fields ?? []) state[field] = await entries.get([this.name, field]);
    return { version: head.version ?? 0, state: state as Partial<State> };
  }

  private async write(state: State, before: State | undefined): Promise<void> {
    try {
      const change = (await database()).transaction(store, "readwrite");
      const put = async (): Promise<void> => {
        const head = (await change.store.get(this.name)) as Head | undefined;
        const known = this.isComplete && head?.writer === this.writer ? before : undefined;
        const fields = Object.keys(state) as (keyof State & string)[];
        await Promise.all([
          change.store.put({ version, fields, writer: this.writer } satisfies Head, this.name),
          ...fields
            .filter((field) => !known || state[field] !== known[field])
            .map((field) => change.store.put(state[field], [this.name, field])),
        ]);
      };
      await Promise.all([put(), change.done]);
      this.isComplete = true;
    } catch (error) {
      this.isComplete = false;
      complain(error);
    }
  }
}
