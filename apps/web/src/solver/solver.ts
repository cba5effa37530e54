import { signal } from "@preact/signals";
import type { Calls } from "./calls";
import type { Attachment, Failure, Request, Response } from "./messages";

/** Work that takes longer than this shows its progress, and gives way to newer work. */
const slowMilliseconds = 300;

export class Cancelled extends Error {}

/** The solver's download failed, so the same call may well succeed later. */
export class NotLoaded extends Error {
  constructor() {
    super("the solver could not load; check the connection");
  }
}

export class SolverError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.text);
  }
}

export interface Reply<Result> {
  result: Result;
  bytes: ArrayBuffer;
}

interface Pending {
  request: Request;
  resolve: (reply: Reply<unknown>) => void;
  reject: (error: Error) => void;
}

/** The C++ library in a worker of its own. Calls run one after another. */
export class Solver {
  readonly isBusy = signal(false);
  /** Set while a call has been running for long enough to tell the user. */
  readonly isSlow = signal(false);
  /** The share done of the running call, where the library reports it. */
  readonly progress = signal<number | undefined>(undefined);

  private worker: Worker | undefined;
  private queue: Pending[] = [];
  private slowTimer: number | undefined;

  call<Name extends keyof Calls>(
    name: Name,
    parameters: Calls[Name]["parameters"],
    attachments: Attachment[] = [],
  ): Promise<Reply<Calls[Name]["result"]>> {
    return new Promise<Reply<unknown>>((resolve, reject) => {
      this.queue.push({ request: { name, parameters, attachments }, resolve, reject });
      if (this.queue.length === 1) this.sendNext();
    }) as Promise<Reply<Calls[Name]["result"]>>;
  }

  /** Loads the library ahead of the first call. */
  warmUp(): Worker {
    if (this.worker) return this.worker;
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = (event: MessageEvent<Response>) => this.receive(event.data);
    worker.onerror = () => this.stop(new NotLoaded());
    return (this.worker = worker);
  }

  /** Ends the running call and the waiting ones, which all reject with `Cancelled`. */
  cancel(): void {
    if (this.queue.length > 0) this.stop(new Cancelled());
  }

  private stop(reason: Error): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
    for (const pending of this.queue.splice(0)) pending.reject(reason);
    this.sendNext();
  }

  private sendNext(): void {
    const next = this.queue[0];
    clearTimeout(this.slowTimer);
    this.isSlow.value = false;
    this.progress.value = undefined;
    this.isBusy.value = next !== undefined;
    if (next) this.warmUp().postMessage(next.request);
  }

  private receive(response: Response): void {
    switch (response.kind) {
      case "started":
        clearTimeout(this.slowTimer);
        this.slowTimer = window.setTimeout(() => (this.isSlow.value = true), slowMilliseconds);
        return;
      case "progress":
        this.progress.value = response.share;
        return;
      case "not loaded":
        this.stop(new NotLoaded());
        return;
      case "crash":
        this.stop(new Error(response.message));
        return;
      case "result":
        this.queue.shift()?.resolve(response);
        break;
      case "failure":
        this.queue.shift()?.reject(new SolverError(response.failure));
    }
    this.sendNext();
  }
}

/** Any error, in the form of the library's own. */
export function failureOf(error: unknown): Failure {
  if (error instanceof SolverError) return error.failure;
  return { text: error instanceof Error ? error.message : String(error) };
}
