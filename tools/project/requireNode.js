// Stops the npm scripts and the installed command on a Node that is too old for them, and warns of
// a later one that the packages leave out.
// This file is plain JavaScript with no packages to import, because it runs on a fresh clone.
import { readFileSync } from 'node:fs';
import process from 'node:process';
import { URL } from 'node:url';

const { engines } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url)));
const { node: running } = process.versions;

/** Each is `^A.B.C` or `>=A`, and the lowest comes first. */
const ranges = engines.node.split('||').map((range) => ({
  from: /[\d.]+/.exec(range)[0],
  isOpenEnded: range.includes('>='),
}));
const isAtLeast = (version) => running.localeCompare(version, 'en', { numeric: true }) >= 0;
const isWithin = ({ from, isOpenEnded }) =>
  isAtLeast(from) && (isOpenEnded || parseInt(from) === parseInt(running));

if (!ranges.some(isWithin)) {
  const next = ranges.find(({ from }) => !isAtLeast(from));
  const advice = `${next.from} or later, and this is ${running}. Get it from https://nodejs.org.\n`;
  if (next === ranges[0]) {
    process.stderr.write(`error: Flaming Datum needs Node.js ${advice}`);
    process.exit(1);
  }
  process.stderr.write(`warning: Flaming Datum may fail unless on Node.js ${advice}`);
}
