// The noisy channel: the cost of each edit from an intended word to a typed one, given that the word has an error.
import type { Descriptor } from '../../languages/descriptor.ts';
import { getKeyPositions, type Keyboard } from '../../languages/keyboard.ts';
import { COST_STEP, END, MAX_LABEL_COUNT } from '../../model/automaton-format.ts';
import type { ErrorTables } from '../../model/tables.ts';
import { memoizeLast } from '../../text/memoize.ts';
import type { Alphabet } from '../lexicon/alphabet.ts';
import { computeEditCosts, type EditCosts, IMPOSSIBLE, quantiseCost } from './edit-costs.ts';

/** The cost of a word having any error. */
export const ERROR_COST = 4;

const FALLBACK_COST = { first: 0.25, other: 0.9 };
/** The fraction of users who type fallback characters when their layout lacks the language's own. */
const FORCED_FALLBACK_PRIOR = 0.6;
const MAX_RULE_LENGTH = 4;

/** Replaces `typedLength` characters with the labels `intended`. Either side may be empty; the label `END` is a space. */
export interface EditRule {
  typedLength: number;
  intended: number[];
  /** Quantised. */
  cost: number;
  /** Whether the rule does not count against the search's edit limit. */
  isFree: boolean;
  /** Reported in the matches that use the rule. */
  tag: string | undefined;
}

/** The quantised edit costs for one typed word. The arrays are indexed by offset, up to and including its length. */
export interface TypedWord {
  /** Followed by two `END` labels. */
  labels: number[];
  length: number;
  positionCosts: number[];
  insertionCosts: number[];
  /** Free rules first. */
  rules: (readonly EditRule[])[];
}

const NO_RULES: readonly EditRule[] = [];

function compareRules(first: EditRule, second: EditRule): number {
  return +second.isFree - +first.isFree || first.cost - second.cost;
}

export class ErrorModel {
  readonly alphabet: Alphabet;
  readonly costs: EditCosts;
  /** [typed × labelCount + intended], with `END` typed for an omitted character; `IMPOSSIBLE` if it is no fallback. */
  readonly restorationCosts: Int16Array;
  readonly hasFallbacks: boolean;
  readonly fallbackPrior: number;
  /** The result is shared, and must not be changed. */
  readonly prepareWord: (text: string) => TypedWord = memoizeLast((text) => this.createTypedWord(text));
  private readonly positionCosts: number[];
  /** The table of `computeDistance`, reused between calls. */
  private distances = new Int32Array(256);
  /** For each prefix of a rule's typed side, all the rules that match within that prefix. */
  private readonly rulesByPrefix = new Map<number, readonly EditRule[]>();

  constructor(tables: ErrorTables, descriptor: Descriptor, alphabet: Alphabet, keyboard?: Keyboard) {
    const { labelCount } = alphabet;
    const ownKeys = getKeyPositions(descriptor.keyboards[descriptor.layout]);
    const keys = keyboard ? getKeyPositions(keyboard) : ownKeys;
    this.alphabet = alphabet;
    this.costs = computeEditCosts(tables, alphabet, keys);
    this.positionCosts = Array.from(tables.positionCosts, quantiseCost);
    this.restorationCosts = new Int16Array(labelCount ** 2).fill(IMPOSSIBLE);
    const rules = tables.rules.map(([typed, intended, cost]) => ({ typed, intended, cost, isFree: false }));
    for (const [intended, fallbacks] of Object.entries(descriptor.fallbackCharacters)) {
      for (const [rank, typed] of fallbacks.entries()) {
        const cost = rank === 0 ? FALLBACK_COST.first : FALLBACK_COST.other;
        const row = typed ? alphabet.getLabel(typed, 0) : END;
        if (typed.length > 1) rules.push({ typed, intended, cost, isFree: true });
        else this.restorationCosts[row * labelCount + alphabet.getLabel(intended, 0)] = quantiseCost(cost);
      }
    }
    for (const { typed, intended, cost, isFree } of rules.sort((a, b) => a.typed.length - b.typed.length)) {
      const rule = {
        typedLength: typed.length,
        intended: alphabet.encodeText(intended),
        cost: quantiseCost(cost),
        isFree,
        tag: undefined,
      };
      this.addRule(typed, rule);
    }
    const lacksKeys = Object.keys(descriptor.fallbackCharacters).some((key) => ownKeys.has(key) && !keys.has(key));
    this.hasFallbacks = Object.keys(descriptor.fallbackCharacters).length > 0;
    this.fallbackPrior = lacksKeys ? FORCED_FALLBACK_PRIOR : descriptor.fallbackPrior;
  }

  private createTypedWord(text: string): TypedWord {
    const { labelCount } = this.alphabet;
    const { insertionAfter, insertionBefore } = this.costs;
    const { length } = text;
    const labels = this.alphabet.encodeText(text);
    labels.push(END, END);
    const typed: TypedWord = { labels, length, positionCosts: [], insertionCosts: [], rules: [] };
    const lastBin = this.positionCosts.length - 1;
    for (let offset = 0; offset <= length; offset++) {
      const positionCost =
        this.positionCosts[Math.min(lastBin, Math.ceil((offset * lastBin) / Math.max(1, length - 1)))];
      const label = labels[offset];
      const after =
        offset < length ? insertionAfter[(offset > 0 ? labels[offset - 1] : END) * labelCount + label] : IMPOSSIBLE;
      const before = offset + 1 < length ? insertionBefore[labels[offset + 1] * labelCount + label] : IMPOSSIBLE;
      typed.positionCosts.push(positionCost);
      typed.insertionCosts.push(Math.min(after, before) + positionCost);
      typed.rules.push(this.findRules(labels, offset, length));
    }
    return typed;
  }

  /** Returns the weighted edit distance in nats from `word` to `typed`. */
  computeDistance({ labels, length, positionCosts, insertionCosts, rules }: TypedWord, word: string): number {
    const { labelCount } = this.alphabet;
    const { substitution, deletion, transposition } = this.costs;
    const intended = this.alphabet.encodeText(word);
    const width = intended.length + 1;
    const cellCount = (length + 2) * width;
    if (this.distances.length < cellCount) this.distances = new Int32Array(cellCount);
    const table = this.distances.fill(IMPOSSIBLE, 0, cellCount);
    table[0] = 0;
    for (let offset = 0, cell = 0; offset <= length; offset++) {
      const typed = labels[offset];
      for (let index = 0; index < width; index++, cell++) {
        const cost = table[cell];
        relaxCell(table, cell + width, cost + insertionCosts[offset]);
        if (index === intended.length) continue;
        const label = intended[index];
        const edited = cost + positionCosts[offset];
        relaxCell(table, cell + 1, edited + deletion[(index > 0 ? intended[index - 1] : END) * labelCount + label]);
        const pair = typed * labelCount + label;
        const substituted =
          label === typed ? cost : Math.min(edited + substitution[pair], cost + this.restorationCosts[pair]);
        relaxCell(table, cell + width + 1, substituted);
        if (label === labels[offset + 1] && index + 1 < intended.length && intended[index + 1] === typed) {
          relaxCell(table, cell + 2 * width + 2, edited + transposition[label * labelCount + typed]);
        }
        for (const rule of rules[offset]) {
          if (rule.intended[0] !== label || !matchesLabels(intended, index, rule.intended)) continue;
          relaxCell(table, cell + rule.typedLength * width + rule.intended.length, cost + rule.cost);
        }
      }
    }
    return table[length * width + intended.length] * COST_STEP;
  }

  private findRules(labels: number[], start: number, length: number): readonly EditRule[] {
    let rules = NO_RULES;
    for (let offset = start, key = 0; offset < Math.min(length, start + MAX_RULE_LENGTH); offset++) {
      key = key * MAX_LABEL_COUNT + labels[offset];
      const matching = this.rulesByPrefix.get(key);
      if (!matching) break;
      rules = matching;
    }
    return rules;
  }

  /** Rules must be added in order of increasing `typed.length`. */
  private addRule(typed: string, rule: EditRule): void {
    let rules = NO_RULES;
    let key = 0;
    for (const label of this.alphabet.encodeText(typed)) {
      key = key * MAX_LABEL_COUNT + label;
      rules = this.rulesByPrefix.get(key) ?? rules;
      this.rulesByPrefix.set(key, rules);
    }
    this.rulesByPrefix.set(key, [...rules, rule].sort(compareRules));
  }
}

function relaxCell(table: Int32Array, cell: number, cost: number): void {
  if (cost < table[cell]) table[cell] = cost;
}

function matchesLabels(labels: number[], start: number, expected: number[]): boolean {
  if (start + expected.length > labels.length) return false;
  for (let index = 1; index < expected.length; index++) if (labels[start + index] !== expected[index]) return false;
  return true;
}
