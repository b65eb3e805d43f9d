export { LAYOUT_NAMES } from '../languages/index.ts';
export { ModelError, type ModelFault } from '../model/model-error.ts';
export { dismissalKey, foldWord } from '../text/fold.ts';
export { LIMITS } from '../text/limits.ts';
export { Checker } from './checker.ts';
export { readModelInfo } from './language-id/model-registry.ts';
export type * from './types.ts';
export { verifyModel } from './verify-model.ts';
