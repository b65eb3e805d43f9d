// Decides whether the word that has just been typed is replaced. bench/autocorrect.ts measures these rules.
import { type Checker, type CheckOptions, foldWord, type Issue } from '../engine/index.ts';
import { getShape } from '../text/case.ts';
import { computeEdit, type Edit } from '../text/edits.ts';
import { splitSentences } from '../text/sentences.ts';
import type { CheckText } from './context.ts';
import { mayBeIntended } from './intended-words.ts';

/** With no text after the word, the engine's `confidence` is well below the measured precision. */
const MIN_CONFIDENCE = { transposition: 0.85, sure: 0.9, letters: 0.95 };
/** In the other languages, only transpositions and missing letters have been measured as safe. */
const FULLY_CORRECTED_LANGUAGES = ['en', 'et', 'kk', 'ru'];
/** Any short capitalised word may be a title that the tokeniser does not list (Mme. Thier). */
const NAME_AFTER_TITLE = /(?:^|\s)\p{Lu}\p{Ll}{0,3}\.\s+\p{Lu}\p{L}*$/u;
/** Code that the tokeniser cannot recognise while it is unfinished: const recieve, :recieve:, a|recieve. */
const IDENTIFIER = /(?:^\s*(?:const|let|var|def|function|class|import) +|[:|])\p{L}+$/u;
/** A password or user name in a message must arrive exactly as typed. */
const CREDENTIAL =
  /(?<!\p{L})(?:pass(?:word|code)|pwd|login|user ?name|пароль|логин|құпия ?сөз\p{L}*|parool|salasõna)(?: ?[:=–—-]| is| on)\s+\S+$/iu;
const EXEMPT_PATTERNS = [NAME_AFTER_TITLE, IDENTIFIER, CREDENTIAL];

function isTransposition(typed: string, suggestion: string): boolean {
  const { start, end, replacement } = computeEdit(foldWord(typed), foldWord(suggestion));
  const original = foldWord(typed).slice(start, end);
  return original.length === 2 && replacement === original[1] + original[0];
}

/** `issue` is on the last word of `sentence`. */
function isSafeFix(sentence: string, issue: Issue, isLanguageCertain: boolean, options: CheckOptions): boolean {
  const { kind, sure, confidence, language, start } = issue;
  const [typed, suggestion] = [sentence.slice(start), issue.suggestions[0]];
  if (kind === 'letters') {
    // A capitalised word needs `sure`, since it may be a name in another language's spelling (Нурлан).
    return sure || (isLanguageCertain && confidence >= MIN_CONFIDENCE.letters && getShape(typed) !== 'title');
  }
  if (kind === 'non-word' && confidence >= MIN_CONFIDENCE.transposition && isTransposition(typed, suggestion)) {
    // A name or a part of an identifier needs `sure`.
    const isPlainWord = start === 0 || (/\s/.test(sentence[start - 1]) && getShape(suggestion) === 'lower');
    return sure || (isPlainWord && (isLanguageCertain || Boolean(options.preferredLanguages?.includes(language))));
  }
  const isMisspelling = kind === 'non-word' || (kind === 'real-word' && suggestion.replace(/['’]/, '') === typed);
  return isMisspelling && sure && confidence >= MIN_CONFIDENCE.sure && FULLY_CORRECTED_LANGUAGES.includes(language);
}

/** Returns the fix of the word with which `text` ends, if it is safe to apply without review. */
export async function findAutocorrection(
  checker: Checker,
  checkText: CheckText,
  text: string,
  options: CheckOptions,
): Promise<Edit | null> {
  if (EXEMPT_PATTERNS.some((pattern) => pattern.test(text))) return null;
  const offset = splitSentences(text).at(-1)?.[0].start ?? 0;
  const sentence = text.slice(offset);
  const { issues, language } = await checkText(checker, sentence, { ...options, sensitivity: 'balanced' });
  const issue = issues.at(-1);
  if (issue?.end !== sentence.length || !isSafeFix(sentence, issue, language !== null, options)) return null;
  if (await mayBeIntended(checker, sentence, issue, options)) return null;
  return { start: offset + issue.start, end: text.length, replacement: issue.suggestions[0] };
}
