import type { Descriptor } from '../../languages/descriptor.ts';
import type { LexiconTables } from '../../model/tables.ts';
import { WordFlag } from '../../model/word-flags.ts';
import { StringCache } from '../../text/memoize.ts';
import { Alphabet } from './alphabet.ts';
import { CharacterNgramModel, type CharacterScore } from './character-model.ts';
import { addCosts } from './costs.ts';
import { HunspellSpeller } from './hunspell/speller.ts';
import { WordAutomaton } from './word-automaton.ts';
import { WordFilter } from './word-filter.ts';

/** The source of a word's probability. */
export type WordSource = 'lexicon' | 'morphology' | 'outOfVocabulary';

export interface LexiconEntry {
  source: WordSource;
  /** -ln P(word). */
  cost: number;
  /** A combination of `WordFlag`s. */
  flags: number;
}

/** A word below this cost is valid even if no dictionary has it. */
export const MAX_ATTESTED_WORD_COST = 14;
const SUSPECTED_MISSPELLING_PENALTY = 2;
const MAX_COMPLETION_COST = 17;
const CLITIC_COST = 5;
const CHARACTER_CACHE_SIZE = 10_000;

export function isValidWord({ source, flags, cost }: LexiconEntry): boolean {
  if (source === 'outOfVocabulary') return false;
  const penalty = flags & WordFlag.suspectedMisspelling ? SUSPECTED_MISSPELLING_PENALTY : 0;
  return (flags & WordFlag.inDictionary) !== 0 || cost + penalty < MAX_ATTESTED_WORD_COST;
}

/** Gives the probability of a string as a word, from the word list, the morphology or a character model. */
export class Lexicon {
  readonly tables: LexiconTables;
  readonly alphabet: Alphabet;
  readonly automaton: WordAutomaton;
  readonly wordFilter: WordFilter;
  readonly characterModel: CharacterNgramModel;

  /** Present in a pack made from a Hunspell dictionary. */
  readonly speller: HunspellSpeller | undefined;
  private readonly clitics: string[];
  private readonly characterScores: StringCache<CharacterScore>;

  constructor(tables: LexiconTables, descriptor: Descriptor) {
    this.tables = tables;
    this.alphabet = new Alphabet(descriptor);
    this.automaton = new WordAutomaton(tables, this.alphabet);
    this.wordFilter = new WordFilter(this.alphabet, tables.wordFilter);
    this.characterModel = new CharacterNgramModel(tables.characterModel);
    this.characterScores = new StringCache(CHARACTER_CACHE_SIZE, (word) => this.characterModel.scoreWord(word));
    this.speller = tables.hunspell && new HunspellSpeller(tables.hunspell);
    this.clitics = descriptor.clitics;
  }

  /** `characterModel.scoreWord`, cached. */
  scoreCharacters(word: string): CharacterScore {
    return this.characterScores.get(word);
  }

  lookUpWord(word: string): LexiconEntry {
    const { automaton, tables } = this;
    const { cost, flags } = automaton.findPath(tables.wordsRoot, word);
    if (cost < Infinity) return { source: 'lexicon', cost, flags };
    const stem = this.removeClitic(word);
    if (stem !== word) {
      const entry = this.lookUpWord(stem);
      const source = entry.source === 'outOfVocabulary' ? entry.source : 'morphology';
      return { source, cost: entry.cost + CLITIC_COST, flags: entry.flags };
    }
    const characterCost = tables.outOfVocabularyCost + this.scoreCharacters(word).cost;
    if (this.speller) {
      const spellerFlags = this.speller.getWordFlags(word);
      if (spellerFlags === 0) return { source: 'outOfVocabulary', cost: characterCost, flags: 0 };
      return { source: 'morphology', cost: addCosts(this.getMorphologyCost(word), characterCost), flags: spellerFlags };
    }
    const path = tables.morphologyRoot && automaton.findPath(tables.morphologyRoot, word);
    if (!path || path.cost === Infinity) return { source: 'outOfVocabulary', cost: characterCost, flags: 0 };
    return { source: 'morphology', cost: addCosts(path.cost, characterCost), flags: path.flags };
  }

  /** Returns the cost of `word` by the morphology alone, or Infinity if it is not below `maxCost`. */
  getMorphologyCost(word: string, maxCost?: number): number {
    const { morphologyRoot } = this.tables;
    return morphologyRoot ? this.automaton.findPath(morphologyRoot, word, maxCost).cost : Infinity;
  }

  /** Returns whether the word list has `word`. */
  containsWord(word: string): boolean {
    return this.automaton.containsWord(this.tables.wordsRoot.node, word);
  }

  /** Returns whether `text` is the start of a longer word that is frequent enough to be expected. */
  isWordPrefix(text: string): boolean {
    const { wordsRoot, morphologyRoot } = this.tables;
    return [wordsRoot, morphologyRoot].some(
      (root) => root && this.automaton.findCompletionCost(root, text) < MAX_COMPLETION_COST,
    );
  }

  /** Returns whether a speller rejects a word of `text`, which the automaton or a character model proposed. */
  rejectsText(text: string): boolean {
    const { speller } = this;
    return !!speller && text.split(/[ -]/).some((word) => !this.containsWord(word) && !speller.getWordFlags(word));
  }

  removeClitic(word: string): string {
    const clitic = this.clitics.find((suffix) => word.length > suffix.length && word.endsWith(suffix));
    return clitic ? word.slice(0, -clitic.length) : word;
  }
}
