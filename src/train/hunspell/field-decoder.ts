// Flags are bytes whatever the declared encoding, so both files are read as binary strings and decoded field by field.
import { strFromU8, strToU8 } from 'fflate';
import { DictionaryError } from './dictionary-error.ts';

const NON_ASCII = /[\x80-\xff]/;

export function splitBinaryLines(bytes: Uint8Array): string[] {
  return strFromU8(bytes, true)
    .replace(/^\xef\xbb\xbf/, '')
    .split(/\r\n?|\n/);
}

export class FieldDecoder {
  /** The flag sets of the `AF` directive. */
  readonly aliases: string[] = [];
  private readonly encoding: string;
  private readonly flagType: string;
  private readonly decoder: InstanceType<typeof TextDecoder>;

  /** `encoding` and `flagType` are the values of `SET` and `FLAG`. */
  constructor(encoding = 'ISO8859-1', flagType = 'char') {
    this.encoding = encoding;
    this.flagType = flagType;
    if (!['char', 'long', 'num', 'UTF-8'].includes(flagType))
      throw new DictionaryError('directive', `FLAG ${flagType}`);
    try {
      const label = encoding.replace(/^microsoft-/i, '').replace(/^TIS-?620.*/i, 'tis-620');
      this.decoder = new TextDecoder(label, { fatal: true });
    } catch {
      throw new DictionaryError('directive', `SET ${encoding}`);
    }
  }

  decodeText(field: string): string {
    if (!NON_ASCII.test(field)) return field;
    try {
      return this.decoder.decode(strToU8(field, true));
    } catch {
      throw new DictionaryError('encoding', this.encoding);
    }
  }

  decodeFlags(field: string): string {
    if (this.flagType === 'UTF-8') return NON_ASCII.test(field) ? strFromU8(strToU8(field, true)) : field;
    if (this.flagType === 'num')
      return field.replace(/([^,]+),?/g, (_, id) => String.fromCharCode(Number.parseInt(id, 10)));
    if (this.flagType === 'char') return field;
    return field.replace(/..?/gs, (pair) => String.fromCharCode(pair.charCodeAt(0) * 256 + (pair.charCodeAt(1) || 0)));
  }

  decodeFlag(field: string): string {
    return this.decodeFlags(field).charAt(0);
  }

  /** Decodes the flags of a stem or an affix, which are an index where there are aliases. */
  decodeFlagSet(field: string): string {
    return this.aliases.length > 0 ? (this.aliases[Number.parseInt(field, 10) - 1] ?? '') : this.decodeFlags(field);
  }
}
