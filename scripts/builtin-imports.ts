import type { Plugin } from 'vite';

const BUILTIN_IMPORT = /^import (?:([\w$]+)(?:, )?)?(\{[^}]*\})? from ("node:[\w/]+");$/gm;

/** An `import` of a Node.js module evaluates its lazy exports, which adds 5 to 10 ms to the command's start-up. */
export function loadBuiltinsLazily(): Plugin {
  return {
    name: 'tuzet:builtin-imports',
    renderChunk: (code) =>
      code.replace(BUILTIN_IMPORT, (_statement, defaultName?: string, names?: string, specifier?: string): string =>
        [defaultName, names?.replaceAll(' as ', ': ')]
          .filter(Boolean)
          .map((pattern) => `const ${pattern} = globalThis.process.getBuiltinModule(${specifier});`)
          .join(' '),
      ),
  };
}
