// Each paper's comparison, measured on our dev sets: npm run bench:papers -- DATA_DIRECTORY [PAPER...]
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Checker } from '../../src/engine/checker.ts';
import { createChecker } from '../../src/library/open-models.ts';
import { DataDirectory } from '../../src/train/sources/data-directory.ts';
import { measureKeet } from './keet.ts';
import { measureMtspell } from './mtspell.ts';
import { measureNormalisation } from './normalisation.ts';
import { measureSlamova } from './slamova.ts';
import { measureZesch } from './zesch.ts';

const [dataPath, ...requestedPapers] = process.argv.slice(2);

async function measureSirts(): Promise<void> {
  const script = fileURLToPath(new URL('sirts.ts', import.meta.url));
  console.log(execFileSync(process.execPath, [...process.execArgv, script, dataPath], { encoding: 'utf8' }));
}

const PAPERS: Record<string, [title: string, measure: (data: DataDirectory, checker: Checker) => Promise<void>]> = {
  slamova: ['Slamova and Mukhanova: Kazakh correction', measureSlamova],
  normalisation: ['Slamova and Mukhanova: normalisation', measureNormalisation],
  zesch: ['Zesch: detectors of real-word errors', measureZesch],
  sirts: ['Sirts: lemmatising misspelt text', measureSirts],
  mtspell: ['MTSpell: edit distances', measureMtspell],
  keet: ['Keet: letter n-grams for isiZulu and isiXhosa', measureKeet],
};

if (!dataPath || !requestedPapers.every((name) => name in PAPERS)) {
  console.error(`Usage: npm run bench:papers -- DATA_DIRECTORY [${Object.keys(PAPERS).join('|')}...]`);
  process.exit(2);
}
const data = new DataDirectory(dataPath);
const checker = await createChecker();
for (const name of requestedPapers.length > 0 ? requestedPapers : Object.keys(PAPERS)) {
  const [title, measure] = PAPERS[name];
  console.log(`## ${title}\n`);
  await measure(data, checker);
}
