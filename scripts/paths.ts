import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Where builds go. Set `TUZET_DIST` to keep two builds of one checkout apart. */
export const DIST: string = resolve(process.env.TUZET_DIST ?? 'dist');
export const CLI: string = join(DIST, 'node', 'cli.js');
/** Holds downloaded browsers and the profile of `npm start`. */
export const CACHE: string = join(homedir(), '.cache', 'tuzet');
