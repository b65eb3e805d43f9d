const CONTEXT_LINE_COUNT = 3;

function formatLine(prefix: string, line: string): string {
  return prefix + (line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`);
}

/** As Git does, quotes a name with special characters, and ends one that has a space with a tab. */
function formatFileName(name: string): string {
  return /["\\\p{Cc}]/u.test(name) ? JSON.stringify(name) : name + (name.includes(' ') ? '\t' : '');
}

/** Returns a unified diff of two texts with the same number of lines, in linear time. */
export function formatUnifiedDiff(path: string, before: string, after: string): string {
  const [oldLines, newLines] = [before, after].map((text) => text.split(/(?<=\n)/));
  const hunks: { start: number; end: number }[] = [];
  for (const [index, line] of oldLines.entries()) {
    if (line === newLines[index]) continue;
    const start = Math.max(0, index - CONTEXT_LINE_COUNT);
    const end = Math.min(oldLines.length, index + CONTEXT_LINE_COUNT + 1);
    const last = hunks.at(-1);
    if (last && last.end >= start) last.end = end;
    else hunks.push({ start, end });
  }
  let diff = `--- ${formatFileName(`a/${path}`)}\n+++ ${formatFileName(`b/${path}`)}\n`;
  for (const { start, end } of hunks) {
    diff += `@@ -${start + 1},${end - start} +${start + 1},${end - start} @@\n`;
    for (let index = start; index < end; index++) {
      const [oldLine, newLine] = [oldLines[index], newLines[index]];
      diff += oldLine === newLine ? formatLine(' ', oldLine) : formatLine('-', oldLine) + formatLine('+', newLine);
    }
  }
  return diff;
}
