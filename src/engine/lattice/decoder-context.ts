import { ANY_VARIETY_FLAGS, WordFlag } from '../../model/word-flags.ts';
import type { TokenisedText } from '../../text/tokenised-text.ts';
import { getCandidateGenerator } from '../candidates/candidate-generator.ts';
import type { LocalWordSources } from '../candidates/local-words.ts';
import { CacheLanguageModel } from '../language-model/cache-model.ts';
import type { Word } from '../language-model/vocabulary.ts';
import { createVarietyTest, type VarietyTest } from '../lexicon/varieties.ts';
import type { LanguageResources } from '../resources.ts';
import type { CheckOptions } from '../types.ts';
import { FallbackRates } from './fallback-rate.ts';

/** Everything that decoding the sentences of one field in one language depends on. */
export interface DecoderContext extends LocalWordSources {
  field: TokenisedText;
  cacheModel: CacheLanguageModel;
  /** Matches the words that are wrong in the chosen variety, if one was chosen. */
  isExcluded: VarietyTest | undefined;
  /** Matches the words that are not suggested: those outside the chosen variety, or the field's own. */
  isUnsuggested: VarietyTest | undefined;
  fallbackRates: FallbackRates;
  /** The apostrophe that the field uses. */
  apostrophe: string;
}

/** Returns the test of the variety that the field's spelling shows, if it shows one. */
function inferVariety(
  { descriptor, lexicon }: LanguageResources,
  fieldWords: readonly Word[],
): VarietyTest | undefined {
  if (descriptor.varieties.length === 0) return undefined;
  let balance = 0;
  for (const word of fieldWords) {
    const flags = word.flags & ANY_VARIETY_FLAGS;
    if (flags !== 0) balance += flags === WordFlag.notInVariety ? -1 : 1;
  }
  return balance === 0 ? undefined : createVarietyTest(lexicon.tables, balance > 0 ? 0 : 1);
}

export function createDecoderContext(
  resources: LanguageResources,
  field: TokenisedText,
  nearby: TokenisedText,
  { language, layout, dictionary, replaced = [] }: CheckOptions = {},
): DecoderContext {
  const generator = getCandidateGenerator(resources, layout);
  const variety = resources.descriptor.varieties.findIndex(({ code }) => code === language);
  const isExcluded = variety < 0 ? undefined : createVarietyTest(resources.lexicon.tables, variety);
  const fieldWords: Word[] = [];
  for (const key of field.wordCounts.keys()) fieldWords.push(resources.vocabulary.getWord(key));
  return {
    resources,
    generator,
    field,
    nearby,
    dictionary,
    cacheModel: new CacheLanguageModel(field.wordCounts, nearby.wordCounts),
    isExcluded,
    isUnsuggested: isExcluded ?? inferVariety(resources, fieldWords),
    fallbackRates: new FallbackRates(generator, fieldWords, replaced),
    apostrophe: field.text.includes('’') && !field.text.includes("'") ? '’' : "'",
  };
}
