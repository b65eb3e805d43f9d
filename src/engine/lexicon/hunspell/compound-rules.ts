// Matches a word against the `COMPOUNDRULE` patterns, which are regular expressions over the flags of its stems.
import { type AffixTables, hasFlag } from '../../../model/hunspell-tables.ts';
import type { AffixAnalyser } from './affix-analyser.ts';
import type { Stem } from './stem-table.ts';

type CompoundRule = AffixTables['compoundRules'][number];

/** Returns the indices into `rule` that can follow `stem`, which is matched from `start`. */
function advanceRule(rule: CompoundRule, start: number, stem: Stem): number[] {
  const indices: number[] = [];
  for (let index = start; index < rule.length; index++) {
    const [flag, quantifier] = rule[index];
    if (stem.flags.includes(flag)) indices.push(quantifier === '*' ? index : index + 1);
    if (quantifier === '') break;
  }
  return indices;
}

/** Returns the first stem of `word` if its parts match a rule. Only the last part may have affixes. */
export function matchCompoundRules(word: string, analyser: AffixAnalyser, tables: AffixTables): Stem | undefined {
  const { compoundRules, minCompoundPartLength: minLength, flags } = tables;
  const visited = new Set<string>();
  const findParts = (text: string): Stem[] =>
    analyser
      .findStems(text)
      .filter((stem) => !hasFlag(stem.flags, flags.NEEDAFFIX) && !hasFlag(stem.flags, flags.FORBIDDENWORD));

  /** Each state is a rule's index and an index into that rule. */
  function matchFrom(offset: number, states: [number, number][]): Stem | undefined {
    const advanceStates = (stem: Stem): [number, number][] =>
      states.flatMap(([rule, start]) =>
        advanceRule(compoundRules[rule], start, stem).map((index): [number, number] => [rule, index]),
      );
    const isComplete = (stem: Stem): boolean =>
      advanceStates(stem).some(([rule, index]) => compoundRules[rule].slice(index).every(([, repeat]) => repeat));
    if (offset > 0) {
      const rest = word.slice(offset);
      const affixed = analyser.analyseWord(rest, { position: 'final' });
      const last = [...findParts(rest), ...(affixed ? [affixed.stem] : [])].find(isComplete);
      if (last) return last;
    }
    for (let end = offset + minLength; end <= word.length - minLength; end++) {
      for (const stem of findParts(word.slice(offset, end))) {
        const next = advanceStates(stem).filter((state) => {
          const key = `${end} ${state}`;
          return !visited.has(key) && visited.add(key);
        });
        if (next.length > 0 && matchFrom(end, next)) return stem;
      }
    }
    return undefined;
  }

  const startStates = compoundRules.map((_, rule): [number, number] => [rule, 0]);
  return startStates.length > 0 ? matchFrom(0, startStates) : undefined;
}
