import {
  COST_STEP,
  END,
  FIRST_CHARACTER,
  LABEL_MASK,
  LAST_EDGE,
  OTHER,
  TARGET_SHIFT,
} from '../../model/automaton-format.ts';
import type { AutomatonRoot } from '../../model/tables.ts';
import { WordFlag } from '../../model/word-flags.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { getLabelBit, type NextLabels } from '../lexicon/next-labels.ts';
import { VisitedStates } from '../lexicon/visited-states.ts';
import type { WordFilter } from '../lexicon/word-filter.ts';
import { findRowMinima, IMPOSSIBLE, quantiseCost } from './edit-costs.ts';
import type { EditRule, ErrorModel, TypedWord } from './error-model.ts';
import { MAX_DEPTH, SuffixMatcher } from './suffix-matcher.ts';

/** How the automaton's word, or words with spaces between, differ from the typed word. */
export interface Match {
  text: string;
  editCost: number;
  /** `editCost` plus the cost of the words. */
  totalCost: number;
  editCount: number;
  /** The number of fallback characters restored and free rules applied. */
  restoredCount: number;
  /** The tag of the first tagged rule. */
  tag: string | undefined;
}

export interface SearchPass {
  editCount: number;
  /** The maximum `totalCost` of a match in the word list, and in the morphology. */
  maxCost: number;
  maxMorphologyCost: number;
  /** The pass is skipped if an earlier one found a match below this cost. */
  sufficientCost: number;
  /** How much more a match may cost than the best one. */
  beam: number;
  /** How much more a partial path may cost than the best one at the same offset: in the word list, and in the morphology. */
  pathBeam: number;
  morphologyPathBeam: number;
}

/** The cost of an omitted space, less the expected gain of the two words in context. */
const SPLIT_COST = quantiseCost(2.5);
/** The first character of a second word has a high cost, so its paths get a wider beam. */
const SPLIT_EXTRA_BEAM = 3 * SPLIT_COST;
const MAX_STEP_COUNT = 20_000;

/** A depth-first, cost-bounded approximate search of the word automaton. All internal costs are quantised. */
export class AutomatonSearch {
  private readonly lexicon: Lexicon;
  private readonly edges: Uint32Array;
  private readonly edgeCosts: Uint8Array;
  private readonly nextLabels: NextLabels;
  private readonly wordFilter: WordFilter;
  private readonly suffixes: SuffixMatcher;
  private readonly labelCount: number;
  private readonly substitution: Int16Array;
  private readonly deletion: Int16Array;
  private readonly transposition: Int16Array;
  private readonly restoration: Int16Array;
  private readonly minSubstitution: Int16Array;
  private readonly minDeletion: Int16Array;
  // The state of the current pass.
  private typed: TypedWord = { labels: [], length: 0, positionCosts: [], insertionCosts: [], rules: [] };
  private readonly minCosts = new Int32Array(MAX_DEPTH);
  private matches: Match[] = [];
  /** Targets of epsilon edges: those that the unedited word reached, and those that gave no match with no edits left. */
  private readonly uneditedStates = new VisitedStates();
  private readonly failedStates = new VisitedStates();
  private matchCount = 0;
  private maxEditCount = 0;
  private maxCost = 0;
  private bestCost = 0;
  private beam = 0;
  private pathBeam = 0;
  private stepCount = 0;
  // The state of the current path.
  private readonly output = new Uint8Array(MAX_DEPTH + 16);
  /** At each depth, the hash of the output since the last space. */
  private readonly prefixHashes = new Int32Array(MAX_DEPTH + 17);
  private remainingEdits = 0;
  private editCost = 0;
  private restoredCount = 0;
  private canSplit = false;
  private tag: string | undefined;

  constructor(lexicon: Lexicon, { costs, restorationCosts }: ErrorModel) {
    const { labelCount } = lexicon.alphabet;
    this.lexicon = lexicon;
    this.edges = lexicon.automaton.edges;
    this.edgeCosts = lexicon.automaton.costs;
    this.nextLabels = lexicon.automaton.nextLabels;
    this.wordFilter = lexicon.wordFilter;
    this.suffixes = new SuffixMatcher(lexicon, restorationCosts);
    this.labelCount = labelCount;
    this.substitution = costs.substitution;
    this.deletion = costs.deletion;
    this.transposition = costs.transposition;
    this.restoration = restorationCosts;
    this.minSubstitution = findRowMinima(costs.substitution, labelCount);
    this.minDeletion = findRowMinima(costs.deletion, labelCount);
  }

  /** Returns the matches of all `passes`, one for each text. Each pass is bounded by the best match of the earlier ones. */
  findMatches(typed: TypedWord, passes: readonly SearchPass[]): Match[] {
    const { wordsRoot, morphologyRoot } = this.lexicon.tables;
    this.typed = typed;
    this.matches = [];
    this.bestCost = IMPOSSIBLE;
    this.minCosts.fill(IMPOSSIBLE, 0, typed.length + 3);
    this.suffixes.setTypedWord(typed);
    for (const pass of passes) {
      if (this.bestCost * COST_STEP < pass.sufficientCost) break;
      this.maxEditCount = pass.editCount;
      this.beam = quantiseCost(pass.beam);
      this.suffixes.isInWordList = true;
      this.searchRoot(wordsRoot, pass.maxCost, pass.pathBeam);
      this.suffixes.isInWordList = false;
      if (morphologyRoot) this.searchRoot(morphologyRoot, pass.maxMorphologyCost, pass.morphologyPathBeam);
    }
    return this.matches;
  }

  private searchRoot(root: AutomatonRoot, maxCost: number, pathBeam: number): void {
    this.maxCost = Math.min(quantiseCost(maxCost), this.bestCost + this.beam);
    this.pathBeam = quantiseCost(pathBeam);
    this.stepCount = 0;
    this.uneditedStates.clear();
    this.failedStates.clear();
    this.remainingEdits = this.maxEditCount;
    this.canSplit = this.maxEditCount < 3;
    this.visitNode(root.node, 0, 0, quantiseCost(root.cost));
  }

  /** Returns the maximum cost of a path that has consumed `offset` typed characters. */
  private getCostLimit(offset: number): number {
    return Math.min(this.maxCost, this.minCosts[offset] + this.pathBeam);
  }

  private writeLabel(depth: number, label: number): void {
    this.output[depth] = label;
    this.prefixHashes[depth + 1] = label === OTHER ? 0 : this.wordFilter.extendHash(this.prefixHashes[depth], label);
  }

  /** `offset` counts the typed characters consumed, `depth` the labels output; `cost` includes the edits. */
  private visitNode(node: number, offset: number, depth: number, cost: number): void {
    if (cost > this.getCostLimit(offset) || ++this.stepCount > MAX_STEP_COUNT || depth > MAX_DEPTH) return;
    if (cost < this.minCosts[offset]) this.minCosts[offset] = cost;
    this.followEdges(node, offset, depth, cost);
    const { remainingEdits, typed } = this;
    if (remainingEdits > 0 && offset < typed.length) {
      if (remainingEdits > 1 || this.suffixes.passesFilter(this.prefixHashes[depth], offset + 1))
        this.applyEdit(node, offset + 1, depth, cost, typed.insertionCosts[offset]);
    }
    const rules = typed.rules[offset];
    for (let index = 0; index < rules.length && (remainingEdits > 0 || rules[index].isFree); index++) {
      this.applyRule(rules[index], node, offset, depth, cost);
    }
  }

  /** Follows the edges of the node's epsilon closure: first those that need no edit, then the others. */
  private followEdges(node: number, offset: number, depth: number, pathCost: number): void {
    const { edges, edgeCosts, restoration, remainingEdits } = this;
    const typed = this.typed.labels[offset];
    const budget = Math.max(this.getCostLimit(offset), this.getCostLimit(offset + 1)) - pathCost;
    for (let index = node; edgeCosts[index] <= budget; index++) {
      const cost = pathCost + edgeCosts[index];
      const edge = edges[index];
      const label = edge & LABEL_MASK;
      const target = edge >>> TARGET_SHIFT;
      if (label === END) this.endWord(offset, depth, cost, target);
      else if (label < FIRST_CHARACTER) {
        const isViable =
          cost <= this.getCostLimit(offset) && (remainingEdits > 0 || this.suffixes.passesMask(index, offset));
        if (isViable && ++this.stepCount < MAX_STEP_COUNT) this.followEpsilon(target, offset, depth, cost);
      } else if (label === typed) {
        this.writeLabel(depth, label);
        if (remainingEdits > 0 || this.suffixes.passesMask(index, offset + 1))
          this.visitNode(target, offset + 1, depth + 1, cost);
      } else {
        const omittedCost = restoration[label];
        const restorationCost = Math.min(restoration[typed * this.labelCount + label], omittedCost);
        if (restorationCost < IMPOSSIBLE) {
          this.writeLabel(depth, label);
          this.applyRestoration(
            target,
            omittedCost < IMPOSSIBLE ? offset : offset + 1,
            depth + 1,
            cost,
            restorationCost,
          );
        }
      }
      if (edge & LAST_EDGE) break;
    }
    if (remainingEdits > 0) this.editEdges(node, offset, depth, pathCost);
  }

  /** A morphology has many analyses of one prefix, and many prefixes lead to one stem lexicon. */
  private followEpsilon(target: number, offset: number, depth: number, cost: number): void {
    const { matchCount, remainingEdits } = this;
    const isUnedited = remainingEdits === this.maxEditCount && this.restoredCount === 0;
    if (isUnedited) {
      if (this.uneditedStates.hasState(target, offset, cost)) return;
      this.uneditedStates.addState(target, offset, cost);
    } else if (remainingEdits === 0 && this.failedStates.hasState(target, offset, cost)) return;
    this.followEdges(target, offset, depth, cost);
    if (remainingEdits === 0 && this.matchCount === matchCount) this.failedStates.addState(target, offset, cost);
  }

  /** Tries each edge of `node` as a deleted, substituted or transposed character. */
  private editEdges(node: number, offset: number, depth: number, pathCost: number): void {
    const { edges, edgeCosts, output, labelCount, suffixes } = this;
    const isLastEdit = this.remainingEdits === 1;
    const prefixHash = this.prefixHashes[depth];
    const typed = this.typed.labels[offset];
    const nextTyped = this.typed.labels[offset + 1];
    const positionCost = this.typed.positionCosts[offset];
    const previous = depth > 0 ? output[depth - 1] : END;
    const limit = this.getCostLimit(offset);
    const nextLimit = this.getCostLimit(offset + 1);
    const transpositionCost = this.transposition[nextTyped * labelCount + typed];
    const maxCost = Math.max(
      limit - this.minDeletion[previous],
      typed === END ? 0 : nextLimit - this.minSubstitution[typed],
      nextTyped === END ? 0 : this.getCostLimit(offset + 2) - transpositionCost,
    );
    const budget = maxCost - pathCost - positionCost;
    for (let index = node; edgeCosts[index] <= budget; index++) {
      const cost = pathCost + edgeCosts[index];
      const edge = edges[index];
      const label = edge & LABEL_MASK;
      const target = edge >>> TARGET_SHIFT;
      if (label >= FIRST_CHARACTER) {
        const hash = this.wordFilter.extendHash(prefixHash, label);
        const deletionCost = this.deletion[previous * labelCount + label] + positionCost;
        if (cost + deletionCost <= limit && (!isLastEdit || suffixes.mayMatch(hash, index, offset))) {
          this.writeLabel(depth, label);
          this.applyEdit(target, offset, depth + 1, cost, deletionCost);
        }
        if (label !== typed && typed !== END) {
          const cell = typed * labelCount + label;
          const substitutionCost = this.substitution[cell] + positionCost;
          const isViable = cost + substitutionCost <= nextLimit && this.restoration[cell] === IMPOSSIBLE;
          if (isViable && (!isLastEdit || suffixes.mayMatch(hash, index, offset + 1))) {
            this.writeLabel(depth, label);
            this.applyEdit(target, offset + 1, depth + 1, cost, substitutionCost);
          }
          if (label === nextTyped) {
            this.writeLabel(depth, label);
            const rule = {
              typedLength: 2,
              intended: [typed],
              cost: transpositionCost + positionCost,
              isFree: false,
              tag: undefined,
            };
            this.applyRule(rule, target, offset, depth + 1, cost);
          }
        }
      }
      if (edge & LAST_EDGE) break;
    }
  }

  private applyEdit(node: number, offset: number, depth: number, pathCost: number, editCost: number): void {
    this.remainingEdits--;
    this.editCost += editCost;
    this.visitNode(node, offset, depth, pathCost + editCost);
    this.editCost -= editCost;
    this.remainingEdits++;
  }

  private applyRestoration(node: number, offset: number, depth: number, pathCost: number, editCost: number): void {
    this.restoredCount++;
    this.editCost += editCost;
    this.visitNode(node, offset, depth, pathCost + editCost);
    this.editCost -= editCost;
    this.restoredCount--;
  }

  private applyRule(rule: EditRule, node: number, offset: number, depth: number, pathCost: number): void {
    const end = offset + rule.typedLength;
    if (pathCost + rule.cost > this.getCostLimit(end)) return;
    const { intended } = rule;
    const { remainingEdits, restoredCount, tag } = this;
    if (remainingEdits === 1 && !rule.isFree) {
      let hash = this.prefixHashes[depth];
      for (let index = 0; index < intended.length; index++) hash = this.wordFilter.extendHash(hash, intended[index]);
      if (!this.suffixes.passesFilter(hash, end)) return;
    }
    if (rule.isFree) this.restoredCount++;
    else this.remainingEdits--;
    this.tag ??= rule.tag;
    this.editCost += rule.cost;
    this.followLabels(intended, 0, node, end, depth, pathCost + rule.cost);
    this.editCost -= rule.cost;
    this.remainingEdits = remainingEdits;
    this.restoredCount = restoredCount;
    this.tag = tag;
  }

  /** Follows `labels` from index `start`, then continues the search at typed `offset`. */
  private followLabels(
    labels: number[],
    start: number,
    node: number,
    offset: number,
    depth: number,
    pathCost: number,
  ): void {
    if (start === labels.length) {
      this.visitNode(node, offset, depth, pathCost);
      return;
    }
    const { edges, edgeCosts } = this;
    const expected = labels[start];
    const budget = this.getCostLimit(offset) - pathCost;
    for (let index = node; edgeCosts[index] <= budget; index++) {
      const cost = pathCost + edgeCosts[index];
      const edge = edges[index];
      const label = edge & LABEL_MASK;
      const target = edge >>> TARGET_SHIFT;
      if (label === expected && label !== END) {
        this.writeLabel(depth, label);
        this.followLabels(labels, start + 1, target, offset, depth + 1, cost);
      } else if (label === expected) {
        const { wordsRoot, morphologyRoot } = this.lexicon.tables;
        for (const root of morphologyRoot ? [wordsRoot, morphologyRoot] : [wordsRoot]) {
          this.writeLabel(depth, OTHER);
          this.followLabels(labels, start + 1, root.node, offset, depth + 1, cost + quantiseCost(root.cost));
        }
      } else if (
        label < FIRST_CHARACTER &&
        label !== END &&
        this.nextLabels.getTargetMask(index) & getLabelBit(expected)
      ) {
        if (++this.stepCount < MAX_STEP_COUNT) this.followLabels(labels, start, target, offset, depth, cost);
      }
      if (edge & LAST_EDGE) return;
    }
  }

  private endWord(offset: number, depth: number, cost: number, flags: number): void {
    if (offset === this.typed.length) {
      if (cost <= this.maxCost) this.recordMatch(depth, cost);
    } else if (this.remainingEdits > 0 && this.canSplit && depth > 0 && !(flags & WordFlag.name && depth < 3)) {
      const { node, cost: rootCost } = this.lexicon.tables.wordsRoot;
      const { pathBeam } = this;
      const { isInWordList } = this.suffixes;
      this.writeLabel(depth, OTHER);
      this.canSplit = false;
      this.suffixes.isInWordList = true;
      if (this.remainingEdits === 1) this.pathBeam += SPLIT_EXTRA_BEAM;
      if (this.remainingEdits > 1 || this.suffixes.passesFilter(0, offset))
        this.applyEdit(node, offset, depth + 1, cost + quantiseCost(rootCost), SPLIT_COST);
      this.pathBeam = pathBeam;
      this.suffixes.isInWordList = isInWordList;
      this.canSplit = true;
    }
  }

  private recordMatch(depth: number, cost: number): void {
    const { matches, restoredCount, tag } = this;
    this.matchCount++;
    const editCount = this.maxEditCount - this.remainingEdits;
    if (editCount === 0 && restoredCount === 0) return;
    const text = this.lexicon.alphabet.decodeLabels(this.output, depth);
    if (this.lexicon.rejectsText(text)) return;
    const totalCost = cost * COST_STEP;
    let index = 0;
    while (index < matches.length && matches[index].text !== text) index++;
    if (index === matches.length || totalCost < matches[index].totalCost) {
      matches[index] = { text, editCost: this.editCost * COST_STEP, totalCost, editCount, restoredCount, tag };
    }
    this.bestCost = Math.min(this.bestCost, cost);
    this.maxCost = Math.min(this.maxCost, cost + this.beam);
  }
}

/** No match above this cost is suggested, however improbable the typed word. */
export const MAX_MATCH_COST = 42;

/** Returns a pass with the default path beams for `editCount`. Only one edit is tried in the morphology. */
export function createPass(
  editCount: number,
  maxCost: number,
  beam: number,
  overrides?: Partial<SearchPass>,
): SearchPass {
  const boundedCost = Math.min(maxCost, MAX_MATCH_COST);
  return {
    editCount,
    maxCost: boundedCost,
    maxMorphologyCost: overrides?.maxMorphologyCost ?? (editCount < 2 ? boundedCost : 0),
    sufficientCost: overrides?.sufficientCost ?? 0,
    beam,
    pathBeam: overrides?.pathBeam ?? (editCount < 2 ? 13 : 7.5),
    morphologyPathBeam: overrides?.morphologyPathBeam ?? 8.5,
  };
}
