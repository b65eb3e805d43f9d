// The service over in-memory stores, with the real models.
import { readFileSync } from 'node:fs';
import { packagedModelPaths } from '../../src/library/model-paths.ts';
import {
  type Change,
  createService,
  type SenderContext,
  type Service,
  type StoredPack,
} from '../../src/service/index.ts';

export const SITE = 'forum.example';
export const TYPO_TEXT = 'I will recieve the letter.';

const modelPaths = packagedModelPaths();
const modelBlobs = new Map<string, Blob>();

export async function loadModelBlob(code: string): Promise<Blob> {
  return modelBlobs.getOrInsertComputed(code, () => new Blob([readFileSync(modelPaths[code])]));
}

export class ServiceHarness {
  readonly records = new Map<string, unknown>();
  readonly packs = new Map<string, StoredPack>();
  readonly changes: Change[] = [];
  browserLanguages: string[] = [];
  service!: Service;

  readonly modelStore = {
    builtInCodes: Object.keys(modelPaths),
    loadBuiltInModel: loadModelBlob,
    reloadBuiltInModel: loadModelBlob,
    listPacks: async () => [...this.packs.values()],
    putPack: async (pack: StoredPack) => void this.packs.set(pack.code, pack),
    deletePack: async (code: string) => void this.packs.delete(code),
  };

  readonly userDataStore = {
    read: async (key: string) => this.records.get(key),
    update: async (key: string, transform) => void this.records.set(key, transform(this.records.get(key))),
  };

  constructor() {
    this.restart();
  }

  get popup() {
    return this.service.popupHandlers;
  }

  /** Replaces the service and keeps the stores, as restarting a worker does. */
  restart() {
    this.service = createService({
      modelStore: this.modelStore,
      userDataStore: this.userDataStore,
      getBrowserLanguages: () => this.browserLanguages,
      onChange: (change) => void this.changes.push(change),
    });
  }

  sendFieldRequest(type: string, request = {}, sender: Partial<SenderContext> = {}) {
    const defaults = { site: SITE, isPrivate: false, isPractice: false, hasAccess: true };
    return this.service.fieldHandlers[type](request, { ...defaults, ...sender });
  }

  /** Returns the text of each issue in `text`. */
  async findIssues(text: string, sender: Partial<SenderContext> = {}, request = {}): Promise<string[]> {
    const check = { segments: [text], field: text, nearby: '', pageLanguage: '', ...request };
    const { segments } = await this.sendFieldRequest('check', check, sender);
    return segments[0].issues.map(({ start, end }) => text.slice(start, end));
  }
}
