import { approachDeg, degToRad, wrapDeg } from '../../src/core/angles';
import { horizontalRangeM, pointAt, trueBearingDeg, type Point } from '../../src/core/geometry';
import { createStream, drawGaussian } from '../../src/core/random';
import { NormalEquations } from '../../src/core/tma/normalEquations';
import type { TmaSolution } from '../../src/core/tma/types';
import { knotsToMps } from '../../src/core/units';
import type { TmaCase } from './tmaCases';

/** One fixed encounter, as the papers on bearings-only analysis give them. Only the noise is drawn. */
export interface Geometry {
  start: { bearingDeg: number; rangeM: number };
  target: { courseDeg: number; speedKt: number };
  ownSpeedKt: number;
  legs: readonly { courseDeg: number; untilS: number }[];
  turnRateDegPerS: number;
  everyS: number;
  noiseDeg: number;
}

/** The usual test of a bearings-only tracker: one turn, and a bearing each minute. */
const TWO_LEGS_AT_5_KM: Geometry = {
  start: { bearingDeg: 80, rangeM: 5000 },
  target: { courseDeg: 220, speedKt: 4 },
  ownSpeedKt: 5,
  legs: [
    { courseDeg: 140, untilS: 780 },
    { courseDeg: 20, untilS: 1800 },
  ],
  turnRateDegPerS: 0.5,
  everyS: 60,
  noiseDeg: 1.5,
};

/** Own ship weaves about the course of a target dead ahead. */
const WEAVE: Geometry = {
  start: { bearingDeg: 0, rangeM: 2470 },
  target: { courseDeg: 0, speedKt: 20 },
  ownSpeedKt: 28.28,
  legs: [240, 750, 1260, 1770].map((untilS, leg) => ({ courseDeg: leg % 2 ? 315 : 45, untilS })),
  turnRateDegPerS: 90,
  everyS: 20,
  noiseDeg: 2,
};

export const GEOMETRIES: Readonly<Record<string, Geometry>> = {
  'two legs at 5 km': TWO_LEGS_AT_5_KM,
  'the same with 0.5° noise': { ...TWO_LEGS_AT_5_KM, noiseDeg: 0.5 },
  'the same against 10 kt': { ...TWO_LEGS_AT_5_KM, target: { courseDeg: 200, speedKt: 10 } },
  'weave at 2.5 km': WEAVE,
  'weave at 25 km': { ...WEAVE, start: { bearingDeg: 0, rangeM: 24_700 } },
  'lead and lag at 10 km': {
    start: { bearingDeg: 0, rangeM: 10_000 },
    target: { courseDeg: 120, speedKt: 12 },
    ownSpeedKt: 8,
    legs: [600, 1200].map((untilS, leg) => ({ courseDeg: leg % 2 ? 310 : 70, untilS })),
    turnRateDegPerS: 1,
    everyS: 30,
    noiseDeg: 1,
  },
};

function sail(geometry: Geometry): { timeS: number; own: Point; target: Point }[] {
  const { start, target, ownSpeedKt, legs, turnRateDegPerS, everyS } = geometry;
  let own: Point = { eastM: 0, northM: 0 };
  const first = pointAt(own, start.bearingDeg, start.rangeM);
  let [headingDeg, timeS] = [legs[0].courseDeg, 0];
  const moments = [{ timeS, own, target: first }];
  for (const { courseDeg, untilS } of legs) {
    while (timeS < untilS) {
      headingDeg = approachDeg(headingDeg, courseDeg, turnRateDegPerS);
      own = pointAt(own, headingDeg, knotsToMps(ownSpeedKt));
      if (++timeS % everyS !== 0) continue;
      const runM = knotsToMps(target.speedKt) * timeS;
      moments.push({ timeS, own, target: pointAt(first, target.courseDeg, runM) });
    }
  }
  return moments;
}

export function casesOfGeometry(geometry: Geometry, firstSeed: number, count: number): TmaCase[] {
  const moments = sail(geometry);
  const last = moments[moments.length - 1];
  const truth = {
    ...last.target,
    rangeM: horizontalRangeM(last.own, last.target),
    courseDeg: geometry.target.courseDeg,
    speedMps: knotsToMps(geometry.target.speedKt),
    zigTimeS: null,
  };
  return Array.from({ length: count }, (_, index) => {
    const dice = createStream(firstSeed + index, 'bearings');
    const bearings = moments.map(({ timeS, own, target }) => ({
      timeS,
      ownEastM: own.eastM,
      ownNorthM: own.northM,
      bearingDeg: wrapDeg(drawGaussian(dice, trueBearingDeg(own, target), geometry.noiseDeg)),
    }));
    return { bearings, truth };
  });
}

/** The Cramér–Rao bound on the RMS error of her last position, for a target known to hold her course. */
export function boundM(geometry: Geometry): number {
  const moments = sail(geometry);
  const lastS = moments[moments.length - 1].timeS;
  const information = new NormalEquations(4);
  for (const { timeS, own, target } of moments) {
    const rangeM2 = horizontalRangeM(own, target) ** 2;
    const perEastM = (target.northM - own.northM) / rangeM2;
    const perNorthM = (own.eastM - target.eastM) / rangeM2;
    const sinceS = timeS - lastS;
    information.row.set([perEastM, perNorthM, perEastM * sinceS, perNorthM * sinceS]);
    information.add(0, 1 / degToRad(geometry.noiseDeg) ** 2);
  }
  information.factorise();
  return Math.sqrt(information.covariance(0)[0] + information.covariance(1)[1]);
}

export function rmsErrorM(
  cases: readonly TmaCase[],
  solve: (each: TmaCase) => TmaSolution,
): number {
  const squares = cases.map((each) => horizontalRangeM(solve(each), each.truth) ** 2);
  return Math.sqrt(squares.reduce((sum, square) => sum + square, 0) / cases.length);
}
