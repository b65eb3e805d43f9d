import type { LexiconBuilder, MorphSpec } from '../lexicon-builder.ts';
import { attachSuffix, createRegularBoundary, type StemBoundary } from './phonology.ts';

/**
 * Suffixes by the state that they lead to. Capitals vary with the stem (see phonology.ts). A suffix that starts with +
 * makes a new dictionary word; one that ends in ~ follows only a vowel, a glide or л.
 */
type SuffixGroups = Record<string, string>[];

const PERSON = { end: 'WIн MIз сIң сIз сIңдAр сIздAр' };
const POSSESSIVE = { mine: 'Yм Yң', ours: 'YмIз YңIз', theirs: 'SI' };
const OBLIQUE = { end: 'QIң NI BAн Wен Wенен шA', place: 'DA', relative: 'DAGI', adjective: 'DAй' };
const CASE = [OBLIQUE, { end: 'GA', belonging: 'Nікі' }];
const NOMINAL = [...CASE, POSSESSIVE, PERSON, { plural: 'LAр' }];
const AFTER_THEIRS = { end: 'н нIң нA нAн мен менен ншA', place: 'ндA', relative: 'ндAGI', adjective: 'ндAй' };
const SHORT_PERSON = { end: 'м ң ңIз K ңдAр ңIздAр' };
const TENSE = {
  past: 'DI',
  conditional: 'сA',
  present: 'J',
  participle: 'GAн JтIн',
  converb: 'Yп',
  gerund: 'у',
  noun: '+ушI +ушIлIK',
  wish: 'GI',
  request: 'EйIн EйIK YңIз YңIздAр YңдAр сIн',
  end: 'шI GAлI GAншA GAсIн GIн',
};

const STATES: Record<string, SuffixGroups> = {
  end: [],
  noun: [...NOMINAL, { noun: '+шI +шIлIK +LAс +шIK', adjective: '+LIK +LI +сIз +шIл', verb: '+LA +LAн +LAс +LAндIр' }],
  name: [...NOMINAL, { adjective: '+LIK' }],
  adjective: [...NOMINAL, { noun: '+LIK', relative: 'YрAK LAу', verb: '+LA +LAн +LAндIр +сIн' }],
  numeral: [...NOMINAL, { relative: 'YншI', adjective: '+LIK', end: 'LAGAн' }],
  adverb: [{ end: 'GA BAн YрAK LAу', relative: 'GI' }],
  relative: NOMINAL,
  plural: [...CASE, POSSESSIVE, PERSON],
  mine: [OBLIQUE, { end: 'A сIң сIз', belonging: 'Nікі', relative: 'сIз' }],
  ours: [...CASE, { end: 'сIң сIз', relative: 'сIз' }],
  theirs: [AFTER_THEIRS, PERSON, { belonging: 'нікі', relative: 'сIз' }],
  belonging: [AFTER_THEIRS, PERSON],
  place: [PERSON],
  verb: [
    TENSE,
    { negative: 'MA', participle: 'Eр', intent: 'MAK MAKшI', noun: '+Yс', adjective: '+GIш' },
    { verb: '+Yл +Yн +Yс +DIр +т~ +GIз YңKIрA' },
  ],
  negative: [TENSE, { participle: 'с', end: 'стAн йIншA' }],
  past: [SHORT_PERSON],
  conditional: [{ request: SHORT_PERSON.end, end: 'шI' }],
  present: [{ end: 'мIн мIз сIң сIз сIңдAр сIздAр дI' }],
  converb: [PERSON, { end: 'тI' }],
  participle: [...NOMINAL, { relative: 'LIK' }],
  gerund: [...NOMINAL, { adjective: '+лI +сIз +лIK' }],
  intent: [PERSON],
  wish: [POSSESSIVE, { end: 'сIз' }],
  request: [{ end: 'шI' }],
};

/** Returns the lexicon of the suffixes that may follow a stem in `state` with `boundary`. */
export function defineSuffixLexicon(builder: LexiconBuilder, state: string, boundary: StemBoundary): string {
  const name = `${state} ${boundary.isFront ? 'front' : 'back'} ${boundary.soundClass} ${boundary.alternants.join('/')}`;
  return builder.defineLexicon(name, () => generateSuffixes(builder, state, boundary));
}

function* generateSuffixes(builder: LexiconBuilder, state: string, boundary: StemBoundary): Iterable<MorphSpec> {
  yield { text: boundary.alternants[0], next: null, role: `${state} -`, prior: 10 };
  for (const [target, suffixes] of STATES[state].flatMap((group) => Object.entries(group))) {
    for (const suffix of suffixes.split(' ')) {
      if (suffix.endsWith('~') && boundary.soundClass > 2) continue;
      const surfaceForm = attachSuffix(boundary, suffix.replace(/[+~]/g, ''), state === 'verb');
      const morph = { role: `${state} ${suffix}`, ...(suffix[0] === '+' && { lemma: surfaceForm, pos: POS[target] }) };
      if (target === 'end') yield { ...morph, text: surfaceForm, next: null };
      else {
        // -нікі is front after any stem.
        const after = createRegularBoundary(surfaceForm, boundary.isFront || target === 'belonging', false);
        yield { ...morph, ...createStemMorph(builder, surfaceForm, target, after) };
      }
    }
  }
}

export const POS: Record<string, string> = {
  noun: 'NOUN',
  name: 'PROPN',
  adjective: 'ADJ',
  numeral: 'NUM',
  adverb: 'ADV',
  verb: 'VERB',
};

/** Returns `stem` without its alternating letters, and the lexicon that continues it. */
export function createStemMorph(
  builder: LexiconBuilder,
  stem: string,
  state: string,
  boundary: StemBoundary,
): { text: string; next: string } {
  return {
    text: stem.slice(0, stem.length - boundary.alternants[0].length),
    next: defineSuffixLexicon(builder, state, boundary),
  };
}
