// Tests cheaply whether a search path with no edits left can match the rest of the typed word.
import { FIRST_CHARACTER } from '../../model/automaton-format.ts';
import { LIMITS } from '../../text/limits.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { getLabelBit, type NextLabels } from '../lexicon/next-labels.ts';
import { concatenateHashes, type WordFilter } from '../lexicon/word-filter.ts';
import { IMPOSSIBLE } from './edit-costs.ts';
import type { TypedWord } from './error-model.ts';

/** Above the length of two joined words. */
export const MAX_DEPTH: number = 2 * LIMITS.word + 8;

/** Both tests may pass a path that fails, and never reject one that matches. */
export class SuffixMatcher {
  private readonly wordFilter: WordFilter;
  private readonly hasWordFilter: boolean;
  private readonly nextLabels: NextLabels;
  /** For each typed label, the mask of the labels that it can be read as with no edit. */
  private readonly readableLabels: Int32Array;
  private readonly continuationMasks = new Int32Array(MAX_DEPTH);
  /** The `TextHash` of the typed word from each offset on. */
  private readonly suffixHashes = new Int32Array(MAX_DEPTH);
  private readonly suffixMultipliers = new Int32Array(MAX_DEPTH);
  /** From this typed offset on no free rule matches, so a path can end in only one hash. */
  private minHashedOffset = 0;
  /** Whether the path is in the word list, and not in the morphology, which the word filter does not cover. */
  isInWordList = true;

  constructor({ alphabet: { labelCount }, automaton, wordFilter, tables }: Lexicon, restorationCosts: Int16Array) {
    this.wordFilter = wordFilter;
    this.hasWordFilter = tables.wordFilter !== undefined;
    this.nextLabels = automaton.nextLabels;
    this.readableLabels = Int32Array.from({ length: labelCount }, (_, typed) => {
      let mask = getLabelBit(typed);
      for (let label = FIRST_CHARACTER; label < labelCount; label++) {
        if (Math.min(restorationCosts[typed * labelCount + label], restorationCosts[label]) < IMPOSSIBLE) {
          mask |= getLabelBit(label);
        }
      }
      return mask;
    });
  }

  setTypedWord({ labels, length, rules }: TypedWord): void {
    const { suffixHashes: hashes, suffixMultipliers: multipliers } = this;
    const { labelHashes, labelMultipliers } = this.wordFilter;
    this.minHashedOffset = this.hasWordFilter ? 0 : MAX_DEPTH;
    hashes[length + 1] = 0;
    multipliers[length + 1] = 1;
    for (let offset = length; offset >= 0; offset--) {
      const label = labels[offset];
      const hasFreeRule = rules[offset].length > 0 && rules[offset][0].isFree;
      this.continuationMasks[offset] = hasFreeRule ? -1 : this.readableLabels[label];
      if (hasFreeRule) this.minHashedOffset ||= offset + 1;
      hashes[offset] = concatenateHashes(labelHashes[label], multipliers[offset + 1], hashes[offset + 1]);
      multipliers[offset] = concatenateHashes(labelMultipliers[label], multipliers[offset + 1], 0);
    }
  }

  /** Returns false if the word filter rejects the text of `prefixHash` followed by the typed word from `offset`. */
  passesFilter(prefixHash: number, offset: number): boolean {
    if (!this.usesFilter(offset)) return true;
    return this.wordFilter.mayContain(
      concatenateHashes(prefixHash, this.suffixMultipliers[offset], this.suffixHashes[offset]),
    );
  }

  /** Returns false if no label after the edge matches typed `offset`. It is not worth its cost after the word filter. */
  passesMask(edgeIndex: number, offset: number): boolean {
    return this.usesFilter(offset) || (this.nextLabels.getTargetMask(edgeIndex) & this.continuationMasks[offset]) !== 0;
  }

  /** Applies both tests to a path of `prefixHash` that ends in the edge at `edgeIndex`. */
  mayMatch(prefixHash: number, edgeIndex: number, offset: number): boolean {
    return this.usesFilter(offset) ? this.passesFilter(prefixHash, offset) : this.passesMask(edgeIndex, offset);
  }

  private usesFilter(offset: number): boolean {
    return this.isInWordList && offset >= this.minHashedOffset;
  }
}
