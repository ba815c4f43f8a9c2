import { InvalidArgumentError } from 'commander';
import { CHARTED, type Place } from '../../src/core/atlas/place';

export function wholeNumber(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 0 to ${most}.`);
  };
}

export function positiveNumber(text: string): number {
  const value = Number(text);
  if (value > 0 && Number.isFinite(value)) return value;
  throw new InvalidArgumentError('Give a number above zero.');
}

export function numberWithin(least: number, most: number): (text: string) => number {
  return (text) => {
    if (text.trim() !== '' && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

export function month(text: string): number {
  if (/^(0?[1-9]|1[0-2])$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a month from 1 to 12.');
}

/** "65.5,-3.5", within the atlas. */
export function chartedPlace(text: string): Place {
  const { southDeg, northDeg, westDeg, eastDeg } = CHARTED;
  const [, lat, lon] = /^(-?[\d.]+)\s*,\s*(-?[\d.]+)$/.exec(text.trim()) ?? [];
  const [latDeg, lonDeg] = [Number(lat), Number(lon)];
  if (latDeg >= southDeg && latDeg <= northDeg && lonDeg >= westDeg && lonDeg <= eastDeg)
    return { latDeg, lonDeg };
  throw new InvalidArgumentError(
    `Give a latitude from ${southDeg} to ${northDeg} and a longitude from ${westDeg} to ${eastDeg}, as in 65.5,-3.5.`,
  );
}

/** For tables that load with their command, and so are unknown while the flags are parsed. */
export function choose<Name extends string>(
  kind: string,
  name: string,
  table: Readonly<Record<Name, unknown>>,
): Name {
  if (Object.hasOwn(table, name)) return name as Name;
  throw new Error(`there is no ${kind} '${name}'. Choose from: ${Object.keys(table).join(', ')}.`);
}

/** "1-1000", or one seed alone. */
export function seedRange(text: string): [first: number, last: number] {
  const [, first, last = first] = /^(\d+)(?:[-–](\d+))?$/.exec(text.trim()) ?? [];
  if (Number(first) <= Number(last) && Number(last) < 2 ** 32) return [Number(first), Number(last)];
  throw new InvalidArgumentError(
    'Give a first and a last seed from 0 to 4294967295, as in 1-1000.',
  );
}
