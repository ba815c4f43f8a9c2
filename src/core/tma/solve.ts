import { degToRad, radToDeg, wrapDeg } from '../angles';
import { pointAt, type Point } from '../geometry';
import { clamp } from '../numbers';
import { knotsToMps } from '../units';
import { condense } from './condense';
import { linesOf } from './doppler';
import { createFitter, type Fit } from './fit';
import { hasManoeuvred, mostTellingCourseDeg } from './manoeuvre';
import {
  beliefsOf,
  courseOfDeg,
  courseSpreadDeg,
  rangeQuantileM,
  resample,
  samplesOf,
  type Belief,
} from './posterior';
import { ECHO_ERROR_SHARE } from './priors';
import { bestFit, sweepRanges } from './sweep';
import { NO_ZIG, sightOf, type Fix, type Measurements, type Sight } from './track';
import type { BearingObservation, ErrorEllipse, KnownSpeed, Steps, TmaSolution } from './types';
import { likelyVelocity, totalWeight } from './velocities';
import { sweepZigs } from './zig';

const MIN_BEARINGS = 4;
const MIN_SPAN_S = 10;
const RESOLUTION = 12;
const AMBIGUOUS_COURSE_DEG = 40;
/** A 90% interval whose ends differ by more than this factor does not pin the range. */
const AMBIGUOUS_RANGE_RATIO = 3;
/** A ship this slow has no course worth knowing. */
const STOPPED_MPS = knotsToMps(2.5);
/** Above this chi-squared per measurement, not even one zig explains the history. */
const MISFIT = 1.8;
/** A ship that has zigged once has probably done so before. */
const TRUSTED_BEFORE_ZIG_S = 420;
const MIN_BEARINGS_KEPT = 24;
const LEAST_SPEED_DOUBT_MPS = 0.05;

interface Analysis {
  measured: Measurements;
  beliefs: Belief[];
  /** A likely zig, which may be older than the bearings that were kept. */
  zigTimeS: number;
}

function isUsable({ timeS, ownEastM, ownNorthM, bearingDeg }: BearingObservation): boolean {
  return Number.isFinite(timeS + ownEastM + ownNorthM + bearingDeg);
}

function fitsBearings(measured: Measurements, best: Fit): boolean {
  const limit = MISFIT * (measured.sights.length + 4);
  const tones = measured.lines.reduce((sum, line) => sum + line.tones.length, 0);
  if (best.cost < limit + MISFIT * (measured.fixes.length + tones)) return true;
  // A misfit is no evidence of a manoeuvre if a stray range or a wandering line alone has caused it.
  const bare = { ...measured, fixes: [], lines: [] };
  return bestFit(sweepRanges(bare, best.track.zigTimeS, 3)).cost < limit;
}

function measure(
  ordered: readonly BearingObservation[],
  knownSpeed: KnownSpeed | null,
): Measurements {
  const last = ordered[ordered.length - 1];
  const all: Sight[] = [];
  const fixes: Fix[] = [];
  for (const observation of ordered) {
    const timeS = observation.timeS - last.timeS;
    const eastM = observation.ownEastM - last.ownEastM;
    const northM = observation.ownNorthM - last.ownNorthM;
    all.push(sightOf({ timeS, eastM, northM }, degToRad(observation.bearingDeg)));
    const { rangeM = 0, rangeErrorShare = ECHO_ERROR_SHARE } = observation;
    if (rangeM > 0 && Number.isFinite(rangeM + rangeErrorShare)) {
      fixes.push({ timeS, eastM, northM, rangeM, errorShare: clamp(rangeErrorShare, 1e-4, 10) });
    }
  }
  const { sights, noiseRad } = condense(all);
  return { sights, noiseRad, fixes, lines: linesOf(ordered), knownSpeed };
}

/** The median of the times at which she may have altered course, if that is likelier than not. */
function likelyZigTimeS(beliefs: readonly Belief[]): number {
  const zigs = beliefs.filter(({ fit }) => fit.track.zigTimeS !== NO_ZIG);
  return totalWeight(zigs) > 0.5 ? resample(zigs, 1)[0].fit.track.zigTimeS : NO_ZIG;
}

/** Each retry leaves out at least a quarter of the bearings, so the whole stays linear. */
function* analyse(
  ordered: readonly BearingObservation[],
  knownSpeed: KnownSpeed | null,
): Steps<Analysis> {
  const measured = measure(ordered, knownSpeed);
  yield;
  const steady = sweepRanges(measured, NO_ZIG, RESOLUTION);
  const zigs = yield* sweepZigs(measured, steady);
  const beliefs = beliefsOf(steady.concat(zigs));
  const zigTimeS = likelyZigTimeS(beliefs);
  const best = bestFit(zigTimeS === NO_ZIG ? steady : zigs);

  const { length } = ordered;
  const trustedS = ordered[length - 1].timeS + zigTimeS - TRUSTED_BEFORE_ZIG_S;
  const stale = ordered.findIndex(({ timeS }) => timeS >= trustedS);
  const first = Math.max(stale, fitsBearings(measured, best) ? 0 : Math.ceil(length * 0.4));
  if (first < length / 4 || length - first < MIN_BEARINGS_KEPT)
    return { measured, beliefs, zigTimeS };
  yield;
  const later = yield* analyse(ordered.slice(first), knownSpeed);
  return later.zigTimeS === NO_ZIG ? { ...later, zigTimeS } : later;
}

function ellipseOf(own: Point, beliefs: readonly Belief[], fit: Fit): ErrorEllipse {
  // In two dimensions nine tenths of a Gaussian lie within 2.146 standard errors: 1.6% a side.
  const nearM = rangeQuantileM(beliefs, 0.016);
  const farM = rangeQuantileM(beliefs, 0.984);
  let varianceRad2 = 0;
  for (const { fit: other, weight } of beliefs) {
    varianceRad2 +=
      weight * (other.bearingErrorRad ** 2 + (other.bearingRad - fit.bearingRad) ** 2);
  }
  const alongM = (farM - nearM) / 2;
  // The true region is a wedge, so the ellipse takes the width of its far end.
  const acrossM = 2.146 * Math.sqrt(varianceRad2) * farM;
  const bearingDeg = radToDeg(fit.bearingRad);
  return {
    ...pointAt(own, bearingDeg, nearM + alongM),
    semiMajorM: Math.max(alongM, acrossM),
    semiMinorM: Math.min(alongM, acrossM),
    majorAxisDeg: wrapDeg(alongM >= acrossM ? bearingDeg : bearingDeg + 90),
  };
}

function summarise(analysis: Analysis, last: BearingObservation): TmaSolution {
  const { measured, beliefs, zigTimeS } = analysis;
  const [rangeLowM, rangeM, rangeHighM] = [0.05, 0.5, 0.95].map((share) =>
    rangeQuantileM(beliefs, share),
  );
  // One whole track is reported, not three separate medians, so that its curve lies on the dots.
  const fit = createFitter(measured, likelyZigTimeS(beliefs))(rangeM);
  const velocity = likelyVelocity(fit);
  const courseDeg = courseOfDeg(velocity);
  const bearingDeg = wrapDeg(radToDeg(fit.bearingRad));

  const samples = resample(samplesOf(beliefs), 30);
  const stopped = samples.every(
    (sample) => Math.hypot(sample.eastMps, sample.northMps) < STOPPED_MPS,
  );
  const hasScale =
    measured.fixes.length + measured.lines.length > 0 || measured.knownSpeed !== null;
  const pinned =
    rangeHighM < AMBIGUOUS_RANGE_RATIO * rangeLowM && (hasScale || hasManoeuvred(measured, rangeM));
  const ambiguous =
    !pinned || (!stopped && courseSpreadDeg(samples, courseDeg) > AMBIGUOUS_COURSE_DEG);

  const own = { eastM: last.ownEastM, northM: last.ownNorthM };
  return {
    timeS: last.timeS,
    ...pointAt(own, bearingDeg, rangeM),
    bearingDeg,
    rangeM,
    courseDeg,
    speedMps: Math.hypot(velocity.eastMps, velocity.northMps),
    rangeLowM,
    rangeHighM,
    ellipse: ellipseOf(own, beliefs, fit),
    ambiguous,
    suggestedCourseDeg: ambiguous ? mostTellingCourseDeg(measured.sights, samples) : null,
    zigTimeS: zigTimeS === NO_ZIG ? null : last.timeS + zigTimeS,
  };
}

/** As `solveTma`, a step at a time. */
export function* solveInSteps(
  observations: readonly BearingObservation[],
  speed: KnownSpeed | null = null,
): Steps<TmaSolution | null> {
  const ordered = observations.filter(isUsable).sort((first, second) => first.timeS - second.timeS);
  const last = ordered[ordered.length - 1];
  if (ordered.length < MIN_BEARINGS || last.timeS - ordered[0].timeS < MIN_SPAN_S) return null;

  const knownSpeed = speed && {
    speedMps: speed.speedMps,
    doubtMps: Math.max(speed.doubtMps, LEAST_SPEED_DOUBT_MPS),
  };
  return summarise(yield* analyse(ordered, knownSpeed), last);
}

/**
 * Estimates a target's range, course and speed from bearings in any order. Null with fewer than
 * four bearings, or less than ten seconds of them.
 */
export function solveTma(
  observations: readonly BearingObservation[],
  speed: KnownSpeed | null = null,
): TmaSolution | null {
  const steps = solveInSteps(observations, speed);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
