import { randomUUID } from 'node:crypto';
import { chmodSync, chownSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Throws unless `path` is new or a file with `extension`, so that a mistyped `--out` fails early and destroys nothing. */
export function assertReplaceable(path: string, extension: string): void {
  statSync(dirname(path));
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new Error(`${path}: is a directory; --out takes a ${extension} file`);
  if (existing && !path.endsWith(extension))
    throw new Error(`${path}: exists, and only a ${extension} file is replaced`);
}

/** A failed write leaves any existing file unchanged. A replaced file keeps its mode, and a symbolic link its target. */
export function writeFileAtomically(path: string, bytes: Uint8Array): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  const targetPath = existing ? realpathSync(path) : path;
  const temporaryPath = join(dirname(targetPath), `.tuzet-${randomUUID()}.part`);
  try {
    writeFileSync(temporaryPath, bytes, { flag: 'wx', flush: true, mode: existing?.mode });
    // Only root can give a file to another user.
    if (existing && process.getuid?.() === 0) chownSync(temporaryPath, existing.uid, existing.gid);
    if (existing) chmodSync(temporaryPath, existing.mode);
    renameSync(temporaryPath, targetPath);
  } finally {
    rmSync(temporaryPath, { force: true });
  }
}
