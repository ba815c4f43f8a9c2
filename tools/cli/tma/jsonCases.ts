import { z } from 'zod';
import { parseJson } from '../readText';
import { bearingSchema, MOST_BEARINGS, TOO_MANY_BEARINGS, type Case, type CaseFile } from './cases';
import { fieldResembled, FIELDS } from './headings';

const caseSchema = z.object(
  {
    id: z
      .union(
        [z.string().max(200, 'must be at most 200 characters'), z.number()],
        'must be text or a number',
      )
      .nullish(),
    bearings: z.array(z.unknown(), 'must be a list').max(MOST_BEARINGS, TOO_MANY_BEARINGS),
  },
  'must be an object with a list of bearings',
);

function checked<Value>(schema: z.ZodType<Value>, input: unknown, where: string): Value {
  const { data, error } = schema.safeParse(input);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw new Error(`${where}: ${[...path, message].join(' ')}.`);
}

/** A converter from CSV leaves every value in quotes, and a blank one as empty text. */
function unquoteNumbers(bearing: unknown): unknown {
  const values = Object(bearing) as Record<string, unknown>;
  for (const field of FIELDS) {
    const value = values[field];
    if (value === '') values[field] = undefined;
    else if (typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value))
      values[field] = Number(value);
  }
  return bearing;
}

/** Passing over a range would give another answer, with no word of why. */
function checkUnused(key: string): void {
  const field = fieldResembled(key);
  if (field) throw new Error(`the field '${key}' must be named ${field}, and be in that unit.`);
}

/** A list of cases, or a single one. Anything else in a case, such as its truth, is dropped. */
export function readJsonCases(text: string): CaseFile {
  const document = parseJson(text);
  const keys = new Set<string>();
  const cases = (Array.isArray(document) ? document : [document]).map((entry, index): Case => {
    const { id, bearings: entries } = checked(caseSchema, entry, `case ${index + 1}`);
    const name = id ?? `case-${index + 1}`;
    const bearings = entries.map((bearing, nth) =>
      checked(bearingSchema, unquoteNumbers(bearing), `case '${name}', bearing ${nth + 1}`),
    );
    for (const bearing of entries) for (const key in bearing as object) keys.add(key);
    return { id: name, bearings };
  });
  for (const field of FIELDS) keys.delete(field);
  keys.forEach(checkUnused);
  return { cases, unused: [...keys] };
}
