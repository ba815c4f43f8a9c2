import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';

/** Names the sources that dist was built from. The command line also dates its models by it. */
const STAMP = 'dist/build-id.txt';

function sourceHash(): string {
  const sources = ['src', 'tools']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
    )
    .filter((file) => statSync(file).isFile());
  const hash = createHash('sha256');
  for (const file of [
    ...sources.sort(),
    'package.json',
    'package-lock.json',
    'webpack.config.ts',
  ]) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Builds dist/web and dist/cli. It talks on standard error, to keep `npm pack`'s output clean. */
export async function build(): Promise<void> {
  console.error('Building the game…');
  const hash = sourceHash();
  rmSync(STAMP, { force: true });
  const { default: webpack } = await import('webpack');
  const { cliConfig, webConfig } = await import('../../webpack.config');
  // Given a callback, webpack closes its compilers, and that is when they store their caches.
  await new Promise<void>((resolve, reject) => {
    webpack([webConfig('production'), cliConfig()], (failure, stats) => {
      if (!stats) return reject(failure);
      if (stats.hasErrors() || stats.hasWarnings())
        console.error(stats.toString('errors-warnings'));
      return stats.hasErrors() ? reject(new Error('The build failed.')) : resolve();
    });
  });
  chmodSync('dist/cli/main.js', 0o755);
  writeFileSync(STAMP, hash);
}

export async function buildIfStale(): Promise<void> {
  if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sourceHash()) await build();
}
