import { clamp } from '../numbers';
import { NormalEquations } from './normalEquations';
import {
  FASTEST_MPS,
  OVERSPEED_MPS,
  VELOCITY_SPREAD_MPS,
  ZIG_SPEED_CHANGE_MPS,
  ZIG_SPREAD_MPS,
} from './priors';
import {
  eastOffsetM,
  missRad,
  NO_ZIG,
  northOffsetM,
  shareBeforeZig,
  sinceZigS,
  type Line,
  type Measurements,
  type Tone,
  type Track,
} from './track';
import type { KnownSpeed } from './types';

/** The best track that ends at one given range. */
export interface Fit {
  rangeM: number;
  bearingRad: number;
  track: Track;
  /** Chi-squared, priors included. */
  cost: number;
  /** Laplace's approximation, up to a constant that all fits to the same measurements share. */
  logEvidence: number;
  bearingErrorRad: number;
  /** One standard error of velocity, in the direction in which it is least known. */
  slackEastMps: number;
  slackNorthMps: number;
  /** The same, across that direction. */
  firmMps: number;
  /** It is no part of the fit, but weighs the velocities that the fit allows. */
  knownSpeed: KnownSpeed | null;
}

// The unknowns, in order. A steady track has only the first three.
const [BEARING, EAST, NORTH, ZIG_EAST, ZIG_NORTH] = [0, 1, 2, 3, 4];

const MAX_STEPS = 12;
const SETTLED_GAIN = 0.1;
/** Beyond this many standard errors a measurement pulls no harder (Huber's loss). */
const TRUSTED_ERRORS = 3;
/** Keeps derivatives finite for a track that runs through own boat. */
const CLOSEST_M2 = 400;

function trackOf(unknowns: readonly number[], rangeM: number, zigTimeS: number): Track {
  const zigs = zigTimeS !== NO_ZIG;
  return {
    eastM: rangeM * Math.sin(unknowns[BEARING]),
    northM: rangeM * Math.cos(unknowns[BEARING]),
    eastMps: unknowns[EAST],
    northMps: unknowns[NORTH],
    zigTimeS,
    zigEastMps: zigs ? unknowns[ZIG_EAST] : 0,
    zigNorthMps: zigs ? unknowns[ZIG_NORTH] : 0,
  };
}

/** Turns a measurement's derivatives by the target's place then into those by the unknowns. */
function setRow(
  { row, size }: NormalEquations,
  track: Track,
  timeS: number,
  perEastM: number,
  perNorthM: number,
): void {
  row[BEARING] = perEastM * track.northM - perNorthM * track.eastM;
  row[EAST] = perEastM * timeS;
  row[NORTH] = perNorthM * timeS;
  if (size <= ZIG_EAST) return;
  const zigS = sinceZigS(track.zigTimeS, timeS);
  row[ZIG_EAST] = perEastM * zigS;
  row[ZIG_NORTH] = perNorthM * zigS;
}

/** Adds the row, and returns its cost. */
function addRobustly(equations: NormalEquations, residual: number, weight: number): number {
  const squared = residual * residual * weight;
  if (squared <= TRUSTED_ERRORS * TRUSTED_ERRORS) {
    equations.add(residual, weight);
    return squared;
  }
  const errors = Math.sqrt(squared);
  equations.add(residual, (weight * TRUSTED_ERRORS) / errors);
  return TRUSTED_ERRORS * (2 * errors - TRUSTED_ERRORS);
}

function addKeptSpeed(equations: NormalEquations, unknowns: readonly number[]): number {
  const oldEastMps = unknowns[EAST] + unknowns[ZIG_EAST];
  const oldNorthMps = unknowns[NORTH] + unknowns[ZIG_NORTH];
  // The added one rounds off the corner that speed has at rest.
  const oldMps = Math.sqrt(oldEastMps ** 2 + oldNorthMps ** 2 + 1);
  const newMps = Math.sqrt(unknowns[EAST] ** 2 + unknowns[NORTH] ** 2 + 1);
  const { row } = equations;
  row[BEARING] = 0;
  row[ZIG_EAST] = oldEastMps / oldMps;
  row[ZIG_NORTH] = oldNorthMps / oldMps;
  row[EAST] = row[ZIG_EAST] - unknowns[EAST] / newMps;
  row[NORTH] = row[ZIG_NORTH] - unknowns[NORTH] / newMps;
  return addRobustly(equations, newMps - oldMps, 1 / ZIG_SPEED_CHANGE_MPS ** 2);
}

function addPriors(equations: NormalEquations, unknowns: readonly number[]): number {
  let cost = equations.size > ZIG_EAST ? addKeptSpeed(equations, unknowns) : 0;
  for (let index = EAST; index < equations.size; index++) {
    const spreadMps = index < ZIG_EAST ? VELOCITY_SPREAD_MPS : ZIG_SPREAD_MPS;
    const weight = 1 / (spreadMps * spreadMps);
    equations.addPrior(index, -unknowns[index], weight);
    cost += unknowns[index] * unknowns[index] * weight;
  }
  const speedMps = Math.sqrt(unknowns[EAST] * unknowns[EAST] + unknowns[NORTH] * unknowns[NORTH]);
  if (speedMps <= FASTEST_MPS) return cost;
  equations.row.fill(0);
  equations.row[EAST] = unknowns[EAST] / speedMps;
  equations.row[NORTH] = unknowns[NORTH] / speedMps;
  return cost + addRobustly(equations, FASTEST_MPS - speedMps, 1 / OVERSPEED_MPS ** 2);
}

/** Sets a tone's row, and returns how much faster it closes than the track does. */
function setToneRow(equations: NormalEquations, track: Track, tone: Tone): number {
  const eastM = eastOffsetM(track, tone);
  const northM = northOffsetM(track, tone);
  const perM = 1 / Math.sqrt(eastM * eastM + northM * northM + CLOSEST_M2);
  const [sine, cosine] = [eastM * perM, northM * perM];
  const before = shareBeforeZig(track.zigTimeS, tone.timeS);
  const eastMps = track.eastMps + before * track.zigEastMps - tone.ownEastMps;
  const northMps = track.northMps + before * track.zigNorthMps - tone.ownNorthMps;
  const swingRadPerS = (eastMps * cosine - northMps * sine) * perM;
  setRow(equations, track, tone.timeS, -swingRadPerS * cosine, swingRadPerS * sine);
  const { row, size } = equations;
  row[EAST] -= sine;
  row[NORTH] -= cosine;
  if (size > ZIG_EAST) {
    row[ZIG_EAST] -= before * sine;
    row[ZIG_NORTH] -= before * cosine;
  }
  return tone.closingMps + eastMps * sine + northMps * cosine;
}

/** The rest frequency is unknown, so each row and residual counts only as it differs from the mean. */
function addLine(equations: NormalEquations, { tones, noiseMps }: Line, track: Track): number {
  const { row, size } = equations;
  const weightOf = (tone: Tone): number => 1 / (noiseMps ** 2 / tone.count + tone.ownDoubtMps ** 2);
  const rowSum = new Array<number>(size).fill(0);
  let [residualSum, weightSum, cost] = [0, 0, 0];
  for (const tone of tones) {
    const weight = weightOf(tone);
    residualSum += weight * setToneRow(equations, track, tone);
    weightSum += weight;
    for (let index = 0; index < size; index++) rowSum[index] += weight * row[index];
  }
  for (const tone of tones) {
    const residual = setToneRow(equations, track, tone) - residualSum / weightSum;
    for (let index = 0; index < size; index++) row[index] -= rowSum[index] / weightSum;
    cost += addRobustly(equations, residual, weightOf(tone));
  }
  return cost;
}

/** Fills the equations with the measurements as a track sees them, and returns their cost. */
function linearise(equations: NormalEquations, measured: Measurements, track: Track): number {
  const weight = 1 / (measured.noiseRad * measured.noiseRad);
  let cost = 0;
  equations.clear();
  for (const sight of measured.sights) {
    const eastM = eastOffsetM(track, sight);
    const northM = northOffsetM(track, sight);
    const perM2 = 1 / (eastM * eastM + northM * northM + CLOSEST_M2);
    setRow(equations, track, sight.timeS, northM * perM2, -eastM * perM2);
    cost += addRobustly(equations, missRad(sight, eastM, northM), weight * sight.count);
  }
  for (const fix of measured.fixes) {
    const eastM = eastOffsetM(track, fix);
    const northM = northOffsetM(track, fix);
    const rangeM2 = eastM * eastM + northM * northM + CLOSEST_M2;
    setRow(equations, track, fix.timeS, eastM / rangeM2, northM / rangeM2);
    const residual = 0.5 * Math.log((fix.rangeM * fix.rangeM + CLOSEST_M2) / rangeM2);
    cost += addRobustly(equations, residual, 1 / (fix.errorShare * fix.errorShare));
  }
  for (const line of measured.lines) cost += addLine(equations, line, track);
  return cost;
}

/** The track that passes nearest every bearing line: a linear problem, so it needs no guess. */
function firstGuess(
  equations: NormalEquations,
  { sights, noiseRad }: Measurements,
  rangeM: number,
  zigTimeS: number,
): number[] {
  const unknowns = new Array<number>(equations.size).fill(0);
  unknowns[BEARING] = sights[sights.length - 1].bearingRad;
  const stopped = trackOf(unknowns, rangeM, zigTimeS);
  equations.clear();
  for (const sight of sights) {
    const acrossM =
      sight.sine * northOffsetM(stopped, sight) - sight.cosine * eastOffsetM(stopped, sight);
    setRow(equations, stopped, sight.timeS, sight.cosine, -sight.sine);
    // Old bearings were probably taken at a longer range, where the same angle spans more water.
    const errorM = noiseRad * (rangeM - 2 * sight.timeS);
    equations.add(acrossM, sight.count / (errorM * errorM));
  }
  addPriors(equations, unknowns);
  equations.factorise();
  const { change } = equations.step();
  change[BEARING] = unknowns[BEARING] + clamp(change[BEARING], -0.5, 0.5);
  return change;
}

function velocitySlack(
  equations: NormalEquations,
): [eastMps: number, northMps: number, firmMps: number] {
  const ofEast = equations.covariance(EAST);
  const northVariance = equations.covariance(NORTH)[NORTH];
  const halfDifference = (ofEast[EAST] - northVariance) / 2;
  const largest = northVariance + halfDifference + Math.hypot(halfDifference, ofEast[NORTH]);
  const axisRad = 0.5 * Math.atan2(ofEast[NORTH], halfDifference);
  const firmMps = Math.sqrt(Math.max(0, ofEast[EAST] + northVariance - largest));
  return [Math.sqrt(largest) * Math.cos(axisRad), Math.sqrt(largest) * Math.sin(axisRad), firmMps];
}

/** Returns a function that fits bearing and velocity at any range, by damped Gauss–Newton. */
export function createFitter(measured: Measurements, zigTimeS: number): (rangeM: number) => Fit {
  const equations = new NormalEquations(zigTimeS === NO_ZIG ? 3 : 5);
  const logPriorVolume = zigTimeS === NO_ZIG ? 0 : Math.log(ZIG_SPREAD_MPS * ZIG_SPEED_CHANGE_MPS);

  return (rangeM) => {
    const costAt = (at: readonly number[]): number =>
      linearise(equations, measured, trackOf(at, rangeM, zigTimeS)) + addPriors(equations, at);
    let unknowns = firstGuess(equations, measured, rangeM, zigTimeS);
    let cost = costAt(unknowns);
    let logDeterminant = equations.factorise();
    let step = equations.step();
    let stride = 1;
    // A hopeless range is not worth polishing, so the tolerance grows with the cost.
    for (let count = 0; count < MAX_STEPS && step.gain > SETTLED_GAIN + cost / 200; count++) {
      const trial = unknowns.map((value, index) => value + stride * step.change[index]);
      const trialCost = costAt(trial);
      logDeterminant = equations.factorise();
      if (trialCost < cost) {
        [unknowns, cost, step, stride] = [trial, trialCost, equations.step(), 1];
      } else {
        stride /= 3;
      }
    }
    const [slackEastMps, slackNorthMps, firmMps] = velocitySlack(equations);
    return {
      rangeM,
      bearingRad: unknowns[BEARING],
      track: trackOf(unknowns, rangeM, zigTimeS),
      cost,
      logEvidence: -cost / 2 - logDeterminant - logPriorVolume,
      bearingErrorRad: Math.sqrt(equations.covariance(BEARING)[BEARING]),
      slackEastMps,
      slackNorthMps,
      firmMps,
      knownSpeed: measured.knownSpeed,
    };
  };
}
