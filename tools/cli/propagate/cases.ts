/* eslint-disable @typescript-eslint/explicit-function-return-type -- a schema's type is inferred from it */
import { z } from 'zod';
import { readCurve, type Medium } from '../../../src/core/acoustics/medium';
import { countText } from '../../../src/core/words';
import { parseJson } from '../readText';
import { LIMITS } from './limits';

export interface SoundCase extends Medium {
  id: string | number;
  frequencyHz: number;
  sourceDepthM: number;
  /** In any order, and perhaps repeated. */
  depthsM: number[];
  rangesM: number[];
}

function between(least: number, most: number, unit = '') {
  const rule = `must be a number from ${least} to ${countText(most)} ${unit}`.trimEnd();
  const whyNot = ({ input }: { input: unknown }): string =>
    typeof input === 'string' ? 'must be a number, with no quotes' : rule;
  return z.number({ error: whyNot }).min(least, rule).max(most, rule);
}

/** The length is checked first, so that a huge list is refused before its items are read. */
function listOf<Item>(item: z.ZodType<Item>, most: number, what: string) {
  const rule = `must be a list of 1 to ${countText(most)} ${what}`;
  return z.array(z.unknown(), rule).min(1, rule).max(most, rule).pipe(z.array(item));
}

const depth = between(0, LIMITS.depthM, 'metres, counted downward');
const speed = between(1300, 1800, 'm/s');

const caseSchema = z.object(
  {
    id: z
      .union(
        [z.string().max(200, 'must be at most 200 characters'), z.number()],
        'must be text or a number',
      )
      .nullish(),
    frequencyHz: between(LIMITS.frequencyHz.least, LIMITS.frequencyHz.most, 'Hz'),
    sourceDepthM: depth,
    soundSpeed: listOf(
      z.tuple([depth, speed], 'must be [depthM, speedMps]'),
      LIMITS.profilePoints,
      'points',
    ),
    seabed: listOf(
      z.tuple([between(0, 2 * LIMITS.rangeM, 'metres'), depth], 'must be [rangeM, depthM]'),
      LIMITS.seabedPoints,
      'points',
    ),
    bottom: z.object(
      {
        speedMps: between(1000, 7000, 'm/s'),
        densityRatio: between(1, 10, 'times that of water'),
        lossDbPerWavelength: between(0, 10, 'dB'),
        roughnessM: between(0, 100, 'metres').optional(),
      },
      'must be an object with speedMps, densityRatio and lossDbPerWavelength',
    ),
    windMps: between(0, 50, 'm/s')
      .nullish()
      .transform((windMps) => windMps ?? undefined),
    ductLeaks: z.boolean('must be true or false').optional(),
    depthsM: listOf(depth, LIMITS.depths, 'depths'),
    rangesM: listOf(between(1, LIMITS.rangeM, 'metres'), LIMITS.ranges, 'ranges'),
  },
  'must be an object, with frequencyHz, sourceDepthM, soundSpeed and the rest',
);

/** They tell where a case is from and what Bellhop made of it, and the solver needs none. */
const REMARKS = ['lossDb', 'lonDeg', 'latDeg', 'month', 'bellhopBeams', 'bellhopMs'];

const receiversOf = ({ depthsM, rangesM }: SoundCase): number => depthsM.length * rangesM.length;

function contradiction(each: SoundCase): string | null {
  for (const [field, measure] of [
    ['soundSpeed', 'depths'],
    ['seabed', 'ranges'],
  ] as const) {
    const curve = each[field];
    const index = curve.findIndex(([at], nth) => nth > 0 && at <= curve[nth - 1][0]);
    if (index > 0)
      return `${field}[${index}] is at ${curve[index][0]} m, after ${curve[index - 1][0]} m: the ${measure} must ascend`;
  }
  const bedM = readCurve(each.seabed, 0);
  if (each.sourceDepthM >= bedM)
    return `sourceDepthM is ${each.sourceDepthM}, which is not above the seabed at ${bedM} m`;
  if (receiversOf(each) > LIMITS.receiversInCase)
    return `depthsM and rangesM make over ${countText(LIMITS.receiversInCase)} receivers`;
  return null;
}

function faultText({ path, message }: z.core.$ZodIssue): string {
  const field = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return `${field.join('').slice(1) || 'it'} ${message}`;
}

function caseOf(entry: unknown, index: number): SoundCase {
  const given = caseSchema.shape.id.safeParse(Object(entry).id).data;
  const id = given ?? `case-${index + 1}`;
  const { data, error } = caseSchema.safeParse(entry);
  if (error) throw new Error(`case '${id}': ${faultText(error.issues[0])}.`);
  const soundCase = { ...data, id };
  const fault = contradiction(soundCase);
  if (fault) throw new Error(`case '${id}': ${fault}.`);
  return soundCase;
}

/** A list of cases, or a single one. `unused` names the fields that mean nothing here. */
export function readSoundCases(text: string): { cases: SoundCase[]; unused: string[] } {
  if (text.trim() === '') throw new Error('it is empty.');
  const document = parseJson(text);
  const entries: unknown[] = Array.isArray(document) ? document : [document];
  if (entries.length === 0) throw new Error('it holds no cases.');
  if (entries.length > LIMITS.cases)
    throw new Error(`it holds over ${countText(LIMITS.cases)} cases.`);
  const cases = entries.map(caseOf);
  if (cases.reduce((sum, each) => sum + receiversOf(each), 0) > LIMITS.receiversInFile)
    throw new Error(`its cases have over ${countText(LIMITS.receiversInFile)} receivers in all.`);
  const keys = new Set(entries.flatMap((entry) => Object.keys(entry as object)));
  const unused = [...keys].filter(
    (key) => !Object.hasOwn(caseSchema.shape, key) && !REMARKS.includes(key),
  );
  return { cases, unused };
}
