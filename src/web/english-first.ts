// To identify a language the engine reads each contender's model, which here is a download of 7 MB. A name or a typo in
// English text often makes another language a contender, so English alone is tried first.
import type { CheckResult } from '../engine/types.ts';
import type { CheckText } from '../service/index.ts';
import { getPrimaryLanguage } from '../text/language-tag.ts';

const ENGLISH = 'en';
const WORD = /\p{L}[\p{L}\p{M}'’]*/gu;
const NAME = /^\p{Lu}\p{Ll}*$/u;
/** From this fraction of words with no probable English correction, the text may be in another language. */
const MIN_SUSPECT_WORD_FRACTION = 0.25;
const MIN_PROBABLE_CONFIDENCE = 0.5;

function mayBeOtherLanguage(text: string, { issues, language, unchecked }: CheckResult): boolean {
  const words = text.match(WORD) ?? [];
  // One word in English letters is too little evidence, also with names after it.
  if (words.slice(1).every((word) => NAME.test(word)) && !/[^\P{L}a-z]/iu.test(text)) return false;
  if (language === null || unchecked.length > 0) return true;
  const suspects = issues.filter(({ kind, confidence }) => kind === 'unknown' || confidence < MIN_PROBABLE_CONFIDENCE);
  return suspects.length >= MIN_SUSPECT_WORD_FRACTION * words.length;
}

/** Returns a `CheckText` that uses all of `codes` once the page, the browser or the text suggests one but English. */
export function createEnglishFirstCheck(codes: readonly string[]): CheckText {
  const isOtherLanguage = (code: string | null): boolean => code !== null && code !== ENGLISH && codes.includes(code);
  let hasSeenOtherLanguage = false;
  return async (checker, text, options) => {
    const { language = 'auto', hints = [] } = options;
    if (language !== 'auto' || hasSeenOtherLanguage || hints.map(getPrimaryLanguage).some(isOtherLanguage)) {
      return checker.check(text, options);
    }
    const englishResult = await checker.selectLanguages([ENGLISH]).check(text, options);
    if (!mayBeOtherLanguage(text, englishResult)) return englishResult;
    const result = await checker.check(text, options);
    hasSeenOtherLanguage ||= isOtherLanguage(result.language);
    return result;
  };
}
