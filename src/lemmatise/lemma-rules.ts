/** The edit from a form to its lemma: the text removed from each end of the form, and the text added there. */
export interface AffixEdit {
  prefix: [removed: string, added: string];
  stem: string;
  suffix: [removed: string, added: string];
}

/** Edits from the training data, keyed by the end of the removed prefix or by the whole removed suffix. */
export type LemmaRules = Record<'prefixRules' | 'suffixRules', [key: string, added: string][]>;

const PREFIX_KEY_LENGTH = 2;
const MAX_GUESS_COUNT = 120;

export function getPrefixKey(removed: string): string {
  return removed.slice(-PREFIX_KEY_LENGTH);
}

/** The stem is the longest common substring of `form` and `lemma`. */
export function computeAffixEdit(form: string, lemma: string): AffixEdit {
  let [formOffset, lemmaOffset, length] = [0, 0, 0];
  for (let i = 0; i + length < form.length; i++) {
    for (let j = 0; j + length < lemma.length; j++) {
      let matchLength = 0;
      while (i + matchLength < form.length && form[i + matchLength] === lemma[j + matchLength]) matchLength++;
      if (matchLength > length) [formOffset, lemmaOffset, length] = [i, j, matchLength];
    }
  }
  return {
    prefix: [form.slice(0, formOffset), lemma.slice(0, lemmaOffset)],
    stem: form.slice(formOffset, formOffset + length),
    suffix: [form.slice(formOffset + length), lemma.slice(lemmaOffset + length)],
  };
}

export function groupPairs<T>(pairs: Iterable<readonly [string, T]>): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const [key, value] of pairs) if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  return groups;
}

/** Returns a function that lists the lemmas that `lemmaRules` derive from a form. */
export function createLemmaGuesser(lemmaRules: LemmaRules): (form: string) => string[] {
  const [prefixRules, suffixRules] = [groupPairs(lemmaRules.prefixRules), groupPairs(lemmaRules.suffixRules)];
  return (form) => {
    const lemmas = new Set([form]);
    for (let end = form.length; end > 0 && lemmas.size < MAX_GUESS_COUNT; end--) {
      for (const suffix of suffixRules.get(form.slice(end)) ?? []) {
        for (let start = 0; start < end; start++) {
          for (const prefix of prefixRules.get(getPrefixKey(form.slice(0, start))) ?? []) {
            lemmas.add(prefix + form.slice(start, end) + suffix);
          }
        }
      }
    }
    return [...lemmas];
  };
}
