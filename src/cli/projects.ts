// Finds the project file that applies to a directory, and combines it with the command's options.
import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { wordSet } from '../dictionary/index.ts';
import type { CheckOptions } from '../engine/types.ts';
import type { CommandContext } from './common-options.ts';
import { wrapFileError } from './errors.ts';

const PROJECT_FILE_NAME = 'tuzet.json';

export interface Project {
  options: CheckOptions;
  isIgnored(path: string): boolean;
}

async function loadProject(path: string, context: CommandContext, hasLanguageFlag: boolean): Promise<Project> {
  const { readProjectFile } = await import('./project-file.ts');
  try {
    const { words, languages, isIgnored } = await readProjectFile(path);
    const options = { ...context.options, dictionary: wordSet([...context.words, ...words]) };
    if (hasLanguageFlag) return { options, isIgnored };
    for (const language of languages) await context.checker.check('', { language });
    if (languages.length === 1) return { options: { ...options, language: languages[0] }, isIgnored };
    const variety = languages.find((language) => language.includes('-'));
    if (variety) throw new Error(`languages: the spelling standard "${variety}" must be the only entry`);
    return { options: { ...options, preferredLanguages: languages }, isIgnored };
  } catch (error) {
    throw wrapFileError(relative('.', path), error);
  }
}

/** Returns a function that gives the project of the nearest `tuzet.json` in or above a directory. */
export function createProjectFinder(
  context: CommandContext,
  hasLanguageFlag: boolean,
): (directory: string) => Promise<Project> {
  const projects = new Map<string, Promise<Project>>();
  const findProject = (directory: string): Promise<Project> =>
    projects.getOrInsertComputed(directory, async () => {
      const path = join(directory, PROJECT_FILE_NAME);
      if (existsSync(path)) return loadProject(path, context, hasLanguageFlag);
      const parent = dirname(directory);
      return parent === directory ? { options: context.options, isIgnored: () => false } : findProject(parent);
    });
  return (directory) => findProject(resolve(directory));
}
