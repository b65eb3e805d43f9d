import { hashSuffixes } from '../../engine/lexicon/dictionary-form.ts';
import { groupPairs } from '../../lemmatise/lemma-rules.ts';
import type { DictionaryForms } from '../../model/tables.ts';
import { countItems } from './lemma-lexicon.ts';

interface Example {
  hashes: number[];
  rule: string;
  removedLength: number;
}

const NO_LEMMA_RULE = '0 ?';

function createExample([form, lemma]: [string, string | null]): Example {
  const hashes = hashSuffixes(form);
  if (lemma === null) return { hashes, rule: NO_LEMMA_RULE, removedLength: 0 };
  let prefixLength = 0;
  while (prefixLength < form.length && form[prefixLength] === lemma[prefixLength]) prefixLength++;
  const removedLength = form.length - prefixLength;
  return { hashes, rule: `${removedLength} ${lemma.slice(prefixLength)}`, removedLength };
}

/**
 * Fits ripple-down rules from form to lemma: a suffix is stored where most of its words violate a shorter one's
 * rule.
 */
export function fitDictionaryForms(lemmas: ReadonlyMap<string, string | null>): DictionaryForms {
  const listed: [hash: number, rule: string][] = [];
  const refineRules = (examples: Example[], length: number, inherited: string): void => {
    const votes = countItems(examples.filter(({ removedLength }) => removedLength <= length).map(({ rule }) => rule));
    let rule = inherited;
    for (const [alternative, count] of votes) if (count > (votes.get(rule) ?? 0)) rule = alternative;
    if (rule !== inherited) listed.push([examples[0].hashes[length], rule]);
    if (examples.every((example) => example.rule === rule)) return;
    const groups = groupPairs(examples.map((example) => [`${example.hashes[length + 1]}`, example]));
    for (const group of groups.values()) refineRules(group, length + 1, rule);
  };
  refineRules([...lemmas].map(createExample), 0, NO_LEMMA_RULE);
  listed.sort((a, b) => a[0] - b[0]);
  const rules = [...new Set([NO_LEMMA_RULE, ...listed.map(([, rule]) => rule)])];
  const ruleIds = new Map(rules.map((rule, id) => [rule, id]));
  return {
    endings: Int32Array.from(listed, ([hash]) => hash),
    rules: Uint16Array.from(listed, ([, rule]) => ruleIds.get(rule) ?? 0),
    cuts: Uint8Array.from(rules, (rule) => Number.parseInt(rule, 10)),
    additions: rules.map((rule) => rule.split(' ')[1]),
  };
}
