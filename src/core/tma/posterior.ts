import { radToDeg, turnDeg, wrapDeg } from '../angles';
import type { Velocity } from '../geometry';
import { clamp } from '../numbers';
import { normalise, pickEvenly } from '../particles/filter';
import type { Fit } from './fit';
import { logTotalMass, type Hypothesis } from './sweep';
import { totalWeight, velocitiesOf } from './velocities';

/** A hypothesis with its share of the belief. Shares add up to one. */
export interface Belief extends Hypothesis {
  weight: number;
}

export interface Sample extends Velocity {
  fit: Fit;
  weight: number;
}

const LEAST_WEIGHT = 1e-4;

export function beliefsOf(hypotheses: readonly Hypothesis[]): Belief[] {
  const logTotal = logTotalMass(hypotheses);
  return hypotheses
    .map(({ fit, nearM, farM, logMass }) => {
      return { fit, nearM, farM, logMass, weight: Math.exp(logMass - logTotal) };
    })
    .filter((belief) => belief.weight > LEAST_WEIGHT);
}

/** By bisection, since the bands of different zig times overlap. */
export function rangeQuantileM(beliefs: readonly Belief[], share: number): number {
  let lowM = Math.min(...beliefs.map((belief) => belief.nearM));
  let highM = Math.max(...beliefs.map((belief) => belief.farM));
  for (let halving = 0; halving < 14; halving++) {
    const middleM = (lowM + highM) / 2;
    let nearer = 0;
    for (const { nearM, farM, weight } of beliefs) {
      nearer += weight * clamp((middleM - nearM) / (farM - nearM), 0, 1);
    }
    if (nearer < share) lowM = middleM;
    else highM = middleM;
  }
  return (lowM + highM) / 2;
}

export function samplesOf(beliefs: readonly Belief[]): Sample[] {
  const samples: Sample[] = [];
  for (const { fit, weight: share } of beliefs) {
    const velocities = velocitiesOf(fit);
    const scale = share / totalWeight(velocities);
    for (const { eastMps, northMps, weight } of velocities) {
      samples.push({ fit, eastMps, northMps, weight: weight * scale });
    }
  }
  return samples;
}

/** Picks items so that each pick stands for an equal share of the weight. */
export function resample<Item extends { weight: number }>(items: Item[], count: number): Item[] {
  const weights = items.map(({ weight }) => weight);
  normalise(weights);
  return Array.from(pickEvenly(weights, count, 0.5), (index) => items[index]);
}

export function courseOfDeg({ eastMps, northMps }: Velocity): number {
  return wrapDeg(radToDeg(Math.atan2(eastMps, northMps)));
}

/** The arc that holds the courses of all these equally likely samples but the outer tenths. */
export function courseSpreadDeg(samples: readonly Sample[], aboutDeg: number): number {
  const offsetsDeg = samples.map((sample) => turnDeg(aboutDeg, courseOfDeg(sample)));
  offsetsDeg.sort((first, second) => first - second);
  const outer = Math.floor(samples.length / 10);
  return offsetsDeg[samples.length - 1 - outer] - offsetsDeg[outer];
}
