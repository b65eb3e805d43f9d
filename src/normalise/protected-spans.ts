// The parts of a text outside its code blocks that are not running prose, and stay as typed.
import type { Span } from '../text/span.ts';

const LINE = /[^\n\r\u2028\u2029]+/g;
/** Programs whose first argument is a subcommand, and other common shell commands. */
const SUBCOMMAND_PROGRAMS = 'git|npm|npx|pnpm|pip3?|apt|apt-get|docker|kubectl|systemctl|sudo';
const PROGRAMS = `${SUBCOMMAND_PROGRAMS}|cd|ls|rm|rmdir|mkdir|cp|mv|chmod|chown|curl|wget|ssh|scp|grep`;
const OPTION = String.raw`--?[a-zA-Z][\w=-]{0,40}`;

const PROTECTED_LINES = [
  // An indented line, a table row, a shell prompt, a link reference definition.
  /^(?: {4}| {0,3}[\t|]|\$ | {0,3}\[[^\]^]+\]:)/,
  // Columns.
  /\S(?:\t| {3,}[^\s.,!?]+ {2,}\S)|^[^\s,]+(?:,[^\s,]+){2,}$/,
  // Operators.
  /\S (?:[-+*/!=<>:]?==?|=>|&&|\|\|) \S| \? \S+ : /,
  // A shell command.
  new RegExp(String.raw`^\s*(?:(?:${PROGRAMS}) |(?:[a-z][\w.-]* ){1,2}${OPTION}(?: |$))`),
  // The end of a statement.
  /(?:\s\{|^\s*\}|\);|\w\((?!s\))[^()]{0,30}\)+:?)$/,
];

const PROTECTED_PHRASES = [
  // Inline code.
  /(?<!`)(`{1,3})(?!`)[^\n\r]{1,1000}?(?<!`)\1(?!`)/g,
  // An HTML code element, and any tag.
  /<(code|pre|kbd|samp)\b.{0,2000}?<\/\1>|<\/?[a-z][\w-]*(?:\s[^<>=]{0,200}=[^<>]{0,1000})?\s?\/?>/gis,
  // An image description, a link destination, and a link label. The text of a link is prose.
  /!\[[^[\]]{0,999}\]|\]\([^()\n\r]{0,2000}\)|\[[^[\]\n\r]{0,999}\](?!\(|\[[^\]])/g,
  // A command inside a sentence, with its options and first argument.
  new RegExp(String.raw`(?<![\w-])[\w.-]{1,40}(?: ${OPTION}){1,20}(?![\w'’])(?: \S+)?`, 'g'),
  new RegExp(String.raw`\b(?:(?:${SUBCOMMAND_PROGRAMS}) \S+|${PROGRAMS}) \S+`, 'g'),
];

/** Returns the spans of code, commands, tables and markup. They are unordered and may overlap. */
export function findProtectedSpans(text: string): Span[] {
  const lines = [...text.matchAll(LINE)].filter(([line]) =>
    PROTECTED_LINES.some((pattern) => pattern.test(line.trimEnd())),
  );
  const phrases = PROTECTED_PHRASES.flatMap((pattern) => [...text.matchAll(pattern)]);
  return [...lines, ...phrases].map(({ 0: match, index }) => ({ start: index, end: index + match.length }));
}

/** Returns whether the span is one part of a longer unit: U-turn, a/b, (c), (un)happy. */
export function isCompoundPart(text: string, { start, end }: Span): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 2), start), text.slice(end, end + 2)];
  return (
    /\S[-‐‑/]$|\p{L}\)$/u.test(before) ||
    /^[-‐‑/]\S|^\)\p{L}/u.test(after) ||
    (end - start === 1 && after.startsWith(')'))
  );
}

/** Returns whether the span is alone between quotation marks, so that the word is mentioned and not used. */
export function isQuoted(text: string, { start, end }: Span): boolean {
  return /^["'‘“„«]["'’”“»]$/.test(`${text[start - 1]}${text[end]}`);
}
