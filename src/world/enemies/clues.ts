import { horizontalRangeM, type Point, type Position } from '../../core/geometry';
import { HUNTER, PLOTTING, type CLUE_ERRORS } from '../../core/tuning/enemies';
import { nowS, sinceS } from '../clock';
import type { Giveaway, WorldEvent } from '../events';
import { sensorKey, type Sensor } from '../sensors/dice';
import type { Ship } from '../ships/ship';
import { BOAT_ID, type World } from '../state';
import type { Lead } from './fix';
import { estimate } from './plotting';

type ClueKind = keyof typeof CLUE_ERRORS;

const SENSOR_OF: Readonly<Record<ClueKind, Sensor>> = {
  echo: 'echo',
  faintEcho: 'echo',
  sighting: 'lookout',
  noise: 'passive',
  ping: 'passive',
  track: 'track',
};

/** A clue as the truth knows it: captains get only its fix. */
export interface Clue {
  fix: Lead;
  /** The boat, or the noisemaker that was taken for her. */
  sourceId: number;
  giveaway: Giveaway;
}

/** One ship's estimate of where a thing lies, as seen from a point. */
export function fixOn(
  world: World,
  ship: Ship,
  thing: Position & { id: number },
  kind: ClueKind,
  from: Point = ship,
): Lead {
  const bearing = sensorKey(world, SENSOR_OF[kind], ship.id, thing.id);
  const spell = { seed: world.seed, tick: -Math.ceil(nowS(world) / PLOTTING.misjudgedForS) };
  const isMisjudged = kind === 'noise' || kind === 'ping' || kind === 'faintEcho';
  const judgement = isMisjudged ? sensorKey(spell, SENSOR_OF[kind], ship.id, thing.id) : bearing;
  return estimate(from, thing, kind, { bearing, judgement }, nowS(world));
}

function noteClue(world: World, ship: Ship, clue: Clue, events: WorldEvent[]): void {
  const { watch, id: byId } = ship;
  watch.clueAtS = nowS(world);
  if (clue.sourceId === BOAT_ID) {
    const rangeM = horizontalRangeM(ship, world.boat);
    if (watch.heldAtS === null)
      events.push({ kind: 'detected', byId, rangeM, giveaway: clue.giveaway });
    watch.heldAtS = nowS(world);
  } else {
    const isNew = sinceS(world, watch.deceivedAtS) > HUNTER.holdsS;
    if (isNew) events.push({ kind: 'deceived', byId, decoyId: clue.sourceId });
    watch.deceivedAtS = nowS(world);
  }
}

/** Tells the replay when a ship gains or loses contact, and whether it is a true one. */
export function noteClues(
  world: World,
  ship: Ship,
  clues: readonly Clue[],
  events: WorldEvent[],
): void {
  const { watch } = ship;
  for (const clue of clues) noteClue(world, ship, clue, events);
  if (watch.heldAtS === null || sinceS(world, watch.heldAtS) <= HUNTER.holdsS) return;
  watch.heldAtS = null;
  events.push({ kind: 'contact-lost', byId: ship.id });
}
