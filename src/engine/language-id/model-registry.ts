import { createDescriptor, type Descriptor, type LanguageInfo } from '../../languages/descriptor.ts';
import { type ModelFile, readBody, readHeader } from '../../model/container.ts';
import { FOREIGN_MODEL_CODE, type ForeignTables, type ModelBody, type ModelHeader } from '../../model/tables.ts';
import { validateBody, validateDescriptor } from '../../model/validate.ts';
import { StringCache } from '../../text/memoize.ts';
import { Alphabet } from '../lexicon/alphabet.ts';
import { CharacterNgramModel } from '../lexicon/character-model.ts';
import { createResources, type LanguageResources } from '../resources.ts';
import type { ModelFiles } from '../types.ts';
import { ForeignModel } from './foreign-model.ts';

/** A language of which only the model's header has been read. */
export interface LoadedHeader {
  descriptor: Descriptor;
  alphabet: Alphabet;
  /** The cost of a word in running text by its characters alone. */
  characterCosts: StringCache<number>;
}

const WORD_CACHE_SIZE = 10_000;

function loadHeader({ descriptor: stored, languageIdModel }: ModelHeader): LoadedHeader {
  validateDescriptor(stored);
  const descriptor = createDescriptor(stored);
  const characterModel = new CharacterNgramModel(languageIdModel);
  return {
    descriptor,
    alphabet: new Alphabet(descriptor),
    characterCosts: new StringCache(WORD_CACHE_SIZE, (word) => characterModel.scoreWord(word).cost),
  };
}

export function getLanguageInfo({ code, name, varieties, layout }: Descriptor): LanguageInfo {
  return { code, name, varieties, layout };
}

export function readModelInfo(file: ModelFile): Promise<LanguageInfo & { checksum: number }> {
  return readHeader(file, (header, checksum) => ({ ...getLanguageInfo(loadHeader(header).descriptor), checksum }));
}

/** Loads each part of each model on first use. A failure is not cached, so a repaired model can be read again. */
export class ModelRegistry {
  readonly codes: string[];
  private readonly files: ModelFiles;
  private readonly headersKey: string;
  private readonly cache: Map<string, Promise<unknown>>;

  constructor(
    files: ModelFiles,
    codes: readonly string[] = Object.keys(files),
    cache: Map<string, Promise<unknown>> = new Map(),
  ) {
    this.files = files;
    this.codes = codes.filter((code) => code !== FOREIGN_MODEL_CODE);
    this.headersKey = `${this.codes}/headers`;
    this.cache = cache;
  }

  /** Returns a registry that has only the languages `codes`, and shares what this one loads. */
  selectLanguages(codes: readonly string[]): ModelRegistry {
    return new ModelRegistry(
      this.files,
      this.codes.filter((code) => codes.includes(code)),
      this.cache,
    );
  }

  loadHeaders(): Promise<LoadedHeader[]> {
    return this.loadOnce(this.headersKey, () => Promise.all(this.codes.map((code) => this.loadHeader(code))));
  }

  loadHeader(code: string): Promise<LoadedHeader> {
    return this.loadOnce(`${code}/header`, async () => readHeader(await this.files[code](), loadHeader, code));
  }

  loadResources(code: string): Promise<LanguageResources> {
    return this.loadOnce(code, async () => {
      const { descriptor } = await this.loadHeader(code);
      const load = (body: ModelBody): LanguageResources => {
        validateBody(body);
        return createResources(descriptor, body);
      };
      return readBody(await this.files[code](), load, code);
    });
  }

  /** Returns an empty model if `files` has none. */
  loadForeignModel(): Promise<ForeignModel> {
    return this.loadOnce(FOREIGN_MODEL_CODE, async () => {
      const load = (tables: ForeignTables): ForeignModel => new ForeignModel(tables, Object.keys(this.files));
      const file = await this.files[FOREIGN_MODEL_CODE]?.();
      return file ? readBody(file, load, FOREIGN_MODEL_CODE) : load({ languages: [], wordCosts: new Uint32Array(1) });
    });
  }

  private loadOnce<T>(key: string, load: () => Promise<T>): Promise<T> {
    let result = this.cache.get(key);
    if (!result) {
      result = load();
      this.cache.set(key, result);
      result.catch(() => this.cache.delete(key));
    }
    return result as Promise<T>;
  }
}
