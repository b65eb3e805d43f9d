import type { LanguageInfo } from '../languages/descriptor.ts';
import type { ModelFile } from '../model/container.ts';
import type { Span } from '../text/span.ts';

export type { ModelFault } from '../model/model-error.ts';
export type { LanguageInfo, ModelFile, Span };

/**
 * - `non-word`: not a word of the language.
 * - `real-word`: a valid word that is improbable in its context.
 * - `spacing`: a space or hyphen too many or too few.
 * - `letters`: letters that the keyboard lacked, or homoglyphs from another script.
 * - `layout`: typed with the wrong keyboard layout active.
 * - `script`: written in another script than the language's own (Kazakh in Latin letters).
 * - `case`: a missing or stray capital.
 * - `grammar`: a doubled word, the wrong form of the article, or the wrong ordinal suffix.
 * - `unknown`: a word that is neither known nor a likely misspelling, in English or a Hunspell pack. It is never `sure`.
 */
export type IssueKind =
  'non-word' | 'real-word' | 'spacing' | 'letters' | 'layout' | 'script' | 'case' | 'grammar' | 'unknown';

export interface Issue extends Span {
  kind: IssueKind;
  /** One to five, best first, with the user's case and apostrophe. Only an `unknown` issue may have none. */
  suggestions: string[];
  /** The probability that the first suggestion is the intended text. */
  confidence: number;
  /** Whether the first suggestion is safe to apply without review, as Fix all does. */
  sure: boolean;
  language: string;
  /** The dictionary form of each suggestion, where the language's model has them. */
  lemmas?: (string | null)[];
  /** Present when the typed word is offensive and the first suggestion is not. */
  offensive?: true;
}

export type Sensitivity = 'careful' | 'balanced' | 'thorough';
/** One of `LAYOUT_NAMES`: `us`, `gb`, `kz`, `ru` or `ee`. */
export type LayoutName = string;

/** Keys are in the form that `foldWord` gives. A `Set` will do. */
export interface WordSet {
  has(folded: string): boolean;
  /** Lists the keys, which makes them a source of suggestions. They are indexed once for each object. */
  [Symbol.iterator]?(): Iterator<string>;
  /** Returns the entry with its capitals. */
  getSpelling?(folded: string): string | undefined;
}

export interface CheckOptions {
  /** `auto` (the default), a model's code, or a code with a variety such as `en-GB`. */
  language?: string;
  /** Defaults to the language's own. */
  layout?: LayoutName;
  sensitivity?: Sensitivity;
  /** Words to accept, with their inflections. */
  dictionary?: WordSet;
  /** Issues to suppress, keyed by `dismissalKey`. */
  dismissed?: WordSet;
  /** The user's text of which the checked text is a part; defaults to the checked text itself. */
  field?: string;
  /** Words of the field as they were typed before a suggestion replaced them. They still count as typing habits. */
  replaced?: readonly string[];
  /** Text by others near the field, such as the thread being answered. */
  nearby?: string;
  /** BCP 47 tags that make a language more probable: the page's `lang`, then the browser's languages. */
  hints?: readonly string[];
  /** Codes of the languages that the user writes; any other needs strong evidence. */
  preferredLanguages?: readonly string[];
}

export interface CheckResult {
  /** In text order, never overlapping. */
  issues: Issue[];
  /** The language of most of the text; null where that is unsupported or uncertain, or there are no words. */
  language: string | null;
  /** The sentences that were not checked because their language is unsupported. */
  unchecked: Span[];
}

/** For each language code, a function that opens its model. The body of a model is read only once a text needs it. */
export type ModelFiles = Readonly<Record<string, () => Promise<ModelFile>>>;

export interface WordReadings extends Span {
  /** Null in a sentence whose language is unsupported. */
  language: string | null;
  /** Whether the typed word is valid, so that only its context could show it to be wrong. */
  known: boolean;
  /** Folded single words, most probable first. */
  readings: { text: string; probability: number }[];
}
