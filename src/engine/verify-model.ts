import { type ModelFile, readHeader } from '../model/container.ts';
import { ModelError } from '../model/model-error.ts';
import { FOREIGN_MODEL_CODE } from '../model/tables.ts';
import { Checker } from './checker.ts';
import { ModelRegistry, readModelInfo } from './language-id/model-registry.ts';
import type { LanguageInfo } from './types.ts';

/** Reads the whole model and checks a short text with it. Throws a `ModelError` for a bad file; an I/O error propagates. */
export async function verifyModel(file: ModelFile): Promise<LanguageInfo & { checksum: number }> {
  const info = await readModelInfo(file);
  const characters = await readHeader(file, ({ descriptor }) => descriptor.characters);
  const copy = new Blob([await file.slice(0, file.size).arrayBuffer()]);
  const files = { [info.code]: async (): Promise<ModelFile> => copy };
  try {
    if (info.code === FOREIGN_MODEL_CODE) await new ModelRegistry(files).loadForeignModel();
    else await new Checker(files).check(`${characters.slice(0, 3)} ${characters.slice(3, 9)}`, { language: info.code });
  } catch (cause) {
    throw new ModelError(cause instanceof ModelError ? cause.fault : 'damaged', undefined, { cause });
  }
  return info;
}
