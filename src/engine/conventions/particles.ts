// A particle whose form depends on the word before it, and pairs of words that always take a hyphen.
import { matchCase } from '../../text/case.ts';
import { compilePattern } from '../../text/memoize.ts';
import { isAlwaysHyphenated } from '../candidates/hyphenation.ts';
import { isValidWord } from '../lexicon/lexicon.ts';
import { type ConventionRule, getNextWord, listContains } from './convention.ts';

export const checkParticleForm: ConventionRule = ({ text, tokens, context: { resources } }, index) => {
  const { particleForms } = resources.descriptor.conventions;
  const particle = particleForms && getNextWord(tokens, index);
  const forms = particle && particleForms.find(({ typed }) => listContains(typed, particle.key))?.forms;
  const { key, type } = tokens[index];
  if (!forms || type !== 'word' || !isValidWord(resources.vocabulary.getWord(key))) return undefined;
  const [, expected] = forms.find(([pattern]) => compilePattern(pattern).test(key)) ?? [];
  if (!expected || expected === particle.key) return undefined;
  const { start, end } = particle;
  return { start, end, kind: 'grammar', suggestion: matchCase(text.slice(start, end), expected), isSure: false };
};

export const checkHyphenatedPair: ConventionRule = ({ text, tokens, context: { resources } }, index) => {
  const first = tokens[index];
  const second = resources.descriptor.conventions.hyphenatedPairs && getNextWord(tokens, index);
  if (!second || first.type !== 'word' || !isAlwaysHyphenated(resources, first.key, second.key)) return undefined;
  const suggestion = `${text.slice(first.start, first.end)}-${text.slice(second.start, second.end)}`;
  return { start: first.start, end: second.end, kind: 'spacing', suggestion, isSure: false };
};
