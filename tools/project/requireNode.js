// Stops the npm scripts and the installed command on a Node that is too old for them.
// This file is plain JavaScript with no packages to import, because it runs on a fresh clone.
import { readFileSync } from 'node:fs';
import process from 'node:process';
import { URL } from 'node:url';

const { engines } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url)));
const [lowest] = /\d+\.\d+\.\d+/.exec(engines.node);
const { node: running } = process.versions;

if (running.localeCompare(lowest, 'en', { numeric: true }) < 0) {
  process.stderr.write(
    `error: Flaming Datum needs Node.js ${lowest} or later, and this is ${running}. ` +
      'Get a newer one from https://nodejs.org.\n',
  );
  process.exit(1);
}
