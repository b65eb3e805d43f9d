import { join } from 'node:path';
import { globby } from 'globby';

const DOCUMENTS = ['**/*.{md,markdown,mdx,html,htm,xhtml,rst,txt}', '**/{README,CHANGELOG,CONTRIBUTING,NEWS}'];
const EXCLUDED = [
  '**/{.git,node_modules}/**',
  // These `.txt` files are code.
  '**/{CMakeLists,robots,*requirements*,constraints*}.txt',
  '**/requirements/*.txt',
];

/** Returns the sorted paths of the documents under `directory` that Git does not ignore. Symbolic links are not followed. */
export async function findDocuments(directory: string): Promise<string[]> {
  const paths = await globby(DOCUMENTS, {
    cwd: directory,
    ignore: EXCLUDED,
    gitignore: true,
    dot: true,
    caseSensitiveMatch: false,
    expandDirectories: false,
    followSymbolicLinks: false,
  });
  if (paths.length === 0) throw new Error('has no Markdown, HTML, .rst or .txt file that .gitignore allows');
  return paths.sort().map((path) => join(directory, path));
}
