// Builds a pack from a Hunspell dictionary. The job is stored first, so a stopped worker resumes it on its next start.
import type { MessageKey } from '../locales/catalogue.ts';
import { UserFacingError } from '../locales/user-facing-error.ts';
import { packModel, readBody } from '../model/container.ts';
import { FOREIGN_MODEL_CODE, type ForeignTables } from '../model/tables.ts';
import type { DictionaryImportOutcome, DictionaryImportState } from '../protocol/popup-messages.ts';
import { COMPILE_STAGE_COUNT, compileDictionary } from '../train/hunspell/compile.ts';
import { DictionaryError, type DictionaryErrorCode, HUNSPELL_LIMITS } from '../train/hunspell/dictionary-error.ts';
import { type NamedFile, readDictionaryFiles } from '../train/hunspell/dictionary-files.ts';
import type { ModelStore, StoredDictionaryImport, UserDataStore } from './stores.ts';

export interface DictionaryImportHost {
  modelStore: ModelStore;
  userDataStore: UserDataStore;
  getBrowserLanguages(): readonly string[];
  /** Stores the finished pack and returns its name. */
  installPack(file: Blob, changeId: string): Promise<string>;
  resetIdleTimer?(): Promise<unknown>;
}

/** A job that has outlived this many workers is taken to be the cause, and is abandoned. */
export const MAX_ATTEMPT_COUNT = 5;

const ERRORS: Record<DictionaryErrorCode, [key: MessageKey, limit?: number]> = {
  fileSize: ['errorHunspellFileSize', HUNSPELL_LIMITS.fileMegabytes],
  unpackedSize: ['errorHunspellUnpackedSize', HUNSPELL_LIMITS.unpackedMegabytes],
  tooComplex: ['errorHunspellTooComplex'],
  archive: ['errorHunspellArchive'],
  noDictionary: ['errorHunspellNoDictionary'],
  noWords: ['errorHunspellNoWords'],
  encoding: ['errorHunspellEncoding'],
  directive: ['errorHunspellDirective'],
  syntax: ['errorHunspellSyntax'],
  alphabet: ['errorHunspellAlphabet'],
  language: ['errorHunspellLanguage'],
};

function toUserFacingError(error: unknown): UserFacingError {
  if (error instanceof UserFacingError) return error;
  if (error instanceof DictionaryError)
    return new UserFacingError(ERRORS[error.code][0], ERRORS[error.code][1] ?? error.detail);
  if (error instanceof DOMException && error.name === 'QuotaExceededError') return new UserFacingError('errorDiskFull');
  return new UserFacingError('errorUnexpected', error instanceof Error ? error.message : String(error));
}

export class DictionaryImporter {
  readonly #host: DictionaryImportHost;
  #runningJob: Promise<void> | undefined;
  #stageIndex = 0;

  constructor(host: DictionaryImportHost) {
    this.#host = host;
  }

  /** Resolves once the job is stored. A retry with the same `changeId` changes nothing. */
  async startImport(files: readonly NamedFile[], changeId: string): Promise<void> {
    const { baseName, affixes, stems } = await readDictionaryFiles(files, this.#host.getBrowserLanguages()).catch(
      (error: unknown) => Promise.reject(toUserFacingError(error)),
    );
    const source = { baseName, affixes: new Blob([affixes.slice()]), stems: new Blob([stems.slice()]) };
    let isBusy = false;
    await this.#host.userDataStore.update('dictionaryImport', (job) => {
      isBusy = !!job?.source && job.changeId !== changeId;
      return job && (isBusy || job.changeId === changeId) ? job : { changeId, source, attemptCount: 0 };
    });
    void this.resumeImport();
    if (isBusy) throw new UserFacingError('errorHunspellBusy');
  }

  /** Runs the stored job, if there is one and it is not running. After a storage failure, the next call retries. */
  resumeImport(): Promise<void> {
    this.#runningJob ??= this.#runStoredJob()
      .catch(() => undefined)
      .finally(() => {
        this.#runningJob = undefined;
      });
    return this.#runningJob;
  }

  async getState(): Promise<DictionaryImportState | null> {
    const job = await this.#host.userDataStore.read('dictionaryImport');
    if (!job) return null;
    if (job.source) void this.resumeImport();
    return { changeId: job.changeId, progress: this.#stageIndex / (COMPILE_STAGE_COUNT + 1), outcome: job.outcome };
  }

  async clearOutcome(changeId: string): Promise<void> {
    await this.#host.userDataStore.update('dictionaryImport', (job = null) =>
      job?.outcome && job.changeId === changeId ? null : job,
    );
  }

  async #runStoredJob(): Promise<void> {
    const { userDataStore } = this.#host;
    const job = await userDataStore.read('dictionaryImport');
    if (!job?.source) return;
    const { changeId, source } = job;
    const attemptCount = job.attemptCount + 1;
    let outcome: DictionaryImportOutcome;
    try {
      if (attemptCount > MAX_ATTEMPT_COUNT) throw new DictionaryError('tooComplex');
      await userDataStore.update('dictionaryImport', (stored) => ({ ...(stored ?? job), attemptCount }));
      outcome = { name: await this.#host.installPack(await this.#compilePack(source), changeId) };
    } catch (error) {
      const { key, values } = toUserFacingError(error);
      outcome = { errorKey: key, values };
    }
    await userDataStore.update('dictionaryImport', () => ({ changeId, attemptCount, outcome }));
    this.#stageIndex = 0;
  }

  async #compilePack({ baseName, ...blobs }: NonNullable<StoredDictionaryImport['source']>): Promise<Blob> {
    const { modelStore, resetIdleTimer } = this.#host;
    const affixes = new Uint8Array(await blobs.affixes.arrayBuffer());
    const stems = new Uint8Array(await blobs.stems.arrayBuffer());
    const foreignModel = await modelStore.loadBuiltInModel(FOREIGN_MODEL_CODE);
    const { header, body } = await compileDictionary(
      { baseName, affixes, stems },
      {
        foreignTables: await readBody(foreignModel, (tables: ForeignTables) => tables),
        reportProgress: async (): Promise<void> => {
          this.#stageIndex++;
          await resetIdleTimer?.();
          // Lets pending checks and progress requests run between the stages.
          await new Promise((resolve) => setTimeout(resolve, 20));
        },
      },
    );
    const { code, name } = header.descriptor;
    if (modelStore.builtInCodes.includes(code)) throw new UserFacingError('errorHunspellBuiltIn', name);
    return new Blob([packModel(header, body)]);
  }
}
