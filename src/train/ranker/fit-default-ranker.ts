// Writes the ranker that all language packs share: node src/train/ranker/fit-default-ranker.ts DATA_DIRECTORY
import { writeFileSync } from 'node:fs';
import { program } from 'commander';
import { createRanking } from '../../engine/ranking/ranking.ts';
import { hashText } from '../../text/hash.ts';
import { splitHeldOut } from '../held-out.ts';
import { DataDirectory } from '../sources/data-directory.ts';
import { createPackData } from '../sources/pack-data.ts';
import { parseExamples } from '../sources/recipe-data.ts';
import { countTables } from '../tables.ts';
import { collectPredictions, mergePredictionSets } from './predictions.ts';
import { createTextGroups, NO_THRESHOLDS, pretrainRankers, type TextGroup } from './pretrain.ts';
import { fitThresholds } from './thresholds.ts';

const OUTPUT_URL = new URL('../../model/fitted/default-ranker.json', import.meta.url);
/** Plain packs of languages with different morphologies and amounts of text, with real errors where there are any. */
const PACKS = [
  { code: 'en', texts: ['reddit-goemotions', 'news-onestop', 'stackexchange-misc'], errors: 'ewt.train.jsonl' },
  { code: 'ru', texts: ['taiga', 'commonvoice'], errors: 'livejournal.train.jsonl' },
  { code: 'ru', texts: ['tatoeba'] },
  { code: 'et', texts: ['commonvoice', 'estner', 'school-essays'] },
  { code: 'kk', texts: ['tatoeba', 'folktales'] },
  { code: 'zu', texts: ['nchlt-genre', 'vukuzenzele', 'wikipedia'], errors: 'proofread.train.jsonl' },
];
const HELD_OUT_FRACTION = 0.1;
const MAX_LINE_COUNT = { heldOut: 2000, labelled: 3000 };
/** The constraints on the default thresholds, which a pack with no calibration sample uses. */
const CONSTRAINTS = { falseAlarms: 5, damage: 0.3, sureRight: 98, fixed: 0, found: 0, sureFixed: 0 };

function createPackGroups({ code, texts, errors }: (typeof PACKS)[number], directory: DataDirectory): TextGroup[] {
  const pack = createPackData(
    texts.flatMap((name) => directory.readLines(`corpora/${code}/${name}.txt`)),
    { code, name: code, words: [] },
  );
  const { remainder, heldOutLines } = splitHeldOut({
    ...pack,
    texts: pack.texts.map((text) => ({ ...text, heldOutFraction: HELD_OUT_FRACTION })),
  });
  const groups = createTextGroups(
    remainder,
    countTables(remainder, () => {}),
    heldOutLines.slice(0, MAX_LINE_COUNT.heldOut),
  );
  const labelled = errors
    ? parseExamples(errors, directory.readLines(`errors/${code}/${errors}`)).slice(0, MAX_LINE_COUNT.labelled)
    : [];
  groups[0].texts.push(...labelled.map((example) => ({ example, weight: 2, isSynthetic: false })));
  // A pack has no real errors to calibrate on, so all examples belong to one domain.
  return groups.map((group) => ({ ...group, texts: group.texts.map((text) => ({ ...text, isSynthetic: false })) }));
}

function fitDefaultRanker(dataPath: string): void {
  const directory = new DataDirectory(dataPath);
  const groups = PACKS.flatMap((pack) => createPackGroups(pack, directory));
  const firstPass = pretrainRankers(groups).firstPass.tables;
  const ranking = createRanking({ firstPass, thresholds: NO_THRESHOLDS });
  const predictions = groups.map(({ resources, texts }) =>
    collectPredictions(
      resources,
      ranking,
      texts.filter((_, index) => index % 4 === 0).map(({ example }) => example),
    ),
  );
  const thresholds = fitThresholds([{ ...mergePredictionSets(predictions), ...CONSTRAINTS }]);
  const json = JSON.stringify({ ...firstPass, thresholds }, (_, value: unknown) =>
    value instanceof Float32Array ? Array.from(value, (weight) => +weight.toFixed(3)) : value,
  );
  writeFileSync(OUTPUT_URL, `{"version":${hashText(json)},${json.slice(1)}\n`);
  console.log(thresholds);
}

program.argument('<data-directory>').action(fitDefaultRanker).parse();
