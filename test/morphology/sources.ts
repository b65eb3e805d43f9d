import { expect } from 'vitest';
import { MorphParser } from '../../src/text/morph-parser.ts';

/** Tables written as rows separated by `;` or line breaks, and cells by spaces. `_` is an empty cell. */
export function createSources(tables: Record<string, string>, text = '') {
  const counts = new Map<string, number>();
  for (const word of text.match(/\p{L}+/gu) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  const table = (path: string) =>
    (tables[path] ?? '')
      .split(/[;\n]/)
      .filter((row) => row.trim())
      .map((row) =>
        row
          .trim()
          .split(' ')
          .map((cell) => (cell === '_' ? '' : cell)),
      );
  return { table, counts };
}

export function createGrammarAssertions(grammar) {
  const parser = new MorphParser(grammar.lexicons);
  const filterAccepted = (words: string) => words.split(' ').filter((word) => parser.parseWord(word));
  return {
    getCost: (word: string, lexicon?: string) => parser.getCost(word, lexicon),
    expectAccepted: (words: string) => expect(filterAccepted(words)).toEqual(words.split(' ')),
    expectRejected: (words: string) => expect(filterAccepted(words)).toEqual([]),
    /** Whether `word` is `stem` inflected by one of the open classes. */
    isOpenInflection: (stem: string, word: string) =>
      grammar.openClasses.some(({ pattern, change: [stemEnding, inflected], endings }) => {
        const start = stem.slice(0, stem.length - stemEnding.length) + inflected;
        const isApplicable = new RegExp(pattern, 'u').test(stem) && stem.endsWith(stemEnding) && word.startsWith(start);
        return isApplicable && parser.parseWord(word.slice(start.length), endings);
      }),
  };
}

export const KAZAKH = {
  'lexicon/kk/apertium-stems.tsv': `
    шелек N1 шелек _; кеме N1 кеме _; бас N1 бас _; тұз N1 тұз _; қыз N1 қыз _; кітап N1 кітап _; бала N1 бала _
    халық N1 хал{y}қ _; адам N1 адам _; кел V-IV кел _; оқы V-TV оқы _; тап V-TV тап _; қой V-TV қой _
    жақсы A1 жақсы _; Астана NP-TOP Астана _; мен PRON-PERS мен _`,
};

function createNounRows(id: number, [nominative, genitive, partitive, plural]: string[]) {
  const cases = Object.entries({ Ine: 's', Ela: 'st', All: 'le', Ade: 'l', Com: 'ga' });
  return [
    `${id} ${nominative} Sg.Nom; ${id} ${genitive} Sg.Gen; ${id} ${partitive} Sg.Par`,
    `${id} ${genitive}d Pl.Nom; ${id} ${plural} Pl.Gen`,
    ...cases.map(([name, ending]) => `${id} ${genitive}${ending} Sg.${name}; ${id} ${plural}${ending} Pl.${name}`),
  ].join(';');
}

export const ESTONIAN = {
  'lexicon/et/giellalt-paradigms.tsv': [
    createNounRows(1, ['0', 'i', 'i', 'ide']),
    createNounRows(2, ['k', 'gi', 'ki', 'kide']),
    createNounRows(3, ['0', 'a', 'at', 'ate']),
    createNounRows(4, ['ne', 'se', 'st', 'ste']),
    createNounRows(5, ['0', 'u', 'ut', 'ute']),
    '6 ma Pers.Sup.Ill; 6 da Inf; 6 b Pers.Prs.Ind.Sg3.Aff; 6 sime Pers.Prt.Ind.Pl1.Aff; 6 tud Impers.Prt.Prc',
    '7 0 -',
  ].join(';'),
  'lexicon/et/giellalt-lemmas.tsv': `
    pill NOUN pill 1 5 _ _; kool NOUN kool 1 3 _ _; kook NOUN koo 2 5 _ _; raamat NOUN raamat 5 3 _ _
    pannkook NOUN pannkoo 2 7 pann#kook _; ilus ADJ ilus 3 3 _ _; suurem ADJ suurem 3 3 _ _; Tallinn PROPN Tallinn 3 3 _ _
    mängima VERB mängi 6 3 _ _; lugemine NOUN lugemi 4 5 _ lugema; ja CCONJ ja 7 0 _ _; peal ADP peal 7 3 _ _
    peal ADV peal 7 3 _ _`,
  'lexicon/et/ekilex-headwords.tsv': 'grill 0 _ s',
};
