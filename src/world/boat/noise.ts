import {
  amplitudeToDb,
  listenerOn,
  type Listener,
  type Reflector,
} from '../../core/acoustics/sonarEquation';
import { isDamaged, type BoatStatus } from '../../core/boat';
import { dbToPower, powerToDb } from '../../core/decibels';
import { CAVITATION } from '../../core/tuning/boat';
import { CRIPPLED } from '../../core/tuning/damage';
import { BOAT_NOISE, EARS } from '../../core/tuning/sound';
import { mpsToKnots } from '../../core/units';
import type { Noisy } from '../bodies';
import { BOAT_ID, type World } from '../state';

const QUIETEST_DB = BOAT_NOISE.stoppedDb - BOAT_NOISE.silentRunningCutDb;

type Moving = Pick<BoatStatus, 'speedMps' | 'depthM'>;

const isCavitating = ({ speedMps, depthM }: Moving): boolean =>
  mpsToKnots(speedMps) > CAVITATION.surfaceKt + depthM / CAVITATION.metresPerKt;

function machineryDb(boat: Moving, silentRunning: boolean): number {
  const pumpsDb = silentRunning ? 0 : BOAT_NOISE.silentRunningCutDb;
  return (
    BOAT_NOISE.dbPerKt * mpsToKnots(boat.speedMps) +
    pumpsDb +
    (isCavitating(boat) ? BOAT_NOISE.cavitationAddsDb : 0)
  );
}

/** How loud the enemy supposes that such a boat would be: they expect her to run silent. */
export const noiseOfBoatDb = (guess: Moving): number => QUIETEST_DB + machineryDb(guess, true);

export function updateSelfNoise({ boat, fit }: Pick<World, 'boat' | 'fit'>): void {
  boat.cavitating = isCavitating(boat);
  let power = dbToPower(machineryDb(boat, boat.silentRunning));
  if (boat.dieselsRunning) power += dbToPower(BOAT_NOISE.dieselsDb - QUIETEST_DB);
  if (boat.pumping) power += dbToPower(BOAT_NOISE.trimPumpsDb - QUIETEST_DB);
  if (boat.blowing) power += dbToPower(BOAT_NOISE.blowDb - QUIETEST_DB);
  boat.selfNoiseDb = powerToDb(power * fit.noiseShare ** 2);
}

/** The boat as others hear her. */
export function boatAsNoise(boat: BoatStatus): Noisy & Reflector {
  const { eastM, northM, depthM, headingDeg, speedMps, depthRateMps, isBottomed } = boat;
  const noiseDb = QUIETEST_DB + boat.selfNoiseDb;
  const sound = 'submarine';
  return {
    id: BOAT_ID,
    eastM,
    northM,
    depthM,
    headingDeg,
    speedMps,
    depthRateMps,
    sound,
    noiseDb,
    isBottomed,
  };
}

export function boatAsListener({ ocean, boat }: World): Listener {
  const listener = listenerOn(ocean, boat, QUIETEST_DB + boat.selfNoiseDb, EARS.boat);
  if (isDamaged(boat, 'hydrophones'))
    listener.thresholdDb -= amplitudeToDb(CRIPPLED.hydrophoneShare);
  return listener;
}
