#!/usr/bin/env node
import { enableCompileCache } from 'node:module';
import { Command } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import { EXIT_STATUS, reportError } from './errors.ts';

const COMMANDS = new Map([
  ['check', () => import('./check-command.ts')],
  ['normalise', () => import('./normalise-command.ts')],
  ['lemmatise', () => import('./lemmatise-command.ts')],
  ['train', () => import('./train-command.ts')],
  ['train-lemmas', () => import('./train-lemmas-command.ts')],
]);

// A reader such as `head` may close the pipe before the output ends, which is not an error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportError(error);
  process.exit();
});

const program = new Command('tuzet')
  .description(packageJson.description)
  .version(packageJson.version)
  .showHelpAfterError('(add --help for usage)')
  .exitOverride(({ exitCode }) => process.exit(exitCode && EXIT_STATUS.failure));

enableCompileCache();

// Only the requested command is loaded, so that `check` starts without the trainer.
const loadRequested = COMMANDS.get(process.argv[2]);
for (const loadCommand of loadRequested ? [loadRequested] : COMMANDS.values()) (await loadCommand()).register(program);

await program.parseAsync().catch(reportError);
