import { createConverter } from '../../engine/lexicon/hunspell/conversion.ts';
import { HunspellSpeller } from '../../engine/lexicon/hunspell/speller.ts';
import { buildStemTables, type Stem } from '../../engine/lexicon/hunspell/stem-table.ts';
import { hasFlag } from '../../model/hunspell-tables.ts';
import { foldWord } from '../../text/fold.ts';
import type { DictionaryFiles } from './dictionary-files.ts';
import { ParadigmIndex } from './paradigms.ts';
import { parseAffixFile, type SuggestionHints } from './parse-affixes.ts';
import { createUpperCaseStems, parseStemFile } from './parse-stems.ts';

/** A parsed Hunspell dictionary. */
export interface Dictionary {
  speller: HunspellSpeller;
  hints: SuggestionHints;
  /** The stems that can be part of a suggestion. */
  stems: Stem[];
  prefixes: ParadigmIndex;
  suffixes: ParadigmIndex;
  /** Returns a stem or an affix as users write it. */
  convertOutput(text: string): string;
  /** Returns the look-up key of a stem or an affix. */
  foldText(text: string): string;
}

export function parseDictionary(files: DictionaryFiles): Dictionary {
  const affixFile = parseAffixFile(files.affixes);
  const { tables: affixes, hints } = affixFile;
  const { FORBIDDENWORD } = affixes.flags;
  const stems = parseStemFile(files.stems, affixFile);
  const stemTables = buildStemTables(stems.concat(createUpperCaseStems(stems, FORBIDDENWORD)));
  const convertOutput = createConverter(hints.outputConversions.filter(([from]) => from !== "'"));
  return {
    speller: new HunspellSpeller({ affixes, stems: stemTables, capitalisesNouns: false }),
    hints,
    stems: stems.filter(({ text, flags }) => !hasFlag(flags, FORBIDDENWORD) && /^[\p{L}\p{M}'’ʼ]+$/u.test(text)),
    prefixes: new ParadigmIndex(affixes.prefixes, 'prefix'),
    suffixes: new ParadigmIndex(affixes.suffixes, 'suffix'),
    convertOutput,
    foldText: (text) => foldWord(convertOutput(text).replaceAll('İ', 'i')),
  };
}
