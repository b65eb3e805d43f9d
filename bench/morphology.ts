// Measures the fraction of unseen correct words and of typos that each grammar accepts: node bench/morphology.ts DATA_DIRECTORY
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { MorphParser } from '../src/text/morph-parser.ts';
import { createLemmaSources } from '../src/train/lemmas/data-sources.ts';
import { GRAMMARS } from '../src/train/morphology/index.ts';
import { DataDirectory } from '../src/train/sources/data-directory.ts';
import { readRecipe } from '../src/train/sources/recipe.ts';
import type { LabelledExample } from '../src/train/training-data.ts';

const [dataPath] = process.argv.slice(2);
if (!dataPath) throw new Error('Usage: node bench/morphology.ts DATA_DIRECTORY');
const directory = new DataDirectory(dataPath);

console.log('| language | stems | unseen correct words accepted | synthetic typos accepted |\n|---|---|---|---|');
for (const code of ['kk', 'et', 'zu', 'xh']) {
  const recipe = readRecipe(`models/recipes/${code}.json`);
  const sources = createLemmaSources(directory, recipe);
  const { lexicons } = GRAMMARS[recipe.grammar ?? ''](sources);
  const parser = new MorphParser(lexicons);
  const formatAcceptance = (words: string[]): string => {
    const unseen = words.filter((word) => /^\p{Ll}{3,}$/u.test(word) && !sources.counts.has(word));
    return `${((100 * unseen.filter((word) => parser.parseWord(word)).length) / unseen.length).toFixed(1)}% of ${unseen.length}`;
  };
  const correct = readdirSync(join(dataPath, 'clean', code))
    .filter((file) => file.endsWith('.dev.txt'))
    .flatMap((file) => directory.readEvaluationLines(`clean/${code}/${file}`))
    .flatMap((line) => line.match(/[\p{L}-]+/gu) ?? []);
  const typos = directory.readEvaluationLines(`errors/${code}/synthetic-typos.dev.jsonl`).flatMap((line) => {
    const { text, edits }: LabelledExample = JSON.parse(line);
    return edits.map(({ start, end }) => text.slice(start, end));
  });
  const stems = [...lexicons.values()].flat().filter(({ lemma, mark }) => lemma !== undefined || mark === 'compound');
  console.log(`| ${[code, stems.length, formatAcceptance(correct), formatAcceptance(typos)].join(' | ')} |`);
}
