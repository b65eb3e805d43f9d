import type { FieldCommand } from '../protocol/field-messages.ts';
import type { Span } from '../text/span.ts';
import { Autocorrector, type CorrectionUi } from './autocorrect/autocorrector.ts';
import { CheckScheduler } from './check-scheduler.ts';
import type { CommandHandler } from './command-handler.ts';
import { addListener, cancelEvent, getRoot, isTextControl, onAbort } from './dom.ts';
import { EditSourceTracker } from './editing/edit-source.ts';
import { UndoJournal } from './editing/undo-journal.ts';
import { ControlField } from './fields/control-field.ts';
import { getEditContext } from './fields/edit-context.ts';
import type { Field } from './fields/field.ts';
import { NativeSpellcheck } from './fields/native-spellcheck.ts';
import { claimField, selectFieldHost } from './fields/ownership.ts';
import { RichField } from './fields/rich-field.ts';
import { FixRunner } from './fix-runner.ts';
import type { Host } from './host.ts';
import { observeLayout } from './layout/layout-observer.ts';
import type { PageObserver } from './layout/page-observer.ts';
import { pollAfterSubmit } from './layout/submit-observer.ts';
import type * as panels from './panels.ts';
import { FieldStore } from './state/store.ts';
import { FieldView } from './ui/field-view.ts';
import { Overlay } from './ui/overlay.ts';

const NAVIGATION_KEY = /^(Arrow|Home|End|Page)/;

/** Resolves to undefined if the code cannot be loaded now. */
export type LoadPanels = () => Promise<typeof panels | undefined>;

/** A field's objects whose code is in the panels' bundle. */
interface LazyParts extends CorrectionUi {
  commands: CommandHandler;
}

/** What the fields of one document share. */
export interface DocumentContext {
  host: Host;
  loadPanels: LoadPanels;
  pageObserver: PageObserver;
  ignoreWord(word: string): void;
  disableField(): void;
}

/** Connects one field's events, state, requests and rendering, until `destroy`. */
export class FieldController {
  readonly #abortController = new AbortController();
  readonly signal = this.#abortController.signal;
  readonly store = new FieldStore();
  readonly #context: DocumentContext;
  readonly #overlay: Overlay;
  readonly #field: Field;
  readonly #view: FieldView;
  readonly #scheduler: CheckScheduler;
  readonly #createLazyParts: (module: typeof panels) => LazyParts;
  readonly #sourceTracker: EditSourceTracker;
  readonly #undoJournal: UndoJournal;
  readonly #nativeSpellcheck: NativeSpellcheck;
  #lazyParts: LazyParts | undefined;
  #hasRequestedPanels = false;
  #lastReadText = '';
  #isLastFocusedField = false;

  constructor(element: HTMLElement, context: DocumentContext) {
    const { signal, store } = this;
    const { host, ignoreWord, disableField } = context;
    const syncText = (): void => this.#syncText();
    if (!host.getFieldHost) claimField(element, signal);
    const overlay = new Overlay(host, signal, () => this.#onLayoutChange());
    const onContentChange = (): void => this.#onContentChange();
    const field = isTextControl(element)
      ? new ControlField(element, overlay.container, signal, syncText)
      : new RichField(element, signal, onContentChange);
    const onBadgePress = async (): Promise<void> =>
      view.panels.openView === 'list' ? view.panels.close() : (await this.#loadCommands())?.openList();
    const view = new FieldView({ field, store, overlay, host, signal, onBadgePress, onRender: () => this.#onRender() });
    this.#context = context;
    this.#overlay = overlay;
    this.#field = field;
    this.#view = view;
    this.#scheduler = new CheckScheduler(field, store, host, signal);
    this.#sourceTracker = new EditSourceTracker(element, signal);
    this.#undoJournal = new UndoJournal(field, signal);
    this.#nativeSpellcheck = new NativeSpellcheck(element, (override) => overlay.recordOverride(override));
    const services = { field, store, host, view, scheduler: this.#scheduler, syncText, ignoreWord, disableField };
    const fixRunner = new FixRunner(services, this.#sourceTracker, this.#undoJournal);
    this.#createLazyParts = (module) => ({
      commands: new module.CommandHandler(services, fixRunner),
      marks: new module.CorrectionMarks(services, overlay.container),
      keepCaretVisible: module.keepCaretVisible,
    });
    new Autocorrector(services, fixRunner, () => this.#loadLazyParts(), signal);
    overlay.showAbove(element);
    this.#addListeners();
    onAbort(signal, () => {
      this.#nativeSpellcheck.restore();
      context.pageObserver.unsubscribe(element);
    });
    syncText();
    view.requestRender();
  }

  get hasFocus(): boolean {
    return this.#view.hasFocus;
  }

  async runCommand(command: FieldCommand): Promise<void> {
    await (await this.#loadCommands())?.runCommand(command);
  }

  recheck(): void {
    this.#syncText();
    this.store.dispatch({ type: 'invalidate' });
    // The interface language may have changed.
    this.#view.invalidateLayout();
  }

  /** Tells whether this field, of all editable elements in the document, had the focus last. */
  setLastFocused(isLastFocused: boolean): void {
    this.#isLastFocusedField = isLastFocused;
    this.#updateNativeSpellcheck();
  }

  destroy(): void {
    this.#abortController.abort();
  }

  async #loadLazyParts(): Promise<LazyParts | undefined> {
    this.#hasRequestedPanels = true;
    const module = await this.#context.loadPanels();
    if (!module || this.signal.aborted) return undefined;
    this.#view.panels.panelClass = module.Panel;
    this.#lazyParts ??= this.#createLazyParts(module);
    return this.#lazyParts;
  }

  async #loadCommands(): Promise<CommandHandler | undefined> {
    return (await this.#loadLazyParts())?.commands;
  }

  #addListeners(): void {
    const { signal, store } = this;
    const { element } = this.#field;
    addListener(getEditContext(element) ?? element, 'compositionstart compositionend', signal, ({ type }) => {
      store.dispatch({ type: 'composition', isComposing: type === 'compositionstart' });
    });
    addListener<KeyboardEvent>(element, 'pointerdown keydown', signal, ({ type, key }) => {
      if (type === 'pointerdown' || NAVIGATION_KEY.test(key)) store.dispatch({ type: 'caretMoved' });
    });
    addListener<MouseEvent>(element, 'click', signal, (event) => this.#onClick(event));
    addListener<PointerEvent>(element, 'contextmenu', signal, (event) => this.#onContextMenu(event));
    addListener(element, 'focus', signal, () => {
      this.#overlay.showAbove(element);
      this.#scheduler.scheduleNearbyRefresh();
      this.#onRestyle();
    });
    addListener(element, 'blur', signal, () => {
      store.dispatch({ type: 'composition', isComposing: false });
      store.dispatch({ type: 'typingEnded' });
      this.#updateNativeSpellcheck();
    });
    addListener(window, 'focus blur', signal, () => this.#onLayoutChange());
    observeLayout(element, signal, { onMove: () => this.#onLayoutChange(), onRestyle: () => this.#onRestyle() });
    pollAfterSubmit(element, signal, () => {
      this.#onLayoutChange();
      return Boolean(this.#view.rendering?.isInViewport && this.#view.rendering.issues.length > 0);
    });
  }

  /** The only path by which the field's text enters its state. */
  #syncText(): void {
    if (this.signal.aborted) return;
    const before = this.#lastReadText;
    const text = this.#field.readText();
    if (text === before) return;
    this.#lastReadText = text;
    const cause = this.#sourceTracker.takeCause();
    const { origin, isTyped } = cause;
    this.store.dispatch({ type: 'edit', text, origin, isTyped });
    this.#undoJournal.onEdit(before, text, cause);
    if (!text.trim() && origin !== 'fix') this.#view.panels.close();
    // A page may remove children that it does not know. Returning on any other event could start a loop with it.
    if (origin === 'user' && !this.#overlay.isShown) {
      this.#overlay.showAbove(this.#field.element);
      this.#view.invalidateLayout();
    }
  }

  /** A mutation that leaves the text as it is, such as a new format, may still move it. */
  #onContentChange(): void {
    const { state } = this.store;
    this.#syncText();
    if (state === this.store.state) this.#view.requestRender();
  }

  #onLayoutChange(): void {
    if (!this.#field.element.isConnected || !this.#context.host.isConnected()) return void this.destroy();
    this.#syncText();
    this.#view.invalidateLayout();
  }

  #onRestyle(): void {
    if (!selectFieldHost(this.#context.host, this.#field.element)) return void this.destroy();
    this.#field.invalidateStyles();
    this.#overlay.undoPageEffects();
    this.#onLayoutChange();
  }

  #onPageChange(hasMutated: boolean): void {
    if (hasMutated && this.hasFocus) this.#scheduler.scheduleNearbyRefresh();
    if (this.hasFocus) this.#overlay.undoPageEffects();
    this.#onLayoutChange();
  }

  async #onClick({ isTrusted, detail, clientX, clientY }: MouseEvent): Promise<void> {
    this.#syncText();
    // A double click or a drag selects text.
    const selection = this.#field.getSelection();
    if (!isTrusted || detail > 1 || selection?.start !== selection?.end) return;
    const commands = this.#view.findIssueAt(clientX, clientY) && (await this.#loadCommands());
    // The text, and with it the issue's offsets, may have changed during the load.
    const issue = this.#view.findIssueAt(clientX, clientY);
    if (issue) commands?.openCard(issue, false);
  }

  /** The browser's menu stays for Shift, a long press, and a selection that goes beyond the word. */
  async #onContextMenu(event: PointerEvent): Promise<void> {
    const { isTrusted, shiftKey, ctrlKey, button, pointerType, clientX, clientY } = event;
    if (!isTrusted || shiftKey || pointerType === 'touch') return;
    this.#syncText();
    const { start, end } = this.#field.getSelection() ?? { start: -1, end: -1 };
    const containsSelection = (span: Span): boolean => span.start <= start && end <= span.end;
    // On a Mac, Control with the main button is a right-click.
    const isKeyboard = button !== 2 && !ctrlKey;
    const issue = isKeyboard
      ? this.#view.rendering?.issues.find(containsSelection)
      : this.#view.findIssueAt(clientX, clientY);
    if (!issue || (start !== end && !containsSelection(issue))) return;
    cancelEvent(event);
    const { text } = this.store.state;
    const commands = await this.#loadCommands();
    if (text === this.store.state.text) commands?.openCard(issue, isKeyboard);
  }

  #onRender(): void {
    const { host, pageObserver } = this.#context;
    const { element } = this.#field;
    const { rendering } = this.#view;
    if (!host.isConnected()) return void this.destroy();
    // Not at the first issue: a page could time that, and so learn which words the personal dictionary holds.
    if (rendering?.showsBadge && !this.#hasRequestedPanels) void this.#loadLazyParts();
    this.#lazyParts?.marks.drawMarks();
    const isActive = rendering?.isInViewport && (this.hasFocus || rendering.issues.length > 0);
    if (isActive) pageObserver.subscribe(element, (hasMutated) => this.#onPageChange(hasMutated));
    else pageObserver.unsubscribe(element);
    this.#updateNativeSpellcheck();
  }

  /** The browser's checker is off only while Tuzet checks the field's main language and can draw. */
  #updateNativeSpellcheck(): void {
    const { element } = this.#field;
    const { canDraw, isMainLanguageChecked } = this.#view.rendering ?? { canDraw: false };
    if (this.signal.aborted || !canDraw || !isMainLanguageChecked) return void this.#nativeSpellcheck.restore();
    const isFocused = getRoot(element).activeElement === element || this.#view.panels.hasFocus;
    this.#nativeSpellcheck.suppress(isFocused ? 'focused' : this.#isLastFocusedField ? 'recent' : 'inactive');
  }
}
