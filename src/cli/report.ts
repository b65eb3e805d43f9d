// Formats diagnostics for a terminal, an editor, a program or GitHub.
import { styleText } from 'node:util';
import type { Diagnostic, ReportedIssue } from './diagnostics.ts';

const EXCERPT_RADIUS = 40;

const KIND_NAMES: Record<ReportedIssue['kind'], string> = {
  'non-word': 'misspelt',
  'real-word': 'wrong word here',
  spacing: 'spacing',
  letters: 'wrong letters',
  layout: 'wrong keyboard layout',
  script: 'other script',
  case: 'capitals',
  grammar: 'grammar',
  unknown: 'unknown word',
  unchecked: 'not checked: language not recognised',
};

function applyStyle(style: Parameters<typeof styleText>[0], text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

/** Keeps escape sequences in the input from reaching the terminal. */
function replaceControlCharacters(text: string): string {
  return text.toWellFormed().replace(/\p{Cc}/gu, ' ');
}

function formatExcerpt(text: string, { start, end }: ReportedIssue): string {
  const before = text.slice(Math.max(0, start - EXCERPT_RADIUS), start);
  const after = text.slice(end, end + EXCERPT_RADIUS);
  const prefix = start > EXCERPT_RADIUS ? `…${before.replace(/^\S*/, '')}` : before.trimStart();
  const suffix = end + EXCERPT_RADIUS < text.length ? `${after.slice(0, after.lastIndexOf(' ') + 1)}…` : after;
  const typed = applyStyle(['red', 'underline'], replaceControlCharacters(text.slice(start, end)));
  return replaceControlCharacters(prefix) + typed + replaceControlCharacters(suffix);
}

function formatLocation({ file, line, column }: Diagnostic): string {
  return replaceControlCharacters(`${file}:${line}:${column}`);
}

function formatMessage(
  { issue, blockText }: Diagnostic,
  style: typeof applyStyle,
  label: string = KIND_NAMES[issue.kind],
): string {
  const text = blockText.slice(issue.start, issue.end);
  const isTruncated = issue.kind === 'unchecked' && text.length > EXCERPT_RADIUS;
  const typed = replaceControlCharacters(isTruncated ? `${text.slice(0, EXCERPT_RADIUS)}…` : text);
  const [best, ...others] = issue.suggestions.map(replaceControlCharacters);
  const suggestions = best === undefined ? '' : ` → ${[style(['green', 'bold'], best), ...others].join(', ')}`;
  return `${style('red', typed)}${suggestions} ${style('dim', `(${label})`)}`;
}

const omitStyle: typeof applyStyle = (_style, text) => text;

/** Returns one line that editors and `grep` can parse. A terminal also gets an excerpt. */
function formatText(diagnostic: Diagnostic): string {
  const { blockText, issue } = diagnostic;
  const summary = `${applyStyle('dim', `${formatLocation(diagnostic)}:`)} ${formatMessage(diagnostic, applyStyle)}\n`;
  return process.stdout.isTTY && issue.kind !== 'unchecked'
    ? `${summary}    ${formatExcerpt(blockText, issue)}\n`
    : summary;
}

/** Returns a GitHub Actions workflow command, which annotates the file. */
function formatGithub(diagnostic: Diagnostic): string {
  const { file, line, column, endLine, endColumn, isError } = diagnostic;
  // `endColumn` is inclusive here, and columns are allowed only within one line.
  const range = line === endLine ? `col=${column},endColumn=${endColumn - 1}` : `endLine=${endLine}`;
  const properties = `file=${file.replace(/[%\r\n:,]/g, encodeURIComponent)},line=${line},${range},title=Tuzet`;
  return `::${isError ? 'error' : 'warning'} ${properties}::${formatMessage(diagnostic, omitStyle).replaceAll('%', '%25')}\n`;
}

function formatJson({ file, line, column, endLine, endColumn, blockText, issue }: Diagnostic, index: number): string {
  const { start, end, ...details } = issue;
  const entry = { file, line, column, endLine, endColumn, text: blockText.slice(start, end), ...details };
  return `${index > 0 ? ',' : '['}\n${JSON.stringify(entry)}`;
}

/** Returns the line that reports an applied fix. */
export function formatFix(diagnostic: Diagnostic): string {
  const issue = { ...diagnostic.issue, suggestions: diagnostic.issue.suggestions.slice(0, 1) };
  return `${formatLocation(diagnostic)}: ${formatMessage({ ...diagnostic, issue }, omitStyle, 'fixed')}\n`;
}

interface Formatter {
  /** `index` counts the diagnostics of all files. */
  formatDiagnostic(diagnostic: Diagnostic, index: number): string;
  formatEnd?(diagnosticCount: number): string;
}

export const FORMATTERS: Record<string, Formatter> = {
  text: { formatDiagnostic: formatText },
  json: { formatDiagnostic: formatJson, formatEnd: (count) => (count > 0 ? '\n]\n' : '[]\n') },
  github: { formatDiagnostic: formatGithub },
};
