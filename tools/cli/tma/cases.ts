import { z } from 'zod';
import type { BearingObservation } from '../../../src/core/tma/types';

export const MOST_BEARINGS = 100_000;
export const TOO_MANY_BEARINGS = 'has more than the limit of 100,000 bearings';

export interface Case {
  id: string | number;
  bearings: BearingObservation[];
  /** Its times were written as a clock's, and not as counts. */
  isByClock?: boolean;
}

export interface CaseFile {
  cases: Case[];
  /** The headings or fields that hold values, and that the solver has no use for. */
  unused: string[];
}

const TOO_NEAR =
  'must be 50 m or more; look for kilometres, a thousands mark or a value out of its column';

const number = z.number({
  error: ({ input }) => (input === undefined ? 'is missing' : 'must be a number'),
});
const within = (most: number, rule: string): z.ZodNumber => number.min(-most, rule).max(most, rule);
const coordinate = within(1e8, 'must be within 100,000 km of the origin');
const optional = (schema: z.ZodNumber): z.ZodType<number | undefined> =>
  schema.nullish().transform((value) => value ?? undefined);

export const bearingSchema = z.object(
  {
    timeS: within(1e11, 'is too large for a time in seconds'),
    ownEastM: coordinate,
    ownNorthM: coordinate,
    bearingDeg: within(360, 'must be within 360° of north'),
    rangeM: optional(within(1e6, 'must be within 1,000 km').min(50, TOO_NEAR)),
    rangeErrorShare: optional(
      within(1, 'must be a share, such as 0.01').min(1e-6, 'must be a millionth or more'),
    ),
    frequencyHz: optional(within(1e6, 'must be 1 MHz or less').min(1, 'must be 1 Hz or more')),
  },
  'must be an object with timeS, ownEastM, ownNorthM and bearingDeg',
);
