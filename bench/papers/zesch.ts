// Precision and recall of each detector and combination, and of a general against an in-domain trigram model.
import { detectByChannel } from '../../src/detectors/channel.ts';
import { combineDetections } from '../../src/detectors/combine.ts';
import { type Detection, type DetectorName, detect } from '../../src/detectors/index.ts';
import type { Checker } from '../../src/engine/checker.ts';
import { SENTENCE_START } from '../../src/engine/language-model/ngram-model.ts';
import { createResources, type LanguageResources } from '../../src/engine/resources.ts';
import type { Sensitivity } from '../../src/engine/types.ts';
import { hashText } from '../../src/text/hash.ts';
import { splitSentences } from '../../src/text/sentences.ts';
import { buildSmoothedTable } from '../../src/train/ngrams/kneser-ney.ts';
import { NgramCounter } from '../../src/train/ngrams/ngram-counter.ts';
import type { DataDirectory } from '../../src/train/sources/data-directory.ts';
import type { LabelledExample } from '../../src/train/training-data.ts';
import {
  formatPercent,
  loadDecoderContext,
  type Prediction,
  printTable,
  readExamples,
  scorePredictions,
} from './measuring.ts';

const SETS = ['ewt', 'jfleg', 'rocs-reddit', 'holbrook'];
const HEADER = ['detection P / R', 'recognition P / R', 'correction P / R', 'false alarms'];
const MAX_NGRAM_COUNT = 1_000_000;

function formatScores(examples: LabelledExample[], predictions: Prediction[][]): string[] {
  const { detection, recognition, correction, falseAlarms } = scorePredictions(examples, predictions);
  const rates = [detection, recognition, correction].map(
    ({ precision, recall }) => `${formatPercent(precision, 1)} / ${formatPercent(recall, 1)}`,
  );
  return [...rates, `${falseAlarms}`];
}

/** Returns resources with word trigrams counted from `lines` alone, and no word classes. */
function replaceTrigrams(lines: string[], { descriptor, body }: LanguageResources): LanguageResources {
  const counter = new NgramCounter(3);
  const ids = new Map([[SENTENCE_START, 0]]);
  for (const tokens of lines.flatMap((line) => splitSentences(line))) {
    counter.startSequence(0);
    for (const { key } of tokens) {
      const id = ids.get(key) ?? ids.size;
      ids.set(key, id);
      counter.addSymbol(id, 1);
    }
  }
  const keys = [...ids.keys()];
  const ngrams = buildSmoothedTable(counter, { maxCount: MAX_NGRAM_COUNT, hashSymbol: (id) => hashText(keys[id]) });
  const classGains = new Int8Array(body.ngramModel.classGains.length);
  return createResources(descriptor, { ...body, ngramModel: { ...body.ngramModel, ngrams, classGains } });
}

async function compareDomains(data: DataDirectory, checker: Checker): Promise<void> {
  const decoderContext = await loadDecoderContext(checker, 'en');
  const examples = readExamples(data, 'en/ewt.dev');
  const inDomain = readExamples(data, 'en/ewt.train').map(({ text, edits }) =>
    edits.reduceRight((all, { start, end, correct }) => all.slice(0, start) + correct[0] + all.slice(end), text),
  );
  let remainingLength = inDomain.join('').length;
  const general = data.readEvaluationLines('corpora/en/wikipedia.txt').filter((line, index) => {
    if (index % 20 === 0) remainingLength -= line.length;
    return index % 20 === 0 && remainingLength > 0;
  });
  const models: [string, string, LanguageResources][] = [
    ['General: Wikipedia', '21.1 / 2.6', replaceTrigrams(general, decoderContext.resources)],
    ['In-domain: `ewt.train`, as much text', '71.7 / 0.4', replaceTrigrams(inDomain, decoderContext.resources)],
    ["Tuzet's trigrams, from all its text", '', decoderContext.resources],
  ];
  const rows = models.map(([name, published, resources]) => {
    const predictions = examples.map(({ text }) =>
      detectByChannel(splitSentences(text), { ...decoderContext, resources }).map(({ token, corrections }) => ({
        ...token,
        suggestions: corrections,
      })),
    );
    return [name, published, ...formatScores(examples, predictions)];
  });
  printTable(
    'The trigram channel on `ewt.dev`, by the text that its trigrams come from.',
    ['trigrams', 'published detection', ...HEADER],
    rows,
  );
}

export async function measureZesch(data: DataDirectory, checker: Checker): Promise<void> {
  const examples = SETS.flatMap((set) => readExamples(data, `en/${set}.dev`));
  const runDetector = async (name: DetectorName, sensitivity?: Sensitivity): Promise<Detection[][]> => {
    const predictions: Detection[][] = [];
    for (const { text } of examples)
      predictions.push((await detect(checker, text, { language: 'en', detectors: [name], sensitivity })).issues);
    return predictions;
  };
  const combineAll = (combination: 'join' | 'intersect', ...all: Detection[][][]): Detection[][] =>
    examples.map((_, index) =>
      combineDetections(
        all.map((predictions) => predictions[index]),
        combination,
      ),
    );
  const [dictionary, cohesion, trigrams] = [
    await runDetector('dictionary'),
    await runDetector('cohesion'),
    await runDetector('channel'),
  ];
  const [balanced, thorough] = [await runDetector('default'), await runDetector('default', 'thorough')];
  const systems: [string, string, Detection[][]][] = [
    ['Dictionary', '5.4 / 11.5', dictionary],
    ['Cohesion', '9.3 / 2.8', cohesion],
    ['Trigram channel', '21.1 / 2.6', trigrams],
    ['Channel joined with cohesion', '9.5 / 3.0', combineAll('join', trigrams, cohesion)],
    ['All three joined', '5.1 / 13.6', combineAll('join', trigrams, dictionary, cohesion)],
    ['All three intersected', '100 / 0.6', combineAll('intersect', trigrams, dictionary, cohesion)],
    ['Channel intersected with dictionary', '', combineAll('intersect', trigrams, dictionary)],
    ['Tuzet', '', balanced],
    ['Tuzet joined with cohesion', '', combineAll('join', balanced, cohesion)],
    [
      'Tuzet, and its Thorough flags that cohesion confirms',
      '',
      combineAll('join', balanced, combineAll('intersect', thorough, cohesion)),
    ],
  ];
  const errors = examples.flatMap(({ edits }) => edits).length;
  printTable(
    `Precision and recall in percent, on the ${errors} errors of the English dev sets ${SETS.join(', ')}.`,
    ['system', 'published detection', ...HEADER],
    systems.map(([name, published, predictions]) => [name, published, ...formatScores(examples, predictions)]),
  );
  await compareDomains(data, checker);
}
