import { LIMITS, ModelError, verifyModel } from '../engine/index.ts';
import type { MessageKey } from '../locales/catalogue.ts';
import { UserFacingError } from '../locales/user-facing-error.ts';
import { FOREIGN_MODEL_CODE } from '../model/tables.ts';
import type { PackInfo } from '../protocol/popup-messages.ts';
import type { CheckerProvider } from './checker-provider.ts';
import { getPackErrorCode } from './model-file.ts';
import type { ModelStore, StoredPack, UserDataStore } from './stores.ts';

const IMPORT_ERROR_KEYS: Record<ModelError['fault'], MessageKey> = {
  truncated: 'errorPackTruncated',
  foreign: 'errorPackForeign',
  newer: 'errorPackNewer',
  damaged: 'errorPackCorrupt',
  oversized: 'errorPackOversized',
};

/** Returns an in-memory copy of `file`, so that a later I/O failure cannot be mistaken for corruption. */
async function copyBlob(file: Blob): Promise<Blob> {
  if (file.size > LIMITS.model) throw new ModelError('oversized');
  return new Blob([await file.arrayBuffer()]);
}

async function createPack(source: Blob): Promise<StoredPack> {
  try {
    const file = await copyBlob(source);
    const { code, name } = await verifyModel(file);
    if (code === 'auto' || code === FOREIGN_MODEL_CODE) throw new UserFacingError('errorPackReservedCode', code);
    return { code, name, bytes: file.size, file };
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    throw new UserFacingError(IMPORT_ERROR_KEYS[error.fault], LIMITS.model / 2 ** 20);
  }
}

/** Imported language packs. Only an import, a removal or an undo changes a stored pack. */
export class PackRepository {
  readonly #modelStore: ModelStore;
  readonly #userDataStore: UserDataStore;
  readonly #checkerProvider: CheckerProvider;
  readonly #verifiedCodes = new Set<string>();

  constructor(modelStore: ModelStore, userDataStore: UserDataStore, checkerProvider: CheckerProvider) {
    this.#modelStore = modelStore;
    this.#userDataStore = userDataStore;
    this.#checkerProvider = checkerProvider;
  }

  async listPacks(): Promise<PackInfo[]> {
    const packs = await this.#modelStore.listPacks();
    for (const pack of packs) await this.#verifyPack(pack);
    return packs.map(({ code, name, bytes }) => ({
      code,
      name,
      bytes,
      errorCode: this.#checkerProvider.getExclusionCause(code),
      replacesBuiltIn: this.#modelStore.builtInCodes.includes(code),
    }));
  }

  /** Verifies all of `file`, then stores it, replacing a pack with the same code. */
  async importPack(file: Blob, changeId: string): Promise<StoredPack> {
    const pack = await createPack(file);
    await this.#backUpPack(pack.code, changeId);
    await this.#replacePack(pack.code, pack);
    this.#verifiedCodes.add(pack.code);
    return pack;
  }

  async removePack(code: string, changeId: string): Promise<void> {
    // A removal must succeed on a full disk; `undoChange` then reports that there is no backup.
    await this.#backUpPack(code, changeId).catch(() => undefined);
    await this.#replacePack(code, undefined);
  }

  async undoChange(changeId: string): Promise<void> {
    const backup = await this.#userDataStore.read('packBackup');
    if (backup?.changeId !== changeId) throw new UserFacingError('errorUndoUnavailable');
    await this.#replacePack(backup.code, backup.pack);
  }

  /** Frees the space of the pack that `undoChange` would restore. */
  async deleteBackup(): Promise<void> {
    if (await this.#userDataStore.read('packBackup')) await this.#userDataStore.update('packBackup', () => null);
  }

  /** A retry with the same `changeId` keeps the first backup. */
  async #backUpPack(code: string, changeId: string): Promise<void> {
    const pack = (await this.#modelStore.listPacks()).find((stored) => stored.code === code);
    await this.#userDataStore.update('packBackup', (backup) =>
      backup?.changeId === changeId ? backup : { changeId, code, pack },
    );
  }

  async #replacePack(code: string, pack: StoredPack | undefined): Promise<void> {
    await (pack ? this.#modelStore.putPack(pack) : this.#modelStore.deletePack(code));
    this.#verifiedCodes.delete(code);
    this.#checkerProvider.reloadPack(code);
  }

  async #verifyPack({ code, file }: StoredPack): Promise<void> {
    if (this.#verifiedCodes.has(code) || this.#checkerProvider.getExclusionCause(code)) return;
    try {
      await verifyModel(await copyBlob(file));
      this.#verifiedCodes.add(code);
    } catch (error) {
      this.#checkerProvider.excludePack(code, getPackErrorCode(error));
    }
  }
}
