// Rules for the parts of speech that Universal Dependencies assigns by syntactic function.
import type { TaggedWord } from '../../../lemmatise/types.ts';
import type { Analysis } from './disambiguate.ts';
import { DETERMINERS, MODALS, PREPOSITIONS, resolveIndefinitePronoun } from './function-words.ts';

export interface SelectedAnalysis extends Analysis {
  form: string;
  /** All analyses of the form. */
  analyses: Analysis[];
}

const NOMINAL = ['NOUN', 'PROPN', 'PRON', 'ADJ', 'NUM'];
/** Before these cases a modifier is in the genitive. */
const AFTER_GENITIVE = /Trm|Ess|Abe|Com/;
const PAST_PARTICIPLE = /Prt\.(Prc|Ind\.Neg)/;

export function applyRules(sentence: SelectedAnalysis[]): TaggedWord[] {
  const clauses: SelectedAnalysis[][] = [[]];
  for (const word of sentence) {
    if (word.pos === 'PUNCT' && word.form !== '"') clauses.push([word], []);
    else clauses[clauses.length - 1].push(word);
  }
  return clauses.flatMap((clause) =>
    clause.map((word, index) => {
      const pos = findContextualPos(clause, index) ?? word.pos;
      return { form: word.form, lemma: findContextualLemma(word, pos), pos };
    }),
  );
}

function findContextualLemma({ form, lemma, pos }: SelectedAnalysis, contextualPos: string): string {
  if (pos === 'VERB' && (contextualPos === 'ADJ' || contextualPos === 'ADP')) return form.toLowerCase();
  if (lemma === 'tema' && contextualPos === 'DET') return 'see';
  return resolveIndefinitePronoun(lemma, form);
}

function isNominal(word: SelectedAnalysis | undefined): word is SelectedAnalysis {
  return word !== undefined && NOMINAL.includes(word.pos);
}

function mayHavePos(word: SelectedAnalysis, pos: string): boolean {
  return word.analyses.some((analysis) => analysis.pos === pos);
}

function agreesWithHead(modifier: SelectedAnalysis, head: SelectedAnalysis | undefined): boolean {
  if (!head || !['NOUN', 'ADJ', 'NUM'].includes(head.pos)) return false;
  const endings = head.analyses.filter(({ lemma }) => lemma === head.lemma).map(({ ending }) => ending);
  return modifier.analyses.some(
    ({ pos, ending }) =>
      pos === 'PRON' &&
      endings.some((headEnding) => ending === headEnding || ending === headEnding.replace(AFTER_GENITIVE, 'Gen')),
  );
}

function findContextualPos(clause: SelectedAnalysis[], index: number): string | undefined {
  const word = clause[index];
  const [previous, next] = [clause[index - 1], clause[index + 1]] as (SelectedAnalysis | undefined)[];
  const { lemma, pos, ending } = word;
  const isPreposition = isNominal(next) && PREPOSITIONS[word.form.toLowerCase()]?.test(next.ending || 'Gen Par');
  if (isPreposition && (lemma === word.form.toLowerCase() || pos === 'VERB')) return 'ADP';
  if (pos === 'VERB') return findVerbPos(clause, index);
  if (ending.startsWith('Ord') || lemma === 'esimene') return 'ADJ';
  if (pos === 'PRON') return findPronounPos(word, next);
  if (pos === 'ADP' || (pos === 'ADV' && mayHavePos(word, 'ADP'))) {
    const followsGenitive = isNominal(previous) && previous.analyses.some((analysis) => /Gen|^$/.test(analysis.ending));
    const meansAgo = lemma === 'tagasi' && previous?.ending === 'Sg.Par';
    return (followsGenitive && lemma !== 'tagasi') || meansAgo || !mayHavePos(word, 'ADV') ? 'ADP' : 'ADV';
  }
  switch (lemma) {
    case 'ei':
      return clause.slice(index + 1, index + 4).some((other) => other.pos === 'VERB') ? 'AUX' : 'ADV';
    case 'ära':
      return /Imprt|Neg/.test(next?.ending ?? '') && index < 2 ? 'AUX' : undefined;
    case 'aga':
    case 'vaid':
      return previous ? 'ADV' : 'CCONJ';
    case 'ehk':
      return isNominal(previous) && isNominal(next) ? 'CCONJ' : 'ADV';
    case 'kui':
      if (next?.lemma === 'ka' && previous) return 'CCONJ';
      return /^(palju|kaua|suur|tihti)$/.test(next?.lemma ?? '') && !previous ? 'ADV' : undefined;
    case 'kogu':
      return word.form.length === 4 && isNominal(next) ? 'DET' : undefined;
    default:
      return undefined;
  }
}

function findPronounPos(word: SelectedAnalysis, next: SelectedAnalysis | undefined): string {
  const { lemma, ending } = word;
  if (word.form.toLowerCase() === 'ise' || word.form.toLowerCase() === 'palju') return 'ADV';
  // The plural of "he" and of "this" is one word, and only "this" stands before a noun.
  if (!DETERMINERS.has(lemma) && !(lemma === 'tema' && /^Pl.(?!Nom)/.test(ending))) return 'PRON';
  if (lemma === 'kõik' && isNominal(next) && next.ending.startsWith('Pl')) return 'DET';
  if (agreesWithHead(word, next) || (/^(iga|mingi|mitu)$/.test(lemma) && isNominal(next))) return 'DET';
  return /(line|sugune)$/.test(lemma) ? 'ADJ' : 'PRON';
}

/** Returns whether a form of olema is the clause's main verb: on olemas, on vaja, on kasvamas, or alone. */
function isExistential(clause: SelectedAnalysis[], index: number): boolean {
  const others = clause.filter(({ pos }, other) => other !== index && !pos.endsWith('CONJ'));
  return (
    others.length === 0 || clause.some(({ form, ending }) => /^(olemas|vaja)$/.test(form) || ending.includes('Sup.Ine'))
  );
}

function findVerbPos(clause: SelectedAnalysis[], index: number): string | undefined {
  const { lemma, ending } = clause[index];
  if (lemma === 'olema' && isExistential(clause, index)) return 'VERB';
  if (['olema', 'ei', 'ära', 'võima', 'tohtima'].includes(lemma)) return 'AUX';
  const verbs = clause.filter(({ pos }, other) => other !== index && pos === 'VERB');
  if (verbs.some((other) => MODALS[lemma]?.test(other.ending))) return 'AUX';
  if (ending.includes('Prs.Prc')) return 'ADJ';
  if (!PAST_PARTICIPLE.test(ending)) return undefined;
  const isAuxiliary = (word: SelectedAnalysis): boolean => ['olema', 'ei', 'saama'].includes(word.lemma);
  const lastVerb = clause.slice(0, index).findLast((word) => word.pos === 'VERB' || isAuxiliary(word));
  if (lastVerb && isAuxiliary(lastVerb)) return undefined;
  return isNominal(clause[index + 1]) && clause[index + 1].pos !== 'PRON' ? 'ADJ' : undefined;
}
