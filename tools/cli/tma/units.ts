import { radToDeg } from '../../../src/core/angles';
import type { BearingObservation } from '../../../src/core/tma/types';
import { METRES_PER_NAUTICAL_MILE, yardsToMetres } from '../../../src/core/units';

export type Field = keyof BearingObservation;

export interface Unit {
  spellings: RegExp;
  /** In the field's own unit. For a clock, the seconds in one of its last part. */
  size: number;
  /** For a clock, how many parts it has. */
  parts?: number;
}

export const DEGREES: Unit = { spellings: /^(deg(rees?|s)?)?(t|true)?$/, size: 1 };
export const HERTZ: Unit = { spellings: /^(hz|hertz)$/, size: 1 };

const LENGTHS: readonly Unit[] = [
  { spellings: /^(m|metres?|meters?)$/, size: 1 },
  { spellings: /^(km|kilomet(re|er)s?)$/, size: 1000 },
  { spellings: /^(yds?|yards?)$/, size: yardsToMetres(1) },
  { spellings: /^(kyds?|kiloyards?)$/, size: yardsToMetres(1000) },
  { spellings: /^(ft|feet)$/, size: yardsToMetres(1 / 3) },
  { spellings: /^(nmi?|nauticalmiles?)$/, size: METRES_PER_NAUTICAL_MILE },
];

const UNITS: Readonly<Record<Field, readonly Unit[]>> = {
  timeS: [
    { spellings: /^(s|secs?|seconds?)$/, size: 1 },
    { spellings: /^(ms|milliseconds?)$/, size: 0.001 },
    { spellings: /^(mins?|minutes?)$/, size: 60 },
    { spellings: /^(h|hrs?|hours?)$/, size: 3600 },
    { spellings: /^hh?mmss$/, size: 1, parts: 3 },
    { spellings: /^hh?mm$/, size: 60, parts: 2 },
    { spellings: /^mmss$/, size: 1, parts: 2 },
  ],
  ownEastM: LENGTHS,
  ownNorthM: LENGTHS,
  rangeM: LENGTHS,
  bearingDeg: [DEGREES, { spellings: /^rad(ians?)?$/, size: radToDeg(1) }],
  rangeErrorShare: [
    { spellings: /^(share|fraction)$/, size: 1 },
    { spellings: /^(percent|pct)$/, size: 0.01 },
  ],
  frequencyHz: [HERTZ, { spellings: /^(khz|kilohertz)$/, size: 1000 }],
};

/** "Own east (m)", "own_east_m" and "ownEastM" are all one name. */
export function simplified(name: string): string {
  // A degree sign that was not saved as Unicode arrives as the replacement character.
  const spelt = name.replace(/[°\ufffd]/g, 'deg').replaceAll('%', 'percent');
  return spelt.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}

export function unitNamed(field: Field, name: string): Unit | undefined {
  const simple = simplified(name);
  return simple === '' ? undefined : UNITS[field].find(({ spellings }) => spellings.test(simple));
}
