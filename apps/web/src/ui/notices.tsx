import { signal } from "@preact/signals";
import { CircleAlert, Info, X } from "lucide-preact";
import type { JSX } from "preact";
import type { Doubt } from "../solver/calls";
import { Cancelled, describeError, SolverError } from "../solver/solver";
import { Button, IconButton } from "./buttons";
import { wordDoubt } from "./doubts";
import type { Opener } from "./table-options";

export interface Notice {
  kind: "error" | "note";
  text: string;
  action?: { label: string; run: () => void } | undefined;
}

/** The messages of one view. Each stays until it is dismissed or the next ones replace it. */
export class Notices {
  readonly list = signal<readonly Notice[]>([]);

  show(...notices: Notice[]): void {
    this.list.value = notices;
  }

  /** A reader's doubts about a file. With an `opener`, a remedy comes as a button too. */
  static about(fileName: string, warnings: readonly Doubt[], opener?: Opener): Notice[] {
    return warnings.map(({ text, line, remedy }) => {
      const place = line === undefined ? fileName : `${fileName}:${line}`;
      const action = opener?.button(remedy);
      return { kind: "note", text: `${place}: ${wordDoubt(text, remedy)}`, action };
    });
  }

  showWarnings(fileName: string, warnings: readonly Doubt[], opener?: Opener): void {
    this.show(...Notices.about(fileName, warnings, opener));
  }

  showError(error: unknown, fileName?: string, opener?: Opener): void {
    if (error instanceof Cancelled) return;
    const action = error instanceof SolverError ? opener?.button(error.failure.remedy) : undefined;
    this.show({ kind: "error", text: describeError(error, fileName), action });
  }

  dismiss(notice: Notice): void {
    this.list.value = this.list.value.filter((other) => other !== notice);
  }
}

export function NoticeList({ notices }: { notices: Notices }): JSX.Element {
  return (
    <div class="notices" aria-live="polite">
      {notices.list.value.map((notice) => (
        <div
          key={notice.text}
          class={`notice ${notice.kind}`}
          role={notice.kind === "error" ? "alert" : undefined}
        >
          {notice.kind === "error" ? <CircleAlert size={18} /> : <Info size={18} />}
          <p>{notice.text}</p>
          {notice.action && <Button onClick={notice.action.run}>{notice.action.label}</Button>}
          <IconButton icon={X} label="Dismiss" onClick={() => notices.dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
