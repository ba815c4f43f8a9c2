import { readFileSync } from 'node:fs';
import { SILENCE_DB, traceLossDb } from '../../src/core/acoustics/field';
import { absorptionDbPerKm, bottomReflectance } from '../../src/core/acoustics/losses';
import type { Medium } from '../../src/core/acoustics/medium';
import { soundSpeedMps } from '../../src/core/acoustics/profile';
import { Ray } from '../../src/core/acoustics/ray';
import { sliceOf } from '../../src/core/acoustics/slice';
import { median } from '../../src/core/numbers';

const HZ = 100;
const SAND = { speedMps: 1650, densityRatio: 1.9, lossDbPerWavelength: 0.8 };

/** Its bottom is just like the water over it, and so returns nothing. */
function bottomless(surfaceMps: number, gradient: number, depthM = 3000): Medium {
  const speedMps = surfaceMps + gradient * depthM;
  return {
    soundSpeed: [
      [0, surfaceMps],
      [depthM, speedMps],
    ],
    seabed: [[0, depthM]],
    bottom: { speedMps, densityRatio: 1, lossDbPerWavelength: 0 },
  };
}

function lossDb(medium: Medium, fromM: number, toM: number, rangeM: number, frequencyHz = HZ) {
  const receivers = { depthsM: [toM], rangesM: [rangeM] };
  return traceLossDb(medium, { depthM: fromM, frequencyHz }, receivers, 800)[0][0];
}

test("Mackenzie's equation gives his own check value", () => {
  expect(soundSpeedMps({ temperatureC: 25, salinityPpt: 35, depthM: 1000 })).toBeCloseTo(
    1550.744,
    3,
  );
});

test.each([
  [100, 50, 200],
  [100, 400, 1000],
  [20, 200, 5000],
  [500, 500, 20_000],
])(
  'at constant speed, %i m to %i m over %i m is the source and its image',
  (fromM, toM, rangeM) => {
    const power = (pathM: number) => 10 ** ((-absorptionDbPerKm(HZ) * pathM) / 10_000) / pathM ** 2;
    const exactDb =
      -10 *
      Math.log10(power(Math.hypot(rangeM, toM - fromM)) + power(Math.hypot(rangeM, toM + fromM)));
    // Close in, rays are under a metre apart, and sharing their power over a metre leaves a ripple.
    const allowedDb = rangeM < 500 ? 0.3 : 0.1;
    expect(Math.abs(lossDb(bottomless(1500, 0), fromM, toM, rangeM) - exactDb)).toBeLessThan(
      allowedDb,
    );
  },
);

describe('in a constant gradient', () => {
  test('a ray is an arc of a circle, about the depth where the speed would be zero', () => {
    const [gradient, angleRad] = [0.016, 0.1];
    const ray = new Ray(sliceOf(bottomless(1500, gradient), HZ, 50_000));
    ray.launch(0, angleRad, 0.001);
    const radiusM = 1500 / gradient / Math.cos(angleRad);
    expect(ray.deepestM).toBeCloseTo(radiusM - 1500 / gradient, 3);
    ray.advance();
    expect(ray.depthM).toBe(0);
    expect(ray.rangeM).toBeCloseTo(2 * radiusM * Math.sin(angleRad), 3);
  });

  test('a shadow begins at the ray that grazes the surface', () => {
    const medium = bottomless(1500, -0.05, 1000);
    const radiusM = 1500 / 0.05;
    const runM = (depthM: number) => Math.sqrt(radiusM ** 2 - (radiusM - depthM) ** 2);
    const limitM = runM(100) + runM(50);
    expect(lossDb(medium, 100, 50, 0.97 * limitM)).toBeLessThan(80);
    expect(lossDb(medium, 100, 50, 1.03 * limitM)).toBe(SILENCE_DB);
  });
});

describe("Rayleigh's coefficient", () => {
  const lossless = { ...SAND, lossDbPerWavelength: 0 };

  test('at normal incidence is given by the two impedances', () => {
    const ratio = (1.9 * 1650) / 1500;
    expect(bottomReflectance(lossless, 1500, 1)).toBeCloseTo(((ratio - 1) / (ratio + 1)) ** 2, 10);
  });

  test('is whole under the critical angle, unless the bottom absorbs', () => {
    const criticalSine = Math.sqrt(1 - (1500 / 1650) ** 2);
    expect(bottomReflectance(lossless, 1500, 0.99 * criticalSine)).toBeCloseTo(1, 10);
    expect(bottomReflectance(lossless, 1500, 1.1 * criticalSine)).toBeLessThan(0.5);
    expect(bottomReflectance(SAND, 1500, 0.5 * criticalSine)).toBeLessThan(0.9);
  });
});

describe('reciprocity', () => {
  const soundSpeed = [
    [0, 1490],
    [50, 1491],
    [100, 1480],
    [400, 1483],
  ] as const;

  test.each([2000, 8000, 20_000])('holds over a level seabed at %i m', (rangeM) => {
    const medium: Medium = { soundSpeed, seabed: [[0, 300]], bottom: SAND };
    expect(
      Math.abs(lossDb(medium, 20, 200, rangeM) - lossDb(medium, 200, 20, rangeM)),
    ).toBeLessThan(1);
  });

  test('holds up and down a slope', () => {
    const slope = (nearM: number, farM: number): Medium => ({
      soundSpeed,
      seabed: [
        [0, nearM],
        [8000, farM],
      ],
      bottom: SAND,
    });
    const [upDb, downDb] = [
      lossDb(slope(400, 150), 200, 20, 8000),
      lossDb(slope(150, 400), 20, 200, 8000),
    ];
    expect(Math.abs(upDb - downDb)).toBeLessThan(1);
  });
});

// Real profiles and seabeds, each with a few of the losses that Bellhop gives for it.
test.each<any>(JSON.parse(readFileSync('tests/core/bellhopCases.json', 'utf8')))(
  'the loss in $id is within a decibel of Bellhop, at the median',
  (each) => {
    const source = { depthM: each.sourceDepthM, frequencyHz: each.frequencyHz };
    const ours = traceLossDb(each, source, each, 800).flatMap((row) => [...row]);
    const errorsDb = each.lossDb
      .flat()
      .map((trueDb: number, cell: number) => Math.abs(ours[cell] - trueDb));
    expect(median(errorsDb)).toBeLessThan(1);
  },
);
