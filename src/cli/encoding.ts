/** Returns the encoding that the byte-order mark at the start of `bytes` names, or UTF-8. */
export function getEncoding([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** Encodes `text` with the encoding and the byte-order mark of `original`. */
export function encodeLike(original: Buffer, text: string): Buffer {
  const encoding = getEncoding(original);
  if (encoding === 'utf-8') return Buffer.from(original.toString('utf8', 0, 3) === '\ufeff' ? `\ufeff${text}` : text);
  const bytes = Buffer.from(`\ufeff${text}`, 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** The high bytes of Latin or Cyrillic UTF-16 code units, which are also valid UTF-8. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these bytes are the evidence
const UTF16_HIGH_BYTES = /[\0\x04].[\0\x04]/s;

export class EncodingError extends Error {}

/** Decodes a stream. Each yielded text is what one chunk holds; before an `EncodingError`, its valid lines. */
export async function* decodeChunks(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let head: Buffer | undefined;
  const decodeBytes = (bytes?: Buffer): string => {
    decoder ??= new TextDecoder('utf-8', { fatal: true });
    let text: string;
    try {
      text = decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw new EncodingError(`is not ${decoder.encoding.toUpperCase()} text; save or convert it as UTF-8`);
    }
    if (UTF16_HIGH_BYTES.test(text))
      throw new EncodingError('is not UTF-8 text, but binary or UTF-16 without a byte-order mark; save it as UTF-8');
    return text;
  };
  for await (const received of chunks) {
    const chunk = head ? Buffer.concat([head, received]) : received;
    // Half of a byte-order mark.
    head = !decoder && chunk.length === 1 && chunk[0] >= 0xfe ? chunk : undefined;
    if (head) continue;
    decoder ??= new TextDecoder(getEncoding(chunk), { fatal: true });
    const endingLength = decoder.encoding === 'utf-16le' ? 2 : 1;
    let text = '';
    try {
      // Decoding line by line locates an error.
      for (let start = 0, index = 0; start < chunk.length; index++) {
        if (index < chunk.length && chunk[index] !== 0x0a && chunk[index] !== 0x0d) continue;
        text += decodeBytes(chunk.subarray(start, index + endingLength));
        start = index + endingLength;
      }
    } finally {
      yield text;
    }
  }
  yield (head ? decodeBytes(head) : '') + decodeBytes();
}
