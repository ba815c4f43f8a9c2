import { amplitudeToDb, listenerOn, noiseExcessDb } from '../../core/acoustics/sonarEquation';
import { pointAt, relativeBearingDeg, slantRangeM } from '../../core/geometry';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { areScrewsStill, seekerReachM, towedDecoyId } from '../../core/torpedoes';
import { EARS } from '../../core/tuning/sound';
import { SEEKER, TORPEDO, TOWED_DECOY } from '../../core/tuning/weapons';
import { boatAsNoise } from '../boat/noise';
import { isWithinBox, type Noisy } from '../bodies';
import { nowS } from '../clock';
import type { WorldEvent } from '../events';
import type { Ship } from '../ships/ship';
import { BOAT_ID, type Torpedo, type World } from '../state';

const STEAL_DB = amplitudeToDb(TORPEDO.stealRatio);

/** What a seeker would hear of a ship: her screws, if they turn. */
function screwsOf(ship: Ship): Noisy[] {
  if (areScrewsStill(ship.speedMps, ship.damage?.engineShare)) return [];
  const { id, depthM, headingDeg, speedMps, depthRateMps, sound, noiseDb } = ship;
  const asternM = SEEKER.screwsShare * SHIP_CLASSES[ship.shipClass].lengthM;
  const place = pointAt(ship, headingDeg, -asternM);
  return [{ id, ...place, depthM, headingDeg, speedMps, depthRateMps, sound, noiseDb }];
}

/** A towed noisemaker drowns her screws. */
function noisesOf(world: World, ship: Ship): Noisy[] {
  const { mind } = ship;
  const isStreamed = mind.role === 'hunter' && (mind.towsFromS ?? Infinity) <= nowS(world);
  if (!isStreamed || ship.sunkAtS !== null) return screwsOf(ship);
  return screwsOf(ship).map((screws) => ({
    ...screws,
    ...pointAt(ship, ship.headingDeg, -TOWED_DECOY.asternM),
    id: towedDecoyId(ship.id),
    sound: 'noisemaker',
    noiseDb: screws.noiseDb + TOWED_DECOY.louderDb,
  }));
}

function isInCone(world: World, torpedo: Torpedo, noise: Noisy): boolean {
  if (!isWithinBox(torpedo, noise, torpedo.seekerRangeM)) return false;
  const reachM = seekerReachM(torpedo.seekerRangeM, noise.depthM, world.ocean.weather.seaState);
  return (
    slantRangeM(torpedo, noise) <= reachM &&
    Math.abs(relativeBearingDeg(torpedo, noise)) <= TORPEDO.seekerConeDeg
  );
}

function loudestInCone(world: World, torpedo: Torpedo, quarry: readonly Noisy[]): Noisy | null {
  const listener = listenerOn(world.ocean, torpedo, torpedo.noiseDb, EARS.seeker);
  let loudest: Noisy | null = null;
  let loudestDb = -Infinity;
  for (const noise of [...quarry, ...world.decoys]) {
    if (!isInCone(world, torpedo, noise)) continue;
    const excessDb = noiseExcessDb(world.ocean, listener, noise, noise.noiseDb);
    const favouredDb = noise.id === torpedo.lockId ? excessDb + STEAL_DB : excessDb;
    if (excessDb < 0 || favouredDb <= loudestDb) continue;
    loudest = noise;
    loudestDb = favouredDb;
  }
  return loudest;
}

function enemyNoises(world: World, torpedo: Torpedo): Noisy[] {
  if (torpedo.firerId !== BOAT_ID) return [boatAsNoise(world.boat)];
  const reachM = torpedo.seekerRangeM + TOWED_DECOY.asternM;
  return world.ships
    .filter((ship) => isWithinBox(torpedo, ship, reachM))
    .flatMap((ship) => noisesOf(world, ship));
}

/** Running, acquiring, homing. Returns what the fish is homing on: a ship's screws, or a decoy. */
export function seek(world: World, torpedo: Torpedo, events: WorldEvent[]): Noisy | null {
  if (torpedo.runM < torpedo.armingM) return null;
  const isListening = torpedo.phase !== 'running' && torpedo.seekerRangeM > 0;
  const quarry = isListening ? loudestInCone(world, torpedo, enemyNoises(world, torpedo)) : null;
  const phase = quarry === null ? 'acquiring' : 'homing';
  const lockId = quarry?.id ?? null;
  if (phase !== torpedo.phase || lockId !== torpedo.lockId) {
    torpedo.phase = phase;
    torpedo.lockId = lockId;
    events.push({ kind: 'torpedo-phase', torpedoId: torpedo.id, phase, lockId });
  }
  if (quarry !== null) torpedo.steersForAim = false;
  if (quarry?.sound === 'noisemaker') torpedo.decoyed = true;
  return quarry;
}
