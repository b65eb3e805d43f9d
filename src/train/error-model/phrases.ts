// Selects the misheard phrases that are safe to flag wherever they occur.
import type { Lexicon } from '../../engine/lexicon/lexicon.ts';
import { buildStringIndex, type IndexEntry, type StringIndex } from '../../model/string-index.ts';
import { tokenise } from '../../text/tokens.ts';
import type { Corpus } from '../corpus.ts';
import { appendToGroup, Counter } from '../counter.ts';
import type { ErrorPair } from '../training-data.ts';

/** A phrase that the corpus has more often than this, relative to its correction, also has correct uses. */
const MAX_TYPED_FRACTION = 1.5;
const MAX_TYPED_COUNT = { absolute: 30, alwaysSafe: 1 };

function countPhrases(corpus: Corpus, phrases: string[]): Counter {
  const byFirstId = new Map<number, { phrase: string; ids: number[] }[]>();
  for (const phrase of new Set(phrases)) {
    const ids = tokenise(phrase).map(({ key }) => corpus.typesByKey.get(key)?.id ?? -1);
    appendToGroup(byFirstId, ids[0], { phrase, ids });
  }
  const counts = new Counter();
  for (const text of corpus.texts) {
    for (let index = 0; index < text.ids.length; index++) {
      for (const { phrase, ids } of byFirstId.get(text.ids[index]) ?? []) {
        if (ids.every((id, offset) => text.ids[index + offset] === id)) counts.add(phrase);
      }
    }
  }
  return counts;
}

/** Each phrase is indexed under its rarest word. */
export function buildPhraseIndex(phrases: ErrorPair[], corpus: Corpus, lexicon: Lexicon): StringIndex {
  const counts = countPhrases(corpus, phrases.flat());
  const entries = phrases.flatMap(([typed, intended]): IndexEntry[] => {
    const words = tokenise(typed).map(({ key }) => ({ key, ...lexicon.lookUpWord(key) }));
    const typedCount = counts.getCount(typed);
    const isRare = typedCount <= Math.min(MAX_TYPED_COUNT.absolute, MAX_TYPED_FRACTION * counts.getCount(intended));
    const isRespelling = typed.replaceAll('-', ' ') === intended.replaceAll('-', ' ');
    if (words.length < 2 || isRespelling || !(isRare || typedCount <= MAX_TYPED_COUNT.alwaysSafe)) return [];
    const [rarest] = words.filter(({ key }) => /\p{L}/u.test(key)).sort((a, b) => b.cost - a.cost);
    return [[rarest.key, `${typed}\t${intended}`, 0]];
  });
  return buildStringIndex(entries);
}
