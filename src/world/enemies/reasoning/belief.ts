import { radToDeg, turnDeg, wrapDeg } from '../../../core/angles';
import {
  horizontalRangeM,
  pointAt,
  trueBearingDeg,
  type Body,
  type Point,
} from '../../../core/geometry';
import { approach } from '../../../core/numbers';
import { resample, reweight } from '../../../core/particles/filter';
import { drawChance, drawGaussian, drawUniform, type RandomStream } from '../../../core/random';
import { DEPTH } from '../../../core/tuning/boat';
import { CLUE_ERRORS, PLOTTING } from '../../../core/tuning/enemies';
import { BELIEF } from '../../../core/tuning/reasoning';
import { knotsToMps } from '../../../core/units';
import type { Fix, Lead } from '../fix';

const COLUMNS = ['eastM', 'northM', 'depthM', 'headingDeg', 'speedMps', 'goalDepthM'] as const;

/** A few hundred guesses at the boat. Plain lists, since they are part of the world's state. */
export interface Belief {
  weights: number[];
  columns: Record<(typeof COLUMNS)[number], number[]>;
  stream: RandomStream;
}

export function createBelief(stream: RandomStream): Belief {
  const column = (value: number): number[] => new Array<number>(BELIEF.particles).fill(value);
  const columns = Object.fromEntries(COLUMNS.map((name) => [name, column(0)])) as Belief['columns'];
  return { weights: column(1 / BELIEF.particles), columns, stream };
}

export function guessAt({ columns }: Belief, index: number): Body {
  return {
    eastM: columns.eastM[index],
    northM: columns.northM[index],
    depthM: columns.depthM[index],
    headingDeg: columns.headingDeg[index],
    speedMps: columns.speedMps[index],
    depthRateMps: 0,
  };
}

function drawSpeedMps(stream: RandomStream): number {
  let roll = drawUniform(stream);
  const { kt } = BELIEF.speeds.find(({ share }) => (roll -= share) < 0) ?? BELIEF.speeds[0];
  return knotsToMps(kt * drawUniform(stream, 0.8, 1.2));
}

function drawDepthM(stream: RandomStream, layerDepthM: number): number {
  const { least, most } = BELIEF.underLayerM;
  const footM = Math.min(layerDepthM, DEPTH.crushM);
  if (footM + least < DEPTH.crushM && drawChance(stream, BELIEF.underLayerShare))
    return drawUniform(stream, footM + least, Math.min(footM + most, DEPTH.crushM));
  return drawUniform(stream, BELIEF.shallowestM, footM);
}

/** A guess at a place, of a boat that might be doing anything. */
function guessAnew(
  { columns, stream }: Belief,
  index: number,
  place: Point,
  depthM: number,
  layerDepthM: number,
): void {
  columns.eastM[index] = place.eastM;
  columns.northM[index] = place.northM;
  columns.depthM[index] = Math.max(BELIEF.shallowestM, depthM);
  columns.headingDeg[index] = drawUniform(stream, 0, 360);
  columns.speedMps[index] = drawSpeedMps(stream);
  columns.goalDepthM[index] = drawDepthM(stream, layerDepthM);
}

export function advanceBelief(
  { columns, stream }: Belief,
  elapsedS: number,
  layerDepthM: number,
): void {
  const { eastM, northM, depthM, headingDeg, speedMps, goalDepthM } = columns;
  const wanderM = (): number => drawUniform(stream, -BELIEF.wanderM, BELIEF.wanderM);
  for (let index = 0; index < BELIEF.particles; index++) {
    const swingDeg = drawChance(stream, elapsedS / BELIEF.turnsEveryS) ? 180 : BELIEF.wanderDeg;
    headingDeg[index] = wrapDeg(headingDeg[index] + drawUniform(stream, -swingDeg, swingDeg));
    if (drawChance(stream, elapsedS / BELIEF.changesSpeedEveryS))
      speedMps[index] = drawSpeedMps(stream);
    if (drawChance(stream, elapsedS / BELIEF.changesDepthEveryS))
      goalDepthM[index] = drawDepthM(stream, layerDepthM);
    const run = pointAt(
      { eastM: wanderM(), northM: wanderM() },
      headingDeg[index],
      speedMps[index] * elapsedS,
    );
    eastM[index] += run.eastM;
    northM[index] += run.northM;
    depthM[index] = approach(depthM[index], goalDepthM[index], BELIEF.diveMps * elapsedS);
  }
}

/** The flaming datum: she fired from somewhere round the burning ship. */
export function believeBurningShip(belief: Belief, ship: Point, layerDepthM: number): void {
  const { stream } = belief;
  const { least, most } = BELIEF.firingRangeM;
  for (let index = 0; index < BELIEF.particles; index++) {
    const place = pointAt(ship, drawUniform(stream, 0, 360), drawUniform(stream, least, most));
    guessAnew(belief, index, place, drawDepthM(stream, layerDepthM), layerDepthM);
  }
  belief.weights.fill(1 / BELIEF.particles);
}

/** How well any guess explains a clue, from 0 to 1, by that kind of clue's own errors. */
function fitTo(lead: Lead): (guess: Point) => number {
  const { from } = lead;
  const errors = CLUE_ERRORS[lead.kind];
  const bearingDeg = trueBearingDeg(from, lead);
  const rangeM = Math.max(1, horizontalRangeM(from, lead));
  // No clue is trusted to less than the plot's least error, however near it was.
  const floorShare = (2 * PLOTTING.leastErrorM) / rangeM;
  const errorDeg = Math.max(errors.bearingDeg, radToDeg(floorShare));
  const errorShare = Math.max(errors.rangeShare, floorShare);
  return (guess) => {
    const across = turnDeg(bearingDeg, trueBearingDeg(from, guess)) / errorDeg;
    const along = Math.log(Math.max(1, horizontalRangeM(from, guess)) / rangeM) / errorShare;
    return Math.exp(-(across * across + along * along) / 2);
  };
}

function guessFromLead(
  belief: Belief,
  index: number,
  lead: Lead,
  plot: Fix,
  layerDepthM: number,
): void {
  const { stream, columns } = belief;
  const errors = CLUE_ERRORS[lead.kind];
  const bearingDeg = drawGaussian(stream, trueBearingDeg(lead.from, lead), errors.bearingDeg);
  const rangeM =
    horizontalRangeM(lead.from, lead) * Math.exp(drawGaussian(stream, 0, errors.rangeShare));
  guessAnew(
    belief,
    index,
    pointAt(lead.from, bearingDeg, rangeM),
    drawGaussian(stream, plot.depthM, errors.depthM / 2),
    layerDepthM,
  );
  // Where the plot has tracked her, most guesses carry on as she was going.
  const speedMps = Math.hypot(plot.eastMps, plot.northMps);
  if (speedMps === 0 || drawChance(stream, 1 / 3)) return;
  columns.headingDeg[index] = wrapDeg(
    drawGaussian(stream, radToDeg(Math.atan2(plot.eastMps, plot.northMps)), 20),
  );
  columns.speedMps[index] = speedMps;
  columns.goalDepthM[index] = columns.depthM[index];
}

/** A guess that a clue all but rules out keeps this weight, in case the clue was a noisemaker. */
const FALSE_CLUE_FIT = 0.002;

/**
 * Bayes' rule, and then some guesses drawn afresh from the clue itself: a few hundred particles
 * spread over miles would otherwise have none within the few yards of an echo.
 */
export function believeLead(
  belief: Belief,
  lead: Lead,
  plot: Fix,
  layerDepthM: number,
  isFirst: boolean,
): void {
  const fitOf = fitTo(lead);
  const fit = reweight(belief.weights, (index) => FALSE_CLUE_FIT + fitOf(guessAt(belief, index)));
  resample(belief, belief.stream);
  const { sharp, surprising, fitting } = BELIEF.freshShare;
  const vagueShare = fit < BELIEF.surpriseFit ? surprising : fitting;
  const share = lead.kind === 'echo' || lead.kind === 'sighting' ? sharp : vagueShare;
  for (let index = 0; index < BELIEF.particles; index++) {
    if (isFirst || drawChance(belief.stream, share))
      guessFromLead(belief, index, lead, plot, layerDepthM);
  }
}
