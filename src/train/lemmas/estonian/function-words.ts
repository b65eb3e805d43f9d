// The Universal Dependencies parts of speech of Estonian function words, which the lexicon does not give.

function parseWordSet(list: string): Set<string> {
  return new Set(list.split(/\s+/));
}

/** Lemmas that have this part of speech unless a contextual rule assigns another. */
const WORDS_BY_DEFAULT_POS: Record<string, string> = {
  PRON: `mina sina tema see too mis kes miski keegi ise oma kõik iga mõni muu sama üks teine mingi mitu selline`,
  CCONJ: 'ja ning või ega aga kuid ent',
  SCONJ: 'et kui sest kuna kuigi nagu ehkki justkui',
  ADV: `siis ka nii veel juba ära vaid ehk küll ju kas mitte väga seal siin nüüd just ikka ainult enam alles
    kus miks kuidas isegi vist eriti muidugi natuke veidi vähe rohkem täna eile homme välja üles kaasa kokku ei
    samas lihtsalt tegelikult näiteks muidu korraga hiljem varem paremini vähemalt peaaegu äkki kohe alati seega jah`,
  ADJ: `hea suur väike uus vana noor viimane õige parem halb kindel raske kerge terve erinev järgmine eelmine võimalik
    oluline tähtis ilus pikk kõrge selge vaba tugev valge must külm soe kallis huvitav`,
  NUM: 'kaks kolm neli viis kuus seitse kaheksa üheksa kümme sada tuhat miljon',
  INTJ: 'jaa noh no oh ah tere aitäh',
};

export const DEFAULT_POS = new Map(
  Object.entries(WORDS_BY_DEFAULT_POS).flatMap(([pos, list]) => [...parseWordSet(list)].map((word) => [word, pos])),
);

/** The lemma of a plural pronoun is the singular. */
export const PRONOUN_LEMMAS = new Map(Object.entries({ meie: 'mina', teie: 'sina', nemad: 'tema', paljud: 'palju' }));

/** Pronouns that -gi or -ki makes into others. */
const INDEFINITE_PRONOUNS = Object.entries({ mis: 'miski', kes: 'keegi', kumb: 'kumbki' });

/** Distinguishes pairs such as mis and miski, whose forms differ only by the clitic. */
export function resolveIndefinitePronoun(lemma: string, form: string): string {
  return INDEFINITE_PRONOUNS.find((pair) => pair.includes(lemma))?.[Number(/[gk]i/i.test(form))] ?? lemma;
}

/** Uninflected words that the lexicon lacks. */
export const UNINFLECTED: Record<string, string> = {
  ADV: 'jne jms jt nt vms jm st ca u sh võib-olla',
  ADJ: 'nn eesti vene saksa inglise prantsuse soome rootsi läti',
  NOUN: 'km kg cm mm m kr lk nr a hr pr dr tv',
};

/** Pronouns that are determiners before a noun which they agree with. */
export const DETERMINERS =
  parseWordSet(`see too iga kõik mõni muu sama üks teine mingi mitu selline niisugune missugune milline
  mingisugune igasugune samasugune säärane taoline mõlema kumb kumbki keegi mõningane seesama`);

/** The case of the noun that a preposition stands before. */
export const PREPOSITIONS: Record<string, RegExp> = {
  enne: /Par/,
  pärast: /Par/,
  peale: /Par|Gen/,
  keset: /Par/,
  mööda: /Par/,
  piki: /Par/,
  vastu: /Par/,
  üle: /Gen/,
  läbi: /Gen/,
  ümber: /Gen/,
  alla: /Gen/,
  ilma: /Abe|Gen/,
  koos: /Com|Gen/,
  kuni: /Trm|Gen/,
  alates: /Ela/,
  tänu: /All/,
  hoolimata: /Ela/,
  vaatamata: /All/,
  vastavalt: /All/,
};

/** Verbs that are auxiliaries where the clause has this form of another verb. */
export const MODALS: Record<string, RegExp> = {
  saama: /Inf/,
  pidama: /Sup\.Ill|Impers\.Sup/,
  võima: /^/,
  tohtima: /^/,
};
