import type { FieldCommand } from '../protocol/field-messages.ts';
import { applyEdits, type Edit } from '../text/edits.ts';
import { getPageLanguage } from './dom.ts';
import type { FieldServices } from './field-services.ts';
import type { FixRunner } from './fix-runner.ts';
import { scrollIntoView } from './layout/scrolling.ts';
import { type Change, createChange, getChangeHighlights } from './review/changes.ts';
import { applyChosenEdits } from './review/chosen-edits.ts';
import { addWord, dismissSuggestion, openTurnOffMenu } from './review/issue-actions.ts';
import { lookUpWord } from './review/look-up.ts';
import { ReviewList } from './review/review-list.ts';
import { MAX_FIELD_LENGTH } from './state/field-state.ts';
import {
  filterProseEdits,
  findAdjacentIssue,
  getChangeAllEdits,
  getConversionEdits,
  getFixAllEdits,
} from './state/fixes.ts';
import { canAddToDictionary, type FieldIssue, getUnderlineStyle, isCounted } from './state/issues.ts';
import { selectRenderState } from './state/render-state.ts';
import { overlapsAny, rebaseSpan } from './state/spans.ts';
import { createCardView } from './ui/card-view.ts';
import type { Highlight } from './ui/highlights.ts';
import { createPreviewView } from './ui/preview-view.ts';
import { createSummaryView } from './ui/small-views.ts';

const MAX_CONVERTED_TEXT_LENGTH = 80;
const SELECTED_WORD = /^\s*([\p{L}\p{M}'’-]{1,64})\s*$/u;

interface CardContext {
  /** Set for a word that the user asked about, and that has no underline. */
  lookUp?: { isValid: boolean };
  /** The changes of the list that opened the card. That list opens again once the issue is resolved. */
  listChanges?: Change[];
}

/** Runs the commands of one field's card, list and shortcuts. */
export class CommandHandler {
  readonly #services: FieldServices;
  readonly #fixRunner: FixRunner;
  /** Returns the issue of the last opened card in the current text, or null if its words have changed. */
  #locateCardIssue: () => FieldIssue | null = () => null;

  constructor(services: FieldServices, fixRunner: FixRunner) {
    this.#services = services;
    this.#fixRunner = fixRunner;
  }

  async runCommand(command: FieldCommand): Promise<void> {
    const { store, host, view, scheduler, syncText } = this.#services;
    if (this.#fixRunner.isBusy) return;
    syncText();
    if (command === 'make-standard') return this.#previewStandard(true);
    store.dispatch({ type: 'typingEnded' });
    await scheduler.flushChecks();
    if (command === 'look-up') return this.#lookUpSelection(true);
    const { issues } = selectRenderState(store.state);
    if (issues.length === 0) return this.openList(true);
    if (command === 'fix-all') {
      const edits = getFixAllEdits(issues);
      if (edits.length === 0) return view.panels.showNotice(host.getMessage('fixNoneSure'));
      return this.#applyWithSummary(store.state.text, edits);
    }
    const cardIssue = view.panels.openView === 'card' ? this.#locateCardIssue() : null;
    const from = cardIssue ?? store.state.reviewedSpan ?? view.panels.getUserSelection();
    const candidates = issues.some(isCounted) ? issues.filter(isCounted) : issues;
    this.#goToIssue(findAdjacentIssue(candidates, from, command === 'next-issue' ? 1 : -1), true);
  }

  openCard(issue: FieldIssue, takesFocus: boolean, { lookUp, listChanges }: CardContext = {}): void {
    if (this.#fixRunner.isBusy) return;
    const services = this.#services;
    const { field, store, host, view, ignoreWord } = services;
    const { text } = store.state;
    const { start, end, original, suggestions } = issue;
    const locateIssue = (): FieldIssue | null => rebaseSpan(issue, text, store.state.text);
    const getWordRect = (): DOMRect | undefined => {
      const current = locateIssue();
      return current ? field.getRects(current).at(-1) : undefined;
    };
    const anchor = view.rendering?.canDraw === false ? undefined : getWordRect;
    const resolveWith = (action: (current: FieldIssue | null) => unknown) => async (): Promise<void> => {
      const current = locateIssue();
      if (current) store.dispatch({ type: 'reviewed', span: current });
      await action(current);
      if (listChanges && !view.panels.openView) this.openList(takesFocus, listChanges, start);
    };
    const dismissWith = (action: (current: FieldIssue | null) => unknown): (() => unknown) =>
      resolveWith((current) => {
        view.panels.restoreSelection();
        return action(current);
      });
    const applyWith = (edits: Edit[]): (() => unknown) =>
      resolveWith(async () => {
        if (!listChanges && edits.length > 1) return this.#applyWithSummary(text, edits);
        const applied = await applyChosenEdits(this.#services, this.#fixRunner, text, edits);
        if (applied) listChanges?.push(createChange(applied.text, applied.edits, listChanges.at(-1)));
      });
    const issues = lookUp ? [] : selectRenderState(store.state).issues;
    const changeAllEdits = isCounted(issue) ? getChangeAllEdits(issues, issue) : [];
    const conversionEdits = getConversionEdits(issues, issue);
    const canConvert = conversionEdits.length > 1;
    const canAddWord = canAddToDictionary(issue);
    const card = createCardView(host, issue, {
      isValid: lookUp?.isValid,
      choose: (replacement) => applyWith([{ start, end, replacement }])(),
      repeatCount: changeAllEdits.length,
      convertedText: canConvert
        ? applyEdits(text, conversionEdits).slice(conversionEdits[0].start).slice(0, MAX_CONVERTED_TEXT_LENGTH)
        : undefined,
      actions: {
        cardChangeAll: changeAllEdits.length > 1 && !canConvert && applyWith(changeAllEdits),
        cardConvertAll: canConvert && applyWith(conversionEdits),
        cardAddWord: canAddWord && dismissWith(() => addWord(services, original)),
        ...(lookUp
          ? { panelClose: () => view.panels.restoreSelection() }
          : {
              cardIgnoreOnce: dismissWith(
                (current) => current && store.dispatch({ type: 'ignoreOnce', issue: current }),
              ),
              cardIgnoreAll: dismissWith(() => ignoreWord(original)),
              cardNeverSuggest:
                !canAddWord && suggestions.length > 0 && dismissWith(() => dismissSuggestion(services, issue)),
              cardAllIssues: () => this.openList(undefined, listChanges, start),
              offTitle: () => openTurnOffMenu(services, takesFocus, anchor),
            }),
      },
    });
    this.#locateCardIssue = locateIssue;
    const update = (): Highlight[] => {
      const current = locateIssue();
      return current ? [{ ...current, style: lookUp?.isValid ? 'changed' : getUnderlineStyle(issue) }] : [];
    };
    view.panels.show({ ...card, update }, takesFocus, anchor);
  }

  /** On a touch screen the focus stays in the field by default, or each fix would show and hide the keyboard. */
  openList(takesFocus = !matchMedia('(pointer: coarse)').matches, changes: Change[] = [], offset = 0): void {
    const { store, view } = this.#services;
    store.dispatch({ type: 'typingEnded' });
    const { start, end } = view.panels.getUserSelection();
    const list = new ReviewList(this.#services, this.#fixRunner, {
      takesFocus,
      offset,
      changes,
      selectedWord: SELECTED_WORD.exec(store.state.text.slice(start, end))?.[1],
      getErrorMessage: () => this.#getErrorMessage(),
      openCard: (issue) => this.#goToIssue(issue, takesFocus, { listChanges: changes }),
      lookUpSelection: () => this.#lookUpSelection(takesFocus),
      previewStandard: () => this.#previewStandard(takesFocus),
    });
    view.panels.show(list, takesFocus);
  }

  #getErrorMessage(): string | null {
    const { host, store } = this.#services;
    const { isTooLong, requestError } = store.state;
    return isTooLong ? host.getMessage('fieldTooLong', MAX_FIELD_LENGTH.toLocaleString()) : requestError;
  }

  #goToIssue(issue: FieldIssue, takesFocus: boolean, context?: CardContext): void {
    const { field, view } = this.#services;
    if (view.rendering?.canDraw !== false) scrollIntoView(field, issue);
    this.openCard(issue, takesFocus, context);
  }

  /** Highlights the changes and offers Undo, until the user's next key or click. */
  async #applyWithSummary(baseText: string, edits: readonly Edit[]): Promise<void> {
    const { store, host, view } = this.#services;
    const applied = await applyChosenEdits(this.#services, this.#fixRunner, baseText, edits);
    if (!applied) return;
    const change = createChange(applied.text, applied.edits);
    const summary = createSummaryView(host, edits.length, {
      fixUndo: () => applyChosenEdits(this.#services, this.#fixRunner, change.text, change.inverseEdits),
      cardAllIssues: () => this.openList(undefined, [change]),
      panelClose: () => view.panels.close(),
    });
    view.panels.show({ ...summary, update: () => getChangeHighlights(change, store.state.text) }, false);
  }

  async #lookUpSelection(takesFocus: boolean): Promise<void> {
    const { field, store, host, view } = this.#services;
    const { text } = store.state;
    const selection = view.panels.getUserSelection();
    const result = this.#getErrorMessage() ?? (await lookUpWord(host, field.element, text, selection));
    if (typeof result === 'string') return view.panels.showNotice(result);
    // The user has gone on typing.
    if (store.state.text !== text) return;
    const { issue, isValid } = result;
    // A suggestion would destroy a mention.
    if (overlapsAny(issue, field.findMentionSpans())) return view.panels.showNotice(host.getMessage('lookUpNone'));
    const underlined = selectRenderState(store.state).issues.find((other) => overlapsAny(issue, [other]));
    this.#goToIssue(underlined ?? issue, takesFocus, underlined ? {} : { lookUp: { isValid } });
  }

  async #previewStandard(takesFocus: boolean): Promise<void> {
    const { field, store, host, view } = this.#services;
    const errorMessage = this.#getErrorMessage();
    if (errorMessage) return view.panels.showNotice(errorMessage);
    const { state } = store;
    const { text } = state;
    const mentionSpans = field.findMentionSpans();
    const reply = await host.sendRequest('normalise', { text, pageLanguage: getPageLanguage(field.element) });
    if (!reply.ok) return view.panels.showNotice(reply.error);
    const edits = filterProseEdits(reply.value.edits, state, mentionSpans);
    if (edits.length === 0) return view.panels.showNotice(host.getMessage('standardAlready'));
    const selectedEdits = new Set(edits);
    const close = (): void => view.panels.restoreSelection();
    const preview = createPreviewView(host, text, selectedEdits, {
      standardApply: () => {
        const chosenEdits = edits.filter((edit) => selectedEdits.has(edit));
        return chosenEdits.length > 0 ? this.#applyWithSummary(text, chosenEdits) : close();
      },
      standardCancel: close,
    });
    view.panels.show(preview, takesFocus);
  }
}
