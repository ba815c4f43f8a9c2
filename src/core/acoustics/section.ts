import { keptForPlace, type Place } from '../atlas/place';
import { MADE_UP_DEPTH_M, seabedDepthM } from '../atlas/seabed';
import type { Point } from '../geometry';
import { lerp } from '../numbers';
import type { Curve } from './medium';

/**
 * The seabed between two places, in round figures, so that many paths share one table: level, or
 * a slope, or a ridge with a gentle near side.
 */
export interface Section {
  /** The same for sections of the same shape. */
  id: number;
  seabed: Curve;
  /** Under the far end. */
  endDepthM: number;
}

/** Both ends of a path are moved to the middle of a square this wide. */
const SQUARE_M = 500;
const SOUNDING_EVERY_M = 1000;
/** A path is level unless one end is this many times deeper than the other, or than its crest. */
const STEEP_RATIO = 1.7;
/** Each round depth or range is this many times the last. */
const STEP_RATIO = { level: 1.25, steep: 1.45 } as const;
const SHALLOWEST_M = 20;
/** A ridge's far side is this share of the range to its crest. */
const LEE_SHARE = 0.03;
const MOST_PATHS_KEPT = 50_000;

const stepOf = (metres: number, ratio: number): number =>
  Math.log(Math.max(1, metres / SHALLOWEST_M)) / Math.log(ratio);
const metresOf = (step: number, ratio: number): number => SHALLOWEST_M * ratio ** step;

export function levelSection(depthM: number): Section {
  const step = Math.round(stepOf(depthM, STEP_RATIO.level));
  const endDepthM = metresOf(step, STEP_RATIO.level);
  return { id: step, seabed: [[0, endDepthM]], endDepthM };
}

function steepSection(
  startM: number,
  cornerRangeM: number,
  cornerM: number,
  endM: number,
): Section {
  const { steep } = STEP_RATIO;
  const depthSteps = [startM, cornerM, endM].map((depthM) => Math.round(stepOf(depthM, steep)));
  // Rounded down, so that the far end still lies beyond the corner.
  const rangeStep = Math.floor(stepOf(cornerRangeM, steep));
  const [start, corner, endDepthM] = depthSteps.map((step) => metresOf(step, steep));
  const rangeM = metresOf(rangeStep, steep);
  return {
    id: depthSteps.reduce((id, step) => 32 * id + step, 1 + rangeStep),
    seabed: [
      [0, start],
      [rangeM, corner],
      [rangeM * (1 + LEE_SHARE), endDepthM],
    ],
    endDepthM,
  };
}

/** Null if land lies between. */
function survey(place: Place, from: Point, to: Point): Section | null {
  const rangeM = Math.hypot(to.eastM - from.eastM, to.northM - from.northM);
  const steps = Math.max(1, Math.round(rangeM / SOUNDING_EVERY_M));
  const depthAt = (step: number): number =>
    seabedDepthM(place, {
      eastM: lerp(from.eastM, to.eastM, step / steps),
      northM: lerp(from.northM, to.northM, step / steps),
    });
  // An end can be ashore only because it was moved to the middle of its square.
  const [startM, endM] = [0, steps].map((step) => Math.max(SHALLOWEST_M, depthAt(step)));
  let [crestM, crestStep, sumM] = [Infinity, 0, startM + endM];
  for (let step = 1; step < steps; step++) {
    const depthM = depthAt(step);
    sumM += depthM;
    if (depthM < crestM) [crestM, crestStep] = [depthM, step];
  }
  if (crestM <= 0) return null;
  if (STEEP_RATIO * crestM < Math.min(startM, endM))
    return steepSection(startM, (rangeM * crestStep) / steps, crestM, endM);
  if (Math.max(startM / endM, endM / startM) > STEEP_RATIO)
    return steepSection(startM, rangeM, endM, endM);
  return levelSection(sumM / (steps + 1));
}

const squareOf = (metres: number): number => Math.round(metres / SQUARE_M);
/** Small enough for a map to key quickly, and unique within 4,000 km of the origin. */
const squareKey = ({ eastM, northM }: Point): number => squareOf(eastM) * 16_384 + squareOf(northM);
const middleOf = ({ eastM, northM }: Point): Point => ({
  eastM: SQUARE_M * squareOf(eastM),
  northM: SQUARE_M * squareOf(northM),
});

const DEEP_SEA = levelSection(MADE_UP_DEPTH_M);
type Paths = Map<number, Section | null>;
const surveyedAt = keptForPlace(() => ({ count: 0, paths: new Map<number, Paths>() }));

/** Null if land lies between. */
export function sectionBetween(place: Place | null, from: Point, to: Point): Section | null {
  if (place === null) return DEEP_SEA;
  const surveyed = surveyedAt(place);
  if (surveyed.count > MOST_PATHS_KEPT) Object.assign(surveyed, { count: 0, paths: new Map() });
  const [fromKey, toKey] = [squareKey(from), squareKey(to)];
  let paths = surveyed.paths.get(fromKey);
  if (paths === undefined) surveyed.paths.set(fromKey, (paths = new Map()));
  let section = paths.get(toKey);
  if (section === undefined) {
    section = survey(place, middleOf(from), middleOf(to));
    paths.set(toKey, section);
    surveyed.count++;
  }
  return section;
}

/** It stops light as it does sound. */
export const isLandBetween = (place: Place | null, from: Point, to: Point): boolean =>
  sectionBetween(place, from, to) === null;
