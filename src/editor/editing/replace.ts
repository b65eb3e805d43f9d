// Applies a list of edits to a field step by step, verifies each step, and restores the caret.
import { applyEdits, type Edit, getLengthDelta } from '../../text/edits.ts';
import type { Span } from '../../text/span.ts';
import { getRoot, isTextControl, sleep } from '../dom.ts';
import type { Field, Step } from '../fields/field.ts';
import { saveScrollPositions } from '../layout/scrolling.ts';
import { expandToLines, mapSelection, rebaseSelection, rebaseSpan, relocateSpan } from '../state/spans.ts';
import {
  closeUndoStep,
  insertText,
  isSlate,
  keepsCaret,
  selectAndWait,
  selectBeforeInput,
  waitForReactRender,
} from './insert-text.ts';
import { KeyBuffer } from './key-buffer.ts';
import { type Checkpoint, hashText } from './undo-journal.ts';
import { isSelected, onUserInput, selectImmediately } from './user-input.ts';

const RENDER_DELAYS_MS = [0, 10, 40, 100, 250];
/** The steps in a text control run back to back for this long, before the page gets its thread again. */
const TIME_SLICE_MS = 30;
/** A change by the page, or a late render by the editor, may move a selection that was just set. */
const MAX_SELECTION_ATTEMPT_COUNT = 3;

/**
 * - `stale`: the text of an edit has changed since it was checked.
 * - `interrupted`: the user typed or clicked.
 * - `refused`: the editor did not take a step, and its text is as before that step.
 * - `altered`: the editor made something else of a step, which could not be reverted.
 * - `too-long`: the result would exceed `maxlength`.
 */
export type ReplaceStatus = 'done' | 'stale' | 'interrupted' | 'refused' | 'altered' | 'too-long';

export interface ReplaceResult {
  status: ReplaceStatus;
  appliedCount: number;
}

export interface ReplaceOptions {
  /** The selection, which is moved through the edits. */
  caret: Span;
  /** States that the field has the focus, and that the editor's own selection is `caret`. */
  isTyping: boolean;
  /** Called as soon as the user can undo the steps, which may be a frame before the result. */
  recordCheckpoints(checkpoints: Checkpoint[]): void;
}

/** The browser would truncate the replacement. */
function exceedsMaxLength({ element }: Field, text: string, steps: readonly Step[]): boolean {
  if (!isTextControl(element) || element.maxLength < 0) return false;
  let { length } = text;
  return steps.some((step) => {
    length += getLengthDelta(step);
    return length > element.maxLength;
  });
}

/** Whether `actual` is `expected`, but for concurrent changes within other lines than that of `edit`. */
function containsEdit(actual: string, expected: string, edit: Edit): boolean {
  if (actual === expected) return true;
  const line = expandToLines(expected, { start: edit.start, end: edit.start + edit.replacement.length });
  const relocated = relocateSpan(line, expected, actual);
  if (!relocated) return false;
  const { start, end } = expandToLines(actual, relocated);
  return end - start === line.end - line.start && actual.split('\n').length >= expected.split('\n').length;
}

class Replacement {
  readonly #field: Field;
  readonly #edits: readonly Edit[];
  readonly #caret: Span;
  readonly #isTyping: boolean;
  readonly #recordCheckpoints: () => void;
  readonly #interruption = new AbortController();
  readonly #keyBuffer: KeyBuffer;
  readonly #checkpoints: Checkpoint[] = [];
  /** The text after the completed steps, had the page changed nothing meanwhile. Steps refer to it. */
  #plannedText: string;
  #appliedCount = 0;
  #isCaretRestored = false;
  /** The step that has been inserted but not yet verified. */
  #unverified: { step: Step; edit: Edit; isApplied(): boolean } | null = null;
  #sliceStartTime = performance.now();

  constructor(
    field: Field,
    text: string,
    edits: readonly Edit[],
    { caret, isTyping, recordCheckpoints }: ReplaceOptions,
  ) {
    this.#isTyping = isTyping;
    this.#recordCheckpoints = () => recordCheckpoints(this.#checkpoints);
    this.#field = field;
    this.#plannedText = text;
    this.#edits = edits;
    this.#caret = caret;
    this.#keyBuffer = new KeyBuffer(field);
  }

  async run(steps: readonly Step[]): Promise<ReplaceResult> {
    const field = this.#field;
    const restoreScrollPositions = saveScrollPositions(field.element);
    onUserInput(this.#interruption.signal, (event) => this.#onUserInput(event));
    field.element.focus({ preventScroll: true });
    let status: ReplaceStatus;
    try {
      status = await this.#runSteps(steps);
      this.#recordCheckpoints();
      if (!this.#isInterrupted) await this.#restoreCaret();
      if (!this.#isInterrupted && this.#keyBuffer.isEmpty) await restoreScrollPositions(this.#interruption.signal);
      await this.#keyBuffer.replayAll();
    } finally {
      this.#interruption.abort();
    }
    return { status, appliedCount: this.#appliedCount };
  }

  async #runSteps(steps: readonly Step[]): Promise<ReplaceStatus> {
    if (!this.#isTyping && isSlate(this.#field)) await this.#syncSlateSelection();
    this.#addCheckpoint();
    for (const [index, step] of steps.entries()) {
      // A word at the edge of a link takes several steps, and is garbled between them.
      const isMidWord = steps[index - 1]?.editCount === 0;
      if (!isMidWord && !this.#keyBuffer.isEmpty) return 'interrupted';
      const status = await this.#runStep(step, index === steps.length - 1);
      if (status !== 'done') return isMidWord ? 'altered' : status;
    }
    return 'done';
  }

  /** Slate ignores `targetRanges` until it has taken and rendered the DOM selection, which it does up to 100 ms late. */
  async #syncSlateSelection(): Promise<void> {
    // The first round has no effect if an earlier change is not yet rendered.
    for (let round = 0; round < 2 && !this.#isInterrupted; round++) {
      selectBeforeInput(this.#field, this.#getCaret());
      await waitForReactRender();
    }
  }

  async #restoreCaret(): Promise<void> {
    for (let attempt = 0; attempt < MAX_SELECTION_ATTEMPT_COUNT && !this.#isInterrupted; attempt++) {
      await selectAndWait(this.#field, this.#getCaret());
      if (isSelected(this.#field, this.#getCaret())) break;
    }
    this.#isCaretRestored = true;
  }

  get #isInterrupted(): boolean {
    return this.#interruption.signal.aborted;
  }

  /** Input that is not held back would overwrite the selected word, so the caret is restored before it takes effect. */
  #onUserInput(event: Event): void {
    const field = this.#field;
    const isSettled = this.#isCaretRestored && this.#keyBuffer.isEmpty;
    if (!isSettled && this.#keyBuffer.hold(event)) return;
    // Until the editor has rendered a step, its selection cannot be set.
    if (this.#unverified?.isApplied() === false && this.#keyBuffer.holdPaste(event)) return;
    this.#interruption.abort();
    this.#verifyStep();
    this.#recordCheckpoints();
    if (!this.#isCaretRestored) selectBeforeInput(field, this.#getCaret());
    this.#keyBuffer.flush();
  }

  #getCaret(): Span {
    const appliedEdits = this.#edits.slice(this.#edits.length - this.#appliedCount);
    return rebaseSelection(mapSelection(this.#caret, appliedEdits), this.#plannedText, this.#field.readText());
  }

  #addCheckpoint(step?: Edit): void {
    this.#checkpoints.push({ textHash: hashText(this.#field.readText()), caret: this.#getCaret().end, step });
  }

  /** Records the unverified step as complete if the field shows it. */
  #verifyStep(): boolean {
    if (!this.#unverified?.isApplied()) return false;
    const { step, edit } = this.#unverified;
    this.#unverified = null;
    this.#plannedText = applyEdits(this.#plannedText, [step]);
    this.#appliedCount += step.editCount;
    this.#addCheckpoint(edit);
    return true;
  }

  /** Selects the span of `step`, which refers to `baseText`, and returns it as an edit of the current text. */
  async #selectStep(step: Edit, baseText: string): Promise<Edit | ReplaceStatus> {
    const field = this.#field;
    for (let attempt = 0; attempt < MAX_SELECTION_ATTEMPT_COUNT; attempt++) {
      const text = field.readText();
      const edit = rebaseSpan(step, baseText, text);
      if (this.#isInterrupted) return 'interrupted';
      if (!edit) return 'stale';
      if (keepsCaret(field, edit)) return edit;
      await selectAndWait(field, edit);
      if (this.#isInterrupted) return 'interrupted';
      const current = rebaseSpan(edit, text, field.readText());
      const hasFocus = getRoot(field.element).activeElement === field.element;
      if (current && hasFocus && isSelected(field, current)) return current;
    }
    return 'refused';
  }

  async #runStep(step: Step, isLast: boolean): Promise<ReplaceStatus> {
    const field = this.#field;
    closeUndoStep(field);
    const edit = await this.#selectStep(step, this.#plannedText);
    if (typeof edit === 'string') return edit;
    const before = field.readText();
    const expected = applyEdits(before, [edit]);
    this.#unverified = { step, edit, isApplied: () => containsEdit(field.readText(), expected, edit) };
    insertText(field, edit);
    closeUndoStep(field);
    // Chromium fixes the position of text from an input method before `beforeinput`, so the caret must be back at once.
    if (isTextControl(field.element) && isLast && this.#unverified.isApplied())
      selectImmediately(field, mapSelection(this.#caret, this.#edits));
    const isInSlice = isTextControl(field.element) && performance.now() - this.#sliceStartTime < TIME_SLICE_MS;
    if (isInSlice && !isLast && this.#verifyStep()) return 'done';
    for (const delayMs of RENDER_DELAYS_MS) {
      await sleep(delayMs);
      this.#sliceStartTime = performance.now();
      if (this.#verifyStep() || !this.#unverified) return 'done';
    }
    this.#unverified = null;
    if (this.#isInterrupted) return 'interrupted';
    const isIntact = (): boolean => containsEdit(field.readText(), before, { ...edit, replacement: '' });
    if (!isIntact()) await this.#revertStep(edit, before);
    return isIntact() ? 'refused' : 'altered';
  }

  /** Retypes the span of `edit` as it was in `before`. Changes outside that span are left to the editor's undo. */
  async #revertStep({ start, end }: Edit, before: string): Promise<void> {
    const text = this.#field.readText();
    const inverse = { start, end: end + text.length - before.length, replacement: before.slice(start, end) };
    if (inverse.end < start || applyEdits(text, [inverse]) !== before) return;
    const edit = await this.#selectStep(inverse, text);
    if (typeof edit === 'string') return;
    insertText(this.#field, edit);
    await sleep(RENDER_DELAYS_MS[2]);
  }
}

/** Applies `edits`, which refer to the field's current text. */
export async function replaceText(
  field: Field,
  edits: readonly Edit[],
  options: ReplaceOptions,
): Promise<ReplaceResult> {
  const text = field.readText();
  const steps = field.planSteps(edits);
  if (!steps || exceedsMaxLength(field, text, steps)) {
    return { status: steps ? 'too-long' : 'refused', appliedCount: 0 };
  }
  return new Replacement(field, text, edits, options).run(steps);
}
