import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { FORMAT_VERSION, lift } from '../../src/migrations/chain';
import { describeShapes, type Shapes } from './describeShapes';
import { misfit, specimensOf } from './specimens';

const RELEASED = [1];
const shapesOf = (version: number): Shapes =>
  JSON.parse(readFileSync(`tests/stored/version-${version}/shapes.json`, 'utf8'));
const today = describeShapes();

function lifted(part: keyof Shapes, value: any, version: number) {
  if (part !== 'memory') return lift(part, value, version);
  const { record, ...rest } = value;
  return {
    ...(lift('recorder', rest, version) as object),
    record: lift('recording', record, version),
  };
}

describe.each(RELEASED)('whatever version %i could have stored', (version) => {
  test.each(['state', 'command', 'memory'] as const)(
    "as a %s is lifted to just today's shape; if not, a change lacks its migration",
    (part) => {
      const property = fc.property(specimensOf(shapesOf(version)[part]), (specimen) => {
        const stored = JSON.parse(JSON.stringify(specimen));
        expect(misfit(lifted(part, stored, version), today[part], part)).toBeNull();
      });
      fc.assert(property, { numRuns: 300, seed: 1, endOnFailure: true, reporter: reportBriefly });
    },
  );
});

/** A specimen is thousands of lines, and the path says all. */
function reportBriefly({ failed, errorInstance }: fc.RunDetails<unknown>) {
  if (failed) throw errorInstance;
}

test('between releases there is at most one new version', () => {
  expect(FORMAT_VERSION - Math.max(...RELEASED)).toBeLessThanOrEqual(1);
});

test.each<[string, (fields: any) => unknown]>([
  ['state.world.tide', (fields) => (fields.tide = 'number')],
  ['state.world.nextId', (fields) => delete fields.nextId],
  ['state.world.seed', (fields) => (fields.seed = 'string')],
])('a change at %s with no migration is found', (path, change) => {
  const changed: any = shapesOf(1).state;
  const [specimen] = fc.sample(specimensOf(shapesOf(1).state), 1);
  expect(misfit(specimen, changed, 'state')).toBeNull();
  change(changed.fields.world.fields);
  expect(misfit(specimen, changed, 'state')).toBe(path);
});
