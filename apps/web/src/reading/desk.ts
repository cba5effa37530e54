// What Circle and Route share: files, how to read them, and the visitor's work on them.
import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { GridSize } from "../canvas/frame";
import type { Doubt, Reading } from "../solver/calls";
import { Follower, type Status, working } from "../solver/follower";
import { failureOf, type Solver, SolverError } from "../solver/solver";
import { History } from "../state/history";
import { Keeper } from "../state/keeper";
import { copyOf } from "../ui/intake";
import { type Action, type Notice, Notices } from "../ui/notices";
import { doubtNotice, errorNotices, type Fix, fixesFor } from "./doubts";
import { tableReading } from "./pasted";

export interface Source {
  files: readonly File[];
  reading: Reading;
}

/** All that a view's answer depends on. It is the value that is undone, and kept. */
export interface Work<Edits, Settings> extends Source {
  edits: Edits;
  settings: Settings;
}

/** What a source holds. */
export interface Content extends GridSize {
  isText: boolean;
  /** With the name of the file that each is about. */
  doubts: (Doubt & { name: string })[];
}

/** What is particular to a view. */
interface Job<Read, Edits, Settings> {
  name: "circle" | "route";
  example: () => Work<Edits, Settings>;
  noEdits: Edits;
  read: (solver: Solver, source: Source) => Promise<Read>;
  /** The settings for a new input. */
  settingsFor: (source: Source, last: Work<Edits, Settings>) => Settings;
  /** A more useful reading of a new input, if the first one calls for it. */
  improve?: (content: Read) => Reading | undefined;
  /** Buttons for the options that only this view has. */
  fixesFor?: (remedy: NonNullable<Doubt["remedy"]>, content: Read | undefined) => Fix[] | undefined;
  notes: (source: Source, content: Read) => Notice[];
}

/** The reader and the solvers after it, as one. */
export interface Pipeline {
  status: ReadonlySignal<Status>;
  solvers: readonly Solver[];
  cancel: () => void;
}

export function namesOf(files: readonly File[]): string {
  return files.map(({ name }) => name).join(" and ");
}

export class Desk<Read extends Content, Edits, Settings extends object> {
  readonly notices = new Notices();
  readonly history = new History<Work<Edits, Settings>>(({ files }) => files);
  readonly work = this.history.current;
  /** The source whose reading the visitor is being asked for, and the option in doubt. */
  readonly asking = signal<{ source: Source; option?: string | undefined } | undefined>(undefined);
  readonly reader: Follower<Source, Read>;

  /** The files that are being tried, before they take the place of the work. */
  private readonly opening = signal<readonly File[] | undefined>(undefined);
  /** The source that was last read outside of the history, for the buttons of its error. */
  private tried: Source | undefined;
  private restored: Promise<void> | undefined;

  constructor(private readonly job: Job<Read, Edits, Settings>) {
    const source = computed(() => {
      const work = this.work.value;
      return work && { files: work.files, reading: work.reading };
    });
    this.reader = new Follower(source, job.read);
    effect(() => {
      const content = this.reader.answer.value;
      untracked(() => content && source.value && this.tellOf(source.value, content));
    });
  }

  /** Whether an answer about these files may stand in, faded, while the next one is worked out. */
  isAbout(files: readonly File[]): boolean {
    return files === this.work.value?.files && !this.opening.value;
  }

  /** Brings back the work that was kept, or else the example. */
  readonly begin = (): void => {
    if (this.restored) return;
    const keeper = new Keeper<Work<Edits, Settings>>(this.job.name, "The saved work");
    const loading = keeper.load(({ files, reading, edits, settings }) =>
      [files?.[0] instanceof File, reading, edits, settings].every(Boolean),
    );
    this.restored = loading.then((kept) => {
      this.history.push(kept ?? this.job.example());
      keeper.follow(this.work);
    });
  };

  readonly open = (given: readonly File[]): void => {
    void this.attempt(given, async () => {
      const files = await Promise.all(given.map(copyOf));
      const asTable = await tableReading(files, this.job.name === "route");
      if (!asTable) return this.readNew({ files, reading: {} });
      // What is no table after all may be a contest file. A doubt about commas is no sign of that.
      return this.readNew({ files, reading: asTable }).catch(async (error: unknown) => {
        if (!(error instanceof SolverError) || error.failure.remedy?.option === "decimal")
          throw error;
        return this.readNew({ files, reading: {} });
      });
    });
  };

  /** Reads a source another way: the one on the desk, or one that was refused. */
  reread(source: Source): void {
    void this.attempt(source.files, () => this.read(source));
  }

  changeReading(change: Reading): void {
    this.history.change({ reading: { ...this.work.value?.reading, ...change } });
  }

  changeSettings(change: Partial<Settings>): void {
    const settings = this.work.value?.settings;
    if (settings) this.history.change({ settings: { ...settings, ...change } });
  }

  /** Joins the reader with the followers that work from its answer. */
  lead(...followers: { status: ReadonlySignal<Status>; solver: Solver }[]): Pipeline {
    const all = [this.reader, ...followers];
    const status = computed(() => {
      const unfinished = all.find((one) => one.status.value.kind !== "final") ?? this.reader;
      return this.opening.value ? working : unfinished.status.value;
    });
    const answered = new WeakSet();
    effect(() => {
      if (this.work.value && status.value.kind === "final") answered.add(this.work.value);
    });
    // Any change is a fresh start, also for a follower whose own question it leaves as it was.
    this.work.subscribe(() => {
      for (const {
        status: { value },
      } of all)
        if (value.kind === "failed") value.retry();
    });
    // A cancelled setting goes back. A new input or an edit stays, to be solved in some other way.
    const cancel = (): void => {
      const [now, before] = [this.work.value, this.history.previous.value];
      const isSetting = before && before.edits === now?.edits && this.isAbout(before.files);
      for (const { solver } of all) solver.cancel();
      if (isSetting && answered.has(before)) this.history.undo();
    };
    return { status, solvers: all.map(({ solver }) => solver), cancel };
  }

  private async read(source: Source): Promise<[Source, Read]> {
    this.tried = source;
    return [source, await this.job.read(this.reader.solver, source)];
  }

  private async readNew(first: Source): Promise<[Source, Read]> {
    const [, content] = await this.read(first);
    const reading = this.job.improve?.(content);
    return reading ? this.read({ ...first, reading }) : [first, content];
  }

  /** Changes the work only once the files have proved readable. Of two attempts, the later wins. */
  private async attempt(
    given: readonly File[],
    read: () => Promise<[Source, Read]>,
  ): Promise<void> {
    const files = [...given];
    [this.opening.value, this.tried] = [files, undefined];
    const finish = await Promise.resolve(this.restored)
      .then(read)
      .then(
        (found) => () => this.accept(...found),
        (error: unknown) => () => {
          const [source, name] = [this.tried, files[failureOf(error).file ?? -1]?.name];
          const offer = (remedy: Doubt["remedy"]): Action[] =>
            source ? this.actionsFor(source, remedy, undefined) : [];
          const retry = (): void => void this.attempt(given, read);
          this.notices.show(...errorNotices(error, { name: name ?? namesOf(files), offer, retry }));
        },
      );
    if (this.opening.value !== files) return;
    batch(() => {
      finish();
      this.opening.value = undefined;
    });
  }

  private accept(source: Source, content: Read): void {
    const [last, old] = [this.work.value ?? this.job.example(), this.reader.answer.value];
    const isNew = source.files !== last.files;
    const editsFit = !isNew && old?.rows === content.rows && old.columns === content.columns;
    this.reader.learn({ question: source, answer: content });
    this.history.push({
      ...source,
      edits: editsFit ? last.edits : this.job.noEdits,
      settings: isNew ? this.job.settingsFor(source, last) : last.settings,
    });
  }

  private actionsFor(source: Source, remedy: Doubt["remedy"], content: Read | undefined): Action[] {
    const found = remedy ? (this.job.fixesFor?.(remedy, content) ?? fixesFor(remedy)) : [];
    if (!remedy && content?.isText) found.push({ label: "Read it another way…" });
    return found.map(({ label, change }) => ({
      label,
      run: () => {
        if (change) this.reread({ files: source.files, reading: { ...source.reading, ...change } });
        else this.asking.value = { source, option: remedy?.option };
      },
    }));
  }

  private tellOf(source: Source, content: Read): void {
    const doubts = content.doubts.map((doubt) =>
      doubtNotice(doubt, doubt.name, (remedy) => this.actionsFor(source, remedy, content)),
    );
    this.notices.show(...this.job.notes(source, content), ...doubts);
  }
}
