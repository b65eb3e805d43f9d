import type { FieldRequests, Reply, RequestContext } from '../protocol/field-messages.ts';
import { getPageLanguage, Timer } from './dom.ts';
import { countSpansAbove, type Field } from './fields/field.ts';
import { readNearbyText } from './fields/nearby-text.ts';
import type { Host } from './host.ts';
import { getVisibleRect } from './layout/geometry.ts';
import type { FieldState } from './state/field-state.ts';
import { selectProseSegments } from './state/render-state.ts';
import type { Segment } from './state/segments.ts';
import { isWordCharacter } from './state/spans.ts';
import type { FieldStore } from './state/store.ts';

/** Time without an edit after which the word being typed is checked. */
const DEBOUNCE_MS = 600;
/** After this time without a reply the field is reported as not checked. A later reply is still used. */
const REQUEST_TIMEOUT_MS = 4000;
const MIN_NEARBY_READ_INTERVAL_MS = 1000;
/** Characters in one request: about a screenful, so that the first underlines come early. */
const MAX_BATCH_LENGTH = 2500;
/** Characters of the field's text that are sent on each side of a request's first segment. */
const CONTEXT_LENGTH = 5000;

/** Debounces and batches the requests for a field's stale segments, and dispatches their results. */
export class CheckScheduler {
  readonly #field: Field;
  readonly #store: FieldStore;
  readonly #host: Host;
  readonly #signal: AbortSignal;
  readonly #debounceTimer: Timer;
  readonly #timeoutTimer: Timer;
  readonly #nearbyTimer: Timer;
  #nearby: { text: string; readTime: number } | null = null;
  #isDue = false;
  #draining: Promise<void> | null = null;

  constructor(field: Field, store: FieldStore, host: Host, signal: AbortSignal) {
    this.#field = field;
    this.#store = store;
    this.#host = host;
    this.#signal = signal;
    this.#debounceTimer = new Timer(signal);
    this.#timeoutTimer = new Timer(signal);
    this.#nearbyTimer = new Timer(signal);
    store.subscribe((state, previous) => this.#onStateChange(state, previous));
  }

  /** Resolves once all of the current text has been checked, or a request has failed. */
  flushChecks(): Promise<void> {
    this.#isDue = true;
    this.#draining ??= this.#drainQueue().finally(() => {
      this.#draining = null;
      // A flush between the end of the loop and this callback found the queue still draining.
      if (this.#isDue) return this.flushChecks();
    });
    return this.#draining;
  }

  /** Reads the text around the field again, since a message may have arrived. */
  scheduleNearbyRefresh(): void {
    if (!this.#nearby || this.#nearbyTimer.isPending) return;
    const delayMs = this.#nearby.readTime + MIN_NEARBY_READ_INTERVAL_MS - performance.now();
    this.#nearbyTimer.start(delayMs, () => this.#refreshNearby());
  }

  /** Returns the context of a request about the text at `offset`. The engine analyses a repeated `field` only once. */
  getRequestContext(offset: number): RequestContext {
    const { text, replacedWords, segments } = this.#store.state;
    const start = segments.findLast((segment) => segment.start <= offset)?.start ?? offset;
    return {
      field: text.slice(Math.max(0, start - CONTEXT_LENGTH), start + CONTEXT_LENGTH),
      replaced: replacedWords,
      nearby: this.#nearby?.text ?? this.#readNearby(),
      pageLanguage: getPageLanguage(this.#field.element),
    };
  }

  #onStateChange(state: FieldState, previous: FieldState): void {
    const { lastEdit, text } = state;
    const hasEdit = lastEdit !== null && lastEdit !== previous.lastEdit;
    if (hasEdit || (previous.isComposing && !state.isComposing)) {
      this.#debounceTimer.start(DEBOUNCE_MS, () => {
        this.#store.dispatch({ type: 'typingPaused' });
        void this.flushChecks();
      });
    }
    const isMidWord = lastEdit?.isTyped && isWordCharacter(text[lastEdit.start + lastEdit.replacement.length - 1]);
    const isEditDue = hasEdit && !isMidWord && lastEdit.origin !== 'fix';
    // `#selectBatch` lays out a long insertion, which would lengthen the task in which the page itself handles it.
    if (isEditDue && lastEdit.replacement.length > MAX_BATCH_LENGTH) setTimeout(() => this.flushChecks());
    else if (isEditDue || state.generation !== previous.generation) void this.flushChecks();
    else if (hasEdit && isMidWord && !state.isComposing && this.#host.reconnectService?.())
      this.#warmUpService(lastEdit.start);
  }

  /** Has a restarted service load its models while the word at `offset` is still being typed. The reply is unused. */
  #warmUpService(offset: number): void {
    const segment = selectProseSegments(this.#store.state).findLast(({ start }) => start <= offset);
    if (segment) void this.#requestCheck([segment]);
  }

  #requestCheck(batch: Segment[]): Promise<Reply<FieldRequests['check']['response']>> {
    const segments = batch.map(({ text }) => text);
    return this.#host.sendRequest('check', { segments, ...this.getRequestContext(batch[0].start) });
  }

  #readNearby(): string {
    this.#nearby = { text: readNearbyText(this.#field.element), readTime: performance.now() };
    return this.#nearby.text;
  }

  /** Rechecks only the segments with an issue on a word that has appeared nearby or has gone. */
  async #refreshNearby(): Promise<void> {
    const texts = [this.#nearby?.text ?? '', this.#readNearby()].map((text) => text.toLowerCase());
    if (texts[0] === texts[1]) return;
    await this.#draining;
    const words = new Set(this.#store.state.segments.flatMap(({ issues }) => issues.map(({ original }) => original)));
    for (const word of words) {
      const [oldCount, newCount] = texts.map((text) => text.split(word.toLowerCase()).length);
      if (oldCount === newCount) words.delete(word);
    }
    if (words.size === 0) return;
    this.#store.dispatch({ type: 'invalidateWords', words });
    await this.flushChecks();
  }

  /** One request at a time, so that fast typing cannot pile them up. */
  async #drainQueue(): Promise<void> {
    while (this.#isDue) {
      this.#isDue = false;
      if (this.#store.state.isComposing || this.#signal.aborted) return;
      const staleSegments = selectProseSegments(this.#store.state).filter((segment) => segment.isStale);
      if (staleSegments.length === 0) return;
      const batch = this.#selectBatch(staleSegments);
      this.#isDue = batch.length < staleSegments.length;
      const timeout = Promise.withResolvers<void>();
      this.#timeoutTimer.start(REQUEST_TIMEOUT_MS, () => {
        this.#store.dispatch({ type: 'requestFailed', error: this.#host.getMessage('fieldNoAnswer') });
        timeout.resolve();
      });
      await Promise.race([this.#checkBatch(batch), timeout.promise]);
      this.#timeoutTimer.cancel();
      if (this.#store.state.requestError !== null) this.#isDue = false;
    }
  }

  async #checkBatch(batch: Segment[]): Promise<void> {
    const field = this.#field;
    const { generation } = this.#store.state;
    const reply = await this.#requestCheck(batch);
    if (!reply.ok) return this.#store.dispatch({ type: 'requestFailed', error: reply.error });
    const results = new Map(reply.value.segments.map((result, index) => [batch[index].text, result]));
    this.#store.dispatch({ type: 'results', generation, results, mentionSpans: field.findMentionSpans() });
    // After a timeout nothing awaits this reply, and more segments may be stale.
    if (!this.#draining) void this.flushChecks();
  }

  /** Starts with the segments that are on the screen. */
  #selectBatch(segments: Segment[]): Segment[] {
    if (segments.reduce((length, { text }) => length + text.length, 0) <= MAX_BATCH_LENGTH) return segments;
    const firstIndex =
      countSpansAbove(this.#field.createMeasurer(), segments, getVisibleRect(this.#field.element).top) %
      segments.length;
    let remainingLength = MAX_BATCH_LENGTH;
    return segments.slice(firstIndex).filter(({ text }) => {
      remainingLength -= text.length;
      return remainingLength + text.length > 0;
    });
  }
}
