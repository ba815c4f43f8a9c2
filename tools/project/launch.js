// Runs a TypeScript tool, first installing the dependencies if they are missing or out of date.
// This file is plain JavaScript with no packages to import, because it runs on a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import process from 'node:process';
import { pathToFileURL } from 'node:url';
import './requireNode.js';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

function isInstalled() {
  const locked = Object.entries(readJson('package-lock.json').packages);
  return locked.every(([folder, { version, optional }]) => {
    if (folder === '' || optional) return true;
    const manifest = `${folder}/package.json`;
    return existsSync(manifest) && readJson(manifest).version.includes(version);
  });
}

if (!isInstalled()) {
  process.stderr.write('Installing dependencies…\n');
  // Without scripts, or `prepare` would build before the tool does. The last flags undo what an
  // outer `npm install --global` or `npm pack --dry-run` hands down through the environment.
  const command = 'npm ci --ignore-scripts --no-audit --no-fund --include=dev';
  const local = '--prefix=. --global=false --location=project --dry-run=false';
  const { status } = spawnSync(`${command} ${local}`, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const [tool] = process.argv.splice(2, 1);
(await import('tsx/esm/api')).register();
await import(pathToFileURL(tool).href);
