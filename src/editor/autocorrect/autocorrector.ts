import { type Edit, getLengthDelta } from '../../text/edits.ts';
import type { Span } from '../../text/span.ts';
import { cancelEvent, onAbort, sleep } from '../dom.ts';
import { isSelected, onUserInput } from '../editing/user-input.ts';
import type { FieldServices } from '../field-services.ts';
import type { FixRunner } from '../fix-runner.ts';
import type { keepCaretVisible } from '../layout/caret-scrolling.ts';
import type { FieldState } from '../state/field-state.ts';
import { filterProseEdits } from '../state/fixes.ts';
import { shiftSpan } from '../state/spans.ts';
import { allowsAutocorrect } from './field-purpose.ts';
import type { CorrectionMarks, InverseEdit } from './marks.ts';
import { RecentInput } from './recent-input.ts';
import { findTerminator, getPrecedingText, hasLetterBoundaries } from './word-ends.ts';

const INPUT_POLL_INTERVAL_MS = 4;

/** The code that shows a correction. It is loaded with the panels. */
export interface CorrectionUi {
  marks: CorrectionMarks;
  keepCaretVisible: typeof keepCaretVisible;
}

type LoadUi = () => Promise<CorrectionUi | undefined>;

/** Lower-cased words whose correction the user reverted, in any field of this document. */
const revertedWords = new Set<string>();

/** "Correct as I type": asks the service about each word that typing ends, and applies or reverts the answer. */
export class Autocorrector {
  readonly #services: FieldServices;
  readonly #fixRunner: FixRunner;
  readonly #loadUi: LoadUi;
  readonly #recentInput = new RecentInput();
  /** The text from this offset to the caret was typed without interruption, and has not been judged. */
  #scanStart: number | null = null;
  /** The `generation` in which the service reported autocorrect as off. A change of settings starts a new one. */
  #disabledGeneration = -1;
  /** The last correction, and the caret at which Backspace reverts it until any other input. */
  #latest: { inverse: InverseEdit; caret: Span | null; isMarked: boolean } | null = null;
  #ui: CorrectionUi | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(services: FieldServices, fixRunner: FixRunner, loadUi: LoadUi, signal: AbortSignal) {
    this.#services = services;
    this.#fixRunner = fixRunner;
    this.#loadUi = loadUi;
    services.store.subscribe((state, previous) => this.#onStateChange(state, previous));
    onUserInput(signal, (event) => this.#onUserInput(event as KeyboardEvent));
    // Drops the reply to a pending request.
    onAbort(signal, () => {
      this.#scanStart = null;
    });
  }

  #enqueueTask(task: () => Promise<unknown>): void {
    this.#queue = this.#queue.then(task).catch(reportError);
  }

  #onStateChange({ lastEdit, typing, isComposing, generation, text }: FieldState, previous: FieldState): void {
    const edit = lastEdit === previous.lastEdit || lastEdit?.origin === 'autocorrect' ? null : lastEdit;
    if (lastEdit !== previous.lastEdit) this.#markLatest();
    const inverse = this.#latest?.inverse;
    if (edit?.origin === 'undo' && inverse && text.startsWith(inverse.replacement, inverse.start))
      revertedWords.add(inverse.replacement.toLowerCase());
    const isLateKey =
      edit?.origin === 'page' && edit.start === previous.typing?.offset && edit.replacement.length === 1;
    const isForeignEdit = edit && !edit.isTyped && !isLateKey;
    // A word that an input method composes is the user's choice, and an edit beside it could end the composition.
    if (!typing || isComposing || generation === this.#disabledGeneration || isForeignEdit) this.#scanStart = null;
    else if (edit) this.#scanStart = Math.min(this.#scanStart ?? Infinity, edit.start);
    if (this.#scanStart !== null) this.#enqueueTask(() => this.#correctNextWord());
  }

  #onUserInput(event: KeyboardEvent): void {
    const { store, view } = this.#services;
    if (this.#revertOnBackspace(event)) return;
    if (store.state.generation !== this.#disabledGeneration && view.hasFocus) this.#recentInput.recordEvent(event);
    else this.#recentInput.clear();
  }

  /** Returns whether it cancelled `event`. Only the first input after a correction can revert it. */
  #revertOnBackspace(event: KeyboardEvent): boolean {
    const { field, view } = this.#services;
    if (!this.#latest?.caret) return false;
    const { inverse, caret } = this.#latest;
    this.#latest.caret = null;
    if (event.key !== 'Backspace' || event.ctrlKey || event.altKey || event.metaKey || !view.hasFocus) return false;
    if (!this.#fixRunner.isBusy && !isSelected(field, caret)) return false;
    cancelEvent(event);
    this.#revertCorrection(inverse);
    return true;
  }

  async #correctNextWord(): Promise<void> {
    const { field, store, host, scheduler } = this.#services;
    const { text, typing, generation } = store.state;
    if (this.#scanStart === null || !typing) return;
    const terminator = findTerminator(text, { start: this.#scanStart, end: typing.offset }, typing.isPaused);
    if (!terminator) return;
    this.#scanStart = terminator.end;
    this.#enqueueTask(() => this.#correctNextWord());
    const precedingText = getPrecedingText(text, terminator.start);
    const offset = terminator.start - precedingText.length;
    const context = scheduler.getRequestContext(terminator.start);
    const reply = await host.sendRequest('autocorrect', { text: precedingText, ...context });
    if (!reply.ok) return;
    if (!reply.value.isEnabled) this.#disabledGeneration = generation;
    if (!reply.value.edit || !allowsAutocorrect(field.element)) return;
    const edit = shiftSpan(reply.value.edit, offset);
    const typed = text.slice(edit.start, edit.end);
    if (!this.#recentInput.containsWord(typed)) return;
    this.#ui ??= await this.#loadUi();
    await this.#waitForCurrentText();
    const { state } = store;
    const caret = field.getSelection();
    const isCurrent = this.#scanStart === terminator.end && state.text.startsWith(precedingText, offset);
    if (!isCurrent || !caret || caret.start < caret.end || caret.start < terminator.end) return;
    if (revertedWords.has(typed.toLowerCase()) || state.ignoredWords.has(typed.toLowerCase())) return;
    if (filterProseEdits([edit], state, field.findMentionSpans()).length > 0)
      await this.#applyCorrection(edit, typed, caret, terminator.end);
  }

  /** An editor may render a key in a later task, and a page may set a control's value with no event. */
  async #waitForCurrentText(): Promise<void> {
    while (this.#fixRunner.isInputPending) await sleep(INPUT_POLL_INTERVAL_MS);
    this.#services.syncText();
  }

  async #applyCorrection(edit: Edit, typed: string, caret: Span, terminatorEnd: number): Promise<void> {
    const shift = getLengthDelta(edit);
    const inverse = { start: edit.start, end: edit.end + shift, replacement: typed, corrected: edit.replacement };
    // If the user has typed on, Backspace is meant for those letters.
    const correction = {
      inverse,
      caret: caret.end === terminatorEnd ? shiftSpan(caret, shift) : null,
      isMarked: false,
    };
    this.#latest = correction;
    this.#scanStart = terminatorEnd + shift;
    await this.#applyEdit(edit, caret);
    this.#markLatest();
    if (correction.isMarked) return this.#services.store.dispatch({ type: 'wordsReplaced', words: [typed] });
    this.#scanStart = null;
    this.#latest = null;
  }

  /** Changes nothing if the code that marks a correction could not be loaded. */
  async #applyEdit(edit: Edit, caret: Span): Promise<void> {
    await this.#ui?.keepCaretVisible(this.#services.field, () => this.#fixRunner.applyAutocorrection(edit, caret));
  }

  /** Marks and announces the last correction, once the field shows it. */
  #markLatest(): void {
    if (!this.#latest || this.#latest.isMarked || !this.#isPresent(this.#latest.inverse)) return;
    const { inverse } = this.#latest;
    this.#latest.isMarked = true;
    this.#services.view.panels.announce(`${inverse.replacement} → ${inverse.corrected}`);
    this.#ui?.marks.addMark(inverse, (current) => this.#revertCorrection(current));
  }

  #isPresent(inverse: InverseEdit): boolean {
    const { text } = this.#services.store.state;
    return text.startsWith(inverse.corrected, inverse.start) && hasLetterBoundaries(text, inverse);
  }

  #revertCorrection(inverse: InverseEdit): void {
    const { view } = this.#services;
    revertedWords.add(inverse.replacement.toLowerCase());
    this.#scanStart = null;
    this.#enqueueTask(async () => {
      await this.#waitForCurrentText();
      if (this.#isPresent(inverse)) await this.#applyEdit(inverse, view.panels.getUserSelection());
    });
  }
}
