import type { Draft, NewStep } from '../draft.ts';
import type { GrammarSources } from '../grammar.ts';

/** A dictionary word, lower case. Its forms are `stem` + each ending of `paradigm`. */
export interface Entry {
  lemma: string;
  pos: string;
  stem: string;
  paradigm: string;
  /** 0 for the commonest words, 11 for the rarest. */
  rarity: number;
  /** The parts of a compound; one for a simple word. */
  parts: string[];
}

export interface Ending {
  text: string;
  /** The grammatical form, such as Sg.Gen. */
  form: string;
}

/** A suffix that inflects like the end of the dictionary word `like`, and the form that it is added to. */
type Derivation = [form: string, cut: RegExp, suffix: string, like: string];

/** `head`: it ends a compound, where a verb is a participle or a derived word. `final`: nothing is derived from it. */
type Use = 'word' | 'head' | 'final';

const WHOLE = /$/;
const DERIVATIONS: Record<string, Derivation[]> = {
  VERB: [
    ['Pers.Sup.Ill', /ma$/, 'mine', 'lugemine NOUN'],
    ['Pers.Sup.Ill', /ma$/, 'ja', 'lugeja NOUN'],
    ['Pers.Sup.Ill', /ma$/, 'matu', 'uskumatu ADJ'],
    ['Pers.Prs.Prc', /v$/, 'v', 'lugev ADJ'],
    ['Impers.Prs.Prc', /v$/, 'v', 'lugev ADJ'],
    ['Pers.Prt.Prc', /nud$/, 'nu', 'surnu NOUN'],
    ['Impers.Prt.Prc', /ud$/, 'u', 'surnu NOUN'],
    ['Impers.Prt.Prc', /ud$/, 'us', 'võimalus NOUN'],
    ['Impers.Prt.Prc', /ud$/, 'um', 'suurem ADJ'],
    ['Impers.Prt.Prc', /ud$/, 'uim', 'suurim ADJ'],
  ],
  ADJ: [
    ['Sg.Gen', WHOLE, 'm', 'suurem ADJ'],
    // Two-syllable stems in a and u turn it into e: vana, vanem.
    ['Sg.Gen', /(?<=^[^aeiouõäöü]*[aeiouõäöü]+[^aeiouõäöü]+)[au]$/, 'em', 'suurem ADJ'],
    ['Pl.Par', /id?$/, 'im', 'suurim ADJ'],
    ['Sg.Gen', /(?<=lis)e$/, 'eim', 'suurim ADJ'],
    ['Sg.Par', /(?<=s)t$|(?<=kk)u$|(?<=v)at$|(?<=t)ut$/, 'us', 'ausus NOUN'],
  ],
  NOUN: [
    ['Sg.Gen', WHOLE, 'lik', 'õnnelik ADJ'],
    ['Sg.Gen', WHOLE, 'line', 'oluline ADJ'],
    ['Sg.Gen', WHOLE, 'tu', 'õnnetu ADJ'],
    ['Sg.Gen', WHOLE, 'ke', 'aedkannike NOUN'],
    ['Sg.Gen', WHOLE, 'ne', 'tänane ADJ'],
    ['Sg.Gen', /(?<=j)a$/, 'anna', 'sõbranna NOUN'],
  ],
  PROPN: [
    ['Sg.Gen', WHOLE, 'lane', 'tegelane NOUN'],
    ['Sg.Gen', WHOLE, 'lik', 'õnnelik ADJ'],
  ],
};
/** A derived adjective may be compared or made a noun (sõbralikum, sõbralikkus), and there the chain ends. */
const DERIVES_AGAIN = ['lik', 'line', 'tu', 'matu', 'v'];

/** The lexicon of -gi or -ki, whichever follows the last letter of `text`. */
export function clitics(draft: Draft, text: string): string {
  const clitic = /[bdfghkpsštzž]$/.test(text) ? 'ki' : 'gi';
  return draft.define(`clitic ${clitic}`, () => [
    { text: '', next: null, role: 'no clitic', prior: 100 },
    { text: clitic, next: null, role: 'clitic' },
  ]);
}

/** GiellaLT's dictionary words and their endings. */
export class Paradigms {
  readonly entries: Entry[] = [];
  readonly #endings = new Map<string, Ending[]>();
  readonly #models = new Map<string, Entry>();
  readonly #draft: Draft;

  constructor(draft: Draft, table: GrammarSources['table']) {
    this.#draft = draft;
    const spelt = (text: string): string => (text === '0' ? '' : text.toLowerCase());
    for (const [paradigm, ending, form] of table('lexicon/et/giellalt-paradigms.tsv')) {
      if (form.includes('NotNorm') || /\P{L}/u.test(spelt(ending))) continue;
      this.#endings.set(paradigm, [...this.endings(paradigm), { text: spelt(ending), form }]);
    }
    for (const [headword, pos, stem, paradigm, rarity, joints, verb] of table('lexicon/et/giellalt-lemmas.tsv')) {
      const lemma = headword.toLowerCase();
      const parts = (joints || lemma).toLowerCase().split('#');
      const entry = { lemma, pos, stem: spelt(stem), paradigm, rarity: Number(rarity), parts };
      this.#models.set(`${lemma} ${pos}`, entry);
      // Words made from verbs are derived here, on the fly.
      if (!verb && /^\p{L}{2,}$/u.test(lemma)) this.entries.push(entry);
    }
  }

  endings(paradigm: string): Ending[] {
    return this.#endings.get(paradigm) ?? [];
  }

  /** The step that spells an entry's stem and leads to its endings. */
  stemStep({ lemma, pos, stem, paradigm }: Entry, use: Use = 'word'): Omit<NewStep, 'role'> {
    const bare = this.endings(paradigm).some(({ text }) => !text);
    const derivations = use === 'final' ? [] : this.#derivations(pos, stem, paradigm);
    const nominal = use === 'head' && pos === 'VERB';
    // Stems that share a paradigm may still differ in their clitic and their derivations.
    const derived = derivations.map(([kept, [, , suffix]]) => kept + suffix);
    const name = [pos, paradigm, nominal, bare && clitics(this.#draft, stem), ...derived].join(' ');
    const next = this.#draft.define(name, () => this.#endingSteps(pos, stem, paradigm, derivations, nominal));
    return { text: stem, next, lemma, pos, mark: pos === 'PROPN' ? 'name' : undefined };
  }

  /** Each derivation that fits, with the letters that stand between the stem and its suffix. */
  #derivations(pos: string, stem: string, paradigm: string): [string, Derivation][] {
    return (DERIVATIONS[pos] ?? []).flatMap((derivation) =>
      this.endings(paradigm).flatMap(({ text, form }): [string, Derivation][] => {
        const cut = form === derivation[0] ? (stem + text).search(derivation[1]) : -1;
        return cut < stem.length ? [] : [[text.slice(0, cut - stem.length), derivation]];
      }),
    );
  }

  *#endingSteps(
    pos: string,
    stem: string,
    paradigm: string,
    derivations: [string, Derivation][],
    nominal: boolean,
  ): Iterable<NewStep> {
    for (const { text, form } of this.endings(paradigm)) {
      const prior = /Hyp/.test(form) ? 0.01 : /Rare/.test(form) ? 0.1 : 1;
      if (!nominal || /Prc|Sup.Abe/.test(form)) {
        yield { text, next: clitics(this.#draft, stem + text), role: `${pos} ${form}`, prior };
      }
      // Verbal nouns shorten before another stem: lugemis|tuba.
      if (form === 'Pers.Sup.Ill') {
        yield { text: `${text.slice(0, -1)}is`, next: 'head', role: 'VERB -mis', mark: 'compound' };
      }
    }
    for (const [kept, [, , suffix, like]] of derivations) {
      const model = this.#models.get(like);
      if (!model) continue;
      const shed = model.lemma.length - model.stem.length;
      const entry = { ...model, lemma: kept + suffix, stem: (kept + suffix).slice(0, (kept + suffix).length - shed) };
      const step = this.stemStep(entry, DERIVES_AGAIN.includes(suffix) ? 'word' : 'final');
      yield { ...step, role: `${pos} -${suffix}`, prior: 0.1 };
    }
  }
}
