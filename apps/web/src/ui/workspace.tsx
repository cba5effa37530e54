import { Redo2, Undo2, Upload } from "lucide-preact";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Solver } from "../solver/solver";
import type { Undoable } from "../state/history";
import { storageNotices, unfinishedWrites } from "../state/keeper";
import { Button, ToolButton } from "./buttons";
import { useIntake } from "./intake";
import { isTyping, keyOf } from "./keys";
import { NoticeList, type Notices } from "./notices";

interface WorkspaceProps {
  title: string;
  tools: ComponentChildren;
  stage: ComponentChildren;
  answer: ComponentChildren;
  /** The options. */
  children: ComponentChildren;
  history: Undoable;
  notices: Notices;
  solvers: readonly Solver[];
  onCancel: () => void;
  /** Whether what is shown lags behind what was asked. It is then faded. */
  isStale: boolean;
  /** Whether other work is under way, which outdates nothing. */
  isBusy?: boolean;
  dropHint: string;
  onFiles: (files: File[]) => void;
}

function useUndoKeys(history: Undoable): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
      if (!isCommand || isTyping(event) || document.querySelector("dialog[open]")) return;
      const steps = { z: event.shiftKey ? history.redo : history.undo, y: history.redo };
      const key = keyOf(event);
      if (key !== "z" && key !== "y") return;
      event.preventDefault();
      steps[key]();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [history]);
}

export function focusStage(): void {
  const stage = document.querySelector<HTMLElement>("[role=application], [role=grid]");
  stage?.focus({ preventScroll: true });
}

/** When the control with the focus goes, as Dismiss does, the picture or the board takes over. */
function useFocusFallback(main: RefObject<HTMLElement>): void {
  useEffect(() => {
    let focused: Element | null = null;
    const observer = new MutationObserver(() => {
      if (focused && !focused.isConnected && document.activeElement === document.body) focusStage();
    });
    main.current?.addEventListener("focusin", () => (focused = document.activeElement));
    if (main.current) observer.observe(main.current, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
}

/** The frame of every view: a stage with its tools, the answer, and a panel of options. */
export function Workspace(props: WorkspaceProps): JSX.Element {
  const { history, solvers, isStale } = props;
  const main = useRef<HTMLElement>(null);
  const isDragging = useIntake(props.onFiles);
  useUndoKeys(history);
  useFocusFallback(main);
  const isBusy = [
    isStale,
    props.isBusy,
    unfinishedWrites.value > 0,
    ...solvers.map((solver) => solver.isBusy.value),
  ].some(Boolean);
  return (
    <main ref={main} class={isStale ? "workspace stale" : "workspace"} aria-busy={isBusy}>
      <h1 class="visually-hidden">{props.title}</h1>
      <div class="stage">
        <div class="toolbar">
          {props.tools}
          <div class="toolbar-end">
            <ToolButton
              icon={Undo2}
              label="Undo"
              disabled={!history.canUndo.value}
              onClick={history.undo}
            />
            <ToolButton
              icon={Redo2}
              label="Redo"
              disabled={!history.canRedo.value}
              onClick={history.redo}
            />
          </div>
        </div>
        <div class="stage-body">
          {props.stage}
          <Progress solvers={solvers} onCancel={props.onCancel} />
        </div>
        <NoticeList sources={[storageNotices, props.notices]} />
      </div>
      {props.answer}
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

function Progress(props: Pick<WorkspaceProps, "solvers" | "onCancel">): JSX.Element | null {
  const solver = props.solvers.find(({ isSlow }) => isSlow.value);
  if (!solver) return null;
  const share = solver.progress.value;
  return (
    <div class="progress" role="status">
      Working
      {share ? <progress key="known" value={share} /> : <progress key="unknown" />}
      <Button onClick={props.onCancel}>Cancel</Button>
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

/** What the colours on the stage mean: for each meaning, a CSS background. */
export function Key({ entries }: { entries: Record<string, string | false> }): JSX.Element {
  return (
    <div class="key">
      {Object.entries(entries).map(
        ([meaning, background]) =>
          background && (
            <span key={meaning}>
              <i style={{ background }} />
              {meaning}
            </span>
          ),
      )}
    </div>
  );
}
