export * from '../detectors/index.ts';
export { parseWordList, type WordList, WordListError, wordSet } from '../dictionary/index.ts';
export * from '../engine/index.ts';
export type * from '../engine/types.ts';
export * from '../lemmatise/index.ts';
export {
  type Normalised,
  normalise,
  type TypedValue,
  type TypographyChange,
  type WordChange,
} from '../normalise/index.ts';
export { createChecker, openModelFile, openModels } from './open-models.ts';
