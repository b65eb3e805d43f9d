// Writes the files that training/ reads: node src/train/neural/export-corpus.ts RECIPE DATA_DIRECTORY OUTPUT_DIRECTORY
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { program } from 'commander';
import { buildVocabularyTables, NeuralVocabulary } from '../../engine/language-model/neural/vocabulary.ts';
import { splitHeldOut } from '../held-out.ts';
import { DataDirectory } from '../sources/data-directory.ts';
import { readRecipeData } from '../sources/recipe-data.ts';
import { buildConfusionGraph } from './confusion-graph.ts';
import { encodeCorpus } from './encode-corpus.ts';
import { buildEvaluationSentences } from './evaluation-sentences.ts';
import { readNeuralTables } from './read-neural-tables.ts';
import { selectVocabulary } from './select-vocabulary.ts';
import { tokeniseTexts } from './token-corpus.ts';

function readVocabulary(weightsPath: string): string[] {
  const { vocabulary, logFrequencies } = readNeuralTables(weightsPath);
  const tokens = new NeuralVocabulary(vocabulary);
  return Array.from(logFrequencies, (_, id) => tokens.getWord(id));
}

async function exportCorpus(
  recipePath: string,
  dataDirectory: string,
  outputDirectory: string,
  { weights }: { weights?: string },
): Promise<void> {
  // The ranker is fitted on the held-out lines, so the network must not be trained on them.
  const { texts, lists, homophones, pairs, calibrationSets } = splitHeldOut(
    await readRecipeData(recipePath, new DataDirectory(dataDirectory)),
  ).remainder;
  const corpus = tokeniseTexts(texts);
  const vocabulary = weights ? readVocabulary(weights) : selectVocabulary(corpus, lists);
  const { ids, shapes, unknownKeys } = encodeCorpus(corpus, new NeuralVocabulary(buildVocabularyTables(vocabulary)));
  const sentences = calibrationSets.flatMap(({ examples }) => examples).flatMap(buildEvaluationSentences);
  const files = {
    'vocabulary.json': JSON.stringify(vocabulary),
    'ids.u16': ids,
    'shapes.u8': shapes,
    'unknown-keys.json': JSON.stringify(unknownKeys),
    'neighbours.json': JSON.stringify(buildConfusionGraph(vocabulary, [...homophones, ...pairs])),
    'evaluation.json': JSON.stringify(sentences.filter((tokens) => tokens.length > 2)),
  };
  mkdirSync(outputDirectory, { recursive: true });
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(outputDirectory, name), contents);
  console.log(`${ids.length} tokens, ${unknownKeys.length} of them outside the vocabulary of ${vocabulary.length}`);
}

await program
  .argument('<recipe>')
  .argument('<data-directory>')
  .argument('<output-directory>')
  .option('--weights <path>', 'keep the vocabulary of this weights file')
  .action(exportCorpus)
  .parseAsync();
