// Hunspell dictionaries for tests: published ones, and a small one that compiles at once.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { strToU8, zipSync } from 'fflate';

export function getPublishedPath(code: string, extension: 'aff' | 'dic'): string {
  return fileURLToPath(new URL(`index.${extension}`, import.meta.resolve(`dictionary-${code}`)));
}

export function readPublished(code: string) {
  return {
    baseName: code,
    affixes: readFileSync(getPublishedPath(code, 'aff')),
    stems: readFileSync(getPublishedPath(code, 'dic')),
  };
}

export function formatStems(entries: string): string {
  const lines = entries.trim().split(/\s+/);
  return `${[lines.length, ...lines].join('\n')}\n`;
}

export const SMALL = {
  affixes: 'SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n',
  stems: formatStems('el la los las de en un una y es muy casa/S niño/S ventana/S grande/S pequeña/S Madrid'),
};

export function createArchive(files: Record<string, string | Uint8Array>): Uint8Array {
  const entries = Object.entries(files).map(([name, data]) => [name, typeof data === 'string' ? strToU8(data) : data]);
  return zipSync(Object.fromEntries(entries), { level: 1 });
}
