import type { Velocity } from '../geometry';
import type { Fit } from './fit';
import { countedSpeedBelief, speedBelief, WRONG_COUNT_SHARE } from './priors';
import type { KnownSpeed } from './types';

export interface WeighedVelocity extends Velocity {
  weight: number;
}

/** Where a fit's least-known direction of velocity is sampled, in standard errors. */
const SLACKS = [-2.1, -1.4, -0.7, 0, 0.7, 1.4, 2.1];
const SLACK_WEIGHTS = SLACKS.map((errors) => Math.exp((-errors * errors) / 2));
/** A known speed is a thin ring of velocities, which needs finer steps. */
const FINE_STEP = 0.25;
const FINE_SLACKS = Array.from({ length: 29 }, (_, index) => (index - 14) * FINE_STEP);

/** The line of slack may cross the ring twice, closing and opening, and both crossings are kept. */
function onRing(fit: Fit, known: KnownSpeed): WeighedVelocity[] {
  const { track, slackEastMps, slackNorthMps, firmMps } = fit;
  const slackMps = Math.hypot(slackEastMps, slackNorthMps);
  const [axisEast, axisNorth] = [slackEastMps / slackMps, slackNorthMps / slackMps];
  // Each sample stands for a small Gaussian: half a step long, and as wide as the fit.
  const [alongVariance, acrossVariance] = [((FINE_STEP * slackMps) / 2) ** 2, firmMps ** 2];
  return FINE_SLACKS.map((errors) => {
    const eastMps = track.eastMps + errors * slackEastMps;
    const northMps = track.northMps + errors * slackNorthMps;
    const speedMps = Math.sqrt(eastMps * eastMps + northMps * northMps) + 1e-9;
    const along = (eastMps * axisEast + northMps * axisNorth) / speedMps;
    const across = (eastMps * axisNorth - northMps * axisEast) / speedMps;
    const variance =
      known.doubtMps ** 2 + alongVariance * along ** 2 + acrossVariance * across ** 2;
    const counted = countedSpeedBelief(speedMps, known.speedMps, Math.sqrt(variance));
    const belief = counted + WRONG_COUNT_SHARE * speedBelief(speedMps);
    // Kalman's update draws the sample toward the ring.
    const pull = ((counted / belief) * (known.speedMps - speedMps)) / variance;
    const [alongMps, acrossMps] = [pull * alongVariance * along, pull * acrossVariance * across];
    return {
      eastMps: eastMps + alongMps * axisEast + acrossMps * axisNorth,
      northMps: northMps + alongMps * axisNorth - acrossMps * axisEast,
      weight: Math.exp((-errors * errors) / 2) * belief,
    };
  });
}

/** The velocities that a fit allows, weighed by how likely she is to make them. */
export function velocitiesOf(fit: Fit): WeighedVelocity[] {
  if (fit.knownSpeed) return onRing(fit, fit.knownSpeed);
  const { track, slackEastMps, slackNorthMps } = fit;
  return SLACKS.map((errors, index) => {
    const eastMps = track.eastMps + errors * slackEastMps;
    const northMps = track.northMps + errors * slackNorthMps;
    const speedMps = Math.sqrt(eastMps * eastMps + northMps * northMps);
    return { eastMps, northMps, weight: SLACK_WEIGHTS[index] * speedBelief(speedMps) };
  });
}

export function totalWeight(items: readonly { weight: number }[]): number {
  return items.reduce((sum, item) => sum + item.weight, 0);
}

/** The mean of two crossings of the ring would lie inside it, so the likelier is taken alone. */
function likelierCrossing(velocities: readonly WeighedVelocity[]): WeighedVelocity[] {
  const weights = velocities.map(({ weight }) => weight);
  let first = weights.indexOf(Math.max(...weights));
  let last = first;
  while (weights[first - 1] < weights[first]) first--;
  while (weights[last + 1] < weights[last]) last++;
  return velocities.slice(first, last + 1);
}

export function likelyVelocity(fit: Fit): Velocity {
  const velocities = fit.knownSpeed ? likelierCrossing(velocitiesOf(fit)) : velocitiesOf(fit);
  const total = totalWeight(velocities);
  return {
    eastMps: velocities.reduce((sum, next) => sum + next.eastMps * next.weight, 0) / total,
    northMps: velocities.reduce((sum, next) => sum + next.northMps * next.weight, 0) / total,
  };
}
