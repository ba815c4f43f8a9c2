import { contourOf, type Xy } from '../../src/core/atlas/contours';

const latticeOf = (side: number, depthM: (x: number, y: number) => number) => ({
  columns: side,
  rows: side,
  depthsM: Array.from({ length: side ** 2 }, (_, at) => depthM(at % side, Math.floor(at / side))),
});

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const areaOf = (outline: Xy[]) =>
  sum(outline.map(([x, y], at) => outline.at(at - 1)![0] * y - x * outline.at(at - 1)![1])) / 2;

test('round a conical bank, the contour is a circle and the shallows are its disc', () => {
  const fromTop = ([x, y]: Xy) => Math.hypot(x - 20.3, y - 19.6);
  const { strokes, shallower } = contourOf(
    latticeOf(40, (x, y) => 10 * fromTop([x, y])),
    120,
  );
  for (const end of strokes.flat()) expect(fromTop(end)).toBeCloseTo(12, 1);
  const length = sum(strokes.map(([from, to]) => Math.hypot(to[0] - from[0], to[1] - from[1])));
  expect(length / (2 * Math.PI * 12)).toBeCloseTo(1, 2);
  expect(sum(shallower.map(areaOf)) / (Math.PI * 144)).toBeCloseTo(1, 2);
});

test('a flat bed has no contour, and is all shallower or all not', () => {
  const flat = latticeOf(5, () => 100);
  expect(contourOf(flat, 50)).toEqual({ strokes: [], shallower: [] });
  expect(contourOf(flat, 200).strokes).toEqual([]);
  expect(sum(contourOf(flat, 200).shallower.map(areaOf))).toBe(16);
});

test.each([[[0, 10, 10, 0]], [[10, 0, 0, 10]]])(
  'at a saddle %j, the strokes lie along the edge of the shallows',
  (depthsM) => {
    const { strokes, shallower } = contourOf({ columns: 2, rows: 2, depthsM }, 5);
    const sides = shallower[0].map((corner, at) => [shallower[0].at(at - 1), corner]);
    expect(strokes).toHaveLength(2);
    for (const stroke of strokes) expect(sides).toContainEqual(stroke);
  },
);
