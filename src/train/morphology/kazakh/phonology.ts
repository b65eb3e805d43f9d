/** The classes of final sound that select an allomorph, in the order of the columns of `CONSONANTS`. */
const SOUND_CLASSES = ['аәеёоөұүыіэя', 'йруию', 'л', 'мнң', 'жз', 'бвгғдкқпстфхһцчшщ'];
const VOWEL = 0;

/** For each archiphoneme, written as a Latin capital, its consonant after each sound class. */
const CONSONANTS: Record<string, string> = {
  L: 'ллдддт',
  D: 'дддддт',
  N: 'нддддт',
  Q: 'нддндт',
  B: 'дддндт',
  M: 'мммббп',
  W: 'ммммбп',
  G: 'ғғғғғқ',
  K: 'ққққққ',
};
/** Letters that depend only on whether a vowel precedes: [after a vowel, after a consonant]. */
const LINKING_LETTERS: Record<string, [string, string]> = { Y: ['', 'I'], E: ['', 'A'], J: ['й', 'A'], S: ['с', ''] };
const HARMONY: Record<string, string> = { A: 'ае', I: 'ыі', ғ: 'ғг', қ: 'қк' };
const VOICED: Record<string, string> = { қ: 'ғ', к: 'г', п: 'б' };

/**
 * The properties of a stem that select a suffix's allomorph. Final letters that alternate are part of the suffix
 * morph, so that кіта|п and кіта|бы share one stem.
 */
export interface StemBoundary {
  isFront: boolean;
  soundClass: number;
  /** The alternating letters: word-finally, before a consonant and before a vowel. */
  alternants: [string, string, string];
}

function classifyFinalSound(text: string): number {
  const last = text.replace(/[ьъ]$/, '').slice(-1);
  return SOUND_CLASSES.findIndex((letters) => letters.includes(last));
}

/** Returns the boundary of a native stem or suffix. */
export function createRegularBoundary(text: string, isFront: boolean, isVerb: boolean): StemBoundary {
  const alternants = (isVerb ? /(й[ыі]|[пкқйиыі])$/ : /[пкқ]$/).exec(text)?.[0] ?? '';
  return {
    isFront,
    soundClass: classifyFinalSound(text),
    alternants: [alternants, alternants, VOICED[alternants] ?? alternants],
  };
}

/** Returns the possible boundaries of a noun, most probable first: a loanword may keep or drop its last letter. */
export function listNounBoundaries(stem: string, isFront: boolean): StemBoundary[] {
  const regular = createRegularBoundary(stem, isFront, false);
  const unchanged: StemBoundary = { ...regular, alternants: ['', '', ''] };
  if (stem.endsWith('ь')) return [{ ...regular, alternants: ['ь', 'ь', ''] }];
  if (/(ст|зд|сс|лл|мм|тт)$/.test(stem)) {
    return [
      { isFront, soundClass: classifyFinalSound(stem.slice(0, -1)), alternants: [stem.slice(-1), '', ''] },
      unchanged,
    ];
  }
  if (/([нрс]к|[иомр]п)$/.test(stem)) return [unchanged, regular];
  // Adjectives in -и and names such as Әли take suffixes either way: тарихи-сы, ми-ы.
  if (/..[иу]$/.test(stem)) return [regular, { ...regular, soundClass: VOWEL }];
  return [regular];
}

/** Returns the boundary of a stem that loses its last vowel before another vowel: халық, халқы. */
export function createElidingBoundary(stem: string, isFront: boolean): StemBoundary {
  return {
    isFront,
    soundClass: classifyFinalSound(stem),
    alternants: [stem.slice(-2), stem.slice(-2), stem.slice(-1)],
  };
}

/** Returns whether `stem` takes front suffixes; both values, most probable first, if its spelling is ambiguous. */
export function listHarmonies(stem: string): boolean[] {
  const last = /[аоұыяёәеөүіэ](?=[^аоұыяёәеөүіэ]*$)/.exec(stem);
  const isFront = last ? 'әеөүіэ'.includes(last[0]) : !/[қғ]/.test(stem) && stem.includes('и');
  const rest = stem.slice((last?.index ?? -1) + 1);
  if (/ь|и[^қғ]*[кгтзмнлрвпдс]$|[кг]$|кт$/.test(rest) && !isFront) return [true, false];
  const isAmbiguous = !last || /[иуюь]/.test(rest) || last[0] === 'ә' || /(ов|ев|ә.+а.?)$/.test(stem);
  return isAmbiguous ? [isFront, !isFront] : [isFront];
}

/** Returns the surface form of `suffix` at `boundary`, with the stem's alternating letters. */
export function attachSuffix(boundary: StemBoundary, suffix: string, isVerb: boolean): string {
  let surfaceForm = '';
  let soundClass = boundary.soundClass;
  for (const symbol of suffix) {
    const resolved =
      LINKING_LETTERS[symbol]?.[soundClass === VOWEL ? 0 : 1] ?? CONSONANTS[symbol]?.[soundClass] ?? symbol;
    surfaceForm += HARMONY[resolved]?.[Number(boundary.isFront)] ?? resolved;
    if (surfaceForm) soundClass = classifyFinalSound(surfaceForm);
  }
  if (!surfaceForm) return boundary.alternants[0];
  const joined = boundary.alternants[/^[аеыіу]/.test(surfaceForm) ? 2 : 1] + surfaceForm;
  if (!isVerb || !boundary.alternants[0]) return joined;
  return joined
    .replace(/^б(?=[ыі]п$)/, 'у')
    .replace(/^(й?)[ыі]й/, '$1и')
    .replace(/^(й?)[ыі]у/, '$1у')
    .replace(/^(?:й|(и))([ау])/, (_, prefix = '', vowel) => prefix + (vowel === 'а' ? 'я' : 'ю'));
}
