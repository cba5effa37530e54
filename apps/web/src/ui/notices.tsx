import { signal } from "@preact/signals";
import { CircleAlert, Info, X } from "lucide-preact";
import type { JSX } from "preact";
import type { Doubt } from "../solver/calls";
import { Cancelled, describeError } from "../solver/solver";
import { Button, IconButton } from "./buttons";
import { wordDoubt } from "./doubts";

export interface Notice {
  kind: "error" | "note";
  text: string;
  action?: { label: string; run: () => void };
}

/** The messages of one view. Each stays until it is dismissed or the next ones replace it. */
export class Notices {
  readonly list = signal<readonly Notice[]>([]);

  show(...notices: Notice[]): void {
    this.list.value = notices;
  }

  /** A reader's warnings about a file. */
  static about(fileName: string, warnings: readonly Doubt[]): Notice[] {
    return warnings.map((doubt) => {
      const place = doubt.line === undefined ? fileName : `${fileName}:${doubt.line}`;
      return { kind: "note", text: `${place}: ${wordDoubt(doubt.text, doubt.remedy)}` };
    });
  }

  showWarnings(fileName: string, warnings: readonly Doubt[]): void {
    this.show(...Notices.about(fileName, warnings));
  }

  showError(error: unknown, fileName?: string): void {
    if (error instanceof Cancelled) return;
    this.show({ kind: "error", text: describeError(error, fileName) });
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
