// Compares our verdicts with those of Hunspell itself, compiled to WebAssembly.
import { createHunspellFromStrings } from 'hunspell-wasm';
import { expect, test } from 'vitest';
import { parseDictionary } from '../../src/train/hunspell/dictionary.ts';
import { Random } from '../../src/train/random.ts';
import { formatStems, readPublished } from './dictionaries.ts';

const COMPOUNDS = 'COMPOUNDMIN 2;COMPOUNDFLAG X';
/** A title, the lines of the .aff file, the stems, and the morphs whose sequences are compared. */
// biome-ignore format: a table
const CASES = [
  ['conditions and cross products', 'PFX P Y 1;PFX P 0 re [^r];PFX Q N 1;PFX Q 0 un .;SFX S Y 2;SFX S y ies [^aeiou]y;SFX S 0 s [aeiou]y', 'try/PQS play/PS ray/PS', 're un try tr play ray ies s'],
  ['two suffixes', 'PFX P Y 1;PFX P 0 un .;SFX A Y 1;SFX A 0 able/SP .;SFX S Y 1;SFX S 0 s .', 'drink/A walk/S', 'un drink undrink walk able s'],
  ['CIRCUMFIX', 'CIRCUMFIX C;PFX G Y 1;PFX G 0 ge/C .;SFX T Y 2;SFX T 0 t/GC .;SFX T 0 en .', 'sag/T', 'ge sag t en'],
  ['NEEDAFFIX', 'NEEDAFFIX N;SFX A Y 2;SFX A 0 a .;SFX A 0 i/NB .;SFX B Y 1;SFX B 0 n .', 'kal/NA tal/A', 'kal tal a i n'],
  ['FULLSTRIP', 'FULLSTRIP;SFX A Y 1;SFX A go went go', 'go/A forgo/A', 'for go went'],
  ['FORBIDDENWORD', `FORBIDDENWORD F;${COMPOUNDS};SFX S Y 1;SFX S 0 s .`, 'man/SX mans/F sea/X seasea/FS Sea/F', 'man sea s'],
  ['KEEPCASE and mixed case', 'KEEPCASE K;SFX S Y 1;SFX S 0 s .', 'kg/K Oslo/S iPod/S NATO/S Bar/K', 'kg oslo iPod ipod nato NATO bar s'],
  ['CHECKSHARPS', 'CHECKSHARPS', 'Straße groß Masse', 'stra gro ma ß ss e'],
  ['ICONV and IGNORE', 'IGNORE ́;ICONV 1;ICONV ij ĳ', 'ĳs bĳ', 'ij ĳ s b ́'],
  ['long flags and aliases', 'FLAG long;AF 2;AF AaBb;AF Bb;SFX Aa Y 1;SFX Aa 0 er/2 .;SFX Bb Y 1;SFX Bb 0 s .', 'run/1 cat/2', 'run cat er s'],
  ['numeric flags', 'FLAG num;SFX 1 Y 1;SFX 1 0 a .;SFX 501 Y 1;SFX 501 0 e .', 'kon/1,501 kot/501', 'kon kot a e'],
  ['compound positions', 'COMPOUNDBEGIN B;COMPOUNDMIDDLE M;COMPOUNDEND E;ONLYINCOMPOUND O;COMPOUNDPERMITFLAG P;SFX L Y 1;SFX L 0 s/BOP .;SFX N Y 1;SFX N 0 en .', 'amt/L tür/BEN haus/BM berg/EO', 'amt amts tür haus berg en'],
  ['compound restrictions', `${COMPOUNDS};COMPOUNDWORDMAX 2;CHECKCOMPOUNDDUP;CHECKCOMPOUNDCASE;CHECKCOMPOUNDTRIPLE;SIMPLIFIEDTRIPLE`, 'glass/X sko/X Bo/X', 'glass glas sko Bo'],
  ['compound patterns', `${COMPOUNDS};CHECKCOMPOUNDREP;REP 1;REP i y;CHECKCOMPOUNDPATTERN 2;CHECKCOMPOUNDPATTERN o a;CHECKCOMPOUNDPATTERN /L /R`, 'auto/X as/XL ti/XR tyas', 'auto as ti'],
  ['FORCEUCASE', `${COMPOUNDS};FORCEUCASE U`, 'kerk/X straat/XU', 'kerk straat'],
  ['COMPOUNDRULE', 'COMPOUNDMIN 1;COMPOUNDRULE 1;COMPOUNDRULE A*B?C;SFX S Y 1;SFX S 0 s .', 'two/A ten/B fold/CS', 'two ten fold s'],
  ['FORBIDWARN', 'WARN W;FORBIDWARN', 'rare/W word', 'rare word'],
];

function listSpellings(word: string): string[] {
  return [word, word[0].toUpperCase() + word.slice(1), word.toUpperCase()];
}

async function compareVerdicts(affixes: string, stems: string, words: string[]) {
  const { speller } = parseDictionary({ baseName: '', affixes: Buffer.from(affixes), stems: Buffer.from(stems) });
  const hunspell = await createHunspellFromStrings(affixes, stems);
  const accepted = new Set(words.filter((word) => hunspell.testSpelling(word)));
  hunspell.dispose();
  expect(accepted.size).toBeGreaterThan(0);
  expect(accepted.size).toBeLessThan(new Set(words).size);
  return words.filter((word) => speller.acceptsWord(word) !== accepted.has(word));
}

test.each(CASES)('agrees with Hunspell on %s', async (_, directives, stems, morphList) => {
  const morphs = ['', ...morphList.split(' ')];
  const words = morphs.flatMap((first) => morphs.flatMap((second) => morphs.map((third) => first + second + third)));
  const affixes = `SET UTF-8\n${directives.replaceAll(';', '\n')}\n`;
  const spellings = words.filter((word) => /^\p{L}/u.test(word)).flatMap(listSpellings);
  expect(await compareVerdicts(affixes, formatStems(stems), spellings)).toEqual([]);
});

test.each(['de', 'es'])('agrees with Hunspell on 999 in 1000 words built from the %s dictionary', async (code) => {
  const files = readPublished(code);
  const { stems, suffixes } = parseDictionary(files);
  const random = new Random(1);
  const words = Array.from({ length: 1000 }, () => {
    const stem = random.pickUniform(stems);
    const paradigm = random.pickUniform(suffixes.findParadigms(stem));
    const form = paradigm
      ? stem.text.slice(0, stem.text.length - paradigm.stripLength) + random.pickUniform(paradigm.affixes).append
      : stem.text;
    return [form, `${form}s`, random.pickUniform(stems).text + form.toLowerCase()].filter(
      (word) => !word.includes('-'),
    );
  }).flatMap((forms) => forms.flatMap(listSpellings));
  const differences = await compareVerdicts(files.affixes.toString(), files.stems.toString(), words);
  expect(differences.length, differences.join(' ')).toBeLessThanOrEqual(words.length / 1000);
});

test.each([
  ['ISO8859-1', [0x6e, 0x69, 0xf1, 0x6f], 'niño'],
  ['ISO8859-2', [0xbf, 0x61, 0x62, 0x61], 'żaba'],
  ['KOI8-R', [0xc4, 0xcf, 0xcd], 'дом'],
  ['microsoft-cp1251', [0xe4, 0xee, 0xec], 'дом'],
])('reads the declared encoding %s, with CRLF line ends', (encoding, bytes, word) => {
  const stems = Buffer.concat([Buffer.from('1\r\n'), Buffer.from(bytes), Buffer.from('\r\n')]);
  const { speller } = parseDictionary({ baseName: '', affixes: Buffer.from(`SET ${encoding}\r\n`), stems });
  expect([word, word.slice(1)].map(speller.acceptsWord)).toEqual([true, false]);
});

test.each([
  ['COMPLEXPREFIXES', '1\nword', 'COMPLEXPREFIXES'],
  ['CHECKCOMPOUNDPATTERN 1\nCHECKCOMPOUNDPATTERN o b z', '1\nword', 'CHECKCOMPOUNDPATTERN'],
  ['SET ISCII-DEVANAGARI', '1\nword', 'SET ISCII-DEVANAGARI'],
  ['SET UTF-8\nSFX A Y 2\nSFX A 0 s .', '1\nword', 'line 2'],
  ['SET UTF-8', '1\nni\xf1o', 'SET directive declares: UTF-8'],
  ['SET UTF-8', 'word\nlist', 'no entry count'],
])('refuses %j with %j', (affixes, stems, message) => {
  const files = { baseName: '', affixes: Buffer.from(affixes), stems: Buffer.from(stems, 'latin1') };
  expect(() => parseDictionary(files)).toThrow(message);
});
