import { Corpus } from '../corpus.ts';
import type { DataDirectory } from '../sources/data-directory.ts';
import type { Recipe } from '../sources/recipe.ts';
import type { LemmaSources } from './training-data.ts';

/** The recipe's texts are read, and so credited, only when `counts` is first accessed. */
export function createLemmaSources(directory: DataDirectory, { texts }: Recipe): LemmaSources {
  let counts: Map<string, number> | undefined;
  return {
    readLines: (file) => directory.readLines(file),
    table: (file) => directory.readTable(file),
    get counts(): Map<string, number> {
      counts ??= new Corpus(
        texts
          .filter(({ weight }) => weight > 0)
          .map(({ file, weight, cased }) => ({ weight, cased, heldOutFraction: 0, lines: directory.readLines(file) })),
      ).getWordCounts();
      return counts;
    },
  };
}
