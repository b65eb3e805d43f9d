import { Checker, ModelError } from '../engine/index.ts';
import type { LanguageInfo, ModelFile } from '../engine/types.ts';
import { FOREIGN_MODEL_CODE } from '../model/tables.ts';
import type { PackErrorCode } from '../protocol/popup-messages.ts';
import { AsyncLazy } from './async-lazy.ts';
import { createModelFile, getPackErrorCode, ModelReadError } from './model-file.ts';
import type { ModelStore } from './stores.ts';

/** How long a pack stays out of use after an I/O failure. */
export const PACK_RETRY_DELAY_MS = 30_000;

/** A checker and the model sources that it was created from. */
interface CheckerInstance {
  checker: Checker;
  packCodes: string[];
  /** The time from which an excluded pack is due for another read. */
  expiryTime: number;
}

/** Owns the `Checker`, and recovers when a model fails to load. Recovery never writes to a stored pack. */
export class CheckerProvider {
  readonly #store: ModelStore;
  readonly #instance = new AsyncLazy(() => this.#createInstance());
  readonly #builtInModels = new Map<string, AsyncLazy<ModelFile>>();
  readonly #excludedPacks = new Map<string, { errorCode: PackErrorCode; retryTime: number }>();
  /** Concurrent tasks that fail on one instance share one recovery. */
  readonly #recoveredInstances = new WeakSet<CheckerInstance>();

  constructor(store: ModelStore) {
    this.#store = store;
    for (const code of store.builtInCodes) {
      this.#builtInModels.set(code, new AsyncLazy(() => store.loadBuiltInModel(code)));
    }
  }

  /** Runs `task`, and runs it again after recovering from each model that fails. */
  async runWithChecker<T>(task: (checker: Checker) => Promise<T>): Promise<T> {
    const failedSources = new Set<string>();
    for (;;) {
      const instance = await this.#getInstance();
      try {
        return await task(instance.checker);
      } catch (error) {
        const code = (error instanceof ModelError || error instanceof ModelReadError) && error.language;
        if (!code) throw error;
        const isPack = instance.packCodes.includes(code);
        const source = `${isPack ? 'pack' : 'built-in'} ${code}`;
        const isRepeated = failedSources.has(source);
        failedSources.add(source);
        if (isRepeated && !isPack) throw error;
        // The first I/O failure of a pack only reopens it, since a `Blob` handle can go stale.
        if (isPack && (isRepeated || error instanceof ModelError)) this.excludePack(code, getPackErrorCode(error));
        if (this.#recoveredInstances.has(instance)) continue;
        this.#recoveredInstances.add(instance);
        if (!isPack) this.#builtInModels.set(code, new AsyncLazy(() => this.#store.reloadBuiltInModel(code)));
        this.#instance.invalidate();
      }
    }
  }

  listLanguages(): Promise<LanguageInfo[]> {
    return this.runWithChecker((checker) => checker.languages());
  }

  /** Returns the codes of the packs in use. */
  async listPackCodes(): Promise<string[]> {
    return (await this.#getInstance()).packCodes;
  }

  /** Whether `code` names an available language or variety. */
  async hasLanguage(code: string): Promise<boolean> {
    if (code === FOREIGN_MODEL_CODE) return false;
    if (this.#builtInModels.has(code) || (await this.listPackCodes()).includes(code)) return true;
    return (await this.listLanguages()).some(({ varieties }) => varieties.some((variety) => variety.code === code));
  }

  /** Takes the pack for `code` out of use, in memory only. */
  excludePack(code: string, errorCode: PackErrorCode): void {
    const retryTime = errorCode === 'unreadable' ? Date.now() + PACK_RETRY_DELAY_MS : Infinity;
    this.#excludedPacks.set(code, { errorCode, retryTime });
    this.#instance.invalidate();
  }

  getExclusionCause(code: string): PackErrorCode | null {
    const exclusion = this.#excludedPacks.get(code);
    return exclusion && Date.now() < exclusion.retryTime ? exclusion.errorCode : null;
  }

  /** To be called after the stored pack for `code` has changed. */
  reloadPack(code: string): void {
    this.#excludedPacks.delete(code);
    this.#instance.invalidate();
  }

  async #getInstance(): Promise<CheckerInstance> {
    if (Date.now() >= (await this.#instance.get()).expiryTime) this.#instance.invalidate();
    return this.#instance.get();
  }

  /** A pack takes precedence over a built-in model with the same code. */
  async #createInstance(): Promise<CheckerInstance> {
    const storedPacks = await this.#store.listPacks();
    const packs = storedPacks.filter(({ code }) => !this.getExclusionCause(code));
    const loaders = new Map<string, () => Promise<ModelFile>>();
    for (const [code, model] of this.#builtInModels)
      loaders.set(code, async () => createModelFile(code, await model.get()));
    for (const { code, file } of packs) loaders.set(code, async () => createModelFile(code, file));
    const retryTimes = [...this.#excludedPacks.values()].map(({ retryTime }) => retryTime);
    return {
      checker: new Checker(Object.fromEntries(loaders)),
      packCodes: packs.map(({ code }) => code),
      expiryTime: Math.min(...retryTimes.filter((time) => time > Date.now())),
    };
  }
}
