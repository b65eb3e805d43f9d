import { computeEdit, getLengthDelta } from '../text/edits.ts';
import type { LemmaSentence, LemmaToken } from './types.ts';

/** CoNLL-U is in NFC, and a field has no tab or line break. */
function formatField(text: string): string {
  return text.replace(/\s+/g, ' ').normalize('NFC');
}

function formatRow(
  id: string | number,
  typed: string,
  word: Omit<LemmaToken, 'start' | 'end'>,
  misc: string[],
): string {
  const isTypo = formatField(typed) !== formatField(word.form);
  const miscField = [...(isTypo ? [`CorrectForm=${word.form}`] : []), ...misc].join('|') || '_';
  const fields = [
    `${id}`,
    typed,
    word.lemma ?? '_',
    word.pos,
    '_',
    isTypo ? 'Typo=Yes' : '_',
    '_',
    '_',
    '_',
    miscField,
  ];
  return `${fields.map(formatField).join('\t')}\n`;
}

/** Splits `typed` into two non-empty parts, where its correction splits into `stem` and `clitic`. */
function splitTyped(typed: string, stem: string, clitic: string): [string, string] {
  const edit = computeEdit(stem + clitic, typed);
  const offset = edit.end <= stem.length ? stem.length + getLengthDelta(edit) : stem.length;
  const boundary = Math.max(1, Math.min(offset, typed.length - 1));
  return [typed.slice(0, boundary), typed.slice(boundary) || clitic];
}

/**
 * Formats a sentence of `text` as CoNLL-U. As Universal Dependencies specifies, FORM is the typed form, and a corrected
 * word has `Typo=Yes` and `CorrectForm`. Two words that share a span become a multiword token.
 */
export function toConllu(text: string, { tokens }: LemmaSentence, id: string): string {
  let rows = '';
  for (let index = 0; index < tokens.length; index++) {
    const [token, next] = [tokens[index], tokens[index + 1]];
    const typed = text.slice(token.start, token.end);
    const spacing = /\S/.test(text.charAt(token.end)) ? ['SpaceAfter=No'] : [];
    if (next?.start !== token.start) {
      rows += formatRow(index + 1, typed, token, spacing);
      continue;
    }
    const [typedStem, typedClitic] = splitTyped(formatField(typed), token.form, next.form);
    rows += formatRow(
      `${index + 1}-${index + 2}`,
      typed,
      { form: token.form + next.form, lemma: null, pos: '_' },
      spacing,
    );
    rows += formatRow(index + 1, typedStem, token, []) + formatRow(index + 2, typedClitic, next, []);
    index++;
  }
  const sentenceText = formatField(text.slice(tokens[0].start, tokens[tokens.length - 1].end));
  return `# sent_id = ${id}\n# text = ${sentenceText}\n${rows}\n`;
}
