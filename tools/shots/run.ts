import { mkdirSync } from 'node:fs';
import { withMeteredGame, type MeteredGame } from '../browser/meteredGame';
import { choose } from '../cli/arguments';
import { buildIfStale } from '../project/bundle';
import { craftShots } from './crafts';
import { filmShots } from './film';
import { huntShots } from './hunt';
import { periscopeShots } from './periscope';
import { replayShots } from './replay';
import { roomShots, stationShots } from './room';
import { sonarShots } from './sonar';

const FOLDER = 'docs/pictures';

const GROUPS: Readonly<Record<string, (game: MeteredGame, folder: string) => Promise<void>>> = {
  room: roomShots,
  stations: stationShots,
  sonar: sonarShots,
  periscope: periscopeShots,
  crafts: craftShots,
  replay: replayShots,
  hunt: huntShots,
  film: filmShots,
};

const asked = process.argv.slice(2).map((name) => choose('group', name, GROUPS));
await buildIfStale();
mkdirSync(FOLDER, { recursive: true });
for (const name of asked.length > 0 ? asked : Object.keys(GROUPS)) {
  console.error(`Photographing: ${name}`);
  await withMeteredGame((game) => GROUPS[name](game, FOLDER));
}
console.log(`The pictures are in ${FOLDER}.`);
