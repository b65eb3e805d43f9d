export const EXIT_STATUS = { issues: 1, failure: 2 } as const;

const ERROR_MESSAGES: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'is a directory, not a file',
  EACCES: 'permission denied',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'is not UTF-8 text; save or convert it as UTF-8',
};

function formatError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code = '', path } = error as NodeJS.ErrnoException;
  return ERROR_MESSAGES[code] ? [path, ERROR_MESSAGES[code]].filter(Boolean).join(': ') : error.message;
}

/** Returns an error whose message starts with the file's `name`. */
export function wrapFileError(name: string, error: unknown): Error {
  const cause = ERROR_MESSAGES[(error as NodeJS.ErrnoException).code ?? ''] ?? formatError(error);
  return new Error(`${name}: ${cause}`, { cause: error });
}

export function reportError(error: unknown): void {
  process.stderr.write(`tuzet: ${formatError(error)}\n`);
  process.exitCode = EXIT_STATUS.failure;
}

/** Sets the exit status for "issues found", unless an error has set it. */
export function setIssuesExitStatus(): void {
  process.exitCode ||= EXIT_STATUS.issues;
}
