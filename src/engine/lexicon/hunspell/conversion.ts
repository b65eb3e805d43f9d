/** Returns a function that applies an `ICONV` or `OCONV` table, longest match first. `_` anchors a pattern. */
export function createConverter(table: readonly [from: string, to: string][]): (text: string) => string {
  if (table.length === 0) return (text: string): string => text;
  const replacements = new Map(table.map(([from, to]) => [from, to.replaceAll('_', ' ')]));
  const firstUnits = new Set(table.map(([from]) => from.replace(/^_(?=.)/, '')[0]));
  const maxLength = table.reduce((length, [from]) => Math.max(length, from.length), 0);

  function findReplacement(text: string, start: number, end: number): string | undefined {
    const [head, tail, match] = [start === 0 ? '_' : '', end === text.length ? '_' : '', text.slice(start, end)];
    const key = [head + match + tail, head + match, match + tail, match].find((other) => replacements.has(other));
    return key && replacements.get(key);
  }

  return (text: string): string => {
    let result = '';
    for (let start = 0; start < text.length;) {
      let end = firstUnits.has(text[start]) ? Math.min(text.length, start + maxLength) : start;
      while (end > start && findReplacement(text, start, end) === undefined) end--;
      result += end > start ? findReplacement(text, start, end) : text[start];
      start = Math.max(end, start + 1);
    }
    return result;
  };
}

export function removeCharacters(text: string, characters: string): string {
  let result = text;
  for (const character of characters) result = result.replaceAll(character, '');
  return result;
}
