// Synthetic errors for fitting the ranker, sampled from the error model and from real pairs.
import { getCandidateGenerator } from '../../engine/candidates/candidate-generator.ts';
import { isFreeStanding } from '../../engine/candidates/joins.ts';
import { isValidWord } from '../../engine/lexicon/lexicon.ts';
import type { LanguageResources } from '../../engine/resources.ts';
import type { IndexEntry } from '../../model/string-index.ts';
import { matchCase } from '../../text/case.ts';
import { areAdjacent, HYPHEN_KEY, type Token, tokenise } from '../../text/tokens.ts';
import { appendToGroup } from '../counter.ts';
import type { Random } from '../random.ts';
import type { ErrorPair, LabelledEdit, LabelledExample } from '../training-data.ts';
import { listSingleEdits } from './single-edits.ts';

/** Per-word error rates, and the number of edits in a typo, with their weights. */
// biome-ignore format: a table
const DISTRIBUTIONS = {
  errorRate: [[0.012, 55], [0.06, 35], [0.18, 10]],
  editCount: [[1, 84], [2, 13], [3, 3]],
} as const;
/** Probabilities, or multiples of the error rate. */
const RATES = {
  missingSpace: 0.04,
  movedSpace: 0.006,
  extraSpace: 0.015,
  splitCompound: 0.5,
  missingHyphen: 2.5,
  deletedHyphen: 0.5,
  realWord: 0.2,
  phonetic: 0.15,
  realPair: 0.3,
  capitalisedWord: 0.5,
  lowerCaseText: 0.25,
  upperCaseText: 0.02,
  fallbackUser: 0.12,
};
/** The error rate at which the confusion costs hold. */
const REFERENCE_ERROR_RATE = 0.035;
const MAX_REAL_WORD_COST = 23;
const MAX_FUNCTION_WORD_COST = 7.5;

function insertSpace(word: string, offset: number): string {
  return `${word.slice(0, offset)} ${word.slice(offset)}`;
}

export class SyntheticErrorGenerator {
  private readonly resources: LanguageResources;
  private readonly random: Random;
  private readonly realTypos = new Map<string, string[]>();
  private readonly confusions = new Map<string, [typed: string, probability: number][]>();

  /** `pairs` are real errors that the error model of `resources` has not been trained on. */
  constructor(resources: LanguageResources, random: Random, pairs: ErrorPair[] = [], confusions: IndexEntry[] = []) {
    this.resources = resources;
    this.random = random;
    for (const [typed, intended] of pairs) if (!typed.includes(' ')) appendToGroup(this.realTypos, intended, typed);
    for (const [typed, intended, cost] of confusions) {
      // The rate of a non-word is overestimated, because only the observed ones are known.
      appendToGroup(this.confusions, intended, [
        typed,
        Math.exp(-cost) * (resources.lexicon.containsWord(typed) ? 1 : 0.3),
      ]);
    }
  }

  /** Returns `line` as one simulated user types it. */
  corruptLine(line: string): LabelledExample {
    const { random } = this;
    const { fallbackCharacters, fallbackPrior } = this.resources.descriptor;
    const caseDraw = random.nextFloat();
    const text =
      caseDraw < RATES.lowerCaseText
        ? line.toLowerCase()
        : caseDraw > 1 - RATES.upperCaseText
          ? line.toUpperCase()
          : line;
    const errorRate = random.pickWeighted(DISTRIBUTIONS.errorRate);
    const fallbackRate = this.drawEvent(RATES.fallbackUser) ? random.pickUniform([1, 1, 0.6]) : fallbackPrior / 10;
    const fallbackRank = random.pickUniform([0, 0, 0, 1, 1, 2]);
    const tokens = tokenise(text);
    const edits: LabelledEdit[] = [];
    let [typedText, copiedLength] = ['', 0];
    for (let index = 0; index < tokens.length; index++) {
      const { start, key } = tokens[index];
      if (!this.isWord(tokens[index])) continue;
      const { misspelt, tokenCount } = this.corruptTokens(text, tokens, index, errorRate);
      index += tokenCount - 1;
      const typed = misspelt.replace(/./g, (character) => {
        const fallbacks = fallbackCharacters[character];
        return fallbacks && this.drawEvent(fallbackRate) ? (fallbacks[fallbackRank] ?? fallbacks[0]) : character;
      });
      if (typed === key || typed.trim() === '') continue;
      const intended = text.slice(start, tokens[index].end);
      typedText += text.slice(copiedLength, start);
      const casedTyped = matchCase(intended, typed);
      edits.push({ start: typedText.length, end: typedText.length + casedTyped.length, correct: [intended] });
      typedText += casedTyped;
      copiedLength = tokens[index].end;
    }
    return { text: typedText + text.slice(copiedLength), edits };
  }

  private drawEvent(probability: number): boolean {
    return this.random.nextFloat() < probability;
  }

  private isWord(token: Token | undefined): boolean {
    return token?.type === 'word' && this.resources.lexicon.alphabet.coversText(token.key);
  }

  /** Returns the typed form of the next `tokenCount` tokens from `index`. */
  private corruptTokens(
    text: string,
    tokens: Token[],
    index: number,
    errorRate: number,
  ): { misspelt: string; tokenCount: number } {
    const { vocabulary, descriptor } = this.resources;
    const [{ key, shape, end }, next, afterNext] = tokens.slice(index, index + 3);
    if (next?.key === HYPHEN_KEY && this.isWord(afterNext) && areAdjacent(next, afterNext)) {
      const isOmitted = descriptor.hyphenParticles !== null && this.drawEvent(errorRate * RATES.missingHyphen);
      if (isOmitted) return { misspelt: `${key} ${afterNext.key}`, tokenCount: 3 };
      const isDeleted = descriptor.agreement === 'suffix' && this.drawEvent(errorRate * RATES.deletedHyphen);
      if (isDeleted) return { misspelt: key + afterNext.key, tokenCount: 3 };
    } else if (this.isWord(next) && text.slice(end, next.start) === ' ') {
      // Two content words written as one are more often a coinage than a typo.
      const hasFunctionWord =
        Math.min(vocabulary.getWord(key).cost, vocabulary.getWord(next.key).cost) < MAX_FUNCTION_WORD_COST;
      const joined = key + next.key;
      if (this.drawEvent(errorRate * RATES.missingSpace * (hasFunctionWord ? 1 : 0.3)))
        return { misspelt: joined, tokenCount: 2 };
      if (Math.min(key.length, next.key.length) > 1 && this.drawEvent(errorRate * RATES.movedSpace)) {
        return { misspelt: insertSpace(joined, key.length + this.random.pickUniform([-1, 1])), tokenCount: 2 };
      }
    }
    return {
      misspelt: this.misspellWord(
        key,
        shape === 'lower' || index === 0 ? errorRate : errorRate * RATES.capitalisedWord,
      ),
      tokenCount: 1,
    };
  }

  private misspellWord(word: string, errorRate: number): string {
    const { random, resources } = this;
    for (const [typed, probability] of this.confusions.get(word) ?? []) {
      if (this.drawEvent((probability * errorRate) / REFERENCE_ERROR_RATE)) return typed;
    }
    if (word.length > 3 && this.drawEvent(errorRate * RATES.splitCompound)) return this.splitCompound(word);
    if (!this.drawEvent(errorRate * Math.min(1.3, word.length / 6))) return word;
    if (word.length > 3 && this.drawEvent(RATES.extraSpace))
      return insertSpace(word, 1 + random.nextInt(word.length - 1));
    const realTypos = this.realTypos.get(word);
    if (realTypos && this.drawEvent(RATES.realPair)) return random.pickUniform(realTypos);
    if (this.drawEvent(RATES.realWord)) return this.pickOtherWord(word);
    if (word.length > 4 && resources.descriptor.phoneticRules.length > 0 && this.drawEvent(RATES.phonetic))
      return this.spellPhonetically(word);
    let typed = word;
    for (
      let remaining = word.length > 4 ? random.pickWeighted(DISTRIBUTIONS.editCount) : 1;
      remaining > 0 && typed;
      remaining--
    ) {
      typed = random.pickWeighted(listSingleEdits(typed, resources));
    }
    return typed;
  }

  private splitCompound(word: string): string {
    const splits = Array.from({ length: word.length - 3 }, (_, index) => insertSpace(word, index + 2));
    const split = this.random.pickUniform(
      splits.filter((text) => this.resources.vocabulary.getWords(text).every(isFreeStanding)),
    );
    // A two-letter part is usually a coincidence.
    return split && (!/^.. | ..$/.test(split) || this.drawEvent(0.15)) ? split : word;
  }

  /** A typo that gives a frequent word is the most likely to go unnoticed. */
  private pickOtherWord(word: string): string {
    const neighbours = getCandidateGenerator(this.resources)
      .findNearestWords(word, MAX_REAL_WORD_COST, 1)
      .filter(({ editCount, words }) => editCount === 1 && isValidWord(words[0]))
      .map(({ text, editCost, wordCost }): [string, number] => [text, Math.exp(-editCost - wordCost / 3)]);
    return this.random.pickWeighted([[word, 1e-7], ...neighbours]);
  }

  /** Applies several edits that preserve the phonetic key. */
  private spellPhonetically(word: string): string {
    const { encodeWord } = this.resources.phoneticIndex;
    const key = encodeWord(word);
    let typed = word;
    for (let remaining = 2 + this.random.nextInt(word.length / 3); remaining > 0; remaining--) {
      const edits = listSingleEdits(typed, this.resources);
      typed =
        Array.from({ length: 8 }, () => this.random.pickWeighted(edits)).find((text) => encodeWord(text) === key) ??
        typed;
    }
    return typed;
  }
}
