import { approachDeg, degToRad, wrapDeg } from '../../src/core/angles';
import { horizontalRangeM, pointAt, trueBearingDeg, type Point } from '../../src/core/geometry';
import { roundToStep } from '../../src/core/numbers';
import { createStream, drawGaussian, drawOne, drawUniform } from '../../src/core/random';
import type { BearingObservation, KnownSpeed } from '../../src/core/tma/types';
import { SOUND_SPEED_MPS } from '../../src/core/tuning/sound';
import { knotsToMps } from '../../src/core/units';

type Span = readonly [low: number, high: number];

/** A family of encounters. Each case draws one value from every span. */
export interface Recipe {
  legs: number;
  legS: Span;
  ownSpeedKt: Span;
  ownTurnDeg: Span;
  turnRateDegPerS: Span;
  startRangeM: Span;
  speedKt: Span;
  everyS: Span;
  noiseDeg: Span;
  /** How much of one bearing's error carries over to the next. */
  lingering: number;
  wildBearings: number;
  /** When each range is taken, as a share of the encounter, and how good it is. */
  fixes: readonly { at: number; errorShare: number }[];
  /** When the target alters course by 40° to 90°, as shares of the encounter. */
  zigsAt: readonly number[];
  /** The standard error of a line near 300 Hz, if one is measured with each bearing. */
  frequencyErrorHz?: number;
  /** That of her speed, if her turns are counted. */
  speedErrorKt?: number;
}

export interface TmaCase {
  bearings: BearingObservation[];
  speed?: KnownSpeed;
  truth: Point & { rangeM: number; courseDeg: number; speedMps: number; zigTimeS: number | null };
}

/** Two five-minute legs at five knots, with a sharp turn between them. */
export const TWO_LEGS: Recipe = {
  legs: 2,
  legS: [300, 300],
  ownSpeedKt: [5, 5],
  ownTurnDeg: [60, 120],
  turnRateDegPerS: [180, 180],
  startRangeM: [3000, 10_000],
  speedKt: [6, 15],
  everyS: [4, 4],
  noiseDeg: [0.8, 0.8],
  lingering: 0,
  wildBearings: 0,
  fixes: [],
  zigsAt: [],
};

/** Curved turns, and the whole envelope of range, speed, noise and rate of bearings. */
export const VARIED: Recipe = {
  ...TWO_LEGS,
  legs: 3,
  legS: [150, 400],
  ownSpeedKt: [3, 12],
  ownTurnDeg: [40, 150],
  turnRateDegPerS: [0.7, 2.5],
  startRangeM: [1500, 16_000],
  speedKt: [0, 24],
  everyS: [2, 15],
  noiseDeg: [0.3, 1.5],
};

/** Long, fast legs and fine bearings, which can fix a target far outside the usual envelope. */
const LONG_LEGS: Recipe = {
  ...TWO_LEGS,
  legs: 4,
  legS: [400, 400],
  ownSpeedKt: [10, 10],
  ownTurnDeg: [100, 150],
  everyS: [15, 15],
  noiseDeg: [0.2, 0.2],
};

export const DISTANT: Recipe = { ...LONG_LEGS, startRangeM: [22_000, 90_000] };
export const startingAt = (rangeM: number): Recipe => ({
  ...LONG_LEGS,
  startRangeM: [rangeM, rangeM],
});
export const FAST: Recipe = { ...LONG_LEGS, speedKt: [25, 48] };

export const ONE_LEG: Recipe = { ...TWO_LEGS, legs: 1, legS: [600, 600] };

export const LAST_ECHO: Recipe['fixes'] = [{ at: 1, errorShare: 0.01 }];

/** Recipes that differ only in their faults or fixes give the same encounter for the same seed. */
export function generateCase(seed: number, recipe: Recipe): TmaCase {
  const dice = createStream(seed, 'encounter');
  const draw = (span: Span): number => drawUniform(dice, ...span);
  const eitherWay = (span: Span): number => draw(span) * drawOne(dice, [-1, 1]);
  const [legS, everyS, noiseDeg] = [recipe.legS, recipe.everyS, recipe.noiseDeg].map(draw);
  const ownSpeedMps = knotsToMps(draw(recipe.ownSpeedKt));
  const speedMps = knotsToMps(draw(recipe.speedKt));
  const turnStepDeg = draw(recipe.turnRateDegPerS) * everyS;
  const legCoursesDeg = [draw([0, 360])];
  for (let leg = 1; leg < recipe.legs; leg++) {
    legCoursesDeg.push(legCoursesDeg[leg - 1] + eitherWay(recipe.ownTurnDeg));
  }

  const narrowband = createStream(seed, 'narrowband');
  const restHz = drawUniform(narrowband, 250, 350);
  const steps = Math.round((recipe.legs * legS) / everyS);
  const stepAt = (share: number): number => Math.round(share * (steps - 1));
  const zigSteps = recipe.zigsAt.map(stepAt);
  const bearings: BearingObservation[] = [];
  const rangesM: number[] = [];
  let own: Point = { eastM: 0, northM: 0 };
  let target = pointAt(own, draw([0, 360]), draw(recipe.startRangeM));
  let [headingDeg, courseDeg, errorDeg] = [legCoursesDeg[0], draw([0, 360]), 0];
  for (let step = 0; step < steps; step++) {
    if (step > 0) {
      const orderedDeg = legCoursesDeg[Math.floor((step * recipe.legs) / steps)];
      headingDeg = approachDeg(headingDeg, orderedDeg, turnStepDeg);
      own = pointAt(own, headingDeg, ownSpeedMps * everyS);
      target = pointAt(target, courseDeg, speedMps * everyS);
    }
    if (zigSteps.includes(step)) courseDeg = wrapDeg(courseDeg + eitherWay([40, 90]));
    const freshDeg = noiseDeg * Math.sqrt(1 - recipe.lingering ** 2);
    errorDeg = drawGaussian(dice, recipe.lingering * errorDeg, freshDeg);
    const bearingDeg = wrapDeg(roundToStep(trueBearingDeg(own, target) + errorDeg, 0.5));
    bearings.push({ timeS: step * everyS, ownEastM: own.eastM, ownNorthM: own.northM, bearingDeg });
    if (recipe.frequencyErrorHz !== undefined) {
      const towardMps = (courseOf: number, makingMps: number): number =>
        makingMps * Math.cos(degToRad(courseOf - trueBearingDeg(own, target)));
      const heardHz =
        (restHz * (SOUND_SPEED_MPS + towardMps(headingDeg, ownSpeedMps))) /
        (SOUND_SPEED_MPS + towardMps(courseDeg, speedMps));
      bearings[step].frequencyHz = drawGaussian(narrowband, heardHz, recipe.frequencyErrorHz);
    }
    rangesM.push(horizontalRangeM(own, target));
  }

  for (let count = 0; count < recipe.wildBearings; count++) {
    const wild = drawOne(dice, bearings);
    wild.bearingDeg = wrapDeg(wild.bearingDeg + eitherWay([10, 40]));
  }
  for (const { at, errorShare } of recipe.fixes) {
    bearings[stepAt(at)].rangeM = rangesM[stepAt(at)] * drawGaussian(dice, 1, errorShare);
    bearings[stepAt(at)].rangeErrorShare = errorShare;
  }
  const zigTimeS = zigSteps.length > 0 ? Math.max(...zigSteps) * everyS : null;
  const doubtMps = knotsToMps(recipe.speedErrorKt ?? 0);
  return {
    bearings,
    speed:
      doubtMps > 0
        ? { speedMps: drawGaussian(narrowband, speedMps, doubtMps), doubtMps }
        : undefined,
    truth: { ...target, rangeM: rangesM[steps - 1], courseDeg, speedMps, zigTimeS },
  };
}

export function generateCases(firstSeed: number, count: number, recipe: Recipe): TmaCase[] {
  return Array.from({ length: count }, (_, index) => generateCase(firstSeed + index, recipe));
}
