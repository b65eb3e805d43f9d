import type { Edit } from '../text/edits.ts';
import type { Span } from '../text/span.ts';
import type { EditSourceTracker } from './editing/edit-source.ts';
import { type ReplaceResult, replaceText } from './editing/replace.ts';
import type { Checkpoint, UndoJournal } from './editing/undo-journal.ts';
import type { FieldServices } from './field-services.ts';

/** Applies fixes and autocorrections, one list of edits at a time. */
export class FixRunner {
  readonly #services: FieldServices;
  readonly #sourceTracker: EditSourceTracker;
  readonly #undoJournal: UndoJournal;
  #isRunning = false;

  constructor(services: FieldServices, sourceTracker: EditSourceTracker, undoJournal: UndoJournal) {
    this.#services = services;
    this.#sourceTracker = sourceTracker;
    this.#undoJournal = undoJournal;
  }

  get isBusy(): boolean {
    return this.#isRunning || this.#services.store.state.isComposing;
  }

  get isInputPending(): boolean {
    return this.#sourceTracker.hasPendingEvent;
  }

  /** Reports nothing, since the user is typing. `edit` refers to the current text. */
  async applyAutocorrection(edit: Edit, caret: Span): Promise<void> {
    if (!this.isBusy) await this.replaceText([edit], caret, 'autocorrect');
  }

  /** `edits` refer to the current text. The runner must not be busy. */
  replaceText(edits: readonly Edit[], caret: Span, origin: 'fix' | 'autocorrect'): Promise<ReplaceResult> {
    const { field, syncText } = this.#services;
    this.#isRunning = true;
    this.#sourceTracker.activeOrigin = origin;
    const recordCheckpoints = (checkpoints: Checkpoint[]): void => this.#undoJournal.record(checkpoints);
    return replaceText(field, edits, { caret, isTyping: origin === 'autocorrect', recordCheckpoints }).finally(() => {
      syncText();
      this.#isRunning = false;
      this.#sourceTracker.activeOrigin = null;
    });
  }
}
