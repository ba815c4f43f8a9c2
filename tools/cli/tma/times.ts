import type { BearingObservation } from '../../../src/core/tma/types';
import type { Unit } from './units';

const DAY_S = 86_400;
const DATED = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:\d\d)?$/;
const CLOCK = /^(\d{1,3}(?::[0-5]\d){1,2})(?:[.,](\d+))? ?(?:([ap])m|z)?$/i;

export const isClock = (cell: string, unit?: Unit): boolean =>
  cell.includes(':') || unit?.parts !== undefined;

/** "0930" under a heading of hhmm is "09:30". */
function withColons(cell: string, parts = 0): string {
  return /^\d+$/.test(cell) ? cell.padStart(2 * parts, '0').replace(/\B(?=(\d\d)+$)/g, ':') : cell;
}

/** Seconds since midnight, or since 1970 if dated. Throws the reason, to follow the cell's name. */
export function readClockS(cell: string, unit?: Unit): number {
  const dated = DATED.exec(cell);
  const datedMs = dated ? Date.parse(`${dated[1]}T${dated[2]}${dated[3] ?? 'Z'}`) : NaN;
  if (!Number.isNaN(datedMs)) return datedMs / 1000;

  const [, clock, fraction = '0', half] = CLOCK.exec(withColons(cell, unit?.parts)) ?? [];
  if (!clock) throw new Error('is not a time such as 12:57:00 or 1962-10-22 12:57:00');
  const parts = clock.split(':').map(Number);
  if (half) parts[0] = (parts[0] % 12) + (half.toLowerCase() === 'p' ? 12 : 0);
  const count = parts.reduce((sum, part) => sum * 60 + part) + Number(`0.${fraction}`);
  if (parts.length === 3) return count;
  if (half) return count * 60;
  if (unit?.parts === 2) return count * unit.size;
  throw new Error("could be hours or minutes; head the column 'time (hh:mm)' or 'time (mm:ss)'");
}

/** If times of day lie either side of midnight, the last one of the morning; otherwise null. */
export function lastAfterMidnightS(bearings: readonly BearingObservation[]): number | null {
  const timesS = Float64Array.from(bearings, ({ timeS }) => timeS).sort();
  if (timesS[0] < 0 || timesS[timesS.length - 1] > DAY_S) return null;
  return timesS.find((timeS, index) => timesS[index + 1] - timeS > DAY_S / 2) ?? null;
}

/** Rows may be in any order, so midnight shows only as a gap of more than half a day. */
export function carryPastMidnight(bearings: readonly BearingObservation[]): void {
  const lastS = lastAfterMidnightS(bearings) ?? -1;
  for (const bearing of bearings) if (bearing.timeS <= lastS) bearing.timeS += DAY_S;
}
