// The English model with one component disabled. Nothing is refitted.
import { Checker } from '../../src/engine/checker.ts';
import { openModels } from '../../src/library/open-models.ts';
import { packModel, readBody, readHeader } from '../../src/model/container.ts';
import { buildStringIndex } from '../../src/model/string-index.ts';
import type { ModelBody } from '../../src/model/tables.ts';

export const ABLATIONS: Record<string, (body: ModelBody) => unknown> = {
  'the neural model (first pass only)': (body) => Object.assign(body, { neuralModel: undefined }),
  'word n-grams': ({ ngramModel }) => ngramModel.ngrams.fill(0),
  'word classes': ({ ngramModel }) => ngramModel.classGains.fill(0),
  'known confusions': (body) => Object.assign(body, { confusions: buildStringIndex([]) }),
  'the phonetic index': (body) => Object.assign(body, { phoneticIndex: buildStringIndex([]) }),
  "the model's own rankers (the default one instead)": (body) => Object.assign(body, { ranking: undefined }),
};

export async function createAblatedChecker(ablation: string): Promise<Checker> {
  const files = await openModels();
  const file = await files.en();
  const body = await readBody(file, (contents: ModelBody) => contents);
  ABLATIONS[ablation](body);
  const ablated = new Blob([packModel(await readHeader(file, (header) => header), body)]);
  return new Checker({ ...files, en: async (): Promise<Blob> => ablated });
}
