import { noiseExcessDb, type Listener } from '../../core/acoustics/sonarEquation';
import { wrapDeg } from '../../core/angles';
import { trueBearingDeg, type Point } from '../../core/geometry';
import { roundToStep } from '../../core/numbers';
import { gaussianAt } from '../../core/random';
import type { ReportOf, Signal, Voice } from '../../core/reports';
import { bladeRateFromSpeedHz, cleanSpectrumDb } from '../../core/spectrum';
import { PROFILER } from '../../core/tuning/signatures';
import { PASSIVE } from '../../core/tuning/sound';
import type { Noisy } from '../bodies';
import type { Ship } from '../ships/ship';
import { screwOf } from '../ships/signature';
import { BOAT_ID, type Decoy, type Torpedo, type World } from '../state';
import { sensorKey } from './dice';
import { offBeamDb } from './narrowband';

/** Flicker never lifts a noise over the threshold from further below it than this. */
const BEYOND_FLICKER_DB = -3 * PASSIVE.flickerDb;

function noisesIn(world: World): readonly (readonly Noisy[])[] {
  return [world.ships, world.torpedoes, world.decoys, world.whales];
}

/** A bearing as the hydrophones give it: in error, and in steps. */
export function heardBearingDeg(from: Point, source: Point, key: number): number {
  const bearingDeg = trueBearingDeg(from, source) + PASSIVE.bearingErrorDeg * gaussianAt(key);
  return wrapDeg(roundToStep(bearingDeg, PASSIVE.bearingStepDeg));
}

export function flickerDb(key: number): number {
  return PASSIVE.flickerDb * gaussianAt(key, 1);
}

function knownAs(noise: Noisy | Torpedo | Decoy): Signal['known'] {
  if (noise.sound === 'whale') return 'whale';
  const isOurFish = 'firerId' in noise && noise.firerId === BOAT_ID;
  return isOurFish || ('ownerId' in noise && noise.ownerId === BOAT_ID) ? 'ours' : undefined;
}

export function listenAllRound(world: World, listener: Listener): ReportOf<'passive'> {
  const signals: Signal[] = [];
  for (const noises of noisesIn(world)) {
    for (const noise of noises) {
      const steadyDb = noiseExcessDb(world.ocean, listener, noise, noise.noiseDb);
      if (steadyDb < BEYOND_FLICKER_DB) continue;
      const key = sensorKey(world, 'passive', BOAT_ID, noise.id);
      const excessDb = steadyDb + flickerDb(key);
      if (excessDb <= 0) continue;
      const [bearingDeg, known] = [heardBearingDeg(listener, noise, key), knownAs(noise)];
      signals.push(known ? { bearingDeg, excessDb, known } : { bearingDeg, excessDb });
    }
  }
  signals.sort((first, second) => first.bearingDeg - second.bearingDeg);
  return { kind: 'passive', signals };
}

function voiceOf(world: World, noise: Noisy | Ship, excessDb: number): Voice {
  const { sound } = noise;
  if (!('shipClass' in noise))
    return { sound, bladeRateHz: bladeRateFromSpeedHz(sound, noise.speedMps), excessDb };
  const { blades, shaftHz, cavitation } = screwOf(world.seed, noise);
  return { sound, bladeRateHz: blades * shaftHz, excessDb, screw: { blades, cavitation } };
}

function voicesUnderDial(world: World, listener: Listener): Voice[] {
  const voices: Voice[] = [];
  for (const noises of noisesIn(world)) {
    for (const noise of noises) {
      const excessDb =
        noiseExcessDb(world.ocean, listener, noise, noise.noiseDb) - offBeamDb(world, noise);
      if (excessDb >= PASSIVE.faintestVoiceDb) voices.push(voiceOf(world, noise, excessDb));
    }
  }
  voices.sort((first, second) => second.excessDb - first.excessDb);
  return voices.slice(0, PASSIVE.mostVoices);
}

export function listenUnderDial(world: World, listener: Listener): ReportOf<'spectrum'> {
  const voices = voicesUnderDial(world, listener);
  const key = sensorKey(world, 'spectrum', BOAT_ID, BOAT_ID);
  const levelsDb = cleanSpectrumDb(voices).map(
    (levelDb, bin) => levelDb + PROFILER.noiseDb * gaussianAt(key, bin),
  );
  return { kind: 'spectrum', levelsDb, voices };
}
