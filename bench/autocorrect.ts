// Precision and recall of "Correct as I type" on the dev sets, replayed word by word:
// node bench/autocorrect.ts KIT [--wrong]
import { globSync } from 'node:fs';
import { findTerminator, getPrecedingText } from '../src/editor/autocorrect/word-ends.ts';
import { createChecker } from '../src/library/open-models.ts';
import { findAutocorrection } from '../src/service/autocorrect.ts';
import type { CheckText } from '../src/service/context.ts';
import { applyEdits, type Edit, getLengthDelta } from '../src/text/edits.ts';
import type { LabelledExample } from '../src/train/training-data.ts';
import { dataPath, readDevSet, referee } from './kit.ts';
import { formatPercent, printTable } from './papers/measuring.ts';

/** Each set is sampled at even intervals down to about this many words. */
const WORD_BUDGETS: [pattern: RegExp, wordCount: number][] = [
  [/^errors\/en/, 18_000],
  [/^errors/, 7500],
  [/^clean/, 3750],
  [/^foreign/, 1200],
];
const LANGUAGES = ['en', 'et', 'kk', 'ru', 'xh', 'zu'];

interface Counts {
  wordCount: number;
  errorCount: number;
  rightCount: number;
  wrongCount: number;
}

const checker = await createChecker();
const checkText: CheckText = (target, text, options) => target.check(text, options);

function sampleSet(set: string): LabelledExample[] {
  const examples = readDevSet(set);
  const wordCount = examples.reduce((sum, { text }) => sum + text.split(' ').length, 0);
  const stride = Math.ceil(wordCount / (WORD_BUDGETS.find(([pattern]) => pattern.test(set))?.[1] ?? wordCount));
  return examples.filter((_, index) => index % stride === 0);
}

/** Types `source` into an empty field, applying each correction before the next word. Returns them as edits of `source`. */
async function replayTyping(source: string, preferredLanguages: string[]): Promise<Edit[]> {
  const corrections: Edit[] = [];
  const replaced: string[] = [];
  let text = `${source} `;
  for (let start = 0; ;) {
    const terminator = findTerminator(text, { start, end: text.length }, false);
    if (!terminator) return corrections;
    const precedingText = getPrecedingText(text, terminator.start);
    const options = { field: text.slice(0, terminator.start), replaced, preferredLanguages, hints: preferredLanguages };
    const edit = await findAutocorrection(checker, checkText, precedingText, options);
    start = terminator.end;
    if (!edit) continue;
    const typed = precedingText.slice(edit.start);
    const sourceEnd = terminator.start - (text.length - source.length - 1);
    corrections.push({ ...edit, start: sourceEnd - typed.length, end: sourceEnd });
    replaced.push(typed);
    text = applyEdits(text, [{ ...edit, start: terminator.start - typed.length, end: terminator.start }]);
    start += getLengthDelta(edit);
  }
}

/** A change is wrong unless it is a labelled fix. One inside a span of grammar or style changes is not counted. */
async function measureSet(set: string, language: string | undefined): Promise<Counts> {
  const counts = { wordCount: 0, errorCount: 0, rightCount: 0, wrongCount: 0 };
  for (const example of sampleSet(set)) {
    counts.wordCount += referee.score([example], [[]]).words;
    counts.errorCount += example.edits.length;
    for (const edit of await replayTyping(example.text, [...new Set([language ?? 'en', 'en'])])) {
      const prediction = { ...edit, suggestions: [edit.replacement], sure: true };
      const { fixAllRight } = referee.score([example], [[prediction]]);
      if (fixAllRight === null) continue;
      counts[fixAllRight === 100 ? 'rightCount' : 'wrongCount']++;
      if (fixAllRight < 100 && process.argv.includes('--wrong'))
        console.error(`${set}\t${example.text.slice(0, edit.end).slice(-60)} → ${edit.replacement}`);
    }
  }
  return counts;
}

function formatRow(name: string, results: Counts[]): string[] {
  const sumCounts = (key: keyof Counts): number => results.reduce((sum, counts) => sum + counts[key], 0);
  const [rightCount, errorCount] = [sumCounts('rightCount'), sumCounts('errorCount')];
  const changeCount = rightCount + sumCounts('wrongCount');
  const totals = [sumCounts('wordCount'), errorCount, changeCount].map(String);
  return [name, ...totals, formatPercent(rightCount, changeCount), formatPercent(rightCount, errorCount)];
}

const resultsByGroup = new Map<string, Counts[]>();
const patterns = [`{errors,clean}/{${LANGUAGES}}/*.dev.{jsonl,txt}`, 'foreign/*.dev.txt'];
for (const set of globSync(patterns, { cwd: dataPath }).sort()) {
  const language = LANGUAGES.find((code) => set.includes(`/${code}/`));
  const suffix = set.includes('bare-letters') ? ', synthetic missing letters' : '';
  const group = (language ?? 'unsupported languages') + suffix;
  resultsByGroup.getOrInsert(group, []).push(await measureSet(set, language));
}
const groups = [...resultsByGroup].sort(([a], [b]) => a.localeCompare(b));
printTable(
  'Correct as I type',
  ['language', 'words', 'errors', 'changes', 'changes right, %', 'errors fixed, %'],
  [
    ...groups.map(([name, results]) => formatRow(name, results)),
    formatRow('pooled', [...resultsByGroup.values()].flat()),
  ],
);
