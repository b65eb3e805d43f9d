// Provides the oldest Firefox that the manifest allows, for the browser tests.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { MIN_FIREFOX_VERSION } from './manifest.ts';
import { CACHE } from './paths.ts';

const INSTALL_DIRECTORY = join(CACHE, `firefox-${MIN_FIREFOX_VERSION}`);

export function findOldestFirefox(): string | undefined {
  const path = join(INSTALL_DIRECTORY, 'usr/lib/firefox-esr/firefox-esr');
  return process.env.TUZET_OLDEST_FIREFOX ?? (existsSync(path) ? path : undefined);
}

function findPackageVersion(): string | undefined {
  const versions = execFileSync('apt-cache', ['madison', 'firefox-esr'], { encoding: 'utf8' });
  return new RegExp(`\\| (${MIN_FIREFOX_VERSION}\\.\\S+) \\|`).exec(versions)?.[1];
}

/** Unpacks Debian's package into the cache, beside the installed Firefox, whose libraries it uses. Throws if it cannot. */
export function installOldestFirefox(): void {
  if (!findPackageVersion()) execFileSync('apt-get', ['update', '-qq'], { stdio: 'ignore' });
  const version = findPackageVersion();
  if (!version) throw new Error(`APT offers no firefox-esr ${MIN_FIREFOX_VERSION}`);
  mkdirSync(CACHE, { recursive: true });
  const directory = mkdtempSync(join(CACHE, 'download-'));
  try {
    execFileSync('apt-get', ['download', '-qq', `firefox-esr=${version}`], { cwd: directory, stdio: 'ignore' });
    execFileSync('dpkg-deb', ['--extract', readdirSync(directory)[0], 'root'], { cwd: directory });
    renameSync(join(directory, 'root'), INSTALL_DIRECTORY);
  } finally {
    rmSync(directory, { recursive: true });
  }
}
