// Lists the alternatives to any word, whether or not it has an issue.
import type { Checker, CheckOptions } from '../engine/index.ts';
import { formatSuggestion } from '../engine/language-model/vocabulary.ts';
import { isValidWord } from '../engine/lexicon/lexicon.ts';
import { WordFlag } from '../model/word-flags.ts';
import type { FieldRequests } from '../protocol/field-messages.ts';
import { foldWord } from '../text/fold.ts';
import type { Span } from '../text/span.ts';
import { addGlosses, listConfusedWords } from './glosses.ts';

const MAX_SUGGESTION_COUNT = 4;

/** Looks up the first word of `text` that `span` overlaps or, if `span` is a caret, touches. */
export async function lookUpWord(
  checker: Checker,
  text: string,
  span: Span,
  options: CheckOptions,
): Promise<FieldRequests['lookUp']['response']> {
  const isSelected = ({ start, end }: Span): boolean =>
    span.start === span.end ? start <= span.start && span.end <= end : start < span.end && span.start < end;
  const issue = (await checker.check(text, options)).issues.find(isSelected);
  if (issue) return { issue: addGlosses(text, issue), isValid: false };
  const word = (await checker.readings(text, options)).find(isSelected);
  if (!word?.language) return { issue: null, isValid: false };
  const { start, end, language, known, readings } = word;
  const typed = text.slice(start, end);
  const { registry } = await checker.createContext('', options);
  const { vocabulary } = await registry.loadResources(language);
  const keys = new Set([...(language === 'en' ? listConfusedWords(typed) : []), ...readings.map(({ text }) => text)]);
  keys.delete(foldWord(typed));
  const suggestions = Array.from(keys, (key) => vocabulary.getWords(key))
    .filter((words) => words.every((part) => isValidWord(part) && !(part.flags & WordFlag.offensive)))
    .slice(0, MAX_SUGGESTION_COUNT)
    .map((words) => formatSuggestion(words, typed, "'"));
  const isValid = known || (options.dictionary?.has(foldWord(typed)) ?? false);
  const kind = isValid ? 'real-word' : 'unknown';
  return { issue: addGlosses(text, { start, end, kind, language, suggestions, confidence: 0, sure: false }), isValid };
}
