// Times `tuzet check` on a directory of Markdown files, beside codespell and cspell.
// Usage: node bench/gate.ts TEXT_FILE, with one English sentence or paragraph a line.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI } from '../scripts/paths.ts';

const FILE_COUNT = 500;
const FILE_WORD_COUNT = 400;
const PARAGRAPH_WORD_COUNT = 50;
const RUN_COUNT = 3;
const COMMANDS = {
  tuzet: [process.execPath, CLI, 'check', '.'],
  codespell: ['codespell', '.'],
  cspell: ['cspell', '--no-progress', '--no-cache', '**/*.md'],
};

/** Writes the documents, and returns their number of words. */
function writeDocuments(directory: string, lines: Iterator<string>): number {
  let wordCount = 0;
  for (let index = 1; index <= FILE_COUNT; index++) {
    let document = `# Page ${index}\n\n`;
    for (let paragraphEnd = wordCount; wordCount < index * FILE_WORD_COUNT;) {
      const { done, value } = lines.next();
      if (done) throw new Error(`TEXT_FILE needs ${FILE_COUNT * FILE_WORD_COUNT} words`);
      wordCount += value.split(' ').length;
      const endsParagraph = wordCount - paragraphEnd >= PARAGRAPH_WORD_COUNT;
      if (endsParagraph) paragraphEnd = wordCount;
      document += value + (endsParagraph ? '\n\n' : '\n');
    }
    writeFileSync(join(directory, `${index}.md`), `${document}\n\`\`\`sh\nnpm test\n\`\`\`\n`);
  }
  return wordCount;
}

/** Returns the elapsed and the processor time, in seconds. */
function timeCommand(command: string[], cwd: string): [elapsed: number, processor: number] {
  const args = ['-c', 'TIMEFORMAT="%R %U %S"; time "$@" >/dev/null', 'bash', ...command];
  const { status, stderr } = spawnSync('bash', args, { cwd, encoding: 'utf8' });
  if (status === 2 || status === 127) throw new Error(stderr);
  const [elapsed, user, system] = stderr.trim().split(/\s+/).slice(-3).map(Number);
  return [elapsed, user + system];
}

function formatMedian(values: number[]): string {
  return values.toSorted((a, b) => a - b)[values.length >> 1].toFixed(1);
}

const directory = mkdtempSync(join(tmpdir(), 'tuzet-bench-'));
try {
  const wordCount = writeDocuments(directory, readFileSync(process.argv[2], 'utf8').split('\n').values());
  console.log(`${FILE_COUNT} files, ${wordCount} words; median of ${RUN_COUNT} runs`);
  for (const [name, command] of Object.entries(COMMANDS)) {
    const runs = Array.from({ length: RUN_COUNT }, () => timeCommand(command, directory));
    const [elapsed, processor] = [0, 1].map((index) => formatMedian(runs.map((run) => run[index])));
    console.log(
      `${name}: ${elapsed} s elapsed, ${processor} s of processor time, load average ${loadavg()[0].toFixed(1)}`,
    );
  }
} finally {
  rmSync(directory, { recursive: true });
}
