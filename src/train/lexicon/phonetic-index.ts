import { createPhoneticEncoder } from '../../engine/error-model/phonetic-index.ts';
import type { Descriptor } from '../../languages/descriptor.ts';
import { buildStringIndex, type StringIndex } from '../../model/string-index.ts';
import { WordFlag } from '../../model/word-flags.ts';
import type { ListedWord } from './automaton-builder.ts';

/** Only words that people hear are spelt phonetically. */
const MAX_WORD_COST = 16.5;
const MIN_WORD_LENGTH = 3;

export function buildPhoneticIndex(words: ListedWord[], descriptor: Descriptor): StringIndex {
  if (descriptor.phoneticRules.length === 0) return buildStringIndex([]);
  const encodeWord = createPhoneticEncoder(descriptor);
  return buildStringIndex(
    words
      .filter(
        ({ text, cost, flags }) =>
          text.length >= MIN_WORD_LENGTH && cost < MAX_WORD_COST && flags & WordFlag.inDictionary,
      )
      .filter(({ text }) => !descriptor.clitics.some((clitic) => text.endsWith(clitic)))
      .map(({ text, cost }) => [encodeWord(text), text, cost]),
  );
}
