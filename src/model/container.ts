// A model file: six little-endian 32-bit fields, then the header bundle and the body bundle.
import { LIMITS } from '../text/limits.ts';
import { packBundle, unpackBundle } from './bundle.ts';
import { migrateBodyV1, migrateHeaderV1 } from './migrations/version-1.ts';
import { ModelError } from './model-error.ts';
import type { ForeignTables, ModelBody, ModelHeader } from './tables.ts';

/** The part of `Blob` that reading a model needs. */
export interface ModelFile {
  readonly size: number;
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

interface Section {
  start: number;
  size: number;
  checksum: number;
}

interface Layout {
  version: number;
  header: Section;
  body: Section;
}

const MAGIC = 0x444d5a54; // "TZMD"
export const FORMAT_VERSION = 2;
const PREFIX_SIZE = 24;

/** V8 optimises the loop while it runs, and would discard that code at any operation after it. */
function mixWords(words: Int32Array): number {
  let sum = words.length;
  for (let index = 0; index < words.length; index++) {
    sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ words[index], 0x9e3779b1);
  }
  return sum;
}

function computeChecksum(buffer: ArrayBuffer): number {
  return mixWords(new Int32Array(buffer)) >>> 0;
}

export function packModel(header: ModelHeader, body: ModelBody | ForeignTables): Uint8Array<ArrayBuffer> {
  const bundles = [packBundle(header), packBundle(body)];
  const prefix = [MAGIC, FORMAT_VERSION, ...bundles.flatMap(({ length, buffer }) => [length, computeChecksum(buffer)])];
  const file = new Uint8Array(PREFIX_SIZE + bundles[0].length + bundles[1].length);
  new Uint32Array(file.buffer).set(prefix);
  file.set(bundles[0], PREFIX_SIZE);
  file.set(bundles[1], PREFIX_SIZE + bundles[0].length);
  return file;
}

async function readLayout(file: ModelFile, language?: string): Promise<Layout> {
  const prefix = await file.slice(0, PREFIX_SIZE).arrayBuffer();
  const fields = new Uint32Array(prefix, 0, prefix.byteLength >> 2);
  const [magic, version, headerSize, headerChecksum, bodySize, bodyChecksum] = fields;
  if (magic !== MAGIC) throw new ModelError('foreign', language);
  if (version > FORMAT_VERSION) throw new ModelError('newer', language);
  if (file.size > LIMITS.model) throw new ModelError('oversized', language);
  const expectedSize = PREFIX_SIZE + headerSize + bodySize;
  if (!(file.size >= expectedSize)) throw new ModelError('truncated', language);
  if (file.size > expectedSize || version === 0) throw new ModelError('damaged', language);
  return {
    version,
    header: { start: PREFIX_SIZE, size: headerSize, checksum: headerChecksum },
    body: { start: PREFIX_SIZE + headerSize, size: bodySize, checksum: bodyChecksum },
  };
}

/** An I/O error propagates unchanged. Any error in decoding the bytes, or from `load`, means that the file is corrupt. */
async function readSection<T>(
  file: ModelFile,
  { start, size, checksum }: Section,
  load: (contents: never) => T,
  language?: string,
): Promise<T> {
  const buffer = await file.slice(start, start + size).arrayBuffer();
  try {
    if (computeChecksum(buffer) !== checksum) throw new RangeError(`Checksum mismatch in the section at ${start}`);
    return load(unpackBundle(buffer) as never);
  } catch (cause) {
    throw new ModelError('damaged', language, { cause });
  }
}

/** Reads the header, migrates it to `FORMAT_VERSION`, and passes it to `load` with the checksum of the whole file. */
export async function readHeader<T>(
  file: ModelFile,
  load: (header: ModelHeader, checksum: number) => T,
  language?: string,
): Promise<T> {
  const { version, header, body } = await readLayout(file, language);
  const checksum = (header.checksum ^ body.checksum) >>> 0;
  return readSection(file, header, (read) => load(version === 1 ? migrateHeaderV1(read) : read, checksum), language);
}

/** Reads the body, migrates it to `FORMAT_VERSION`, and passes it to `load`. */
export async function readBody<T, Body = ModelBody>(
  file: ModelFile,
  load: (body: Body) => T,
  language?: string,
): Promise<T> {
  const { version, body } = await readLayout(file, language);
  return readSection(file, body, (read) => load(version === 1 ? (migrateBodyV1(read) as Body) : read), language);
}

/** Returns the length of the part of `file` that `readHeader` reads. */
export async function getBodyOffset(file: ModelFile): Promise<number> {
  return (await readLayout(file)).body.start;
}
