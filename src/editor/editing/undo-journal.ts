import type { Edit } from '../../text/edits.ts';
import { addListener, getRoot, onAbort, Timer } from '../dom.ts';
import type { Field } from '../fields/field.ts';
import type { EditCause } from './edit-source.ts';
import { KeyBuffer } from './key-buffer.ts';
import { isSelected, isUserEvent, onUserInput, selectImmediately } from './user-input.ts';

const MAX_ENTRY_COUNT = 100;
/** An editor may render an undo, and then restore its own selection, in a later task. */
const SETTLE_DELAYS_MS = [0, 10, 40, 100];

/** The field before a fix, or after one of its steps. */
export interface Checkpoint {
  textHash: number;
  caret: number;
  /** The edit that led here from the previous checkpoint. */
  step?: Edit;
}

interface Traversal {
  checkpoints: Checkpoint[];
  target: Checkpoint;
  repeat?: () => void;
  /** The checkpoint from which `repeat` was last called. */
  repeatedFrom?: Checkpoint;
  abortController: AbortController;
}

/** FNV-1a. Hashes stand for the texts, of which a long draft would need a copy for each step. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

function findCheckpoint(checkpoints: Checkpoint[], textHash: number): number {
  return checkpoints.findIndex((checkpoint) => checkpoint.textHash === textHash);
}

/**
 * Makes the steps of one fix undo and redo together, and then restores the caret. Browsers and editors instead leave
 * the replaced text selected, so that the next key erases it.
 */
export class UndoJournal {
  readonly #field: Field;
  readonly #timer: Timer;
  readonly #keyBuffer: KeyBuffer;
  #entries: Checkpoint[][] = [];
  #traversal: Traversal | null = null;

  constructor(field: Field, signal: AbortSignal) {
    this.#field = field;
    this.#timer = new Timer(signal);
    this.#keyBuffer = new KeyBuffer(field);
    addListener(field.element, 'blur', signal, () => this.#endTraversal());
    addListener<InputEvent>(field.element, 'beforeinput', signal, (event) => this.#onBeforeInput(event));
    onAbort(signal, () => this.#endTraversal());
  }

  record(checkpoints: Checkpoint[]): void {
    if (checkpoints.length > 1 && checkpoints !== this.#entries.at(-1))
      this.#entries = [...this.#entries.slice(1 - MAX_ENTRY_COUNT), checkpoints];
  }

  /** An undo from the page's own toolbar has the origin `page` and cannot be repeated. */
  onEdit(before: string, after: string, { origin, repeat }: EditCause): void {
    if (origin !== 'undo' && origin !== 'page') this.#endTraversal();
    else if (this.#traversal) this.#scheduleAdvance();
    else if (this.#entries.length > 0) this.#startTraversal(hashText(before), hashText(after), repeat);
  }

  #startTraversal(hashBefore: number, hashAfter: number, repeat: EditCause['repeat']): void {
    const { element } = this.#field;
    if (getRoot(element).activeElement !== element) return;
    for (const checkpoints of this.#entries.toReversed()) {
      const [from, to] = [hashBefore, hashAfter].map((hash) => findCheckpoint(checkpoints, hash));
      if (from < 0 || to < 0) continue;
      const target = checkpoints[repeat ? (to < from ? 0 : checkpoints.length - 1) : to];
      const abortController = new AbortController();
      this.#traversal = { checkpoints, target, repeat, abortController };
      onUserInput(abortController.signal, async (event) => {
        if (this.#keyBuffer.hold(event)) return;
        await this.#advance();
        this.#keyBuffer.flush();
        this.#endTraversal();
      });
      this.#scheduleAdvance();
      return;
    }
  }

  #scheduleAdvance(delayIndex = 0): void {
    this.#timer.start(SETTLE_DELAYS_MS[delayIndex], async () => {
      if (delayIndex + 1 < SETTLE_DELAYS_MS.length) this.#scheduleAdvance(delayIndex + 1);
      await this.#advance();
      if (!this.#timer.isPending) this.#endTraversal();
    });
  }

  /** Repeats the undo, then positions the caret. It awaits only microtasks, so it ends before a pending key acts. */
  async #advance(): Promise<void> {
    for (let traversal = this.#traversal; traversal; traversal = this.#traversal) {
      const { checkpoints, target } = traversal;
      const index = findCheckpoint(checkpoints, hashText(this.#field.readText()));
      const current = checkpoints[index];
      if (!current) return this.#endTraversal();
      if (current === target || current === traversal.repeatedFrom) {
        const caret = { start: current.caret, end: current.caret };
        if (!isSelected(this.#field, caret)) selectImmediately(this.#field, caret);
        return;
      }
      traversal.repeatedFrom = current;
      await this.#selectStep(checkpoints, index, target === checkpoints[0]);
      traversal.repeat?.();
      // Lets an editor render.
      await null;
    }
  }

  /** A mention plug-in for a textarea infers each change from the selection before it, and else drops mentions. */
  #selectStep(checkpoints: Checkpoint[], index: number, isUndo: boolean): void {
    const step = checkpoints[isUndo ? index : index + 1]?.step;
    if (!step || this.#field.findMentionSpans().length === 0) return;
    selectImmediately(this.#field, {
      start: step.start,
      end: isUndo ? step.start + step.replacement.length : step.end,
    });
  }

  #onBeforeInput(event: InputEvent): void {
    const field = this.#field;
    if (!isUserEvent(event) || !event.inputType.startsWith('history') || field.findMentionSpans().length === 0) return;
    const [text, selection] = [field.readText(), field.getSelection()];
    const textHash = hashText(text);
    const isUndo = event.inputType === 'historyUndo';
    const getBoundary = (checkpoints: Checkpoint[]): Checkpoint | undefined => checkpoints.at(isUndo ? -1 : 0);
    const checkpoints = this.#entries.findLast((entry) => getBoundary(entry)?.textHash === textHash);
    if (!checkpoints || !selection) return;
    this.#selectStep(checkpoints, isUndo ? checkpoints.length - 1 : 0, isUndo);
    // The browser's history may have had nothing to apply.
    this.#timer.start(0, () => field.readText() === text && selectImmediately(field, selection));
  }

  #endTraversal(): void {
    if (!this.#traversal) return;
    const { abortController } = this.#traversal;
    this.#traversal = null;
    this.#timer.cancel();
    void this.#keyBuffer.replayAll().finally(() => abortController.abort());
  }
}
