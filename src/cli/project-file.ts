// Reads `tuzet.json`.
import { dirname, relative } from 'node:path';
import ignore from 'ignore';
import * as v from 'valibot';
import { MAX_WORD_LIST_BYTES, parseWord } from '../dictionary/index.ts';
import { readText } from './input.ts';

export interface ProjectFile {
  words: string[];
  languages: string[];
  isIgnored(path: string): boolean;
}

const StringList = v.optional(v.array(v.string('expected a string'), 'expected a list of strings'), []);
const ProjectSchema = v.strictObject(
  { words: StringList, languages: StringList, ignore: StringList },
  'expected an object with only "words", "languages" and "ignore"',
);

export async function readProjectFile(path: string): Promise<ProjectFile> {
  const { success, output, issues } = v.safeParse(ProjectSchema, JSON.parse(await readText(path, MAX_WORD_LIST_BYTES)));
  if (!success) throw new Error([v.getDotPath(issues[0]), issues[0].message].filter(Boolean).join(': '));
  const words = output.words.map((entry) => {
    const word = parseWord(entry);
    if (!word) throw new Error(`words: ${JSON.stringify(entry)} is not one word`);
    return word;
  });
  const matcher = ignore({ ignorecase: false }).add(output.ignore);
  return { words, languages: output.languages, isIgnored: (file) => matcher.ignores(relative(dirname(path), file)) };
}
