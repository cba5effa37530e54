import { signal } from "@preact/signals";
import { CircleAlert, Info, X } from "lucide-preact";
import type { JSX } from "preact";
import { Button, IconButton } from "./buttons";

export interface Action {
  label: string;
  run: () => void;
}

export interface Notice {
  kind: "error" | "note";
  text: string;
  actions?: readonly Action[];
}

/** The messages of one view. Each stays until it is dismissed or the next ones replace it. */
export class Notices {
  readonly list = signal<readonly Notice[]>([]);

  show(...notices: Notice[]): void {
    this.list.value = notices;
  }

  dismiss(notice: Notice): void {
    this.list.value = this.list.value.filter((other) => other !== notice);
  }
}

function NoticeRow({ notice, from }: { notice: Notice; from: Notices }): JSX.Element {
  const isError = notice.kind === "error";
  return (
    <div class={`notice ${notice.kind}`} role={isError ? "alert" : undefined}>
      {isError ? <CircleAlert size={18} /> : <Info size={18} />}
      <div>
        <p>{notice.text}</p>
        {notice.actions?.map(({ label, run }) => (
          <Button key={label} onClick={run}>
            {label}
          </Button>
        ))}
      </div>
      <IconButton icon={X} label="Dismiss" onClick={() => from.dismiss(notice)} />
    </div>
  );
}

export function NoticeList({ sources }: { sources: readonly Notices[] }): JSX.Element {
  return (
    <div class="notices" aria-live="polite">
      {sources.flatMap((source) =>
        source.list.value.map((notice) => (
          <NoticeRow key={notice.text} notice={notice} from={source} />
        )),
      )}
    </div>
  );
}
