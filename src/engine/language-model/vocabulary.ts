import { extractCaseMask } from '../../model/word-flags.ts';
import { applyCaseMask, matchCase } from '../../text/case.ts';
import { StringCache } from '../../text/memoize.ts';
import { HYPHEN_KEY } from '../../text/tokens.ts';
import type { Lexicon, LexiconEntry } from '../lexicon/lexicon.ts';
import type { TextHash } from '../lexicon/word-filter.ts';
import type { NgramModel, Term } from './ngram-model.ts';

/** The context-free properties of a token key. */
export interface Word extends LexiconEntry, Term, TextHash {
  /** Positive, and unique in the vocabulary. A key gets a new one if it is interned again. */
  id: number;
  text: string;
  /** Whether every character is in the language's alphabet. */
  isInAlphabet: boolean;
}

const WORD_CACHE_SIZE = 40_000;
/** Punctuation and placeholders take their probabilities from the n-grams; this entry only keeps them possible. */
const NON_WORD_ENTRY: LexiconEntry = { source: 'lexicon', cost: 7, flags: 0 };
const MAX_WORD_COST = 60;
const WORD_START = /^[\p{L}\d]/u;

/** Interns a `Word` for each token key. */
export class Vocabulary {
  private readonly words: StringCache<Word>;
  private lastId = 0;
  private readonly lexicon: Lexicon;
  private readonly ngramModel: NgramModel;

  constructor(lexicon: Lexicon, ngramModel: NgramModel) {
    this.lexicon = lexicon;
    this.ngramModel = ngramModel;
    this.words = new StringCache(WORD_CACHE_SIZE, (text) =>
      this.createWord(text, WORD_START.test(text) ? lexicon.lookUpWord(text) : NON_WORD_ENTRY),
    );
  }

  getWord(text: string): Word {
    return this.words.get(text);
  }

  /** Returns the words of `text`, which may contain spaces and hyphens. A hyphen is a word of its own. */
  getWords(text: string): Word[] {
    if (!text.includes(' ') && !text.includes(HYPHEN_KEY)) return [this.getWord(text)];
    const words: Word[] = [];
    for (const part of text.split(/ |(-)/)) if (part) words.push(this.getWord(part));
    return words;
  }

  /** Returns an uncached word with the given `entry` in place of the lexicon's. */
  createWord(text: string, { source, cost, flags }: LexiconEntry): Word {
    const { alphabet, wordFilter } = this.lexicon;
    const { filterHash, filterMultiplier } = wordFilter.hashText(text);
    const term = this.ngramModel.createTerm(text, Math.exp(-Math.min(cost, MAX_WORD_COST)));
    return {
      id: ++this.lastId,
      text,
      source,
      cost,
      flags,
      node: term.node,
      wordClass: term.wordClass,
      backoffProbability: term.backoffProbability,
      unigramProbability: term.unigramProbability,
      backoffWeight: term.backoffWeight,
      isInAlphabet: alphabet.coversText(text),
      filterHash,
      filterMultiplier,
    };
  }
}

/** Writes `words` with their lexical capitals, and with the case and apostrophe of `typed`. */
export function formatSuggestion(words: readonly Word[], typed: string, defaultApostrophe: string): string {
  const text = words.map(({ text, flags }) => applyCaseMask(text, extractCaseMask(flags))).join(' ');
  const apostrophe = /['’]/.exec(typed)?.[0] ?? defaultApostrophe;
  return matchCase(typed, text.replaceAll(` ${HYPHEN_KEY} `, HYPHEN_KEY)).replaceAll("'", apostrophe);
}
