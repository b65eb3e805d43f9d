// `npm run release`: lints the built Firefox extension and zips both builds for the stores.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync } from 'fflate';
import webExt from 'web-ext';
import packageJson from '../package.json' with { type: 'json' };
import { DIST } from './paths.ts';

/** A zip stores local time, so this gives the same bytes in every time zone. */
const ENTRY_TIME = new Date(2000, 0, 1, 12);

/** Returns a zip that depends only on the names and contents of the files in `directory`. */
function zipDirectory(directory: string): Uint8Array {
  const names = readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(directory, name)).isFile())
    .map((name) => name.replaceAll(sep, '/'))
    .sort();
  return zipSync(Object.fromEntries(names.map((name) => [name, readFileSync(join(directory, name))])), {
    mtime: ENTRY_TIME,
  });
}

const { errors } = await webExt.cmd.lint({ sourceDir: join(DIST, 'firefox') }, { shouldExitProgram: false });
if (errors.length > 0) throw new Error(`web-ext lint: ${errors.map(({ message }) => message).join('; ')}`);

mkdirSync(join(DIST, 'release'), { recursive: true });
for (const browser of ['chrome', 'firefox']) {
  const path = join(DIST, 'release', `tuzet-${packageJson.version}-${browser}.zip`);
  writeFileSync(path, zipDirectory(join(DIST, browser)));
  console.log(path);
}
