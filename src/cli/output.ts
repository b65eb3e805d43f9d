import { once } from 'node:events';
import { readInputs, readLineBatches, removeLineEnding } from './input.ts';

/** Writes to standard output, and waits while its buffer is full. */
export async function writeOutput(text: string): Promise<void> {
  if (text && !process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Writes the result of `formatLine` for each input line. `formatLine` adds its own line endings. */
export async function transformLines(
  paths: readonly string[],
  formatLine: (line: string) => Promise<string>,
): Promise<void> {
  for await (const { lines } of readInputs(paths, readLineBatches)) {
    let output = '';
    try {
      for (const line of lines) output += await formatLine(removeLineEnding(line));
    } finally {
      await writeOutput(output);
    }
  }
}

/** The `--jsonl` mode of every command: each input line is one text, and gives one line of JSON. */
export function writeJsonLines(
  paths: readonly string[],
  processText: (text: string) => Promise<unknown>,
): Promise<void> {
  return transformLines(paths, async (line) => `${JSON.stringify(await processText(line))}\n`);
}
