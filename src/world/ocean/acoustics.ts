import { degToRad, separationDeg } from '../../core/angles';
import { dbToPower, powerToDb } from '../../core/decibels';
import {
  slantRangeM,
  targetAngleDeg,
  trueBearingDeg,
  type Body,
  type Position,
} from '../../core/geometry';
import { clamp, lerpTable } from '../../core/numbers';
import type { Weather } from '../../core/reports';
import { ACTIVE, AMBIENT, BAFFLES, BAND_KHZ, type Ears } from '../../core/tuning/sound';
import type { Ocean } from './ocean';

/** Thorp's formula, as Jensen and others give it in Computational Ocean Acoustics. */
export function absorptionDbPerKm(frequencyKhz: number): number {
  const squared = frequencyKhz * frequencyKhz;
  return 0.0033 + squared * (0.11 / (1 + squared) + 44 / (4100 + squared) + 0.0003);
}

const LISTENING_DB_PER_M = absorptionDbPerKm(BAND_KHZ.listening) / 1000;
const PINGING_DB_PER_M = absorptionDbPerKm(BAND_KHZ.pinging) / 1000;

export const amplitudeToDb = (ratio: number): number => 2 * powerToDb(ratio);

export function ambientNoiseDb(weather: Pick<Weather, 'seaState' | 'rain'>): number {
  const sea = dbToPower(lerpTable(AMBIENT.seaStateDb, weather.seaState));
  const rain = dbToPower(AMBIENT.downpourDb) * weather.rain ** 2;
  return powerToDb(sea + rain + dbToPower(AMBIENT.distantDb));
}

function crossesLayer(ocean: Ocean, from: Position, to: Position): boolean {
  const { layerDepthM } = ocean.weather;
  return from.depthM > layerDepthM !== to.depthM > layerDepthM;
}

/** Spherical spreading, absorption and the layer. Infinite through a layer that passes nothing. */
function lossDb(ocean: Ocean, from: Position, to: Position, absorbedDbPerM: number): number {
  const rangeM = Math.max(1, slantRangeM(from, to));
  const passes = crossesLayer(ocean, from, to) ? ocean.layerPasses : 1;
  return amplitudeToDb(rangeM / passes) + absorbedDbPerM * rangeM;
}

export interface Listener extends Position {
  headingDeg: number;
  /** The faintest sound that she notices against the sea, the rain and her own noise. */
  thresholdDb: number;
}

export function listenerOn(ocean: Ocean, body: Body, ownNoiseDb: number, ears: Ears): Listener {
  const noise = dbToPower(ocean.ambientDb) + dbToPower(ownNoiseDb - ears.isolationDb);
  const { eastM, northM, depthM, headingDeg } = body;
  return { eastM, northM, depthM, headingDeg, thresholdDb: powerToDb(noise) - ears.gainDb };
}

function baffleLossDb(listener: Listener, source: Position): number {
  const offSternDeg = 180 - separationDeg(listener.headingDeg, trueBearingDeg(listener, source));
  const { deafDeg, clearDeg, lossDb: deafDb } = BAFFLES;
  return deafDb * clamp((clearDeg - offSternDeg) / (clearDeg - deafDeg), 0, 1);
}

/** The sonar equation, for a blow that rings through the whole hull, baffles and all. */
export function shockExcessDb(
  ocean: Ocean,
  listener: Listener,
  source: Position,
  sourceDb: number,
): number {
  return sourceDb - lossDb(ocean, source, listener, LISTENING_DB_PER_M) - listener.thresholdDb;
}

/** The sonar equation: how far a noise stands above a listener's threshold. */
export function noiseExcessDb(
  ocean: Ocean,
  listener: Listener,
  source: Position,
  sourceDb: number,
): number {
  return shockExcessDb(ocean, listener, source, sourceDb) - baffleLossDb(listener, source);
}

/** For someone else's ping, which also rings through the hull. */
export function pingExcessDb(
  ocean: Ocean,
  listener: Listener,
  source: Position,
  pingDb: number,
): number {
  const arrivingDb = pingDb - lossDb(ocean, source, listener, PINGING_DB_PER_M);
  return arrivingDb - ACTIVE.interceptLossDb - listener.thresholdDb;
}

/** For the listener's own ping, out and back. No echo crosses the layer. */
export function echoExcessDb(
  ocean: Ocean,
  listener: Listener,
  target: Body,
  pingDb: number,
  bowOnStrengthDb: number,
): number {
  if (crossesLayer(ocean, listener, target)) return -Infinity;
  const beamOn = Math.sin(degToRad(targetAngleDeg(listener, target))) ** 2;
  const strengthDb = bowOnStrengthDb + ACTIVE.beamAddsDb * beamOn;
  const returningDb = pingDb + strengthDb - 2 * lossDb(ocean, listener, target, PINGING_DB_PER_M);
  const maskedDb = 2 * baffleLossDb(listener, target) + ACTIVE.downpourMasksDb * ocean.weather.rain;
  return returningDb - maskedDb - listener.thresholdDb;
}
