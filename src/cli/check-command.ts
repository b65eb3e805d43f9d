import { type Command, Option } from 'commander';
import { COMBINATIONS, type Combination, DETECTOR_NAMES, type DetectorName } from '../detectors/types.ts';
import type { Checker } from '../engine/index.ts';
import type { CheckOptions, CheckResult, Span } from '../engine/types.ts';
import { tokeniseText } from '../text/tokenised-text.ts';
import { filterWords } from '../text/tokens.ts';
import type { ReportFlags } from './check-files.ts';
import { addCommonOptions, type CommandContext, type CommonOptions, createCommandContext } from './common-options.ts';
import type { TextChecker } from './diagnostics.ts';
import { writeJsonLines } from './output.ts';
import { createProjectFinder } from './projects.ts';

interface CheckFlags extends CommonOptions, ReportFlags {
  detectors?: string;
  combine?: Combination;
}

/** A heading that is only a name has no recognisable language, but needs no checking if the name is accepted. */
async function runChecker(checker: Checker, text: string, options: CheckOptions): Promise<CheckResult> {
  const result = await checker.check(text, options);
  const hasUnacceptedWord = ({ start, end }: Span): boolean =>
    filterWords(tokeniseText(text.slice(start, end)).sentences.flat()).some(({ key }) => !options.dictionary?.has(key));
  return options.dictionary ? { ...result, unchecked: result.unchecked.filter(hasUnacceptedWord) } : result;
}

async function loadCheckerFactory(
  { checker, options: defaultOptions }: CommandContext,
  flags: CheckFlags,
): Promise<(options: CheckOptions) => TextChecker> {
  if (flags.detectors === undefined) return (options) => (text) => runChecker(checker, text, options);
  const { detect } = await import('../detectors/index.ts');
  const detectors = flags.detectors.split(',').map((name) => name.trim()) as DetectorName[];
  const selection = { detectors, combine: flags.combine };
  // Rejects an unknown or unavailable detector before waiting for input.
  await detect(checker, '', { ...defaultOptions, ...selection });
  return (options) => (text) => detect(checker, text, { ...options, ...selection });
}

async function checkLines(paths: string[], checkText: TextChecker): Promise<void> {
  let [lineCount, uncheckedCount, firstUncheckedLine] = [0, 0, 0];
  await writeJsonLines(paths, async (text) => {
    const { issues, unchecked } = await checkText(text);
    lineCount++;
    if (unchecked?.length && uncheckedCount++ === 0) firstUncheckedLine = lineCount;
    return { issues };
  });
  if (uncheckedCount === 0) return;
  const summary = `${uncheckedCount} of ${lineCount} (first: line ${firstUncheckedLine})`;
  process.stderr.write(`tuzet: lines with text not checked, as its language was not recognised: ${summary}\n`);
}

async function runCheck(paths: string[], flags: CheckFlags, command: Command): Promise<void> {
  if (flags.combine && flags.detectors === undefined) throw new Error('--combine needs --detectors');
  const context = await createCommandContext(flags);
  const createTextChecker = await loadCheckerFactory(context, flags);
  const findProject = createProjectFinder(context, command.getOptionValueSource('lang') === 'cli');
  if (flags.jsonl) return checkLines(paths, createTextChecker((await findProject('.')).options));
  await (await import('./check-files.ts')).checkFiles(paths, flags, findProject, createTextChecker);
}

export function register(program: Command): void {
  addCommonOptions(program.command('check'))
    .description('find misspellings in files or directories, and suggest fixes')
    .addOption(new Option('--fix', 'apply the sure fixes in place').conflicts(['jsonl', 'detectors']))
    .addOption(
      new Option('--diff', 'print the sure fixes as a patch, and change nothing').conflicts([
        'jsonl',
        'detectors',
        'format',
      ]),
    )
    .addOption(
      new Option('--format <name>', 'the output format')
        .choices(['text', 'json', 'github'])
        .default('text')
        .conflicts('jsonl'),
    )
    .option('--detectors <names>', `the papers' detectors instead, with commas between: ${DETECTOR_NAMES.join(', ')}`)
    .addOption(
      new Option('--combine <how>', 'keep what any detector flags (default), or what all do').choices(COMBINATIONS),
    )
    .addHelpText(
      'after',
      `
A project's tuzet.json can hold its "words", "languages" and paths to "ignore". The comments tuzet-disable-line,
tuzet-disable-next-line, tuzet-disable and tuzet-enable switch checking off and on.

Exit status: 0 if there is no issue but unknown words (always with --jsonl), 1 if there is an issue or an unchecked
sentence, 2 on failure.`,
    )
    .action(runCheck);
}
