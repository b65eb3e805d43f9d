// `tuzet check` without `--jsonl`: reports or fixes the issues of files and directories.
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { CheckOptions } from '../engine/types.ts';
import { checkInput, type Diagnostic, type TextChecker } from './diagnostics.ts';
import { reportError, setIssuesExitStatus, wrapFileError } from './errors.ts';
import { getSourceName, readInputs, STDIN_PATH } from './input.ts';
import { writeOutput } from './output.ts';
import type { Project } from './projects.ts';
import { FORMATTERS, formatFix } from './report.ts';

export interface ReportFlags {
  format: string;
  fix?: boolean;
  diff?: boolean;
}

async function* expandPath(path: string): AsyncGenerator<string> {
  if (path === STDIN_PATH || !statSync(path).isDirectory()) yield path;
  else yield* await (await import('./find-files.ts')).findDocuments(path);
}

/** Yields the diagnostics of `path` that remain after `--fix`. */
async function* processFile(path: string, checkText: TextChecker, flags: ReportFlags): AsyncGenerator<Diagnostic[]> {
  if (flags.fix || flags.diff) {
    const { planFixes, writeFixes, formatFixDiff } = await import('./fix.ts');
    const plan = await planFixes(path, checkText);
    const hasChanges = plan.after !== plan.before;
    if (hasChanges && flags.diff) await writeOutput(formatFixDiff(path, plan));
    if (!hasChanges || flags.diff) return yield plan.diagnostics;
    writeFixes(path, plan);
    process.stderr.write(
      plan.diagnostics
        .filter(({ fixSpan }) => fixSpan)
        .map(formatFix)
        .join(''),
    );
  }
  for await (const { diagnostics } of checkInput(path, checkText)) yield diagnostics;
}

export async function checkFiles(
  paths: string[],
  flags: ReportFlags,
  findProject: (directory: string) => Promise<Project>,
  createTextChecker: (options: CheckOptions) => TextChecker,
): Promise<void> {
  if (flags.fix && !flags.diff && (paths.length === 0 || paths.includes(STDIN_PATH)))
    throw new Error('--fix needs files or directories; for standard input, use --diff');
  // An invalid project file stops the command before any file is changed.
  const inputs = new Map<string, CheckOptions>();
  for await (const path of readInputs(paths, expandPath)) {
    const { options, isIgnored } = await findProject(dirname(path));
    if (path === STDIN_PATH || !isIgnored(path)) inputs.set(path, options);
  }
  const { formatDiagnostic, formatEnd } = FORMATTERS[flags.format];
  let [diagnosticCount, errorCount] = [0, 0];
  for (const [path, options] of inputs) {
    try {
      for await (const diagnostics of processFile(path, createTextChecker(options), flags)) {
        errorCount += diagnostics.filter(({ isError }) => isError).length;
        if (errorCount > 0) setIssuesExitStatus();
        const listed = flags.diff ? diagnostics.filter(({ fixSpan }) => !fixSpan) : diagnostics;
        const output = listed.map((diagnostic) => formatDiagnostic(diagnostic, diagnosticCount++)).join('');
        // With `--diff`, standard output is only the patch.
        if (flags.diff) process.stderr.write(output);
        else await writeOutput(output);
      }
    } catch (error) {
      reportError(wrapFileError(getSourceName(path), error));
    }
  }
  await writeOutput(formatEnd?.(diagnosticCount) ?? '');
  if (process.stdout.isTTY)
    process.stderr.write(`${errorCount || 'No'} ${errorCount === 1 ? 'issue' : 'issues'} found.\n`);
}
