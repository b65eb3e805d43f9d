// Proposes standard forms for the tokens of a sentence, from the lists and from the rewrite rules.
import type { DecoderContext } from '../engine/lattice/decoder-context.ts';
import type { Lattice, LatticePosition } from '../engine/lattice/lattice.ts';
import { isVarietyForm } from '../engine/lattice/position-candidates.ts';
import { isInPersonalDictionary } from '../engine/lattice/positions.ts';
import type { Proposal } from '../engine/lattice/proposals.ts';
import { isValidWord } from '../engine/lexicon/lexicon.ts';
import type { LanguageResources } from '../engine/resources.ts';
import type { InformalKind } from '../languages/descriptor.ts';
import { WordFlag } from '../model/word-flags.ts';
import { getShape } from '../text/case.ts';
import { foldWord } from '../text/fold.ts';
import { followsNounMarker, isNameLike, isRareName } from './names.ts';
import { CHARACTER_RUN, type Register } from './register.ts';
import { findInformalRewrites, infersProfanity, isObfuscatedProfanity } from './rewriter.ts';
import { getShortForms, matchShortForm, type ShortFormMatch } from './short-forms.ts';

export interface InformalProposal extends Proposal {
  kind: InformalKind;
}

/** What the typed case and the register say of one token. */
interface TokenEvidence {
  register: Register;
  /** Whether the token has a capital, in a sentence that is not all upper case. */
  isCapitalised: boolean;
  /** Whether the start of the sentence does not explain that capital. */
  hasNameCase: boolean;
  /** The cost that these add to a proposal. */
  penalty: number;
}

/** So low that the context only chooses among the expansions. */
const FORCED_COST = -25;
/** In nats: for each register; for a capital that may mark a name; for any rule; for a typed word that is valid. */
const PENALTY = { formal: 4, casual: 1.5, informal: 0, nameCase: 5, rule: 1, validWord: 3 };
/** The cost of each earlier expansion in a list entry. */
const RANK_COST = 0.7;
/** The gain of a rewrite when an apostrophe follows an unknown word: singin'. */
const APOSTROPHE_GAIN = 8;
/** A valid word below this cost is too frequent to be rewritten by rule. */
const MIN_REWRITABLE_WORD_COST = 9;
const MIN_REWRITABLE_LENGTH = 3;
/** In formal text, a listed form with at least this cost is not expanded: cos, def, n. */
const MIN_AMBIGUOUS_FORM_COST = -1;
const NUMBER_WITH_UNIT = /^\d+\D{1,2}$/;

function proposeRewrites(
  position: LatticePosition,
  resources: LanguageResources,
  register: Register,
  penalty: number,
): InformalProposal[] {
  const { token, word, original } = position;
  const { type, key } = token;
  if (type === 'alphanumeric' ? NUMBER_WITH_UNIT.test(key) || token.shape === 'upper' : type !== 'word') return [];
  const isInformal = (word.flags & WordFlag.informal) !== 0;
  if (key.length < MIN_REWRITABLE_LENGTH || (word.flags & WordFlag.jargon && !isInformal)) return [];
  const isElongated = key.search(CHARACTER_RUN) >= 0 && (isInformal || !(word.flags & WordFlag.inDictionary));
  const isStandard = type === 'word' && !isElongated && !isInformal && isValidWord(word);
  if (isStandard && (register === 'formal' || word.cost < MIN_REWRITABLE_WORD_COST)) return [];
  if (!isElongated && isObfuscatedProfanity(key, resources)) return [];
  const ruleBias = isElongated ? -PENALTY.validWord : penalty + PENALTY.rule + (isStandard ? PENALTY.validWord : 0);
  // The language model scores an alphanumeric token as a placeholder, which would beat any word.
  const bias = type === 'alphanumeric' ? FORCED_COST : ruleBias;
  return findInformalRewrites(key, resources).flatMap((rewrite) => {
    if (infersProfanity(rewrite, resources) || isRareName(resources.vocabulary.getWord(rewrite.text))) return [];
    // The result may itself be a listed form: plzzz.
    const form = getShortForms(resources.descriptor).get(rewrite.text);
    const texts = form && (form.cost ?? -1) < 0 ? form.expansions : [rewrite.text];
    return texts.map((text) => ({
      text,
      start: original.start,
      end: original.end,
      cost: rewrite.cost + bias,
      kind: rewrite.tag,
    }));
  });
}

function proposeByRule(
  text: string,
  position: LatticePosition,
  evidence: TokenEvidence,
  resources: LanguageResources,
): InformalProposal[] {
  const { register, isCapitalised, hasNameCase, penalty } = evidence;
  const { token, word } = position;
  const isElided = token.shape === 'lower' && !isValidWord(word) && /^['’]/.test(text.slice(token.end, token.end + 1));
  const proposals = proposeRewrites(position, resources, register, penalty).map((proposal) =>
    isElided && proposal.kind === 'clipped' ? { ...proposal, cost: proposal.cost - APOSTROPHE_GAIN } : proposal,
  );
  if (!isCapitalised || token.key.search(CHARACTER_RUN) >= 0) return proposals;
  // The first word may be a name too, and names are often spelt phonetically: Jaxon.
  const isName = hasNameCase || (word.flags & WordFlag.name) !== 0;
  if (register === 'formal' || (isName && register === 'casual')) return [];
  return proposals.filter(({ kind }) => (isName ? kind === 'clipped' : kind !== 'sound'));
}

function proposeExpansions(form: ShortFormMatch, key: string, evidence: TokenEvidence): InformalProposal[] {
  const { expansions, cost, kind, start, end } = form;
  const { register, isCapitalised, hasNameCase, penalty } = evidence;
  if (hasNameCase && (register === 'formal' || (register === 'casual' && start > 0))) return [];
  const isAmbiguous = cost !== null && (cost >= MIN_AMBIGUOUS_FORM_COST || (isCapitalised && key.length > 1));
  if (register === 'formal' && isAmbiguous && expansions[0].replace("'", '') !== key) return [];
  const firstCost = cost === null ? FORCED_COST : cost + penalty;
  return expansions.map((text, rank) => ({ text, start, end, cost: firstCost + rank * RANK_COST, kind }));
}

/** Respells each word of `phrase` that is outside the user's variety: favorite, favourite. */
function convertVariety(phrase: string, { resources, generator, isUnsuggested }: DecoderContext): string {
  const convertWord = (text: string): string => {
    const word = resources.vocabulary.getWord(text);
    if (!isUnsuggested?.(word)) return text;
    const variant = generator
      .findReplacements(word)
      .filter((candidate) => isVarietyForm(candidate) && !isUnsuggested(candidate.words[0]))
      .sort((a, b) => a.editCount - b.editCount)[0];
    return variant?.text ?? text;
  };
  return phrase.split(' ').map(convertWord).join(' ');
}

export function proposeStandardForms(
  { text, positions }: Lattice,
  context: DecoderContext,
  register: Register,
): InformalProposal[] {
  const { resources, dictionary } = context;
  const tokens = positions.map(({ token }) => token);
  const isUpperCase = tokens.every(({ type, shape, key }) => type !== 'word' || shape === 'upper' || key.length === 1);
  const proposals = positions.flatMap((position, index) => {
    const { key, start, end } = position.token;
    const typed = text.slice(start, end);
    if (dictionary?.has(foldWord(typed)) || isInPersonalDictionary(text, tokens, index, context)) return [];
    const shape = getShape(typed);
    const isCapitalised = shape !== 'lower' && !isUpperCase;
    const hasNameCase = isCapitalised && (index > 0 || shape !== 'title');
    const evidence = {
      register,
      isCapitalised,
      hasNameCase,
      penalty: PENALTY[register] + (hasNameCase ? PENALTY.nameCase : 0),
    };
    const form = matchShortForm(text, tokens, index, resources.descriptor);
    if (!form) return proposeByRule(text, position, evidence, resources);
    if (followsNounMarker(text, tokens, form, resources)) return [];
    return isCapitalised && isNameLike(text, tokens, form, resources) ? [] : proposeExpansions(form, key, evidence);
  });
  return proposals.map((proposal) => ({ ...proposal, text: convertVariety(proposal.text, context) }));
}
