import { buildVocabularyTables, NeuralVocabulary, SHAPES } from '../../engine/language-model/neural/vocabulary.ts';
import { foldWord } from '../../text/fold.ts';
import { splitSentences } from '../../text/sentences.ts';
import type { LabelledExample } from '../training-data.ts';
import { getTokenKey } from './token-corpus.ts';

const EMPTY_VOCABULARY = new NeuralVocabulary(buildVocabularyTables([]));

export interface EvaluationToken {
  /** The intended key. */
  key: string;
  /** The typed key, where it is a labelled error. */
  typed?: string;
  shape: number;
  /** The token's id in a vocabulary that lacks `key`. */
  classId: number;
  /** Whether the token is known to be correct as typed. */
  isClean: boolean;
}

/** Tokenises a labelled text with its one-token errors corrected, independently of any vocabulary. */
export function buildEvaluationSentences({ text, edits, other = [] }: LabelledExample): EvaluationToken[][] {
  const labelledSpans = [...other, ...edits.map(({ start, end }) => [start, end])];
  return splitSentences(text).map((tokens) =>
    tokens.map((token) => {
      const edit = edits.find(({ start, end }) => start === token.start && end === token.end);
      const typed = getTokenKey(token);
      const key = edit?.correct[0] ? foldWord(edit.correct[0]) : typed;
      return {
        key,
        typed: key === typed ? undefined : typed,
        shape: SHAPES.indexOf(token.shape),
        classId: EMPTY_VOCABULARY.getTokenId(key, token.shape),
        isClean: !labelledSpans.some(([start, end]) => start < token.end && token.start < end),
      };
    }),
  );
}
