import type { RewriteRow, Romanisation } from './descriptor.ts';

/** What people type on an English keyboard, mixed with any official alphabet. The usual reading comes first. */
// biome-ignore format: a table
const informalRules: RewriteRow[] = [
  ["sh|s'|ş|ș|š", 'ш', 0], ["zh|dj", 'ж', 0], ["ch|c'|ç|č", 'ч', 0], ['ch|ç', 'ш', 2], ['kh', 'х|қ', 0],
  ["gh|g'|ğ|ǵ|ģ|ġ", 'ғ', 0], ["n'|ñ|ń|ŋ|ņ|ň", 'ң', 0], ['ng', 'ң', 1], ["a'|ä|á|ă|à|â|ə", 'ә', 0],
  ["o'|ö|ó|ò|ô", 'ө', 0], ["u'|ü|ú|ù", 'ү', 0], ["u'|ü|ú|ù", 'ұ', 1.5], ['ū|û', 'ұ', 0], ["y'|ý", 'у', 0],
  ["i'|í|i\u0307", 'и|й|і', 0], ['[yiı]a', 'я|ия', 0.5], ['[yiı]u', 'ю', 1], ['ye', 'е', 1.5], ['yo', 'ё', 2],
  ['(?<=[aeou])[iı]', 'йы|йі', 2], ['[iıyu]w', 'у', 1], ['ts', 'ц', 1.5], ['sh?ch|shsh', 'щ', 1], ['[iy][yi]', 'и', 1.5],
  ['a', 'а', 0], ['a', 'ә', 0.5], ['b', 'б', 0], ['c', 'ц|с|к|ш', 3], ['d', 'д', 0], ['e', 'е', 0], ['e', 'э|ә', 2.5],
  ['f', 'ф', 0], ['g', 'г', 0], ['g', 'ғ', 0.3], ['g', 'ж', 4], ['h', 'х|һ', 0], ['h', 'қ', 2.5],
  ['(?<=[aeouáóúäöü])[iı]', 'й', 0], ['i', 'і|и', 0.1], ['i', 'ы', 0.8], ['ı', 'и|і|ы', 0.3], ['j', 'ж', 0], ['j', 'й', 3],
  ['k', 'к', 0], ['k', 'қ', 0.5], ['l', 'л', 0], ['m', 'м', 0], ['n', 'н', 0], ['n', 'ң', 0.5], ['o', 'о', 0],
  ['o', 'ө', 0.5], ['p', 'п', 0], ['q', 'қ', 0], ['q', 'к|ғ', 3], ['r', 'р', 0], ['s', 'с', 0], ['s', 'ш', 3],
  ['t', 'т', 0], ['u', 'у|ұ|ү', 0.3], ['v', 'в', 0], ['v', 'у', 3], ['w', 'ш|у', 1], ['x', 'х', 1], ['x', 'қ|кс', 2.5],
  ['(?<=[aeou])y', 'й', 0.1], ['y', 'ы', 0.2], ['y', 'і|у|ұ|ү|и', 2.5], ['z', 'з', 0], ['z', 'ж', 4],
  ["'", 'ь|ъ|', 2], ['(?<=[lrtn])', 'ь', 3], ['(?<=[^aeiouy])(?=[^aeiouy])', 'ы|і', 4], ['(?<=(.))\\1+', '', 4],
  ['(?<=..)[gğq]o[iy]$', ' ғой| қой', 1], ['(?<=...)[mbp]a$', ' ма| ба| па', 2], ['(?<=...)[mbp]e$', ' ме| бе| пе', 2],
];

const SHARED_LETTERS = 'a=а b=б d=д e=е|э f=ф g=г h=х|һ j=ж k=к l=л m=м n=н o=о p=п q=қ r=р s=с|ц t=т v=в y=ы z=з ts=ц';
/** Russian loans lose their soft and hard signs in every official alphabet. */
const SOFT_SIGN: RewriteRow = ['(?<=[lrtnsb])', 'ь|ъ', 3];

/** `letters` has entries of the form `typed=intended`. The digraphs for я, ю and ё are built on `consonantalI`. */
function createAlphabetRules(letters: string, consonantalI: string, vowelU: string): RewriteRow[] {
  const digraphs = `${consonantalI}a=я|ия ${consonantalI}${vowelU}=ю ${consonantalI}o=ё`;
  const entries = `${letters} ${SHARED_LETTERS} ${digraphs}`.split(' ').map((entry) => entry.split('='));
  return [...entries.map(([typed, intended]): RewriteRow => [typed, intended, 0]), SOFT_SIGN];
}

export const kazakhRomanisations: Romanisation[] = [
  {
    marker: "[agnosuyi]'",
    rules: createAlphabetRules("a'=ә g'=ғ i'=и|й n'=ң o'=ө s'=ш c'=ч u'=ү y'=у i=і u=ұ", "i'", "y'"),
  },
  {
    marker: '[áǵńóúý]',
    rules: createAlphabetRules('á=ә ǵ=ғ ı=и|й ń=ң ó=ө sh=ш ch=ч ú=ү ý=у i=і ^i=и u=ұ', 'ı', 'ý'),
  },
  {
    marker: '[äğñŋöşūü]',
    rules: createAlphabetRules('ä=ә ğ=ғ i\u0307?=и|й ñ|ŋ=ң ö=ө ş=ш|ч|щ ū=ұ ü=ү ı=і ^i=і u=у', 'i', 'u'),
  },
  { marker: '', rules: informalRules },
];
