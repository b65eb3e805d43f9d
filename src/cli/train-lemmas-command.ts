import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Command } from 'commander';
import { createLemmaSources } from '../train/lemmas/data-sources.ts';
import { trainLemmas } from '../train/lemmas/index.ts';
import { LEMMA_RECIPES } from '../train/lemmas/recipes.ts';
import { formatCredits } from '../train/sources/credits.ts';
import { DataDirectory } from '../train/sources/data-directory.ts';
import { readRecipe } from '../train/sources/recipe.ts';
import { assertReplaceable, writeFileAtomically } from './output-file.ts';

function trainLemmaModel(recipePath: string, { data, out }: { data: string; out: string }): void {
  assertReplaceable(out, '.lemmas');
  const recipe = readRecipe(recipePath);
  if (!Object.hasOwn(LEMMA_RECIPES, recipe.language)) {
    throw new Error(`${recipePath}: lemma models can be trained for ${Object.keys(LEMMA_RECIPES).join(', ')} only`);
  }
  const directory = new DataDirectory(data);
  process.stderr.write('Training; this can take a few minutes.\n');
  const file = trainLemmas(LEMMA_RECIPES[recipe.language](createLemmaSources(directory, recipe)));
  writeFileAtomically(out, file);
  writeFileSync(`${out}.credits.md`, formatCredits(basename(out), [...directory.credits.values()]));
  process.stdout.write(`Wrote ${out} (${(file.length / 1e6).toFixed(1)} MB).\n`);
}

export function register(program: Command): void {
  program
    .command('train-lemmas')
    .description("build a language's lemma model, and its credits, from its recipe")
    .argument('<recipe>', 'such as models/recipes/et.json')
    .requiredOption('--data <directory>', "the directory that holds the recipe's data")
    .requiredOption('-o, --out <file>', 'the file to write, such as models/et.lemmas')
    .action(trainLemmaModel);
}
