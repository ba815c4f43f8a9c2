import fc from 'fast-check';
import { geoContains } from 'd3-geo';
import { almanacOf } from '../../src/core/atlas/almanac';
import { atlas } from '../../src/core/atlas/atlas';
import { Coast } from '../../src/core/atlas/coast';
import { packIntegers, unpackIntegers } from '../../src/core/atlas/packing';
import { chartedDepthM, seabedDepthM, soundingM } from '../../src/core/atlas/seabed';
import { lonLatOf, pointOf, type LonLat } from '../../src/core/gap';
import { horizontalRangeM } from '../../src/core/geometry';
import { sunHeightDeg } from '../../src/core/light';
import { fillLevels } from '../../tools/atlas/fillGaps';

const FAROES = { latDeg: 62.1, lonDeg: -6.4 };
const LOFOTEN = { latDeg: 67.9, lonDeg: 13.6 };
const ORIGIN = { eastM: 0, northM: 0 };

function squareOf(sideM: number, stepM: number) {
  const steps = Array.from({ length: sideM / stepM }, (_, at) => at * stepM - sideM / 2);
  return steps.flatMap((northM) => steps.map((eastM) => ({ eastM, northM })));
}

test('any whole numbers come back from being packed', () => {
  const numbers = fc.array(fc.integer({ min: -1e6, max: 1e6 }));
  fc.assert(
    fc.property(numbers, fc.constantFrom(1, 3, Infinity), (values, stride) => {
      expect([...unpackIntegers(packIntegers(values, stride), stride)]).toEqual(values);
    }),
  );
});

describe('the projection', () => {
  test('makes a degree of longitude 25 miles at 65°N, and one of latitude 60', () => {
    const milesBetween = (from: LonLat, to: LonLat) =>
      horizontalRangeM(pointOf(null, from), pointOf(null, to)) / 1852;
    expect(milesBetween([-11, 65], [-10, 65])).toBeCloseTo(25.4, 1);
    expect(milesBetween([-10, 64], [-10, 65])).toBeCloseTo(60, 0);
  });

  test('has its origin at the place, with north up and east right', () => {
    expect(horizontalRangeM(pointOf(LOFOTEN, [13.6, 67.9]), ORIGIN)).toBeLessThan(0.01);
    const [lon, lat] = lonLatOf(LOFOTEN, { eastM: 20_000, northM: 30_000 });
    expect(lon).toBeCloseTo(14.08, 2);
    expect(lat).toBeCloseTo(68.17, 2);
  });
});

test('the midnight sun shines on Lofoten, and not on the Faroes', () => {
  expect(sunHeightDeg({ place: LOFOTEN, month: 6, hour: 0.3 })).toBeGreaterThan(0);
  expect(sunHeightDeg({ place: FAROES, month: 6, hour: 0.3 })).toBeLessThan(-4);
});

describe('the seabed', () => {
  test('of a made-up sea lies at 3,000 m everywhere', () => {
    const depthsM = squareOf(900_000, 100_000).flatMap((point) => [
      seabedDepthM(null, point),
      chartedDepthM(null, point),
    ]);
    expect(new Set(depthsM)).toEqual(new Set([3000]));
  });

  test.each([
    ['the Dogger Bank', 2, 54.7, 10, 40],
    ['the Iceland–Faroe Ridge', -10.4, 63.4, 300, 550],
    ['the Faroe–Shetland Channel', -3, 61.3, 1000, 1500],
    ['the Norway Basin', -4, 66, 3000, 3800],
    ['the Denmark Strait', -27, 66.1, 400, 700],
  ])('is as deep as it should be in %s', (_name, lonDeg, latDeg, leastM, mostM) => {
    expect(seabedDepthM({ lonDeg, latDeg }, ORIGIN)).toBeGreaterThan(leastM);
    expect(seabedDepthM({ lonDeg, latDeg }, ORIGIN)).toBeLessThan(mostM);
  });

  test.each([
    ['Iceland', -18, 64.8],
    ['Streymoy', -6.9, 62.08],
    ['Vestvågøy', 13.75, 68.22],
    ['Jan Mayen', -8.2, 71.08],
    ['Jutland', 9, 56],
    ['Greenland', -35.9, 73.9],
  ])('rises as land in %s', (_name, lonDeg, latDeg) => {
    expect(soundingM(lonDeg, latDeg)).toBeLessThan(0);
  });

  test('gives the Faroes about their real height, which the soundings miss', () => {
    const place = { latDeg: 62.15, lonDeg: -6.9 };
    const heightsM = squareOf(50_000, 250).map((point) => -seabedDepthM(place, point));
    expect(Math.abs(Math.max(...heightsM) - 880)).toBeLessThan(120);
  });

  test('is land just where the coast encloses it', () => {
    const rings = atlas()
      .coast.rings.filter(([[lon, lat]]) => Math.hypot(lon + 7, lat - 62) < 1)
      .map((ring) => ({ type: 'Polygon' as const, coordinates: [[...ring, ring[0]]] }));
    // Whichever way a ring is wound, its land is the side without the South Pole.
    const isEnclosed = (at: LonLat) =>
      rings.some((ring) => geoContains(ring, at) !== geoContains(ring, [0, -89]));
    const place = { latDeg: 62.15, lonDeg: -6.9 };
    const clear = squareOf(50_000, 2000).filter((at) => Math.abs(chartedDepthM(place, at)) > 0.5);
    const ashore = clear.filter((point) => chartedDepthM(place, point) < 0);
    expect(ashore.length).toBeGreaterThan(100);
    expect(ashore).toEqual(clear.filter((point) => isEnclosed(lonLatOf(place, point))));
  });

  test('has detail of a few percent, which never makes land or sea', () => {
    const ratios = squareOf(60_000, 500).map((point) => ({
      isSea: chartedDepthM(LOFOTEN, point) > 0,
      ratio: seabedDepthM(LOFOTEN, point) / chartedDepthM(LOFOTEN, point),
    }));
    const atSea = ratios.filter(({ isSea }) => isSea).map(({ ratio }) => Math.abs(ratio - 1));
    expect(ratios.filter(({ ratio }) => ratio <= 0)).toEqual([]);
    expect(Math.max(...atSea)).toBeGreaterThan(0.02);
    expect(Math.max(...atSea)).toBeLessThanOrEqual(0.05);
  });

  test('has no cliff under water, from the deep to the beach', () => {
    const depthsM = Array.from({ length: 12_000 }, (_, step) =>
      Math.max(0, seabedDepthM(LOFOTEN, { eastM: 10_000 - 8 * step, northM: 6 * step })),
    );
    expect(depthsM).toContain(0);
    const stepsM = depthsM.slice(1).map((depthM, at) => Math.abs(depthM - depthsM[at]));
    expect(Math.max(...stepsM)).toBeLessThan(4);
  });

  test('is the same ground from any origin', () => {
    const [near, far] = [FAROES, LOFOTEN].map((at) => seabedDepthM(at, pointOf(at, [-5, 63])));
    expect(near).toBeCloseTo(far, 3);
  });

  test('does not depend on what was asked before', () => {
    const places = squareOf(40_000, 1000).map((point) => lonLatOf(FAROES, point));
    const fresh = new Coast(atlas().coast.rings);
    const backward = places.toReversed().map((at) => fresh.offshoreM(...at));
    expect(backward.reverse()).toEqual(places.map((at) => atlas().coast.offshoreM(...at)));
  });

  test("carries the atlas's edge outward", () => {
    expect(soundingM(-20, 40)).toBe(soundingM(-20, 54));
    expect(soundingM(-50, 58)).toBe(soundingM(-36, 58));
    expect(soundingM(40, 89)).toBe(soundingM(18, 74));
  });
});

describe('the almanac', () => {
  const at = (latDeg: number, lonDeg: number, month: number, depthM: number) =>
    almanacOf({ latDeg, lonDeg }, month).levels.find((level) => level.depthM === depthM)!;

  test('has a thermocline in summer, and deep mixing and more wind in winter', () => {
    const fallC = (month: number) =>
      at(58, -25, month, 0).temperatureC - at(58, -25, month, 150).temperatureC;
    const windMps = (month: number) => almanacOf({ latDeg: 58, lonDeg: -25 }, month).windMps;
    expect(fallC(8)).toBeGreaterThan(2);
    expect(Math.abs(fallC(2))).toBeLessThan(0.3);
    expect(windMps(1)).toBeGreaterThan(windMps(7) + 3);
  });

  test("knows the Norwegian Sea's cold deep water from the Atlantic's", () => {
    expect(at(66, -3, 5, 2000).temperatureC).toBeCloseTo(-0.9, 0);
    expect(at(57, -22, 5, 2000).temperatureC).toBeCloseTo(3.5, 0);
  });

  test('reaches 4,000 m with likely water everywhere, and has no step where its grids join', () => {
    for (let latDeg = 54; latDeg <= 74; latDeg += 2.5) {
      for (let lonDeg = -36; lonDeg <= 18; lonDeg += 3) {
        const { levels, windMps } = almanacOf({ latDeg, lonDeg }, 1 + ((lonDeg + 36) % 11));
        const [above, below] = levels.filter(({ depthM }) => depthM >= 1000);
        const isLikely = ({ temperatureC, salinityPpt }: typeof above) =>
          temperatureC > -2.5 && temperatureC < 18 && salinityPpt > 5 && salinityPpt < 36;
        expect([levels[0].depthM, levels.at(-1)!.depthM]).toEqual([0, 4000]);
        expect(levels.filter((level) => !isLikely(level))).toEqual([]);
        expect(Math.abs(above.temperatureC - below.temperatureC)).toBeLessThan(2.5);
        expect(windMps).toBeGreaterThanOrEqual(3);
      }
    }
  });

  test('carries a shallow column on from its last reading, and not from its neighbour’s', () => {
    const [, [[, filled]]] = fillLevels([[[5, 10]], [[4, null]]], [0, 10]);
    expect(filled).toBeCloseTo(9, 0);
  });
});
