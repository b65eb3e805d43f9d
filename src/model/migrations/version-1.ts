// Converts format 1 to the current tables. Its ranker, window classifier, word vectors and phonetic index are dropped:
// the default ranker replaces the first three, and only built-in English had the last.
import { createDescriptor, type Descriptor, type LanguageInfo } from '../../languages/descriptor.ts';
import { KEYBOARDS } from '../../languages/index.ts';
import { END, LABEL_MASK, TARGET_SHIFT } from '../automaton-format.ts';
import { buildStringIndex, type IndexEntry } from '../string-index.ts';
import type {
  AutomatonRoot,
  CharacterNgramTable,
  DictionaryForms,
  ErrorTables,
  LexiconTables,
  ModelBody,
  ModelHeader,
  NgramTables,
} from '../tables.ts';
import { WordFlag } from '../word-flags.ts';

interface HeaderV1 {
  descriptor: LanguageInfo &
    Pick<Descriptor, 'clitics' | 'hyphenParticles' | 'agreement'> & {
      letters: string;
      standIns: Descriptor['fallbackCharacters'];
      bareShare: number;
      lookAlikes: Descriptor['homoglyphs'];
      keyboard?: string[];
    };
  profile: CharacterNgramTable;
}

interface BodyV1 {
  lexicon: Pick<LexiconTables, 'edges' | 'costs' | 'openClasses' | 'openPrefixes'> & {
    listed: AutomatonRoot;
    grammar?: AutomatonRoot;
    letters: CharacterNgramTable;
    novelCost: number;
  };
  context: NgramTables;
  channel: Record<'replace' | 'omit' | 'insert' | 'swap' | 'letterShares' | 'positions', Float32Array> & {
    keyboardShare: number;
    rules: ErrorTables['rules'];
  };
  confusions: IndexEntry[];
  forms?: DictionaryForms;
}

/** In format 1 these bits were the top of a longer case mask. */
const REASSIGNED_EDGE_BITS = (WordFlag.requiresCapital | WordFlag.jargon | WordFlag.slur) << TARGET_SHIFT;

export function migrateHeaderV1({ descriptor, profile }: HeaderV1): ModelHeader {
  const { code, name, varieties, layout, clitics, hyphenParticles, agreement, keyboard } = descriptor;
  return {
    descriptor: createDescriptor({
      ...{ code, name, varieties, layout, clitics, hyphenParticles, agreement },
      characters: descriptor.letters,
      keyboards: { [layout]: keyboard ? { rows: keyboard } : KEYBOARDS[layout] },
      wrongLayout: descriptor.letters.includes('a') ? 'kz' : 'us',
      fallbackCharacters: descriptor.standIns,
      fallbackPrior: descriptor.bareShare,
      homoglyphs: descriptor.lookAlikes,
    }),
    languageIdModel: profile,
  };
}

export function migrateBodyV1({ lexicon, context, channel, confusions, forms }: BodyV1): ModelBody {
  const { edges, costs, openClasses, openPrefixes } = lexicon;
  const { ngrams, classes, classCount, classGains } = context;
  for (let index = 0; index < edges.length; index++) {
    if ((edges[index] & LABEL_MASK) === END) edges[index] &= ~REASSIGNED_EDGE_BITS;
  }
  return {
    lexicon: {
      ...{ edges, costs, openClasses, openPrefixes },
      wordsRoot: lexicon.listed,
      morphologyRoot: lexicon.grammar,
      characterModel: lexicon.letters,
      outOfVocabularyCost: lexicon.novelCost,
    },
    ngramModel: { ngrams, classes, classCount, classGains },
    errorModel: {
      substitution: channel.replace,
      deletion: channel.omit,
      insertion: channel.insert,
      transposition: channel.swap,
      characterFrequencies: channel.letterShares,
      keyboardWeight: channel.keyboardShare,
      positionCosts: channel.positions,
      rules: channel.rules,
    },
    confusions: buildStringIndex(confusions),
    phoneticIndex: buildStringIndex([]),
    phrases: buildStringIndex([]),
    dictionaryForms: forms,
  };
}
