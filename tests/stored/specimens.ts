import fc from 'fast-check';
import type { Shape } from './describeShapes';

const PRIMITIVES: Record<string, fc.Arbitrary<unknown>> = {
  number: fc.integer({ min: 0, max: 100 }),
  string: fc.constantFrom('', 'text'),
  boolean: fc.boolean(),
  undefined: fc.constant(undefined),
  unknown: fc.constant(null),
};

/** Values of a shape, which between them take every branch of it. */
export function specimensOf(shape: Shape): fc.Arbitrary<any> {
  if (typeof shape === 'string') return PRIMITIVES[shape] ?? fc.constant(JSON.parse(shape));
  if ('list' in shape) return fc.array(specimensOf(shape.list), { minLength: 1, maxLength: 3 });
  if ('tuple' in shape) return fc.tuple(...shape.tuple.map(specimensOf));
  if ('map' in shape) return fc.record({ 1: specimensOf(shape.map) });
  if ('oneOf' in shape) return fc.oneof(...shape.oneOf.map(specimensOf));
  const fields = Object.entries(shape.fields).map(([name, each]) => [name, specimensOf(each)]);
  return fc.record(Object.fromEntries(fields));
}

const first = (faults: (string | null)[]) => faults.find((fault) => fault !== null) ?? null;

/** The path to where a value departs from a shape. */
export function misfit(value: any, shape: Shape, path = ''): string | null {
  const within = (item: unknown, part: Shape, step: string | number) =>
    misfit(item, part, `${path}.${step}`);
  if (typeof shape === 'string') {
    const fits = shape === 'unknown' || typeof value === shape || JSON.stringify(value) === shape;
    return fits && !Number.isNaN(value) ? null : path;
  }
  if ('oneOf' in shape) {
    const faults = shape.oneOf.map((each) => misfit(value, each, path));
    return faults.includes(null) ? null : faults.sort((a, b) => b!.length - a!.length)[0];
  }
  if (typeof value !== 'object' || value === null) return path;
  if (Array.isArray(value) !== ('list' in shape || 'tuple' in shape)) return path;
  if ('tuple' in shape) return first(shape.tuple.map((each, at) => within(value[at], each, at)));
  if ('fields' in shape) {
    const stray = Object.keys(value).find((name) => !(name in shape.fields));
    if (stray) return `${path}.${stray}`;
    return first(
      Object.entries(shape.fields).map(([name, each]) => within(value[name], each, name)),
    );
  }
  const item = 'list' in shape ? shape.list : shape.map;
  return first(Object.entries(value).map(([step, each]) => within(each, item, step)));
}
