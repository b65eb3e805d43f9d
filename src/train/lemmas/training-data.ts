import type { LemmaLexicon, TokenisationRules } from '../../lemmatise/model.ts';
import type { TaggedWord } from '../../lemmatise/types.ts';
import { splitSentences } from '../../text/sentences.ts';
import { createNonLexicalToken, tokenise } from '../../text/tokens.ts';
import type { GrammarSources } from '../morphology/grammar.ts';

export interface LemmaTrainingData extends Pick<LemmaLexicon, 'lexicalFeatures' | 'grammar'> {
  /** A lemma is empty where only the part of speech is known. */
  sentences: TaggedWord[][];
  /** Whether rules labelled the sentences. The model is then fitted on them, but stores none of their words. */
  isSelfLabelled: boolean;
  tokenisationRules: TokenisationRules;
  epochCount: number;
}

export interface LemmaSources extends GrammarSources {
  /** Reads a file in the data directory. */
  readLines(path: string): string[];
}

/** Groups rows of form, lemma and part of speech into sentences, with the splitter that the lemmatiser uses. */
export function splitTaggedSentences(rows: string[][]): TaggedWord[][] {
  let offset = 0;
  const tokens = rows.map(([form]) => {
    const span = { start: offset, end: offset + form.length };
    offset = span.end + 1;
    const parts = tokenise(form);
    const isPunctuation = parts.length > 0 && parts.every(({ type }) => type === 'punctuation');
    return isPunctuation ? { ...parts[parts.length - 1], ...span } : createNonLexicalToken(span);
  });
  const words = rows.values().map(([form, lemma, pos]) => ({ form, lemma, pos }));
  const text = rows.map(([form]) => form).join(' ');
  return splitSentences(text, tokens).map((sentence) => sentence.map(() => words.next().value as TaggedWord));
}
