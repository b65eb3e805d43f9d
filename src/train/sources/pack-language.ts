// Finds the part of a pack's text that is clearly in another language.
import { getBackgroundCost } from '../../engine/language-id/foreign-model.ts';
import type { ModelRegistry } from '../../engine/language-id/model-registry.ts';
import { isCommonWord } from '../../engine/language-id/word-evidence.ts';
import type { Token } from '../../text/tokens.ts';
import { Counter } from '../counter.ts';

const MIN_SENTENCE_LENGTH = 4;
/** A sentence with this fraction of a built-in language's common words is in that language, not in a related one. */
const MIN_COMMON_FRACTION = 0.7;
/** The cost in nats per word by which another language must fit a sentence better than the pack's. */
const MIN_COST_ADVANTAGE = 2;
const MULTI_SCRIPT_CODES = ['az', 'be', 'ha', 'kk', 'ky', 'mn', 'ro', 'sr', 'tt', 'uz'];

/** Converts an ISO 639-3 code to the two-letter one, if there is one. */
function canonicaliseCode(code: string): string {
  return new Intl.Locale(code).language;
}

function sumValues(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/** Returns, for each language but `packCode`, the fraction of the words of `sentences` that is clearly in it. */
export async function measureOtherLanguages(
  sentences: readonly Token[][],
  packCode: string,
  registry: ModelRegistry,
): Promise<[code: string, fraction: number][]> {
  const builtIn = await Promise.all(registry.codes.map((code) => registry.loadResources(code)));
  const foreign = await registry.loadForeignModel();
  const codes = [...registry.codes, ...foreign.codes].map(canonicaliseCode);
  const ownCode = canonicaliseCode(packCode);
  // A model of the language in another script, such as Cyrillic for Serbian in Latin letters, is no evidence.
  const packIndex = MULTI_SCRIPT_CODES.includes(ownCode) ? -1 : codes.indexOf(ownCode);
  const wordCounts = new Counter();
  const longSentences = sentences.filter(({ length }) => length >= MIN_SENTENCE_LENGTH);
  for (const words of longSentences) {
    const entries = builtIn.map(({ vocabulary }) => words.map(({ key }) => vocabulary.getWord(key)));
    const foreignCosts = words.map(({ key }) => foreign.getWordCosts(key));
    const costs = [
      ...entries.map((row) =>
        sumValues(
          row.map(({ cost, isInAlphabet }, index) =>
            Math.min(isInAlphabet ? cost : Infinity, getBackgroundCost(words[index].key)),
          ),
        ),
      ),
      ...foreign.codes.map((_, rank) => sumValues(foreignCosts.map((row) => row[rank]))),
    ];
    const bestIndex = costs.indexOf(Math.min(...costs));
    // With no model of the pack's language, a related language always fits best, so its words must be found too.
    const isClear =
      packIndex >= 0
        ? costs[packIndex] - costs[bestIndex] > MIN_COST_ADVANTAGE * words.length
        : (entries[bestIndex] ?? []).filter(isCommonWord).length >= MIN_COMMON_FRACTION * words.length;
    if (isClear && codes[bestIndex] !== ownCode) wordCounts.add(codes[bestIndex], words.length);
  }
  const totalCount = sumValues(longSentences.map(({ length }) => length));
  return [...wordCounts].sort((a, b) => b[1] - a[1]).map(([code, count]) => [code, count / totalCount]);
}
