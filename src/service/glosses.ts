// Explains the difference between a confused English word and its suggestions.
import type { PageIssue } from '../protocol/field-messages.ts';
import { foldWord } from '../text/fold.ts';
import { CONFUSED_WORDS } from './confused-words.ts';

const SUFFIX = /(?:s|ed|ing)$/;

const entries = new Map(
  CONFUSED_WORDS.flatMap((set) => Object.entries(set).map(([word, gloss]) => [word, { gloss, set }] as const)),
);

/** Returns the entry of `word`, or of its base form if it is a regular inflection. */
function findEntry(word: string): ReturnType<typeof entries.get> {
  const key = foldWord(word);
  const stem = key.replace(SUFFIX, '');
  const bases = key.endsWith('s') ? [stem] : [`${stem}e`, stem];
  return entries.get(key) ?? bases.map((base) => entries.get(base)).find(Boolean);
}

/** Returns the words that are often confused with the uninflected English `word`. */
export function listConfusedWords(word: string): string[] {
  const key = foldWord(word);
  return Object.keys(entries.get(key)?.set ?? {}).filter((other) => other !== key);
}

/** Adds `glosses` to `issue`, which is in `text`, if a suggestion is often confused with the typed word. */
export function addGlosses<T extends PageIssue>(text: string, issue: T): T {
  const typed = issue.language === 'en' && issue.kind === 'real-word' && findEntry(text.slice(issue.start, issue.end));
  if (!typed) return issue;
  const suggestions = issue.suggestions.map((suggestion) => {
    const entry = findEntry(suggestion);
    return entry && entry !== typed && entry.set === typed.set ? entry.gloss : null;
  });
  return suggestions.some(Boolean) ? { ...issue, glosses: { typed: typed.gloss, suggestions } } : issue;
}
