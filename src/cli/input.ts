import { createReadStream, fstatSync } from 'node:fs';
import { LIMITS } from '../text/limits.ts';
import { decodeChunks, EncodingError } from './encoding.ts';
import { reportError, wrapFileError } from './errors.ts';

export const STDIN_PATH = '-';
const LINE = /[^\r\n]*(?:\r\n|\n|\r)/gy;

export function getSourceName(path: string): string {
  return path === STDIN_PATH ? '<stdin>' : path;
}

export function removeLineEnding(line: string): string {
  return line.slice(0, line.endsWith('\r\n') ? -2 : /[\r\n]/.test(line.slice(-1)) ? -1 : undefined);
}

export interface LineBatch {
  /** The LF of a CRLF whose CR ended the previous batch, or the empty string. */
  lineFeed: string;
  /** With their line endings. */
  lines: string[];
}

function openInput(path: string): AsyncIterable<Buffer> {
  if (path !== STDIN_PATH) return createReadStream(path);
  // Node.js gives an empty stream for a directory.
  if (fstatSync(0).isDirectory()) throw new Error('is a directory, not a file');
  return process.stdin;
}

/** Yields the lines of a file or of standard input in batches, as they arrive. */
export async function* readLineBatches(path: string): AsyncGenerator<LineBatch> {
  let remainder = '';
  let lineNumber = 1;
  let endsInCarriageReturn = false;
  try {
    for await (const decoded of decodeChunks(openInput(path))) {
      if (decoded === '') continue;
      const lineFeed = endsInCarriageReturn && decoded[0] === '\n' ? '\n' : '';
      endsInCarriageReturn = decoded.endsWith('\r');
      const text = remainder + decoded.slice(lineFeed.length);
      const lines = text.match(LINE) ?? [];
      remainder = text.slice(lines.reduce((length, line) => length + line.length, 0));
      if (removeLineEnding(lines[0] ?? remainder).length > LIMITS.text)
        throw new RangeError(`line ${lineNumber} has more than ${LIMITS.text} characters`);
      lineNumber += lines.length;
      yield { lineFeed, lines };
    }
  } catch (error) {
    throw error instanceof EncodingError ? new Error(`${error.message} (line ${lineNumber})`) : error;
  }
  if (remainder) yield { lineFeed: '', lines: [remainder] };
}

/** Reads a whole file. Throws if it has more than `maxLength` characters. */
export async function readText(path: string, maxLength: number): Promise<string> {
  let text = '';
  for await (const { lineFeed, lines } of readLineBatches(path)) {
    text += lineFeed + lines.join('');
    if (text.length > maxLength) throw new RangeError(`has more than ${maxLength} characters`);
  }
  return text;
}

/** Yields what `read` yields for each path, or for standard input. A read error is reported, and the next path is read. */
export async function* readInputs<T>(
  paths: readonly string[],
  read: (path: string) => AsyncIterable<T>,
): AsyncGenerator<T> {
  for (const path of paths.length > 0 ? paths : [STDIN_PATH]) {
    try {
      yield* read(path);
    } catch (error) {
      reportError(wrapFileError(getSourceName(path), error));
    }
  }
}
