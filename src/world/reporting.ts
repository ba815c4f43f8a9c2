import { pingExcessDb, shockExcessDb } from '../core/acoustics/sonarEquation';
import { horizontalRangeM, type Position } from '../core/geometry';
import { clamp } from '../core/numbers';
import type { Report, Transient } from '../core/reports';
import { ACTIVE, PASSIVE, SOURCE_DB } from '../core/tuning/sound';
import { boatAsListener } from './boat/noise';
import type { EventOf, WorldEvent } from './events';
import { sensorKey } from './sensors/dice';
import { heardBearingDeg } from './sensors/passive';
import { BOAT_ID, type World } from './state';

function bearingOfDeg(world: World, at: Position, sourceId: number): number {
  return heardBearingDeg(world.boat, at, sensorKey(world, 'transient', BOAT_ID, sourceId));
}

function transient(
  world: World,
  sound: Transient,
  at: Position,
  sourceId: number,
  loudness: number,
): Report | null {
  if (loudness <= 0) return null;
  const bearingDeg = bearingOfDeg(world, at, sourceId);
  return { kind: 'transient', sound, bearingDeg, loudness: Math.min(1, loudness) };
}

function loudnessOf(world: World, at: Position, sourceDb: number): number {
  return shockExcessDb(world.ocean, boatAsListener(world), at, sourceDb) / PASSIVE.deafeningDb;
}

/** Sound from nearly overhead meets the layer too steeply to be turned by it. */
function overhead(world: World, at: Position): number {
  return clamp(1 - horizontalRangeM(world.boat, at) / PASSIVE.overheadM, 0, 1);
}

function enemyPing(world: World, { at, byId }: EventOf<'ping'>): Report | null {
  const excessDb = pingExcessDb(world.ocean, boatAsListener(world), at, ACTIVE.escortPingDb);
  if (excessDb < 0) return null;
  return { kind: 'enemy-ping', bearingDeg: bearingOfDeg(world, at, byId), excessDb };
}

function blast(world: World, sound: Transient, at: Position, sourceId: number): Report | null {
  const loudness = Math.max(loudnessOf(world, at, SOURCE_DB.explosion), overhead(world, at) ** 2);
  return transient(world, sound, at, sourceId, loudness);
}

const silence = (): null => null;

type Reporter<Kind extends WorldEvent['kind']> = (
  event: EventOf<Kind>,
  world: World,
) => Report | null;

/** What the crew learns of each kind of event. A new kind does not compile until it is here. */
const REPORTERS: { readonly [Kind in WorldEvent['kind']]: Reporter<Kind> } = {
  refused: ({ refusal }) => ({ kind: 'refusal', refusal }),
  aboard: ({ notice }) => ({ kind: 'notice', notice: { ...notice } }),
  damaged: ({ cause, hullLostPercent, systems }) => {
    return { kind: 'damage', cause, hullLostPercent, systems: [...systems] };
  },
  'patrol-over': ({ outcome, reckoning }) => ({
    kind: 'patrol-over',
    outcome: { ...outcome },
    reckoning,
  }),
  ping: (event, world) =>
    event.byId === BOAT_ID
      ? { kind: 'notice', notice: { what: 'pinged' } }
      : enemyPing(world, event),
  echo: ({ echo: { from, bearingDeg, rangeM, ageS, dopplerMps } }) => {
    return { kind: 'echo', from: { ...from }, bearingDeg, rangeM, ageS, dopplerMps };
  },
  reverberation: () => ({ kind: 'reverberation' }),
  'probe-read': ({ readings }) => ({ kind: 'sound-speed', readings }),
  stadimeter: ({ reading }) => ({ kind: 'stadimeter', ...reading }),
  'torpedo-fired': ({ tube, fish, type }) => ({
    kind: 'notice',
    notice: { what: 'fired', tube, fish, type },
  }),
  'enemy-fired': ({ at, torpedoId }, world) =>
    transient(world, 'launch', at, torpedoId, loudnessOf(world, at, SOURCE_DB.launch)),
  'torpedo-hit': ({ at, torpedoId }, world) => blast(world, 'detonation', at, torpedoId),
  'decoy-dropped': ({ byId }) =>
    byId === BOAT_ID ? { kind: 'notice', notice: { what: 'noisemaker-away' } } : null,
  'attack-run': ({ at, byId }, world) =>
    transient(world, 'attack-run', at, byId, overhead(world, at)),
  'pattern-dropped': ({ at, byId }, world) =>
    transient(world, 'splash', at, byId, overhead(world, at)),
  'depth-charge': ({ at, byId }, world) => blast(world, 'depth-charge', at, byId),
  'ship-broke-up': ({ at, shipId }, world) =>
    transient(world, 'breaking-up', at, shipId, loudnessOf(world, at, SOURCE_DB.breakingUp)),
  'ship-groaned': ({ at, shipId, isBulkhead }, world) =>
    isBulkhead
      ? transient(world, 'breaking-up', at, shipId, loudnessOf(world, at, SOURCE_DB.breakingUp))
      : transient(world, 'flooding', at, shipId, loudnessOf(world, at, SOURCE_DB.flooding)),
  'torpedo-dud': ({ at, torpedoId }, world) =>
    transient(world, 'dud', at, torpedoId, loudnessOf(world, at, SOURCE_DB.dud)),
  'torpedo-foiled': ({ at, torpedoId }, world) => blast(world, 'detonation', at, torpedoId),
  'sinking-seen': ({ sinking }) => ({ kind: 'sinking-seen', sinking: { ...sinking } }),
  broadcast: ({ signal }) => ({ kind: 'signal', signal }),
  'ship-sunk': silence,
  'wave-began': silence,
  'wave-over': silence,
  'standing-by': silence,
  front: silence,
  'torpedo-phase': silence,
  'torpedo-missed': silence,
  collision: silence,
  detected: silence,
  deceived: silence,
  'contact-lost': silence,
  'hunter-state': silence,
  'merchant-state': silence,
  'ship-arrived': silence,
  'ship-left': silence,
};

export function reportOf<Kind extends WorldEvent['kind']>(
  event: EventOf<Kind> & { kind: Kind },
  world: World,
): Report | null {
  const reporter: Reporter<Kind> = REPORTERS[event.kind];
  return reporter(event, world);
}
