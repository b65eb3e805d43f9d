import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatError, getMessage } from '../locales/translate.ts';
import { usePopupState } from './state.ts';

export interface ActionResult {
  message?: string;
  undo?(): Promise<unknown>;
}

/** Runs `action`, reloads the stored data whether it succeeded or not, and reports the result. */
export type RunAction = (action: () => Promise<ActionResult>) => Promise<void>;

/** Returns a function that runs actions, and the status area with their messages and the Undo button. */
export function useActions(maxUndoDepth = Infinity): [runAction: RunAction, statusArea: VNode] {
  const { refreshState } = usePopupState();
  const [status, setStatus] = useState({ message: '', isError: false });
  const [undoStack, setUndoStack] = useState<ActionResult[]>([]);
  const [pendingCount, setPendingCount] = useState(0);
  const undoable = undoStack.at(-1);

  async function runAction(action: () => Promise<ActionResult>): Promise<void> {
    setPendingCount((count) => count + 1);
    const [outcome] = await Promise.allSettled([action()]);
    await refreshState();
    setPendingCount((count) => count - 1);
    if (outcome.status === 'rejected') return setStatus({ message: formatError(outcome.reason), isError: true });
    const result = outcome.value;
    if (result.undo) setUndoStack((stack) => [...stack, result].slice(-maxUndoDepth));
    setStatus({ message: result.undo ? '' : (result.message ?? ''), isError: false });
  }

  async function undoLatest(): Promise<ActionResult> {
    await undoable?.undo?.();
    setUndoStack((stack) => stack.filter((result) => result !== undoable));
    return { message: getMessage('undone') };
  }

  const statusArea = (
    <div role="status" class={pendingCount > 0 ? 'busy' : undefined}>
      {status.message && <p class={status.isError ? 'error' : undefined}>{status.message}</p>}
      {undoable && (
        <p class="row">
          <span>{undoable.message}</span>
          <button type="button" class="undo" onClick={() => pendingCount === 0 && runAction(undoLatest)}>
            {getMessage('undo')}
          </button>
        </p>
      )}
    </div>
  );
  return [runAction, statusArea];
}
