// The state of one field, and the reducer through which all of it changes.
import type { SegmentResult } from '../../protocol/field-messages.ts';
import { computeEdit, type Edit, mapOffset } from '../../text/edits.ts';
import { findCodeSpans } from '../../text/prose.ts';
import type { Span } from '../../text/span.ts';
import { type IgnoredOccurrences, mapIgnoredOccurrences } from './ignored-occurrences.ts';
import type { FieldIssue } from './issues.ts';
import { applyResult, type Segment, updateSegments } from './segments.ts';
import { expandToLines, mapSelection } from './spans.ts';

/** A longer field is reported as not checked and is left to the browser's own checker. */
export const MAX_FIELD_LENGTH = 250_000;
/** No list or quotation marker is longer, so an edit after this column cannot change one. */
const MAX_MARKER_LENGTH = 16;
const MAX_REPLACED_WORD_COUNT = 200;

/** `undo` includes redo. `page` is any change that neither the user nor Tuzet made. */
export type EditOrigin = 'user' | 'fix' | 'autocorrect' | 'undo' | 'page';

export interface EditSource {
  origin: EditOrigin;
  /** Whether the edit came from a key or an input method, as opposed to a paste or a drop. */
  isTyped: boolean;
}

export interface FieldState {
  /** Empty if `isTooLong`. */
  readonly text: string;
  readonly isTooLong: boolean;
  readonly lastEdit: (Edit & EditSource) | null;
  readonly segments: readonly Segment[];
  readonly codeSpans: readonly Span[];
  /** Incremented when all results are invalidated, so that a reply to an earlier request is dropped. */
  readonly generation: number;
  readonly requestError: string | null;
  readonly isComposing: boolean;
  /** The caret after the last typed edit, until the user moves it or leaves the field. */
  readonly typing: { offset: number; isPaused: boolean } | null;
  /** The issue that was resolved last, from which Next and Previous continue until the user types or moves the caret. */
  readonly reviewedSpan: Span | null;
  readonly ignoredOccurrences: IgnoredOccurrences;
  /** Lower-cased words for which the user chose Ignore all. */
  readonly ignoredWords: ReadonlySet<string>;
  /** Words as they were typed before a fix replaced them. They tell the engine which letters the keyboard lacks. */
  readonly replacedWords: readonly string[];
}

export type FieldAction =
  | ({ type: 'edit'; text: string } & EditSource)
  | { type: 'results'; generation: number; results: ReadonlyMap<string, SegmentResult>; mentionSpans: readonly Span[] }
  | { type: 'requestFailed'; error: string }
  | { type: 'invalidate' }
  /** Invalidates only the segments with an issue on one of `words`. */
  | { type: 'invalidateWords'; words: ReadonlySet<string> }
  | { type: 'composition'; isComposing: boolean }
  | { type: 'typingPaused' | 'typingEnded' | 'caretMoved' }
  | { type: 'reviewed'; span: Span }
  | { type: 'wordsReplaced'; words: readonly string[] }
  | { type: 'ignoreOnce'; issue: FieldIssue }
  | { type: 'ignoreWords'; words: ReadonlySet<string> };

export const INITIAL_STATE: FieldState = {
  text: '',
  isTooLong: false,
  lastEdit: null,
  segments: [],
  codeSpans: [],
  generation: 0,
  requestError: null,
  isComposing: false,
  typing: null,
  reviewedSpan: null,
  ignoredOccurrences: { present: [], removed: [] },
  ignoredWords: new Set(),
  replacedWords: [],
};

/** Scans the text again unless `edit` is inside a line that, like the next line, has no fence or indent. */
function updateCodeSpans({ text, codeSpans }: FieldState, edit: Edit, editedText: string): readonly Span[] {
  const line = expandToLines(text, edit);
  const { end } = expandToLines(text, { start: line.end, end: line.end + 1 });
  const editedEnd = end + editedText.length - text.length;
  const isLocal =
    edit.start - line.start > MAX_MARKER_LENGTH &&
    /\p{L}/u.test(text.slice(line.start, edit.start)) &&
    !(text.slice(edit.start, edit.end) + edit.replacement).includes('\n') &&
    !/[`~\t]| {4}/.test(text.slice(line.start, end) + editedText.slice(line.start, editedEnd)) &&
    !codeSpans.some((span) => span.end === line.end);
  return isLocal ? codeSpans.map((span) => mapSelection(span, [edit])) : findCodeSpans(editedText);
}

function reduceEdit(state: FieldState, fieldText: string, { origin, isTyped }: EditSource): FieldState {
  const isTooLong = fieldText.length > MAX_FIELD_LENGTH;
  const text = isTooLong ? '' : fieldText;
  if (text === state.text) return isTooLong === state.isTooLong ? state : { ...state, isTooLong };
  const edit = computeEdit(state.text, text);
  const { typing, reviewedSpan } = state;
  // A key may have another origin than `user`: if an autocorrection replays it, or if the editor renders it late.
  const minOffset =
    origin === 'autocorrect' || edit.start === typing?.offset ? edit.start + edit.replacement.length : 0;
  const keepsTyping = typing && (origin === 'page' || origin === 'autocorrect');
  const keptTyping = keepsTyping ? { ...typing, offset: Math.max(minOffset, mapOffset(typing.offset, [edit])) } : null;
  const isReverting = origin === 'undo' || origin === 'page';
  return {
    ...state,
    text,
    isTooLong,
    lastEdit: { ...edit, origin, isTyped },
    segments: updateSegments(state.segments, edit, state.text, text),
    codeSpans: updateCodeSpans(state, edit, text),
    typing: isTyped ? { offset: edit.start + edit.replacement.length, isPaused: false } : keptTyping,
    reviewedSpan: reviewedSpan && origin !== 'user' && origin !== 'undo' ? mapSelection(reviewedSpan, [edit]) : null,
    ignoredOccurrences: mapIgnoredOccurrences(state.ignoredOccurrences, edit, state.text, text, isReverting),
    replacedWords: text.trim() ? state.replacedWords : [],
  };
}

function markStale(state: FieldState, predicate: (segment: Segment) => boolean): Segment[] {
  return state.segments.map((segment) => (predicate(segment) ? { ...segment, isStale: true } : segment));
}

export function reduceField(state: FieldState, action: FieldAction): FieldState {
  switch (action.type) {
    case 'edit':
      return reduceEdit(state, action.text, action);
    case 'results': {
      if (action.generation !== state.generation) return state;
      // Results are keyed by text, so one for a segment that was edited meanwhile matches nothing.
      const segments = state.segments.map((segment) => {
        const result = segment.isStale && action.results.get(segment.text);
        return result ? applyResult(segment, result, action.mentionSpans) : segment;
      });
      return { ...state, segments, requestError: null };
    }
    case 'requestFailed':
      return { ...state, requestError: action.error };
    case 'invalidate':
      return { ...state, segments: markStale(state, () => true), generation: state.generation + 1 };
    case 'invalidateWords': {
      const hasWord = ({ issues }: Segment): boolean => issues.some(({ original }) => action.words.has(original));
      return { ...state, segments: markStale(state, hasWord) };
    }
    case 'composition':
      return { ...state, isComposing: action.isComposing };
    case 'typingPaused':
      return state.typing && !state.isComposing ? { ...state, typing: { ...state.typing, isPaused: true } } : state;
    case 'typingEnded':
      return state.typing && !state.isComposing ? { ...state, typing: null } : state;
    case 'caretMoved':
      return state.typing || state.reviewedSpan ? { ...state, typing: null, reviewedSpan: null } : state;
    case 'reviewed':
      return { ...state, reviewedSpan: action.span };
    case 'wordsReplaced':
      return { ...state, replacedWords: [...state.replacedWords, ...action.words].slice(-MAX_REPLACED_WORD_COUNT) };
    case 'ignoreOnce': {
      const { present, removed } = state.ignoredOccurrences;
      return { ...state, ignoredOccurrences: { present: [...present, action.issue], removed } };
    }
    case 'ignoreWords':
      return { ...state, ignoredWords: action.words };
  }
}
