import { MorphParser } from '../../../text/morph-parser.ts';
import { collectTrainingWords, estimateCosts, type TrainingWords, updateCosts } from '../estimate.ts';
import type { GrammarSources, OpenClass } from '../grammar.ts';
import { induceStems, type StemProposal } from '../induce.ts';
import { type AnnotatedGrammar, LexiconBuilder, type MorphSpec } from '../lexicon-builder.ts';
import { createElidingBoundary, createRegularBoundary, listHarmonies, listNounBoundaries } from './phonology.ts';
import { createStemMorph, defineSuffixLexicon, POS } from './suffixes.ts';

const WORD = /^[а-яёәғқңөұүһі]{2,}$/;
/** Apertium's continuation classes: the state that each starts in, and its part of speech if not that state's. */
const CLASSES: [RegExp, string, string?][] = [
  [/ABBR|PERS|PAT-VICH|COMPOUND|NKI/, ''],
  [/^NP/, 'name'],
  [/^N\d/, 'noun'],
  [/^A\d/, 'adjective'],
  [/^(V-|Vinfl)/, 'verb'],
  [/^NUM/, 'numeral'],
  [/^ADV/, 'adverb'],
  [/^(PRON|PRN)/, 'relative', 'PRON'],
  [/^DET/, 'end', 'DET'],
  [/^POST/, 'end', 'ADP'],
  [/^(INTERJ|IDEO)/, 'end', 'INTJ'],
];
/** The role of an inflection class that is kept for a stem only if the corpus attests it. */
const UNCONFIRMED_ROLE = 'unconfirmed stem';

/** A word is a stem followed by suffixes, under vowel harmony and consonant assimilation. */
export function buildKazakhGrammar({ table, counts }: GrammarSources): AnnotatedGrammar {
  const builder = new LexiconBuilder();
  const webWords = table('lexicon/kk/tesseract.tsv').map(([word]) => word);
  const listed = table('lexicon/kk/hunspell-words.tsv').map(([word]) => word);
  const words = collectTrainingWords(counts, WORD, [
    [webWords, 0.4],
    [listed, 0.4],
    [table('lexicon/kk/unilex.tsv').map(([word]) => word), 0.3],
  ]);
  const masksFrequentWord = createMaskingPredicate(counts);
  for (const row of table('lexicon/kk/apertium-stems.tsv')) {
    if (!row[1].startsWith('NP') || !masksFrequentWord(row[0].toLowerCase())) addListedStem(builder, row);
  }
  addInducedStems(builder, estimateCosts(builder, words, 3), words, webWords);
  estimateCosts(builder, words);
  builder.retainMorphs((morph) => morph.role !== UNCONFIRMED_ROLE || morph.count > 1.5);
  const openClasses = buildOpenClasses(builder);
  updateCosts(builder);
  return { lexicons: builder.getReachableLexicons(openClasses.map(({ endings }) => endings)), openClasses };
}

function addListedStem(builder: LexiconBuilder, [headword, continuation, surface, flags]: string[]): void {
  const [, state, pos = POS[state ?? '']] = CLASSES.find(([pattern]) => pattern.test(continuation)) ?? [];
  const stem = headword.toLowerCase();
  const elidesVowel = surface.includes('{y}');
  if (!state || !WORD.test(stem) || (flags === 'Dir/LR' && !elidesVowel)) return;
  // Shorter names would make too many typos valid.
  if (state === 'name' && stem.length < 3) return;
  for (const morph of listStemMorphs(builder, stem, state, elidesVowel)) builder.addMorph('root', { ...morph, pos });
}

/** Returns a morph for each inflection class that `stem` may have. All but the first are unconfirmed. */
function listStemMorphs(
  builder: LexiconBuilder,
  stem: string,
  state: string,
  elidesVowel: boolean = false,
): MorphSpec[] {
  const boundaries = listHarmonies(stem).flatMap((isFront) => {
    if (elidesVowel) return [createElidingBoundary(stem, isFront)];
    return state === 'verb' ? [createRegularBoundary(stem, isFront, true)] : listNounBoundaries(stem, isFront);
  });
  return boundaries.map((boundary, rank) => ({
    ...createStemMorph(builder, stem, state, boundary),
    role: rank === 0 ? `${state} stem` : UNCONFIRMED_ROLE,
    prior: rank === 0 ? 1 : 0.3,
    mark: state === 'name' ? 'name' : undefined,
    lemma: stem,
    pos: POS[state],
  }));
}

/** Returns `word` as it is typed on a Russian keyboard. */
function applyFallbackCharacters(word: string): string {
  return word.replace(/[әғқңөұүһіый]/g, (letter) => 'агкноуухиии'['әғқңөұүһіый'.indexOf(letter)]);
}

/** The predicate holds for a stem that is the fallback spelling of a far more frequent word, as Биз is of біз. */
function createMaskingPredicate(counts: GrammarSources['counts']): (stem: string) => boolean {
  const maxCounts = new Map<string, number>();
  for (const [word, count] of counts) {
    const fallbackForm = applyFallbackCharacters(word);
    maxCounts.set(fallbackForm, Math.max(count, maxCounts.get(fallbackForm) ?? 0));
  }
  return (stem) => (maxCounts.get(applyFallbackCharacters(stem)) ?? 0) > 10 * ((counts.get(stem) ?? 0) + 0.5);
}

function addInducedStems(
  builder: LexiconBuilder,
  unparsedWords: string[],
  words: TrainingWords,
  webWords: string[],
): void {
  const parser = new MorphParser(builder.lexicons);
  const unparsed = new Set(unparsedWords);
  const parsedFallbackForms = new Set(
    [...words.keys()].filter((word) => !unparsed.has(word)).map(applyFallbackCharacters),
  );
  function* proposeStems(word: string): Iterable<StemProposal> {
    for (let length = 3; length <= word.length; length++) {
      const start = word.slice(0, length);
      const unvoiced = start.replace(/[ғгб]$/, (letter) => 'қкп'['ғгб'.indexOf(letter)]);
      for (const stem of new Set([start, unvoiced, `${start}ь`, `${start}т`])) {
        if (!words.has(stem) && !words.has(`${stem}у`)) continue;
        for (const state of words.has(`${stem}у`) ? ['noun', 'verb'] : ['noun']) {
          for (const morph of listStemMorphs(builder, stem, state)) {
            if (!word.startsWith(morph.text) || morph.next === null) continue;
            const affixCost = parser.getCost(word.slice(morph.text.length), morph.next);
            yield { lexicon: 'root', morph: { ...morph, role: 'induced stem', prior: 1 }, affixCost };
          }
        }
      }
    }
  }
  const candidates = unparsedWords.filter((word) => !parsedFallbackForms.has(applyFallbackCharacters(word)));
  const listed = new Map(
    builder.lexicons.get('root')?.map(({ lemma = '' }) => [applyFallbackCharacters(lemma), lemma]),
  );
  const casedForms = new Set(webWords);
  const isCapitalised = (form: string): boolean => casedForms.has(form[0].toUpperCase() + form.slice(1));
  for (const { morph, forms } of induceStems(candidates, words, proposeStems, 0.8)) {
    const stem = morph.lemma ?? '';
    if (parsedFallbackForms.has(applyFallbackCharacters(stem)) && (unparsed.has(stem) || stem.length < 5)) continue;
    if ((listed.get(applyFallbackCharacters(stem)) ?? stem) !== stem) continue;
    const isName = forms.some(isCapitalised) && !forms.some((form) => casedForms.has(form));
    if (isName && stem.length < 4) continue;
    builder.addMorph('root', isName ? { ...morph, mark: 'name', pos: 'PROPN' } : morph);
  }
}

/** An unknown word takes a name's endings, by its last sound and its last vowel that is not и or у. */
function buildOpenClasses(builder: LexiconBuilder): OpenClass[] {
  const finals = ['аәеёоөұүыіэя', 'йруию', 'л', 'мнң', 'жз', 'бвгғдкстфхһцчшщп', 'қ', 'к', 'п'];
  const backHarmony = '[аоұыяёую][^аоұыяёәеөүіэ]*$';
  const frontHarmony = '[әеөүіэиь][^аоұыяёәеөүіэ]*$';
  return [backHarmony, frontHarmony].flatMap((harmony) =>
    finals.map((letters): OpenClass => {
      const boundary = createRegularBoundary(letters[0], harmony === frontHarmony, false);
      return {
        pattern: `^(?=.*${harmony}).*[${letters}]${boundary.alternants[0] ? '' : 'ь?'}$`,
        change: [boundary.alternants[0], ''],
        endings: defineSuffixLexicon(builder, 'name', boundary),
      };
    }),
  );
}
