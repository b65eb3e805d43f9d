import { SENTENCE_START } from '../engine/language-model/ngram-model.ts';
import { getCaseMask } from '../text/case.ts';
import { splitSentences } from '../text/sentences.ts';
import { HYPHEN_KEY, NON_LEXICAL_KEY, type Token } from '../text/tokens.ts';
import type { TrainingText } from './training-data.ts';

export const START_ID = 0;
const MAX_ACRONYM_LENGTH = 5;

/** A distinct token key with its statistics. */
export interface TokenType {
  id: number;
  key: string;
  isWord: boolean;
  /** The count with each text's weight, and the plain count. */
  weightedCount: number;
  count: number;
  /** Counts inside a sentence, where a capital is informative. */
  lowerCaseCount: number;
  capitalisedCount: number;
  /** The majority case mask, by the Boyer-Moore vote, and its lead. */
  caseMask: number;
  caseMaskLead: number;
}

export interface EncodedText {
  ids: Int32Array;
  weight: number;
}

function countCase(type: TokenType, token: Token, line: string): void {
  if (token.shape === 'lower') {
    type.lowerCaseCount++;
    return;
  }
  // A long word in capitals is emphasis, not an acronym.
  if (token.shape === 'upper' && token.key.length > MAX_ACRONYM_LENGTH) return;
  type.capitalisedCount++;
  const mask = token.shape === 'title' ? 1 : getCaseMask(line.slice(token.start, token.end));
  if (type.caseMaskLead === 0) type.caseMask = mask;
  type.caseMaskLead += mask === type.caseMask ? 1 : -1;
}

/** The training texts as type ids. Each sentence starts with `START_ID`. */
export class Corpus {
  readonly types: TokenType[] = [];
  readonly texts: EncodedText[] = [];
  readonly typesByKey = new Map<string, TokenType>();

  constructor(texts: TrainingText[]) {
    this.internType(SENTENCE_START, false);
    for (const text of texts) this.addText(text);
  }

  internType(key: string, isWord: boolean): TokenType {
    let type = this.typesByKey.get(key);
    if (!type) {
      const id = this.types.length;
      type = {
        id,
        key,
        isWord,
        weightedCount: 0,
        count: 0,
        lowerCaseCount: 0,
        capitalisedCount: 0,
        caseMask: 0,
        caseMaskLead: 0,
      };
      this.types.push(type);
      this.typesByKey.set(key, type);
    }
    return type;
  }

  /** Returns the word types that occur in a text of positive weight. */
  getWordTypes(): TokenType[] {
    return this.types.filter(({ isWord, weightedCount }) => isWord && weightedCount > 0);
  }

  getWordCounts(): Map<string, number> {
    return new Map(this.getWordTypes().map(({ key, count }) => [key, count]));
  }

  /** Replaces each occurrence of a key of `corrections` with its value. */
  applyCorrections(corrections: ReadonlyMap<string, string>): void {
    const newIds = Int32Array.from(
      this.types,
      ({ key, id }) => this.typesByKey.get(corrections.get(key) ?? key)?.id ?? id,
    );
    for (const text of this.texts) text.ids = text.ids.map((id) => newIds[id]);
  }

  private addText({ lines, weight, cased }: TrainingText): void {
    const ids: number[] = [];
    for (const line of lines) {
      for (const tokens of splitSentences(line)) {
        ids.push(START_ID);
        let isMedial = false;
        for (const token of tokens) {
          const type = this.internType(
            token.type === 'alphanumeric' ? NON_LEXICAL_KEY : token.key,
            token.type === 'word',
          );
          type.weightedCount += weight;
          type.count++;
          if (type.isWord && cased && (isMedial || token.shape !== 'title')) countCase(type, token, line);
          isMedial = token.type !== 'punctuation' || token.key === ',' || token.key === HYPHEN_KEY;
          ids.push(type.id);
        }
      }
    }
    this.texts.push({ ids: Int32Array.from(ids), weight });
  }
}
