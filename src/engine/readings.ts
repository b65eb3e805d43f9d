import type { Token } from '../text/tokens.ts';
import { getRanking } from './calibration.ts';
import type { DecoderContext } from './lattice/decoder-context.ts';
import { isSingleWord } from './lattice/lattice.ts';
import { isValidWord } from './lexicon/lexicon.ts';
import { rankSentence } from './ranking/rank-sentence.ts';
import type { WordReadings } from './types.ts';

/** `context` is undefined for a sentence in an unsupported language. */
export function listReadings(text: string, tokens: Token[], context: DecoderContext | undefined): WordReadings[] {
  const results = context ? rankSentence(text, tokens, context, getRanking(context.resources)) : [];
  const resultsByToken = new Map(results.map((result) => [result.position.token, result]));
  return tokens
    .filter(({ type }) => type === 'word' || type === 'alphanumeric')
    .map((token) => {
      const result = resultsByToken.get(token);
      const word = result?.position.word ?? context?.resources.vocabulary.getWord(token.key);
      const readings = (result?.ranked ?? [])
        .filter(({ hypothesis }) => isSingleWord(hypothesis))
        .map(({ hypothesis, probability }) => ({ text: hypothesis.words[0].text, probability }));
      readings.push({ text: word?.text ?? token.key, probability: result?.originalProbability ?? 1 });
      return {
        start: token.start,
        end: token.end,
        language: context?.resources.descriptor.code ?? null,
        known: word !== undefined && (isValidWord(word) || (token.type === 'alphanumeric' && !result)),
        readings: readings.sort((a, b) => b.probability - a.probability),
      };
    });
}
