// The measuring kit: a directory that holds `data/` and `referee/`, the scorer and the runners of the peers.
import { execSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { LabelledExample } from '../src/train/training-data.ts';
import type { Prediction } from './papers/measuring.ts';

export interface Score {
  errors: number;
  found: number | null;
  top1: number | null;
  words: number;
  /** The percentage of the `sure` predictions that are right; null if none can be judged. */
  fixAllRight: number | null;
  falseAlarmsPer1000: number;
}

interface Referee {
  readCases(file: string): LabelledExample[];
  runChecker(command: string, texts: string[]): Prediction[][];
  score(examples: LabelledExample[], results: Prediction[][]): Score;
}

const directory = process.argv[2];
if (!directory) {
  console.error('Give the directory that holds data/ and referee/. docs/accuracy.md says what the peers need.');
  process.exit(2);
}

export const dataPath: string = resolve(directory, 'data');
export const referee: Referee = await import(pathToFileURL(resolve(directory, 'referee/score.mjs')).href);
export const readDevSet = (set: string): LabelledExample[] => referee.readCases(join(dataPath, set));

const quotePath = (path: string): string => `'${resolve(directory, 'referee', path)}'`;
const PEER_RUNNER = `node ${quotePath('peer.mjs')}`;
const PEER_COMMANDS = {
  LanguageTool: `java -cp ${quotePath('lib/*')} ${quotePath('LanguageToolPeer.java')}`,
  Hunspell: `${PEER_RUNNER} hunspell en_US,en_GB`,
  Aspell: `${PEER_RUNNER} aspell en`,
  SymSpell: `${PEER_RUNNER} symspell`,
  Harper: `${PEER_RUNNER} harper`,
};

/** Returns the command of each peer that is installed. */
export function findPeerCommands(): [name: string, command: string][] {
  return Object.entries(PEER_COMMANDS).filter(([name, command]) => {
    try {
      execSync(command, { input: 'a lnie\n', stdio: 'pipe' });
      return true;
    } catch {
      console.error(`${name} is not installed, and is left out.`);
      return false;
    }
  });
}
