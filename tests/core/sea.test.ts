import fc from 'fast-check';
import { angularHeightDeg, hiddenHeightM, horizonM } from '../../src/core/horizon';
import { lightShare } from '../../src/core/light';
import { sightingChance } from '../../src/core/sighting';
import { DIFFICULTIES } from '../../src/core/tuning/difficulty';
import { knotsToMps } from '../../src/core/units';
import { significantHeightM, waveComponents, waveHeightM } from '../../src/core/waves';
import { deviation } from '../world/harness';

describe('the horizon', () => {
  // Bowditch, The American Practical Navigator: 1.17 √(height in feet) nautical miles.
  test.each([3, 6.5, 30, 100])("from %d ft is within 1% of Bowditch's", (heightFt) => {
    const publishedM = 1.17 * Math.sqrt(heightFt) * 1852;
    expect(Math.abs(horizonM(heightFt * 0.3048) / publishedM - 1)).toBeLessThan(0.01);
  });

  test('hides nothing short of it, and a whole mast at the sum of the two horizons', () => {
    expect(hiddenHeightM(2, 5000)).toBe(0);
    expect(hiddenHeightM(2, horizonM(2) + horizonM(30))).toBeCloseTo(30);
    expect(angularHeightDeg(2, 30, 30_000)).toBe(0);
    expect(angularHeightDeg(2, 30, 3000)).toBeCloseTo(0.573, 3);
  });
});

describe('waves', () => {
  test.each([1, 3, 5, 7])('sea state %d has its significant height', (seaState) => {
    const waves = waveComponents({ seaState, windFromDeg: 250 });
    const heightsM = Array.from({ length: 20_000 }, (_, step) =>
      waveHeightM(waves, 0, 0, step * 0.37),
    );
    expect((4 * deviation(heightsM)) / significantHeightM(seaState)).toBeCloseTo(1, 1);
  });

  test('the surface does not jump as the sea builds, however far from the origin', () => {
    const far = fc.integer({ min: -500_000, max: 500_000 });
    const states = fc.double({ min: 0, max: 6.95, noNaN: true });
    fc.assert(
      fc.property(far, far, fc.nat(20_000), states, (eastM, northM, timeS, seaState) => {
        const heightM = (state: number) =>
          waveHeightM(waveComponents({ seaState: state, windFromDeg: 250 }), eastM, northM, timeS);
        return Math.abs(heightM(seaState + 0.05) - heightM(seaState)) < 0.15;
      }),
    );
  });

  test('run downwind', () => {
    for (const wave of waveComponents({ seaState: 4, windFromDeg: 270 })) {
      expect(wave.eastRadPerM).toBeGreaterThan(0);
    }
  });
});

describe('being seen', () => {
  const up = { raised: true, dry: true };
  const down = { raised: false, dry: false };
  const clear = { seaState: 0, visibilityM: 12_000 };
  const boat = (scope = down, snorkel = down, speedKt = 0, broached = false) => ({
    masts: { scope, snorkel },
    speedMps: knotsToMps(speedKt),
    broached,
  });
  const { cadet, commander, iron } = DIFFICULTIES;

  test.each([
    ['scope', boat(up), 1500, 0.06],
    ['snorkel', boat(down, up), 3000, 0.12],
    ['both', boat(up, up), 3000, 0.15],
    ['broached', boat(down, down, 0, true), 4000, 1],
  ])(
    '%s: a quarter of the base at half the reach, and nothing beyond it',
    (_, showing, halfM, base) => {
      const chance = (rangeM: number) =>
        sightingChance(showing, clear, commander, rangeM, 'merchant', 1);
      expect(chance(halfM)).toBeCloseTo((base * 0.7) / 4, 6);
      expect(chance(2 * halfM)).toBe(0);
    },
  );

  test('feather, alertness, sea, visibility and difficulty each count', () => {
    const usual = sightingChance(boat(up), clear, commander, 1500, 'idleEscort', 1);
    const ratio = (...args: Parameters<typeof sightingChance>) => sightingChance(...args) / usual;
    expect(ratio(boat(up, down, 8), clear, commander, 1500, 'idleEscort', 1)).toBeCloseTo(5);
    expect(ratio(boat(up), clear, commander, 1500, 'huntingEscort', 1)).toBeCloseTo(2.5 / 1.5);
    expect(
      ratio(boat(up), { ...clear, seaState: 4 }, commander, 1500, 'idleEscort', 1),
    ).toBeCloseTo(1 / 3);
    expect(ratio(boat(up), { ...clear, visibilityM: 6000 }, commander, 1500, 'idleEscort', 1)).toBe(
      0,
    );
    expect(ratio(boat(up), clear, cadet, 1500, 'idleEscort', 1)).toBeCloseTo(0.5);
    expect(ratio(boat(up), clear, iron, 1500, 'idleEscort', 1)).toBeCloseTo(1.5);
  });

  test('darkness shortens the reach, and the moon and a fire give some of it back', () => {
    const midnight = { hour: 0, month: 12, moon: 0, cloud: 0 };
    expect(lightShare({ ...midnight, hour: 12 }, null)).toBe(1);
    expect(lightShare({ ...midnight, month: 6 }, null)).toBeGreaterThan(0.9);
    expect(lightShare(midnight, null)).toBeCloseTo(0.3);
    expect(lightShare({ ...midnight, moon: 1 }, null)).toBeCloseTo(0.65);
    expect(lightShare({ ...midnight, moon: 1, cloud: 1 }, null)).toBeCloseTo(0.3);
    expect(lightShare(midnight, 1000)).toBeCloseTo(0.7);
    const chance = (light: number) =>
      sightingChance(boat(up), clear, commander, 1000, 'merchant', light);
    expect([chance(0.3), chance(0.65) > 0]).toEqual([0, true]);
  });

  test('a head under a wave does not show, and no chance passes 1', () => {
    expect(sightingChance(boat({ raised: true, dry: false }), clear, iron, 10, 'merchant', 1)).toBe(
      0,
    );
    expect(sightingChance(boat(up, up, 20, true), clear, iron, 10, 'huntingEscort', 1)).toBe(1);
  });
});
