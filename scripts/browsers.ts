// Finds, installs and launches the browsers that `npm start` and the tests drive.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import {
  Browser as Download,
  detectBrowserPlatform,
  getInstalledBrowsers,
  install,
  resolveBuildId,
} from '@puppeteer/browsers';
import puppeteer, { type Browser, type LaunchOptions } from 'puppeteer-core';
import type { BrowserName } from './manifest.ts';
import { CACHE } from './paths.ts';

const SOURCES = {
  chrome: {
    setting: 'TUZET_CHROME',
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    paths: [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
    debianPackage: 'chromium',
    download: Download.CHROME,
  },
  firefox: {
    setting: 'TUZET_FIREFOX',
    commands: ['firefox-esr', 'firefox'],
    paths: ['/Applications/Firefox.app/Contents/MacOS/firefox', 'C:\\Program Files\\Mozilla Firefox\\firefox.exe'],
    debianPackage: 'firefox-esr',
    download: Download.FIREFOX,
  },
};

const isRoot = process.getuid?.() === 0;

async function findBrowser(name: BrowserName): Promise<string | undefined> {
  const { setting, commands, paths, download } = SOURCES[name];
  const directories = process.env.PATH?.split(delimiter) ?? [];
  const onPath = commands.flatMap((command) => directories.map((directory) => join(directory, command)));
  const downloaded = (await getInstalledBrowsers({ cacheDir: CACHE })).find(({ browser }) => browser === download);
  return process.env[setting] ?? [...onPath, ...paths].find(existsSync) ?? downloaded?.executablePath;
}

async function installBrowser(name: BrowserName): Promise<void> {
  const { debianPackage, download } = SOURCES[name];
  const platform = detectBrowserPlatform();
  if (isRoot && existsSync('/etc/debian_version')) {
    console.log(`Installing Debian's ${debianPackage} package…`);
    const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const;
    execFileSync('apt-get', ['update', '-qq'], options);
    execFileSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', debianPackage], options);
  } else if (platform) {
    console.log(`Downloading ${name} into ${CACHE}…`);
    const buildId = await resolveBuildId(download, platform, 'stable');
    await install({ browser: download, buildId, cacheDir: CACHE });
  }
}

/** The browser's executable, installed first if the machine has none. */
export async function obtainBrowser(name: BrowserName): Promise<string> {
  const advice = `Install ${SOURCES[name].debianPackage}, or set ${SOURCES[name].setting} to its path.`;
  if (!(await findBrowser(name))) {
    await installBrowser(name).catch((cause: unknown) => {
      throw new Error(`Could not install ${name}. ${advice}`, { cause });
    });
  }
  const path = await findBrowser(name);
  if (!path) throw new Error(`Found no ${name}. ${advice}`);
  return path;
}

/** Starts a browser that can take an unpacked extension through `installExtension`. */
export async function launchBrowser(name: BrowserName, options: LaunchOptions): Promise<Browser> {
  const common = { ...options, browser: name, executablePath: options.executablePath ?? (await obtainBrowser(name)) };
  if (name === 'firefox') return puppeteer.launch(common);
  // Chromium refuses to start as root with its sandbox.
  const args = [...(options.args ?? []), '--disable-component-update', ...(isRoot ? ['--no-sandbox'] : [])];
  return puppeteer.launch({ ...common, args, pipe: true, enableExtensions: true });
}
