// Compiles the AssemblyScript kernel into a TypeScript module, so that every bundle holds it without file access.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import asc from 'assemblyscript/asc';

const DIRECTORY = join(import.meta.dirname, '../src/engine/language-model/neural');
const OPTIONS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--importMemory', '--noExportMemory', '--noAssert'];

const { error } = await asc.main(['assembly/kernel.ts', '--baseDir', DIRECTORY, '-o', 'kernel.wasm', ...OPTIONS], {
  stderr: process.stderr,
  writeFile(_name: string, bytes: Uint8Array | string): void {
    const source = `export const KERNEL_BYTES: Uint8Array<ArrayBuffer> = new Uint8Array([${bytes}]);\n`;
    writeFileSync(join(DIRECTORY, 'kernel-bytes.generated.ts'), source);
  },
});
if (error) throw error;
