import { drawUniform, type RandomStream } from '../random';

/** One number for each particle: a plain array where it must survive JSON, a typed one for speed. */
export interface Column {
  [index: number]: number;
  readonly length: number;
  slice(): Column;
}

/** Guesses at a hidden state: a column for each of its parts, and weights that sum to 1. */
export interface Particles<Name extends string = string> {
  weights: Column;
  columns: Record<Name, Column>;
}

/**
 * Scales the weights to sum to 1, and returns what they summed to. If the evidence has ruled out
 * every particle, that is 0, and all are given equal weight: the caller may want to scatter anew.
 */
export function normalise(weights: Column): number {
  const count = weights.length;
  let total = 0;
  for (let index = 0; index < count; index++) total += weights[index];
  for (let index = 0; index < count; index++)
    weights[index] = total > 0 ? weights[index] / total : 1 / count;
  return total;
}

/** Bayes' rule. Returns how likely the evidence was, over all the particles. */
export function reweight(weights: Column, likelihoodOf: (index: number) => number): number {
  for (let index = 0; index < weights.length; index++)
    if (weights[index] > 0) weights[index] *= likelihoodOf(index);
  return normalise(weights);
}

/** How many equally weighted particles these are worth (Kish's effective sample size). */
export function effectiveSize(weights: Column): number {
  let squares = 0;
  for (let index = 0; index < weights.length; index++) squares += weights[index] ** 2;
  return 1 / squares;
}

/**
 * Systematic sampling: `count` indices in rising order, from one `offset` between 0 and 1. Each is
 * picked its expected number of times, rounded up or down, and never if it has no weight.
 */
export function pickEvenly(weights: Column, count: number, offset: number): Uint32Array {
  const picks = new Uint32Array(count);
  let [picked, reached, lastLiving] = [0, 0, 0];
  for (let index = 0; index < weights.length; index++) {
    if (weights[index] === 0) continue;
    lastLiving = index;
    reached += weights[index] * count;
    while (picked < count && picked + offset < reached) picks[picked++] = index;
  }
  // Rounding can leave the weights a hair short of 1.
  return picks.fill(lastLiving, picked);
}

export function pickParticles(weights: Column, count: number, stream: RandomStream): Uint32Array {
  return pickEvenly(weights, count, drawUniform(stream));
}

/** Replaces the particles, in place, by equally weighted copies of the likelier ones. */
export function resample({ weights, columns }: Particles, stream: RandomStream): void {
  const count = weights.length;
  const picks = pickParticles(weights, count, stream);
  for (const column of Object.values(columns)) {
    const before = column.slice();
    for (let index = 0; index < count; index++) column[index] = before[picks[index]];
  }
  for (let index = 0; index < count; index++) weights[index] = 1 / count;
}

/** Resampling loses variety, so it waits until the particles are worth under this share of their number. */
export function resampleIfThin(particles: Particles, stream: RandomStream, share = 0.5): boolean {
  const isThin = effectiveSize(particles.weights) < share * particles.weights.length;
  if (isThin) resample(particles, stream);
  return isThin;
}
