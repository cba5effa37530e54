import { ClipboardPaste, Undo2, Upload } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Outcome } from "../solver/follower";
import type { Solver } from "../solver/solver";
import { Button, IconButton } from "./buttons";
import { isTyping, textFile, useIntake } from "./intake";
import { NoticeList, type Notices } from "./notices";

interface WorkspaceProps {
  title: string;
  toolbar: ComponentChildren;
  stage: ComponentChildren;
  /** The side panel. */
  children: ComponentChildren;
  notices: Notices;
  solvers: readonly Solver[];
  /** Whether what is shown lags behind what was asked. */
  isBehind: boolean;
  dropHint: string;
  onFiles: (files: File[]) => void;
  onUndo: () => void;
}

/** The frame of every view: a stage with its tools, and a panel with the answer and options. */
export function Workspace(props: WorkspaceProps): JSX.Element {
  const isDragging = useIntake(props.onFiles);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || isTyping(event)) return;
      event.preventDefault();
      props.onUndo();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [props.onUndo]);
  const isBusy = props.isBehind || props.solvers.some((solver) => solver.isBusy.value);
  return (
    <main class="workspace" aria-busy={isBusy}>
      <h1 class="visually-hidden">{props.title}</h1>
      <div class="stage">
        <div class="toolbar">{props.toolbar}</div>
        <div class="stage-body">
          {props.stage}
          <Progress solvers={props.solvers} />
        </div>
        <NoticeList notices={props.notices} />
      </div>
      <aside class="panel">{props.children}</aside>
      {isDragging && (
        <div class="drop-hint">
          <Upload size={36} aria-hidden />
          {props.dropHint}
        </div>
      )}
    </main>
  );
}

/** The right end of a toolbar: a view's own buttons, if any, and then Undo. */
export function ToolbarEnd(props: {
  canUndo: boolean;
  onUndo: () => void;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="toolbar-end">
      {props.children}
      <IconButton icon={Undo2} label="Undo" disabled={!props.canUndo} onClick={props.onUndo} />
    </div>
  );
}

function Progress({ solvers }: { solvers: readonly Solver[] }): JSX.Element | null {
  const solver = solvers.find(({ isSlow }) => isSlow.value);
  if (!solver) return null;
  const share = solver.progress.value;
  return (
    <div class="progress" role="status">
      Working
      {share ? <progress key="known" value={share} /> : <progress key="unknown" />}
      <Button onClick={() => solver.cancel()}>Cancel</Button>
    </div>
  );
}

export function Section(props: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="section">
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

interface AnswerCardProps<Answer> {
  title: string;
  outcome: Outcome<Answer> | undefined;
  onRetry: () => void;
  children: (answer: Answer) => ComponentChildren;
}

/** An answer, or the reason why there is none. */
export function AnswerCard<Answer>(props: AnswerCardProps<Answer>): JSX.Element {
  const { outcome } = props;
  return (
    <section class="answer" aria-label="Answer" aria-live="polite">
      <h2>{props.title}</h2>
      {outcome === undefined && <p class="headline pending">Solving…</p>}
      {outcome?.kind === "answer" && props.children(outcome.answer)}
      {outcome?.kind === "cancelled" && (
        <>
          <p class="headline">Cancelled</p>
          <Button onClick={props.onRetry}>Solve again</Button>
        </>
      )}
      {outcome && "message" in outcome && (
        <>
          <p class="headline">{outcome.kind === "error" ? "Cannot solve this" : "No answer"}</p>
          <p class="sentence">{outcome.message}</p>
        </>
      )}
    </section>
  );
}

export function Facts({ facts }: { facts: Record<string, string> }): JSX.Element {
  return (
    <dl class="facts">
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A place to paste or type, for phones, which offer Paste only in a text field. */
export function PasteButton(props: {
  example: string;
  onFiles: (files: File[]) => void;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const text = useRef<HTMLTextAreaElement>(null);
  return (
    <>
      <Button icon={ClipboardPaste} onClick={() => dialog.current?.showModal()}>
        Paste
      </Button>
      <dialog ref={dialog} aria-label="Paste or type">
        <form method="dialog" onSubmit={() => props.onFiles([textFile(text.current?.value ?? "")])}>
          <h2>Paste or type</h2>
          <textarea
            ref={text}
            aria-label="Text"
            rows={10}
            wrap="off"
            spellcheck={false}
            placeholder={props.example}
          />
          <div class="actions">
            <Button onClick={() => dialog.current?.close()}>Close</Button>
            <button class="button primary">Read</button>
          </div>
        </form>
      </dialog>
    </>
  );
}
