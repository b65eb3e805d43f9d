import type { Edit } from '../../text/edits.ts';
import { addListener } from '../dom.ts';
import type { FieldServices } from '../field-services.ts';
import type { FixRunner } from '../fix-runner.ts';
import { scrollIntoView } from '../layout/scrolling.ts';
import { getFixAllEdits } from '../state/fixes.ts';
import { type FieldIssue, getUnderlineStyle } from '../state/issues.ts';
import { type RenderState, selectRenderState } from '../state/render-state.ts';
import { createAction, createButton, createGroup, createHeader } from '../ui/controls.ts';
import { type Child, createElement, createText } from '../ui/elements.ts';
import type { Highlight } from '../ui/highlights.ts';
import { createIcon } from '../ui/icons.ts';
import { createIssueRow } from '../ui/issue-row.ts';
import { RowList } from '../ui/row-list.ts';
import { formatSummary } from '../ui/summary.ts';
import type { View } from '../ui/view.ts';
import { type Change, createChange, getChangeHighlights } from './changes.ts';
import { applyChosenEdits } from './chosen-edits.ts';
import { addWord, openTurnOffMenu } from './issue-actions.ts';

export interface ReviewOptions {
  takesFocus: boolean;
  /** The review starts at the first issue that ends after this offset. */
  offset: number;
  /** The changes to offer Undo for, oldest first. The list adds its own. */
  changes: Change[];
  /** The word that the user has selected, if any. */
  selectedWord?: string;
  getErrorMessage(): string | null;
  openCard(issue: FieldIssue): void;
  lookUpSelection(): unknown;
  previewStandard(): unknown;
}

/** The list of a field's issues. It stays open, and follows the field's state, while they are fixed or ignored. */
export class ReviewList implements View {
  readonly name = 'list';
  readonly label: string;
  readonly content: Child[];
  readonly #services: FieldServices;
  readonly #fixRunner: FixRunner;
  readonly #options: ReviewOptions;
  readonly #title = createText('');
  readonly #details = createElement('div', { class: 'details' });
  readonly #closeButton: HTMLElement | undefined;
  readonly #rows: RowList;
  /** What the rows show, and a key that changes whenever it does. */
  #shown = { text: '', issues: [] as FieldIssue[], key: '' };
  #offset: number;
  #hoverIndex = -1;
  #isEditing = false;
  #isOpen = true;
  #isSpaceDown = false;

  constructor(services: FieldServices, fixRunner: FixRunner, options: ReviewOptions) {
    const { host, view } = services;
    this.#services = services;
    this.#fixRunner = fixRunner;
    this.#options = options;
    this.#offset = options.offset;
    this.#rows = new RowList({
      createRow: (index) => this.#createRow(index),
      onHover: (index) => this.#onHover(index),
    });
    this.#closeButton = createAction(host, 'panelClose', () => view.panels.restoreSelection(), 'tool');
    const offButton = createAction(host, 'offTitle', () => openTurnOffMenu(services, options.takesFocus), 'tool');
    this.content = [createHeader(this.#title, offButton, this.#closeButton), this.#rows.element, this.#details];
    this.#render();
    this.label = this.#title.dataset.text ?? '';
  }

  readonly isEditing = (): boolean => this.#isEditing;

  onOpen(signal: AbortSignal): void {
    signal.addEventListener('abort', () => {
      this.#isOpen = false;
    });
  }

  update(): Highlight[] {
    if (this.#isEditing) return [];
    // The browser drops the click of a button that is replaced while it is pressed, so a reply waits for the release.
    if (this.#isButtonPressed && this.#shown.text === this.#services.store.state.text)
      this.#services.view.requestRender();
    else this.#render();
    const { text, issues } = this.#shown;
    const isPreviewing = this.#details.querySelector('.fix-all:is(:hover, :focus)') !== null;
    const marked = isPreviewing
      ? issues.filter(({ sure }) => sure)
      : [issues[this.#hoverIndex] ?? issues[this.#activeIndex]];
    return [
      ...getChangeHighlights(this.#options.changes.at(-1), text),
      ...marked.flatMap((issue) => (issue ? { ...issue, style: getUnderlineStyle(issue) } : [])),
    ].sort((a, b) => a.start - b.start);
  }

  focus(prefersIgnore = false): void {
    if (!this.#rows.focusActiveRow(prefersIgnore)) this.#closeButton?.focus({ preventScroll: true });
  }

  fitHeight(panel: HTMLElement, maxHeight: number): void {
    this.#rows.fitHeight(panel, maxHeight);
  }

  onKeyDown({ key, keyCode, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
    const { issues } = this.#shown;
    const step = RowList.getRowStep(key);
    if (key === ' ') this.#trackSpaceKey();
    // The key may move the focus to or from Fix all.
    this.#services.view.requestRender();
    // Z by `keyCode`, which a non-Latin layout does not change.
    if ((ctrlKey || metaKey) && !shiftKey && keyCode === 90 && this.#options.changes.length > 0)
      void this.#undoChange();
    else if (!this.#rows.hasFocus) return false;
    else if (key === 'Delete') this.#ignoreIssue(issues[this.#activeIndex], false);
    else if (step) this.#moveTo(issues[Math.max(0, Math.min(this.#activeIndex + step, issues.length - 1))].start);
    else return false;
    return true;
  }

  /** The last issue once none follows `#offset`, and -1 with no issue. */
  get #activeIndex(): number {
    const { issues } = this.#shown;
    const index = issues.findIndex(({ end }) => end > this.#offset);
    return index < 0 ? issues.length - 1 : index;
  }

  get #isButtonPressed(): boolean {
    if (this.#isSpaceDown) return true;
    return [this.#rows.element, this.#details].some((element) => element.querySelector('.pressed:hover'));
  }

  /** Space clicks a button only when it is released. */
  #trackSpaceKey(): void {
    if (this.#isSpaceDown) return;
    this.#isSpaceDown = true;
    const abortController = new AbortController();
    addListener(this.#details.ownerDocument.defaultView ?? window, 'keyup blur', abortController.signal, () => {
      this.#isSpaceDown = false;
      abortController.abort();
    });
  }

  #onHover(index: number): void {
    if (index !== this.#hoverIndex) this.#services.view.requestRender();
    this.#hoverIndex = index;
  }

  /** Activates the first issue that ends after `offset`, and scrolls the field to it. */
  #moveTo(offset: number, prefersIgnore = false): void {
    if (!this.#isOpen) return;
    const { field, view } = this.#services;
    this.#offset = offset;
    this.#hoverIndex = -1;
    this.#render();
    this.#rows.activateRow(this.#activeIndex);
    const issue = this.#shown.issues[this.#activeIndex];
    if (issue && view.rendering?.canDraw) scrollIntoView(field, issue);
    if (this.#options.takesFocus) this.focus(prefersIgnore);
    view.requestRender();
  }

  #ignoreIssue(issue: FieldIssue, prefersIgnore: boolean): void {
    this.#services.store.dispatch({ type: 'ignoreOnce', issue });
    this.#moveTo(issue.end, prefersIgnore);
  }

  /** Returns null if not every edit was made. A notice has then replaced the list, or the field is busy. */
  async #runEdits(text: string, edits: readonly Edit[]): Promise<Change | null> {
    if (this.#fixRunner.isBusy) return null;
    const { view } = this.#services;
    this.#isEditing = true;
    const applied = await applyChosenEdits(this.#services, this.#fixRunner, text, edits, true);
    view.panels.saveSelection();
    this.#isEditing = false;
    return applied && createChange(applied.text, applied.edits, this.#options.changes.at(-1));
  }

  async #applyEdits(edits: readonly Edit[]): Promise<void> {
    const change = await this.#runEdits(this.#shown.text, edits);
    if (!change) return;
    this.#options.changes.push(change);
    this.#moveTo(edits.length === 1 ? change.inverseEdits[0].end : 0);
  }

  async #undoChange(): Promise<void> {
    const { changes } = this.#options;
    const change = changes.at(-1);
    if (!change || !(await this.#runEdits(change.text, change.inverseEdits))) return;
    changes.pop();
    // The restored words have no issues until they are checked again.
    await this.#services.scheduler.flushChecks();
    this.#moveTo(change.inverseEdits[0].start);
  }

  #createRow(index: number): HTMLElement {
    const { text, issues } = this.#shown;
    const issue = issues[index];
    const { start, end, original } = issue;
    /** The rows are not updated during an edit, so their offsets may be out of date. */
    const runIfCurrent = (action: () => unknown) => (): unknown => text === this.#services.store.state.text && action();
    return createIssueRow(this.#services.host, text, issue, {
      choose: (replacement) => this.#applyEdits([{ start, end, replacement }]),
      ignore: runIfCurrent(() => this.#ignoreIssue(issue, true)),
      addWord: () => addWord(this.#services, original).then(() => this.#moveTo(start)),
      openCard: runIfCurrent(() => this.#options.openCard(issue)),
    });
  }

  #render(): void {
    const { store, host } = this.#services;
    const { text } = store.state;
    const state = selectRenderState(store.state);
    const summary = formatSummary(host, state);
    const shownValues = [summary, state.issues, this.#options.changes.length, this.#options.getErrorMessage()];
    // `confidence` is not shown, and changes with nearly every check.
    const key = JSON.stringify(shownValues, (name, value) => (name === 'confidence' ? undefined : value));
    if (key === this.#shown.key && text === this.#shown.text) return;
    const hadFocus = this.#rows.hasFocus || this.#details.matches(':focus-within');
    const wasOnIgnore = this.#rows.element.querySelector('.row > :last-child:focus') !== null;
    this.#shown = { text, issues: state.issues, key };
    this.#title.dataset.text = summary;
    this.#title.closest('.panel')?.setAttribute('aria-label', summary);
    this.#rows.resetRows(state.issues.length);
    this.#rows.activateRow(this.#activeIndex);
    this.#details.replaceChildren(...this.#createDetails(state).flatMap((element) => element || []));
    if (hadFocus) this.focus(wasOnIgnore);
  }

  #createDetails({ issues, issueCount, uncheckedWordCount }: RenderState): (Element | '' | false | undefined)[] {
    const { host, view } = this.#services;
    const { changes, selectedWord, getErrorMessage, lookUpSelection, previewStandard } = this.#options;
    const errorMessage = getErrorMessage();
    const sureEdits = getFixAllEdits(issues);
    const changeCount = changes.reduce((count, { inverseEdits }) => count + inverseEdits.length, 0);
    const fixAll = createAction(
      host,
      'listFixAll',
      sureEdits.length > 0 && (() => this.#applyEdits(sureEdits)),
      'primary fix-all',
    );
    for (const type of ['pointerenter', 'pointerleave']) fixAll?.addEventListener(type, () => view.requestRender());
    const lookUpLabel = changeCount === 0 && selectedWord && host.getMessage('lookUpWord', selectedWord);
    const createHint = (...content: Child[]): HTMLElement => createElement('p', { class: 'hint' }, ...content);
    return [
      errorMessage ? createHint(errorMessage) : undefined,
      uncheckedWordCount > 0 && createHint(host.getMessage('listUncheckedHint')),
      lookUpLabel &&
        createGroup(
          'actions',
          createButton(lookUpLabel, lookUpSelection, { class: 'action' }, createIcon('search'), lookUpLabel),
        ),
      changeCount > 0 &&
        createGroup(
          'history',
          createIcon('check'),
          host.getMessage('fixDone', changeCount),
          createAction(host, 'fixUndo', () => this.#undoChange(), 'accent'),
        ),
      createGroup(
        'footer',
        fixAll && createHint(createIcon('sure'), host.getMessage('listFixAllHint', sureEdits.length, issueCount)),
        fixAll,
        createAction(host, 'standardTitle', !errorMessage && previewStandard, 'secondary'),
      ),
    ];
  }
}
