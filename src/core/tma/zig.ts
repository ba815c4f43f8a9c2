import { clamp } from '../numbers';
import { createFitter } from './fit';
import { ZIG_ODDS } from './priors';
import { bestFit, logTotalMass, sweepRanges, type Hypothesis } from './sweep';
import type { Measurements } from './track';
import type { Steps } from './types';

const MIN_SIGHTS = 10;
const TRIAL_TIMES = 6;
const REFINEMENTS = 3;
const RESOLUTION = 6;
/** The fall in chi-squared, at the steady track's range, that makes a full search worth while. */
const SUSPICIOUS_GAIN = 6;
const STEADY_UNKNOWNS = 4;
/** Beyond this the misfit is of fixes or frequencies, or too gross for any error in the noise. */
const MOST_OVERSTATED = 6;

interface Trial {
  timeS: number;
  hypotheses: Hypothesis[];
  logMass: number;
}

function trialTimesS({ sights }: Measurements): number[] {
  return Array.from(
    { length: TRIAL_TIMES },
    (_, index) => sights[Math.floor(((index + 1) * sights.length) / (TRIAL_TIMES + 1))].timeS,
  );
}

/**
 * By how much a better fit overstates the log odds, when the noise is only an estimate: few bearings
 * may understate it. This is the difference between Gauss's law and Student's.
 */
function overstatement({ sights }: Measurements, steadyCost: number, zigCost: number): number {
  // Neighbouring second differences share their bearings, so each counts for about a half.
  const freedom = sights.reduce((sum, { count }) => sum + count, 0) / 2;
  const tempered =
    (freedom + sights.length - STEADY_UNKNOWNS) *
    Math.log((freedom + steadyCost) / (freedom + zigCost));
  return clamp((steadyCost - zigCost - tempered) / 2, 0, MOST_OVERSTATED);
}

/** In order of time, and closest together around the likeliest. */
function* searchTimes(measured: Measurements, steadyCost: number): Steps<Hypothesis[]> {
  function* tryAt(timeS: number): Steps<Trial> {
    yield;
    const hypotheses = sweepRanges(measured, timeS, RESOLUTION);
    return { timeS, hypotheses, logMass: logTotalMass(hypotheses) };
  }
  const firstS = measured.sights[0].timeS;
  const trials: Trial[] = [];
  for (const timeS of trialTimesS(measured)) trials.push(yield* tryAt(timeS));
  const midpointsS = (index: number): [beforeS: number, afterS: number] => [
    (trials[index].timeS + (trials[index - 1]?.timeS ?? firstS)) / 2,
    (trials[index].timeS + (trials[index + 1]?.timeS ?? 0)) / 2,
  ];

  for (let round = 0; round < REFINEMENTS; round++) {
    const best = trials.reduce((most, next) => (next.logMass > most.logMass ? next : most));
    const index = trials.indexOf(best);
    const [beforeS, afterS] = midpointsS(index);
    trials.splice(index, 1, yield* tryAt(beforeS), best, yield* tryAt(afterS));
  }

  const zigCost = Math.min(...trials.map(({ hypotheses }) => bestFit(hypotheses).cost));
  const logOdds = Math.log(ZIG_ODDS) - overstatement(measured, steadyCost, zigCost);
  return trials.flatMap(({ hypotheses }, index) => {
    const [beforeS, afterS] = midpointsS(index);
    const logShare = logOdds + Math.log((afterS - beforeS) / -firstS);
    return hypotheses.map(({ fit, nearM, farM, logMass }) => ({
      fit,
      nearM,
      farM,
      logMass: logMass + logShare,
    }));
  });
}

/** Tracks with one alteration of course, to be weighed beside the steady ones. None if nothing hints at it. */
export function* sweepZigs(
  measured: Measurements,
  steady: readonly Hypothesis[],
): Steps<Hypothesis[]> {
  if (measured.sights.length < MIN_SIGHTS) return [];
  const { rangeM, cost } = bestFit(steady);
  const suspicious = trialTimesS(measured).some(
    (timeS) => createFitter(measured, timeS)(rangeM).cost < cost - SUSPICIOUS_GAIN,
  );
  return suspicious ? yield* searchTimes(measured, cost) : [];
}
