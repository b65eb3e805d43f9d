// Transliterates a language typed in Latin letters instead of its own script: rahmet for рахмет.
import type { Romanisation } from '../../languages/descriptor.ts';
import { WordFlag } from '../../model/word-flags.ts';
import { memoize, memoizeByObject } from '../../text/memoize.ts';
import { areAdjacent, type Token } from '../../text/tokens.ts';
import { compilePatterns, findRewrites, matchPatterns, type Rewrite } from '../error-model/rewrite-rules.ts';
import type { LoadedHeader } from '../language-id/model-registry.ts';
import { getEvidenceWeight } from '../language-id/word-evidence.ts';
import type { DecoderContext } from '../lattice/decoder-context.ts';
import { type Proposal, selectProposals } from '../lattice/proposals.ts';
import { buildLattice } from '../lattice/pruning.ts';
import type { LanguageResources } from '../resources.ts';
import type { Issue } from '../types.ts';

const THIRD_SCRIPT_LETTER = /(?![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Common}])\p{L}/u;
const LATIN_WORD = /^[\p{Script=Latin}\p{M}']+$/u;
const MAX_WORD_COST = 32;
/** The cost of a word in an unknown language, against which a transliteration gains; and the most that one word can lose. */
const BACKGROUND = { wordCost: 4, characterCost: 2.3, maxLoss: 7 };
/** The gain in nats that a sentence needs: in all, and for each word. */
const MIN_GAIN = { fixed: 6, perWord: 1 };
/** Above this mean character cost, the default transliteration is not worth loading the model for. */
const MAX_MEAN_CHARACTER_COST = 3.6;
const MIN_GUESSED_WORD_LENGTH = 6;
const WORD_CACHE_SIZE = 5000;

const getPatterns = memoizeByObject(({ rules }: Romanisation) => compilePatterns(rules));
const getTransliterators = memoizeByObject((resources: LanguageResources) =>
  resources.descriptor.romanisations.map((romanisation) => ({
    romanisation,
    findRewrites: memoize(WORD_CACHE_SIZE, (word) =>
      findRewrites(resources, word, getPatterns(romanisation), MAX_WORD_COST),
    ),
  })),
);

function isLatinWord({ type, key }: Token): boolean {
  return type === 'word' && LATIN_WORD.test(key);
}

/** Applies the cheapest rule at each offset, with no lexicon. */
function transliterateGreedily(word: string, romanisation: Romanisation): string {
  let text = '';
  for (let offset = 0; offset < word.length;) {
    const match = matchPatterns(word, offset, getPatterns(romanisation)).find(({ typedLength }) => typedLength > 0);
    text += match?.intended ?? word[offset];
    offset += match?.typedLength ?? 1;
  }
  return text;
}

/** Returns whether the Latin words among `tokens` could spell the header's language, without loading its model. */
export function mayBeRomanised(tokens: readonly Token[], { descriptor, characterCosts }: LoadedHeader): boolean {
  const romanisation = descriptor.romanisations.at(-1);
  // A Latin word among words of a third script is a quoted name.
  if (!romanisation || tokens.some(({ key }) => THIRD_SCRIPT_LETTER.test(key))) return false;
  let excessCost = 0;
  for (const [index, token] of tokens.filter(isLatinWord).entries()) {
    const cost = characterCosts.get(transliterateGreedily(token.key, romanisation));
    excessCost += getEvidenceWeight(token, index) * (cost - MAX_MEAN_CHARACTER_COST * (token.key.length + 1));
  }
  return excessCost < 0;
}

/** Merges each final apostrophe into its word, for an orthography in which it is part of a letter. */
function attachApostrophes(tokens: readonly Token[], marker: RegExp): Token[] {
  const merged: Token[] = [];
  let isQuoteOpen = false;
  for (const token of tokens) {
    const word = merged.at(-1);
    const isFinal = token.key === "'" && word !== undefined && isLatinWord(word) && areAdjacent(word, token);
    if (isFinal && !isQuoteOpen && marker.test(`${word.key.at(-1)}'`)) {
      merged[merged.length - 1] = { ...word, key: `${word.key}'`, end: token.end };
      continue;
    }
    if (token.key === "'") isQuoteOpen = !isFinal;
    merged.push(token);
  }
  return merged;
}

function computeGain({ key }: Token, [best]: readonly Rewrite[]): number {
  return Math.max(
    -BACKGROUND.maxLoss,
    BACKGROUND.wordCost + BACKGROUND.characterCost * key.length - (best?.totalCost ?? Infinity),
  );
}

/** Returns the gain that the Latin words from `firstIndex` on need, besides `MIN_GAIN.perWord`. */
function getMinGain(
  tokens: readonly Token[],
  firstIndex: number,
  best: Rewrite | undefined,
  resources: LanguageResources,
): number {
  const { vocabulary, ngramModel } = resources;
  const firstWord = best && vocabulary.getWords(best.text)[0];
  const wordCount = tokens.filter(({ type }) => type === 'word').length;
  // A name on its own is a signature.
  if (wordCount === 1 && tokens[firstIndex].shape !== 'lower' && firstWord && firstWord.flags & WordFlag.capitalised)
    return Infinity;
  // The rest of a sentence that the user is converting word by word.
  const isRemainder =
    firstIndex > 0 && tokens.slice(firstIndex).every((token) => token.type !== 'word' || isLatinWord(token));
  const previousWord = isRemainder ? vocabulary.getWord(tokens[firstIndex - 1].key) : undefined;
  return tokens[firstIndex].shape === 'lower' && ngramModel.hasBigram(previousWord, firstWord)
    ? -MIN_GAIN.perWord
    : MIN_GAIN.fixed;
}

/** Converts the Latin words of a sentence, if together they are much more probable in the language than by chance. */
export function findScriptIssues(text: string, typedTokens: readonly Token[], context: DecoderContext): Issue[] {
  const { resources, dictionary } = context;
  const typedText = text
    .slice(typedTokens[0].start, typedTokens[typedTokens.length - 1].end)
    .toLowerCase()
    .replaceAll('’', "'");
  for (const { romanisation, findRewrites } of getTransliterators(resources)) {
    const marker = new RegExp(romanisation.marker);
    if (!marker.test(typedText)) continue;
    const tokens = romanisation.marker ? attachApostrophes(typedTokens, marker) : typedTokens;
    const words = tokens
      .map((token, index) => ({ token, index }))
      .filter(({ token }) => isLatinWord(token) && token.shape !== 'inner' && !dictionary?.has(token.key))
      .map((word) => ({ ...word, rewrites: findRewrites(word.token.key) }));
    if (words.length === 0) return [];
    // An official orthography applies only if it spells every word that is not a name.
    if (romanisation.marker && words.some(({ token, rewrites }) => rewrites.length === 0 && token.shape === 'lower'))
      continue;
    const gain = words.reduce((sum, { token, rewrites }) => sum + computeGain(token, rewrites) - MIN_GAIN.perWord, 0);
    if (gain < getMinGain(tokens, words[0].index, words[0].rewrites[0], resources)) continue;
    const proposals = words.flatMap(({ token, index, rewrites }): Proposal[] => {
      const guess = transliterateGreedily(token.key, romanisation);
      // A guess is better than a word left in Latin letters, unless that may be a name or a brand.
      const canGuess =
        token.shape === 'lower' &&
        token.key.length >= MIN_GUESSED_WORD_LENGTH &&
        resources.lexicon.alphabet.coversText(guess);
      const guesses = canGuess ? [{ text: guess, cost: 0 }] : [];
      // The offset makes any transliteration beat the Latin word, which the language model cannot score.
      return (computeGain(token, rewrites) > -BACKGROUND.maxLoss ? rewrites : guesses).map(({ text, cost }) => ({
        text,
        start: index,
        end: index + 1,
        cost: cost - 2 * MAX_WORD_COST,
      }));
    });
    // Some users write in Latin letters by choice, so these issues are never `sure`.
    return selectProposals(buildLattice(text, tokens, context), proposals, context).map(
      ({ start, end, suggestions, confidence }): Issue => ({
        ...{ start, end, kind: 'script', suggestions, confidence },
        sure: false,
        language: resources.descriptor.code,
      }),
    );
  }
  return [];
}
