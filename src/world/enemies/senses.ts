import {
  listenerOn,
  noiseExcessDb,
  pingExcessDb,
  shockExcessDb,
  type Listener,
} from '../../core/acoustics/sonarEquation';
import { horizontalRangeM, relativeBearingDeg, trueBearingDeg } from '../../core/geometry';
import { HUNTER, MERCHANT } from '../../core/tuning/enemies';
import { SOUNDER } from '../../core/tuning/seabed';
import { ACTIVE, EARS, SOURCE_DB, type Ears } from '../../core/tuning/sound';
import { pointOf } from '../bodies';
import { nowS } from '../clock';
import type { WorldEvent } from '../events';
import type { HunterMind, Ship } from '../ships/ship';
import { BOAT_ID, type Bang, type World } from '../state';
import type { HeardExplosion, InboundTorpedo, Perception } from './briefing';
import { fixOn, noteClues, type Clue } from './clues';
import { lookForBoat, plotBack, seesTrack } from './lookouts';
import type { Silence } from './reasoning/groupHunt';
import { listenForBoat, pingForBoat } from './sonar';

function earsOf({ shipClass }: Ship): Ears {
  return shipClass === 'escort' || shipClass === 'submarine' ? EARS[shipClass] : EARS.merchant;
}

const isExplosion = ({ what }: Bang): boolean => what === 'hit' || what === 'explosion';

function hears(world: World, ship: Ship, listener: Listener, bang: Bang): boolean {
  const { ocean } = world;
  if (bang.what === 'ping') return pingExcessDb(ocean, listener, bang, ACTIVE.boatPingDb) > 0;
  if (bang.what === 'sounding') {
    const sounderDb = ACTIVE.boatPingDb - SOUNDER.belowPingDb;
    return ship.mind.role === 'hunter' && pingExcessDb(ocean, listener, bang, sounderDb) > 0;
  }
  if (bang.what !== 'launch') return shockExcessDb(ocean, listener, bang, SOURCE_DB.explosion) > 0;
  return ship.mind.role === 'hunter' && noiseExcessDb(ocean, listener, bang, SOURCE_DB.launch) > 0;
}

function clueFromBang(world: World, ship: Ship, bang: Bang): Clue | null {
  if (bang.what !== 'ping' && bang.what !== 'sounding' && bang.what !== 'launch') return null;
  const fix = fixOn(world, ship, { ...bang, id: BOAT_ID }, bang.what === 'ping' ? 'ping' : 'noise');
  return { fix, sourceId: BOAT_ID, giveaway: { by: bang.what } };
}

/** A ship that blows up in the convoy is seen, and her place is known; another is only heard. */
function placeExplosion(world: World, ship: Ship, bang: Bang): HeardExplosion {
  const rangeM = horizontalRangeM(ship, bang);
  const scatters = bang.what === 'hit' && rangeM < MERCHANT.scatterWithinM;
  const seen = scatters && ship.depthM === 0;
  const at = seen ? bang : fixOn(world, ship, { ...bang, id: BOAT_ID }, 'noise');
  return { at: pointOf(at), scatters };
}

function findInbound(
  world: World,
  ship: Ship,
  mind: HunterMind,
  listener: Listener,
): InboundTorpedo | null {
  const torpedo = world.torpedoes.find(
    (fish) =>
      fish.firerId === BOAT_ID &&
      !mind.evadedIds.includes(fish.id) &&
      Math.abs(relativeBearingDeg(fish, ship)) < HUNTER.inboundDeg &&
      (noiseExcessDb(world.ocean, listener, fish, fish.noiseDb) > 0 ||
        seesTrack(world, ship, fish)),
  );
  if (torpedo === undefined) return null;
  const firedFrom = plotBack(world, ship, torpedo);
  return { id: torpedo.id, bearingDeg: trueBearingDeg(ship, torpedo), firedFrom };
}

/** A merchant reports a track once, and not again for as long as she holds that contact. */
function clueFromTrack(world: World, ship: Ship): Clue | null {
  if (ship.watch.heldAtS !== null) return null;
  const torpedo = world.torpedoes.find(
    (fish) => fish.firerId === BOAT_ID && seesTrack(world, ship, fish),
  );
  if (torpedo === undefined) return null;
  const fix = plotBack(world, ship, torpedo);
  return { fix, sourceId: BOAT_ID, giveaway: { by: 'torpedo-track' } };
}

const NO_SONAR = { clue: null, silence: null };

function workSonar(
  world: World,
  ship: Ship,
  mind: HunterMind,
  listener: Listener,
  events: WorldEvent[],
): { clue: Clue | null; silence: Silence | null } {
  if (nowS(world) < ship.watch.deafUntilS) return NO_SONAR;
  const answer =
    ship.shipClass === 'escort' ? pingForBoat(world, ship, mind, listener, events) : null;
  if (answer && 'fix' in answer) return { clue: answer, silence: null };
  const clue = listenForBoat(world, ship, listener);
  // A noise that she is still trying to call is no silence.
  return { clue, silence: ship.watch.heardS === 0 ? answer : null };
}

function deafen(world: World, ship: Ship, bang: Bang): void {
  if (bang.what !== 'depth-charge' || horizontalRangeM(ship, bang) > HUNTER.deafenedWithinM) return;
  ship.watch.deafUntilS = nowS(world) + HUNTER.deafenedS;
}

/** The only door between the truth and an enemy captain. Each ship comes through once a second. */
export function perceive(world: World, ship: Ship, events: WorldEvent[]): Perception {
  const { mind } = ship;
  const listener = listenerOn(world.ocean, ship, ship.noiseDb, earsOf(ship));
  const bangs = world.bangs.filter(
    (bang) => bang.tick < world.tick && hears(world, ship, listener, bang),
  );
  for (const bang of bangs) deafen(world, ship, bang);

  const sonar = mind.role === 'hunter' ? workSonar(world, ship, mind, listener, events) : NO_SONAR;
  const clues = [
    ...bangs.map((bang) => clueFromBang(world, ship, bang)),
    ship.depthM === 0 ? lookForBoat(world, ship) : null,
    mind.role === 'hunter' ? sonar.clue : clueFromTrack(world, ship),
  ].filter((clue) => clue !== null);
  noteClues(world, ship, clues, events);

  const explosion = bangs.find(isExplosion);
  return {
    clues: clues.map((clue) => clue.fix),
    silence: sonar.silence,
    explosion: explosion === undefined ? null : placeExplosion(world, ship, explosion),
    torpedo: mind.role === 'hunter' ? findInbound(world, ship, mind, listener) : null,
  };
}
