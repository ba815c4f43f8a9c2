import { fstatSync, type BigIntStats } from 'node:fs';
import { access, constants, readlink, realpath, stat } from 'node:fs/promises';
import path from 'node:path';

/** What an output's name leads to, and so how it must be written. */
export type Destination = { identity: string | null } & (
  | { kind: 'standard-output' }
  /** A pipe, a device, or a file that has other names or whose folder is closed to us. */
  | { kind: 'in-place'; isFile: boolean }
  /** At the end of any links. `mode` is that of the file which is there already. */
  | { kind: 'replaced'; realPath: string; mode?: number }
);

/** Two names of one file have one identity. A device has none, since it holds nothing to lose. */
export function identityOf(stats: BigIntStats): string | null {
  return stats.isCharacterDevice() ? null : `${stats.dev}:${stats.ino}`;
}

/** Where a file that does not exist yet would be made, following any link that waits for it. */
async function futurePath(file: string): Promise<string> {
  const folder = await realpath(path.dirname(file)).catch(() => {
    throw new Error(`there is no folder '${path.dirname(file)}'.`);
  });
  const target = await readlink(file).catch(() => null);
  if (target === null) return path.join(folder, path.basename(file));
  return futurePath(path.resolve(folder, target));
}

async function newDestination(file: string): Promise<Destination> {
  if (file === '' || file.endsWith('/') || file.endsWith(path.sep)) {
    throw new Error('it is not the name of a file.');
  }
  const realPath = await futurePath(file);
  await access(path.dirname(realPath), constants.W_OK);
  // The usual disks of Windows and macOS take no notice of capitals.
  const identity = process.platform === 'linux' ? realPath : realPath.toLowerCase();
  return { kind: 'replaced', identity, realPath };
}

async function existingDestination(file: string, stats: BigIntStats): Promise<Destination> {
  if (stats.isDirectory()) throw new Error('it is a folder.');
  const identity = identityOf(stats);
  if (identity !== null && identity === identityOf(fstatSync(1, { bigint: true }))) {
    return { kind: 'standard-output', identity };
  }
  await access(file, constants.W_OK);
  const inPlace = { kind: 'in-place', identity, isFile: stats.isFile() } as const;
  if (!stats.isFile() || stats.nlink !== 1n) return inPlace;

  const realPath = await realpath(file);
  return access(path.dirname(realPath), constants.W_OK).then(
    () => ({ kind: 'replaced', identity, realPath, mode: Number(stats.mode) }),
    () => inPlace,
  );
}

/** Throws if nothing can be written under that name. */
export function destinationOf(file: string): Promise<Destination> {
  return stat(file, { bigint: true }).then(
    (stats) => existingDestination(file, stats),
    (error: NodeJS.ErrnoException) =>
      error.code === 'ENOENT' ? newDestination(file) : Promise.reject(error),
  );
}
