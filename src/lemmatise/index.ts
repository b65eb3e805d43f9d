export { toConllu } from './conllu.ts';
export { DEFAULT_SYSTEM, type LemmaFiles, type LemmatiseOptions, Lemmatiser } from './lemmatiser.ts';
export { packagedLemmaFiles } from './packaged.ts';
export { CORRECTIONS, type LemmaSentence, type LemmaToken, STRATEGIES, type System } from './types.ts';
