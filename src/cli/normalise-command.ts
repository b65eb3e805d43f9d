import type { Command } from 'commander';
import { applyEdits, listEdits, type Replacement } from '../normalise/edits.ts';
import { normalise } from '../normalise/index.ts';
import { addCommonOptions, type CommandContext, type CommonOptions, createCommandContext } from './common-options.ts';
import { readInputs } from './input.ts';
import { writeJsonLines, writeOutput } from './output.ts';
import { readSections, type Section } from './readers/index.ts';

/** Returns the section's source with its prose normalised. Markup and line endings are kept. */
async function normaliseSection({ source, blocks }: Section, { checker, options }: CommandContext): Promise<string> {
  const edits: Replacement[] = [];
  for (const block of blocks) {
    for (const edit of listEdits(await normalise(checker, block.text, options))) {
      const span = block.getEditableSpan(edit);
      if (span) edits.push({ ...edit, ...span });
    }
  }
  const text = applyEdits(source, edits);
  // Only the last line of an input can lack a line ending.
  return text === '' || /[\r\n]/.test(text.slice(-1)) ? text : text + (/\r\n?|\n/.exec(text)?.[0] ?? '\n');
}

async function normaliseFiles(paths: string[], flags: CommonOptions): Promise<void> {
  const context = await createCommandContext(flags);
  if (flags.jsonl) return writeJsonLines(paths, (text) => normalise(context.checker, text, context.options));
  for await (const section of readInputs(paths, readSections))
    await writeOutput(await normaliseSection(section, context));
}

export function register(program: Command): void {
  addCommonOptions(program.command('normalise'))
    .description('turn informal writing into standard writing')
    .action(normaliseFiles);
}
