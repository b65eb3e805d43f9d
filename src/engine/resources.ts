import type { Descriptor } from '../languages/descriptor.ts';
import type { ModelBody } from '../model/tables.ts';
import { AutomatonSearch } from './error-model/automaton-search.ts';
import { ErrorModel } from './error-model/error-model.ts';
import { PhoneticIndex } from './error-model/phonetic-index.ts';
import { NgramModel } from './language-model/ngram-model.ts';
import { Vocabulary } from './language-model/vocabulary.ts';
import { Inflector } from './lexicon/inflector.ts';
import { Lexicon } from './lexicon/lexicon.ts';

/** One language's tables with the lowest layers built on them. The error model is for the default layout. */
export interface LanguageResources {
  descriptor: Descriptor;
  body: ModelBody;
  lexicon: Lexicon;
  inflector: Inflector;
  ngramModel: NgramModel;
  vocabulary: Vocabulary;
  errorModel: ErrorModel;
  search: AutomatonSearch;
  phoneticIndex: PhoneticIndex;
}

export function createResources(descriptor: Descriptor, body: ModelBody): LanguageResources {
  const lexicon = new Lexicon(body.lexicon, descriptor);
  const ngramModel = new NgramModel(body.ngramModel, descriptor.agreement);
  const errorModel = new ErrorModel(body.errorModel, descriptor, lexicon.alphabet);
  return {
    descriptor,
    body,
    lexicon,
    inflector: new Inflector(lexicon, descriptor),
    ngramModel,
    vocabulary: new Vocabulary(lexicon, ngramModel),
    errorModel,
    search: new AutomatonSearch(lexicon, errorModel),
    phoneticIndex: new PhoneticIndex(body.phoneticIndex, descriptor),
  };
}
