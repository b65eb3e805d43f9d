import type { CheckContext } from '../engine/check-context.ts';
import type { Checker } from '../engine/checker.ts';
import { formatSuggestion } from '../engine/language-model/vocabulary.ts';
import type { DecoderContext } from '../engine/lattice/decoder-context.ts';
import { isValidWord } from '../engine/lexicon/lexicon.ts';
import type { Token } from '../text/tokens.ts';
import { detectByChannel } from './channel.ts';
import { createNgramDetector } from './character-ngrams.ts';
import { detectByCohesion, loadTaxonomy } from './cohesion.ts';
import { combineDetections } from './combine.ts';
import { detectByDictionary } from './dictionary.ts';
import {
  COMBINATIONS,
  DETECTOR_NAMES,
  type Detection,
  type DetectOptions,
  type DetectorName,
  MAX_SUGGESTION_COUNT,
} from './types.ts';
import { WORDNET_LANGUAGE } from './wordnet.ts';

export {
  COMBINATIONS,
  type Combination,
  DETECTOR_NAMES,
  type Detection,
  type DetectOptions,
  type DetectorName,
} from './types.ts';

const DETECTORS = {
  dictionary: detectByDictionary,
  channel: detectByChannel,
  cohesion: detectByCohesion,
  trigram: createNgramDetector(3),
  quadrigram: createNgramDetector(4),
};

function validateDetectOptions({ detectors, combine = 'join', language = 'auto' }: DetectOptions): void {
  if (detectors.length === 0 || !detectors.every((name) => DETECTOR_NAMES.includes(name))) {
    throw new RangeError(`Unknown detector in "${detectors}"; there are ${DETECTOR_NAMES.join(', ')}`);
  }
  if (!COMBINATIONS.includes(combine)) {
    throw new RangeError(`Unknown combine "${combine}"; there are ${COMBINATIONS.join(', ')}`);
  }
  if (!detectors.includes('cohesion')) return;
  if (!['auto', WORDNET_LANGUAGE].includes(language.split('-')[0])) {
    throw new RangeError(`The cohesion detector supports only English, not language "${language}"`);
  }
  loadTaxonomy();
}

async function groupSentencesByLanguage(checkContext: CheckContext): Promise<Map<DecoderContext, Token[][]>> {
  const groups = new Map<DecoderContext, Token[][]>();
  for (const tokens of checkContext.sentences) {
    const language = await checkContext.detectLanguage(tokens);
    if (!language) continue;
    const context = checkContext.getDecoderContext(language.main);
    if (!groups.get(context)?.push(tokens)) groups.set(context, [tokens]);
  }
  return groups;
}

function runDetector(
  name: keyof typeof DETECTORS,
  text: string,
  sentences: Token[][],
  context: DecoderContext,
): Detection[] {
  const { vocabulary, descriptor } = context.resources;
  return DETECTORS[name](sentences, context).map(({ token: { start, end, key }, corrections }) => ({
    start,
    end,
    kind: isValidWord(vocabulary.getWord(key)) ? 'real-word' : 'non-word',
    suggestions: corrections
      .slice(0, MAX_SUGGESTION_COUNT)
      .map((correction) =>
        formatSuggestion(vocabulary.getWords(correction), text.slice(start, end), context.apostrophe),
      ),
    language: descriptor.code,
    detectors: [name],
  }));
}

/** Runs the papers' detectors, alone or combined. The issues are in text order and never overlap. */
export async function detect(checker: Checker, text: string, options: DetectOptions): Promise<{ issues: Detection[] }> {
  validateDetectOptions(options);
  const groups = [...(await groupSentencesByLanguage(await checker.createContext(text, options)))];
  const findDetections = async (name: DetectorName): Promise<Detection[]> => {
    if (name !== 'default')
      return groups.flatMap(([context, sentences]) => runDetector(name, text, sentences, context));
    const { issues } = await checker.check(text, options);
    return issues.map(({ start, end, kind, suggestions, language }) => ({
      start,
      end,
      kind,
      suggestions,
      language,
      detectors: [name],
    }));
  };
  const lists = await Promise.all([...new Set(options.detectors)].map(findDetections));
  return { issues: combineDetections(lists, options.combine ?? 'join') };
}
