import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { Checker, readModelInfo } from '../engine/index.ts';
import type { ModelFile, ModelFiles } from '../engine/types.ts';
import { packagedModelPaths } from './model-paths.ts';

function readRange(path: string, start: number, end: number): ArrayBuffer {
  const buffer = new ArrayBuffer(Math.max(0, end - start));
  const fileDescriptor = openSync(path, 'r');
  try {
    readSync(fileDescriptor, new Uint8Array(buffer), { position: start });
    return buffer;
  } finally {
    closeSync(fileDescriptor);
  }
}

/** Opens a model on disk. Unlike `fs.openAsBlob`, it reads directly into the buffer that the engine keeps. */
export function openModelFile(path: string): ModelFile {
  const { size } = statSync(path);
  return {
    size,
    slice: (start, end) => ({ arrayBuffer: async () => readRange(path, start, Math.min(end, size)) }),
  };
}

/** Opens the packaged models and the language packs at `packs`. A pack replaces a packaged model with its code. */
export async function openModels(packs: readonly string[] = []): Promise<ModelFiles> {
  const paths = packagedModelPaths();
  for (const path of packs) paths[(await readModelInfo(openModelFile(path))).code] = path;
  return Object.fromEntries(Object.entries(paths).map(([code, path]) => [code, async () => openModelFile(path)]));
}

/** Returns a checker for the packaged languages and the language packs at `packs`. */
export async function createChecker(packs: readonly string[] = []): Promise<Checker> {
  return new Checker(await openModels(packs));
}
