import { separationDeg } from '../../../src/core/angles';
import { median } from '../../../src/core/numbers';
import { solveTma } from '../../../src/core/tma/solve';
import type { BearingObservation, TmaSolution } from '../../../src/core/tma/types';
import { countText } from '../../../src/core/words';
import type { Case } from './cases';
import { lastAfterMidnightS } from './times';

// Signs that a case's numbers, though each is valid, do not mean what their names say. Each reason
// is worded to follow "case 'x'".

const FEWEST_TO_ALTERNATE = 16;
/** One ship's bearing seldom moves this far between two readings. */
const LEAP_DEG = 20;
/** Noise makes every step alike, and motion makes longer ones larger. */
const ALTERNATING_RATIO = 3;
/** Bearings pin the range within this factor, and rule out what is as far outside their interval. */
const RANGE_RATIO = 3;
/** By chance, so many different counts all end in under 60 less than once in 400 logs. */
const TELLING_SECONDS = 12;

type Distance = (first: BearingObservation, second: BearingObservation) => number;

const turnDeg: Distance = (first, second) => separationDeg(first.bearingDeg, second.bearingDeg);
const runM: Distance = (first, second) =>
  Math.hypot(first.ownEastM - second.ownEastM, first.ownNorthM - second.ownNorthM);

/** Whether each bearing is much nearer to the second, third or fourth after it than to the next. */
function alternates(ordered: readonly BearingObservation[], distance: Distance): boolean {
  const meanStep = (lag: number): number =>
    ordered.slice(lag).reduce((sum, each, index) => sum + distance(ordered[index], each), 0) /
    (ordered.length - lag);
  return meanStep(1) > ALTERNATING_RATIO * Math.min(...[2, 3, 4].map(meanStep));
}

function holdsSeveralContacts(ordered: readonly BearingObservation[]): boolean {
  // Bearings from two observers alternate too, but then so do their places.
  if (ordered.length < FEWEST_TO_ALTERNATE || alternates(ordered, runM)) return false;
  const leaps = ordered.slice(1).filter((each, index) => turnDeg(ordered[index], each) > LEAP_DEG);
  return leaps.length > ordered.length / 3 || alternates(ordered, turnDeg);
}

function unevenness(times: readonly number[]): number {
  const steps = times.slice(1).map((time, index) => time - times[index]);
  return steps.reduce((most, step) => Math.max(most, step)) / median(steps);
}

/** Readings from after midnight sort first, and are moved to the end as 2400 or 240000 and on. */
function inClockOrder(readings: readonly number[]): number[] {
  const day = readings[readings.length - 1] < 2400 ? 2400 : 240_000;
  const evening = 1 + readings.findIndex((each, index) => readings[index + 1] - each > day / 2);
  return [...readings.slice(evening), ...readings.slice(0, evening).map((each) => each + day)];
}

/** Such as 125945 and then 130000, or 1259 and then 1300. */
function areClockDigits(sorted: readonly number[]): boolean {
  const isReading = (time: number): boolean =>
    Number.isInteger(time) &&
    time >= 0 &&
    time < 240_000 &&
    time % 100 < 60 &&
    time % 10_000 < 6000;
  const times = inClockOrder(sorted);
  const [first, last] = [times[0], times[times.length - 1]];
  if (!sorted.every(isReading) || Math.floor(first / 100) === Math.floor(last / 100)) return false;
  if (first >= 10_000 || new Set(times.map((time) => time % 100)).size >= TELLING_SECONDS)
    return true;
  const asClock = times.map(
    (time) => time - 40 * Math.floor(time / 100) - 2400 * Math.floor(time / 10_000),
  );
  return unevenness(asClock) < 1.5 && unevenness(times) > 1.5;
}

export function doubtOfLog({ bearings, isByClock }: Case): string | null {
  const ordered = bearings.toSorted((first, second) => first.timeS - second.timeS);
  if (!isByClock && areClockDigits([...new Set(ordered.map(({ timeS }) => timeS))])) {
    return "has times that look like a clock's, without the colons. Write 12:57:00, or seconds from the first bearing";
  }
  if (lastAfterMidnightS(ordered) !== null) {
    return 'has a gap of over 12 hours. If it passes midnight, count on past 86,400 s, or write 23:59:45';
  }
  return holdsSeveralContacts(ordered)
    ? 'has bearings that swing between two lines or more. Give each contact an id of its own'
    : null;
}

/** A zig made just as we turned can explain almost any range, so this is no ground to refuse. */
export function doubtOfRanges(
  bearings: readonly BearingObservation[],
  { rangeM }: TmaSolution,
): string | null {
  if (bearings.every((each) => each.rangeM === undefined)) return null;
  const unranged = solveTma(bearings.map((each) => ({ ...each, rangeM: undefined })));
  if (unranged === null || unranged.zigTimeS !== null) return null;
  const { rangeLowM, rangeHighM } = unranged;
  const isRuledOut = rangeM * RANGE_RATIO < rangeLowM || rangeM > RANGE_RATIO * rangeHighM;
  if (!isRuledOut || rangeHighM > RANGE_RATIO * rangeLowM) return null;
  const span = `${countText(rangeLowM)} to ${countText(rangeHighM)} m`;
  return `is at ${countText(rangeM)} m by its ranges, but ${span} by its bearings. Either she zigged as we turned, or a range is in the wrong unit or column`;
}
