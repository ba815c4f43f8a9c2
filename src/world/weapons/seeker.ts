import { relativeBearingDeg, slantRangeM } from '../../core/geometry';
import { EARS } from '../../core/tuning/sound';
import { TORPEDO } from '../../core/tuning/weapons';
import { isWithinBox, type Noisy } from '../bodies';
import type { WorldEvent } from '../events';
import { amplitudeToDb, listenerOn, noiseExcessDb } from '../ocean/acoustics';
import type { Torpedo, World } from '../state';

const STEAL_DB = amplitudeToDb(TORPEDO.stealRatio);

function isInCone(torpedo: Torpedo, noise: Noisy): boolean {
  return (
    isWithinBox(torpedo, noise, torpedo.seekerRangeM) &&
    slantRangeM(torpedo, noise) <= torpedo.seekerRangeM &&
    Math.abs(relativeBearingDeg(torpedo, noise)) <= TORPEDO.seekerConeDeg
  );
}

function loudestInCone(world: World, torpedo: Torpedo, hulls: readonly Noisy[]): Noisy | null {
  const listener = listenerOn(world.ocean, torpedo, torpedo.noiseDb, EARS.seeker);
  let loudest: Noisy | null = null;
  let loudestDb = -Infinity;
  for (const noises of [hulls, world.decoys]) {
    for (const noise of noises) {
      if (!isInCone(torpedo, noise)) continue;
      const excessDb = noiseExcessDb(world.ocean, listener, noise, noise.noiseDb);
      const favouredDb = noise.id === torpedo.lockId ? excessDb + STEAL_DB : excessDb;
      if (excessDb < 0 || favouredDb <= loudestDb) continue;
      loudest = noise;
      loudestDb = favouredDb;
    }
  }
  return loudest;
}

/** Running, acquiring, homing. Returns what the fish is homing on: one of the hulls, or a decoy. */
export function seek(
  world: World,
  torpedo: Torpedo,
  hulls: readonly Noisy[],
  events: WorldEvent[],
): Noisy | null {
  if (torpedo.runM < torpedo.armingM) return null;
  const quarry = torpedo.phase === 'running' ? null : loudestInCone(world, torpedo, hulls);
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
