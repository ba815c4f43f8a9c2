import { degToRad, separationDeg } from '../angles';
import { dbToPower, powerToDb } from '../decibels';
import { slantRangeM, targetAngleDeg, trueBearingDeg, type Body, type Position } from '../geometry';
import { clamp, lerpTable } from '../numbers';
import type { Weather } from '../reports';
import { ACTIVE, AMBIENT, BAFFLES, BAND_HZ, REVERBERATION, type Ears } from '../tuning/sound';
import { mpsToKnots } from '../units';
import { lossDb, seabedAsFarAs, type Waters } from './waters';

/** Waters, and the noise in them. */
export interface NoisyWaters extends Waters {
  ambientDb: number;
}

export const amplitudeToDb = (ratio: number): number => 2 * powerToDb(ratio);

export function ambientNoiseDb(weather: Pick<Weather, 'seaState' | 'rain'>): number {
  const sea = dbToPower(lerpTable(AMBIENT.seaStateDb, weather.seaState));
  const rain = dbToPower(AMBIENT.downpourDb) * weather.rain ** 2;
  return powerToDb(sea + rain + dbToPower(AMBIENT.distantDb));
}

export interface Listener extends Position {
  headingDeg: number;
  /** The faintest sound that she notices against the sea, the rain and her own noise. */
  thresholdDb: number;
}

export function listenerOn(
  { ambientDb }: NoisyWaters,
  body: Omit<Listener, 'thresholdDb'>,
  ownNoiseDb: number,
  ears: Ears,
): Listener {
  const noise = dbToPower(ambientDb) + dbToPower(ownNoiseDb - ears.isolationDb);
  const { eastM, northM, depthM, headingDeg } = body;
  return { eastM, northM, depthM, headingDeg, thresholdDb: powerToDb(noise) - ears.gainDb };
}

export function baffleLossDb(listener: Listener, source: Position): number {
  const offSternDeg = 180 - separationDeg(listener.headingDeg, trueBearingDeg(listener, source));
  const { deafDeg, clearDeg, lossDb: deafDb } = BAFFLES;
  return deafDb * clamp((clearDeg - offSternDeg) / (clearDeg - deafDeg), 0, 1);
}

/** The sonar equation, for a blow that rings through the whole hull, baffles and all. */
export function shockExcessDb(
  waters: Waters,
  listener: Listener,
  source: Position,
  sourceDb: number,
): number {
  return sourceDb - lossDb(waters, source, listener, BAND_HZ.listening) - listener.thresholdDb;
}

/** The sonar equation: how far a noise stands above a listener's threshold. */
export function noiseExcessDb(
  waters: Waters,
  listener: Listener,
  source: Position,
  sourceDb: number,
): number {
  return shockExcessDb(waters, listener, source, sourceDb) - baffleLossDb(listener, source);
}

/** For someone else's ping, which also rings through the hull. */
export function pingExcessDb(
  waters: Waters,
  listener: Listener,
  source: Position,
  pingDb: number,
): number {
  const arrivingDb = pingDb - lossDb(waters, source, listener, BAND_HZ.pinging);
  return arrivingDb - ACTIVE.interceptLossDb - listener.thresholdDb;
}

/** Anything that returns an echo. */
export interface Reflector extends Omit<Body, 'depthRateMps'> {
  isBottomed?: boolean;
}

/** A hull sonar looks level, and loses what lies steeply below it. */
function offBeamDb(sine: number): number {
  return Math.min(REVERBERATION.sideLobeDb, 3 * (sine / REVERBERATION.beamSine) ** 2);
}

/** What comes back from the waves and the seabed at the same moment as a target's echo, below the ping. */
function reverberationDb(waters: Waters, sonar: Position, target: Reflector): number {
  const { wavesDb, wavesDbPerSeaState, sparedDbPerM, mostSparedDb } = REVERBERATION;
  const { eastM, northM } = target;
  const wavesLossDb = lossDb(waters, sonar, { eastM, northM, depthM: 0 }, BAND_HZ.pinging);
  const sparedDb = Math.min(mostSparedDb, sparedDbPerM * sonar.depthM);
  const roughDb = wavesDb + wavesDbPerSeaState * waters.weather.seaState;
  let power = dbToPower(roughDb - sparedDb - 2 * wavesLossDb);
  const seabed = seabedAsFarAs(waters, sonar, target, BAND_HZ.pinging);
  if (seabed !== null) {
    const seabedDb = seabed.isSand ? REVERBERATION.sandDb : REVERBERATION.mudDb;
    power += dbToPower(seabedDb - offBeamDb(seabed.sine) - 2 * seabed.lossDb);
  }
  return powerToDb(power);
}

/** For the listener's own ping, out and back, against both noise and reverberation. */
export function echoExcessDb(
  waters: Waters,
  listener: Listener,
  target: Reflector,
  pingDb: number,
  bowOnStrengthDb: number,
): number {
  const angleRad = degToRad(targetAngleDeg(listener, target));
  const bottomedDb = target.isBottomed ? REVERBERATION.bottomedDb : 0;
  const strengthDb = bowOnStrengthDb + ACTIVE.beamAddsDb * Math.sin(angleRad) ** 2 - bottomedDb;
  const sine = (target.depthM - listener.depthM) / Math.max(1, slantRangeM(listener, target));
  const echoDb =
    strengthDb - offBeamDb(sine) - 2 * lossDb(waters, listener, target, BAND_HZ.pinging);

  const maskedDb =
    2 * baffleLossDb(listener, target) + ACTIVE.downpourMasksDb * waters.weather.rain;
  const noiseDb = listener.thresholdDb + maskedDb - pingDb;
  const dopplerKt = mpsToKnots(Math.abs(target.speedMps * Math.cos(angleRad)));
  const filteredDb = Math.min(
    REVERBERATION.mostDopplerDb,
    REVERBERATION.dopplerDbPerKt * dopplerKt,
  );
  const clutterDb = reverberationDb(waters, listener, target) - filteredDb;
  return echoDb - powerToDb(dbToPower(noiseDb) + dbToPower(clutterDb));
}
