// Lets the lattice choose among replacements that come from outside the checker: transliterations and standard forms.
import type { Span } from '../../text/span.ts';
import { formatSuggestion } from '../language-model/vocabulary.ts';
import type { DecoderContext } from './decoder-context.ts';
import { runForwardBackward } from './forward-backward.ts';
import type { Hypothesis, Lattice } from './lattice.ts';

/** Folded words with spaces between, in place of the tokens from index `start` up to `end`. */
export interface Proposal {
  text: string;
  start: number;
  end: number;
  /** -ln P(typed | text), relative to 0 for the tokens as typed. */
  cost: number;
}

/** `start` and `end` are text offsets. */
export interface Selection<T extends Proposal> extends Span {
  proposal: T;
  suggestions: string[];
  confidence: number;
}

const MAX_SUGGESTION_COUNT = 5;
/** The maximum posterior cost of a further suggestion above that of the first. */
const SUGGESTION_MARGIN = 6;

function joinWords({ words }: Hypothesis): string {
  return words.map(({ text }) => text).join(' ');
}

/** Returns, in text order, the proposals that are more probable than the typed tokens and all other hypotheses. */
export function selectProposals<T extends Proposal>(
  lattice: Lattice,
  proposals: readonly T[],
  context: DecoderContext,
): Selection<T>[] {
  if (proposals.length === 0) return [];
  const { vocabulary, ngramModel } = context.resources;
  const positions = lattice.positions.map((position) => ({ ...position, alternatives: [...position.alternatives] }));
  const proposed = new Map<Hypothesis, T>();
  for (const proposal of proposals) {
    const { text, start, end, cost } = proposal;
    const words = text.split(' ').map((word) => vocabulary.getWord(word));
    const hypothesis = { candidate: null, words, start, end, cost, cacheBonus: 0 };
    proposed.set(hypothesis, proposal);
    for (const { alternatives } of positions.slice(start, end)) alternatives.push(hypothesis);
  }
  const { getCost } = runForwardBackward({ ...lattice, positions }, ngramModel);
  const selections: Selection<T>[] = [];
  for (let index = 0; index < positions.length; index++) {
    const { original, alternatives, token } = positions[index];
    const ranked = alternatives.toSorted((a, b) => getCost(a) - getCost(b));
    const [best] = ranked;
    // The best hypothesis may be the checker's own copy of a proposal.
    const equal = ranked.find(
      (other) => proposed.has(other) && other.end === best.end && joinWords(other) === joinWords(best),
    );
    const proposal = equal && proposed.get(equal);
    if (!proposal || best.start !== index || getCost(best) >= getCost(original)) continue;
    const span = { start: token.start, end: positions[best.end - 1].token.end };
    const typed = lattice.text.slice(span.start, span.end);
    // A single capital, as in "U" or "B4", is title case and not upper case.
    const casePattern = /\p{L}.*\p{L}/u.test(typed) ? typed : `${typed}x`;
    const suggestions = ranked
      .filter(
        (other) =>
          other.start === index && other.end === best.end && getCost(other) < getCost(best) + SUGGESTION_MARGIN,
      )
      .map(({ words }) => formatSuggestion(words, casePattern, context.apostrophe));
    const confidence = Math.min(1, Math.exp(-getCost(best)));
    selections.push({
      ...span,
      proposal,
      suggestions: [...new Set(suggestions)].slice(0, MAX_SUGGESTION_COUNT),
      confidence,
    });
    index = best.end - 1;
  }
  return selections;
}
