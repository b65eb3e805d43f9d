// Merges what the texts and the word lists say of each word.
import { createInflectionGenerator } from '../../engine/lexicon/inflector.ts';
import type { Descriptor } from '../../languages/descriptor.ts';
import { CASE_MASK_SHIFT, FLAGGED_VARIETY_COUNT, WordFlag } from '../../model/word-flags.ts';
import { getCaseMask } from '../../text/case.ts';
import { foldWord } from '../../text/fold.ts';
import { LIMITS } from '../../text/limits.ts';
import type { Corpus } from '../corpus.ts';
import type { TrainingData, WordList } from '../training-data.ts';

/** The absolute discount of a corpus count. */
const DISCOUNT = 0.55;
const MIN_CAPITALISED_FRACTION = { often: 0.25, name: 0.7, nameWithCommonHomograph: 0.93 };

export interface WordEvidence {
  /** Its probability by the texts and the native lists, and by the foreign lists. */
  probability: number;
  foreignProbability: number;
  corpusCount: number;
  listCount: number;
  editedCount: number;
  flags: number;
  lowerCaseCount: number;
  capitalisedCount: number;
  caseMask: number;
  /** Bit `i` is set if the dictionary of variety `i` has the word. */
  varieties: number;
  hasLowerCaseEntry: boolean;
  isInNameList: boolean;
}

const ROLE_FLAGS: Partial<Record<WordList['role'], number>> = {
  dictionary: WordFlag.inDictionary,
  jargon: WordFlag.inDictionary | WordFlag.jargon,
  informal: WordFlag.inDictionary | WordFlag.informal,
  offensive: WordFlag.offensive,
  slurs: WordFlag.offensive | WordFlag.slur,
};
const CLITIC_INHERITED_FLAGS = WordFlag.inDictionary | WordFlag.offensive | WordFlag.slur | WordFlag.jargon;

function createEvidence(): WordEvidence {
  return {
    ...{ probability: 0, foreignProbability: 0, corpusCount: 0, listCount: 0, editedCount: 0, flags: 0 },
    ...{
      lowerCaseCount: 0,
      capitalisedCount: 0,
      caseMask: 0,
      varieties: 0,
      hasLowerCaseEntry: false,
      isInNameList: false,
    },
  };
}

class EvidenceTable extends Map<string, WordEvidence> {
  private readonly descriptor: Descriptor;
  private readonly wordPattern: RegExp;

  constructor(descriptor: Descriptor) {
    super();
    this.descriptor = descriptor;
    this.wordPattern = new RegExp(`^(?!')[${descriptor.characters}]{1,${LIMITS.word}}(?<!')$`, 'u');
  }

  /** Returns undefined for a string outside the alphabet. */
  getOrCreate(word: string): WordEvidence | undefined {
    if (!this.has(word) && this.wordPattern.test(word)) this.set(word, createEvidence());
    return this.get(word);
  }

  /** Returns the words that the list is the first to declare valid. */
  addList({ role, words, share, edited, variety }: WordList): string[] {
    const total = words.reduce((sum, [, count]) => sum + count, 0);
    const isCased = role !== 'guests' && words.some(([word]) => word !== word.toLowerCase());
    const varietyIndex = this.descriptor.varieties.findIndex(({ code }) => code === variety);
    const roleFlags = ROLE_FLAGS[role] ?? 0;
    const newWords: string[] = [];
    for (const [word, count] of words) {
      const entry = this.getOrCreate(foldWord(word));
      if (!entry) continue;
      const isNew = !(entry.flags & WordFlag.inDictionary);
      if (isNew && roleFlags & WordFlag.inDictionary) newWords.push(foldWord(word));
      entry[role === 'guests' ? 'foreignProbability' : 'probability'] += (share * count) / total;
      entry.flags |= isNew ? roleFlags : roleFlags & ~WordFlag.jargon;
      if (role !== 'guests') entry.listCount++;
      if (edited) entry.editedCount += count;
      if (varietyIndex >= 0) entry.varieties |= 1 << varietyIndex;
      const caseMask = getCaseMask(word);
      entry.hasLowerCaseEntry ||= caseMask === 0 && (roleFlags & WordFlag.inDictionary) !== 0;
      entry.isInNameList ||= role === 'names';
      // The dictionary of a further variety repeats the others, and so is no evidence of letter case.
      if (!isCased || varietyIndex >= FLAGGED_VARIETY_COUNT) continue;
      if (caseMask === 0) entry.lowerCaseCount += role === 'dictionary' ? 2 : 1;
      else entry.capitalisedCount += role === 'attested' ? 0.4 : 1;
      entry.caseMask ||= caseMask;
    }
    return newWords;
  }

  /** Gives `entry` the validity of the word that it is derived from. */
  inheritEvidence(entry: WordEvidence, source: WordEvidence): void {
    entry.flags |= source.flags & CLITIC_INHERITED_FLAGS;
    entry.isInNameList = source.isInNameList;
    entry.varieties = source.varieties;
    entry.hasLowerCaseEntry = source.hasLowerCaseEntry;
  }
}

function addDerivedForms(
  table: EvidenceTable,
  headwords: string[],
  { descriptor, optionalCharacters }: TrainingData,
): void {
  const listInflections = createInflectionGenerator(descriptor);
  for (const headword of headwords) {
    const source = table.get(headword);
    for (const form of source?.hasLowerCaseEntry && headword.length > 3 ? listInflections(headword) : []) {
      const entry = table.get(form);
      if (source && entry && !(entry.flags & WordFlag.inDictionary)) table.inheritEvidence(entry, source);
    }
  }
  for (const [word, entry] of [...table]) {
    const clitic = descriptor.clitics.find((suffix) => word.endsWith(suffix));
    const stem = clitic ? table.get(word.slice(0, -clitic.length)) : undefined;
    if (stem) table.inheritEvidence(entry, stem);
    const plain = Object.entries(optionalCharacters).reduce(
      (text, [optional, usual]) => text.replaceAll(optional, usual),
      word,
    );
    const plainEntry = plain === word ? undefined : table.getOrCreate(plain);
    if (!plainEntry) continue;
    plainEntry.probability += entry.probability;
    plainEntry.listCount += entry.listCount;
    plainEntry.flags |= entry.flags;
  }
}

export function gatherEvidence(corpus: Corpus, data: TrainingData): Map<string, WordEvidence> {
  const { descriptor, lists, settings } = data;
  const table = new EvidenceTable(descriptor);
  const tokenCount = corpus.types.reduce((sum, { weightedCount }) => sum + weightedCount, 0);
  for (const { key, weightedCount, count, lowerCaseCount, capitalisedCount, caseMask } of corpus.getWordTypes()) {
    const probability = (weightedCount * (1 - DISCOUNT / count)) / tokenCount;
    Object.assign(table.getOrCreate(key) ?? {}, {
      probability,
      corpusCount: count,
      lowerCaseCount,
      capitalisedCount,
      caseMask,
    });
  }
  const headwords = lists.flatMap((list) => table.addList(list).filter(() => list.headwords));
  addDerivedForms(table, headwords, data);
  const totalWeight = lists.reduce((sum, { role, share }) => sum + (role === 'guests' ? 0 : share), 1);
  for (const [word, entry] of table) {
    entry.probability /= totalWeight;
    if (entry.listCount === 0 && entry.foreignProbability === 0 && entry.corpusCount < settings.leastCount)
      table.delete(word);
  }
  return table;
}

export function getCapitalisedFraction({ lowerCaseCount, capitalisedCount }: WordEvidence): number {
  return capitalisedCount / (lowerCaseCount + capitalisedCount || 1);
}

export function computeWordFlags(word: string, entry: WordEvidence, { varieties }: Descriptor): number {
  const fraction = getCapitalisedFraction(entry);
  const { hasLowerCaseEntry } = entry;
  let { flags } = entry;
  if (fraction > MIN_CAPITALISED_FRACTION.often) flags |= WordFlag.capitalised;
  if (fraction > MIN_CAPITALISED_FRACTION[hasLowerCaseEntry ? 'nameWithCommonHomograph' : 'name']) {
    flags |= WordFlag.name | (entry.caseMask << CASE_MASK_SHIFT);
    // The dictionaries list every letter in lower case, and abbreviations are often written in either.
    const isProperName =
      entry.varieties !== 0 && (!hasLowerCaseEntry || word.length === 1) && (entry.caseMask & 3) !== 3;
    if (isProperName && !(flags & WordFlag.informal)) flags |= WordFlag.requiresCapital;
  }
  const isInFlaggedVariety = entry.varieties % 2 ** FLAGGED_VARIETY_COUNT !== 0;
  for (let index = 0; index < Math.min(varieties.length, FLAGGED_VARIETY_COUNT); index++) {
    if (isInFlaggedVariety && hasLowerCaseEntry && !(entry.varieties & (1 << index)))
      flags |= WordFlag.notInVariety << index;
  }
  return flags;
}
