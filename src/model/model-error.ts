export type ModelFault = 'truncated' | 'foreign' | 'newer' | 'damaged' | 'oversized';

const DESCRIPTIONS: Record<ModelFault, string> = {
  truncated: 'is truncated',
  foreign: 'is not a Tuzet model or language pack',
  newer: 'was made for a newer version of Tuzet',
  damaged: 'is corrupt',
  oversized: 'is larger than 64 MiB',
};

export class ModelError extends Error {
  readonly fault: ModelFault;
  readonly language: string | undefined;

  constructor(fault: ModelFault, language?: string, options?: ErrorOptions) {
    super(`${language ? `The model for "${language}"` : 'The file'} ${DESCRIPTIONS[fault]}`, options);
    this.name = 'ModelError';
    this.fault = fault;
    this.language = language;
  }
}
