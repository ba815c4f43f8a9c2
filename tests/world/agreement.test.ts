import fc from 'fast-check';
import { separationDeg } from '../../src/core/angles';
import {
  horizontalRangeM,
  pointAt,
  rangeRateMps,
  relativeBearingDeg,
  slantRangeM,
  trueBearingDeg,
} from '../../src/core/geometry';
import { solveIntercept } from '../../src/core/intercept';
import { DIFFICULTIES } from '../../src/core/tuning/difficulty';
import { TORPEDOES } from '../../src/core/tuning/weapons';
import { shipAt, Trial } from './harness';

const degrees = fc.integer({ min: 0, max: 359 });
const situations = fc.record({
  seed: fc.nat(),
  ownDeg: degrees,
  bearingDeg: degrees,
  headingDeg: degrees,
  rangeM: fc.integer({ min: 1200, max: 3000 }),
  rudderDeg: fc.constantFrom(-30, 30),
  depthM: fc.integer({ min: 20, max: 95 }),
  targetDepthM: fc.integer({ min: 35, max: 95 }),
});
type Situation = typeof situations extends fc.Arbitrary<infer Value> ? Value : never;

function inHardTurn(situation: Situation, shipClass: 'trawler' | 'submarine', boat = {}) {
  const { seed, ownDeg, bearingDeg, headingDeg, rangeM, depthM, targetDepthM } = situation;
  const trial = new Trial({
    seed,
    boat: { headingDeg: ownDeg, depthM, telegraph: 'slow', ...boat },
    ships: [
      shipAt(shipClass, bearingDeg, rangeM, { headingDeg, speedKt: 10, depthM: targetDepthM }),
    ],
  });
  return trial.order({ kind: 'rudder', angleDeg: situation.rudderDeg }).run(4).forget();
}

const check = (test: (situation: Situation) => void) =>
  fc.assert(fc.property(situations, test), { numRuns: 40 });

describe('through hard turns, the sensors agree with the geometry', () => {
  test('passive bearings', () => {
    check((situation) => {
      const trial = inHardTurn(situation, 'submarine');
      let heard = 0;
      trial.run(30, () => {
        const [signal] = trial.reports('passive')[0].signals;
        trial.forget();
        if (signal === undefined) return;
        heard++;
        const trueDeg = trueBearingDeg(trial.boat, trial.world.ships[0]);
        if (separationDeg(signal.bearingDeg, trueDeg) > 5.5) throw new Error('A wild bearing');
      });
      expect(heard).toBeGreaterThan(100);
    });
  });

  test('echoes, in range, bearing, delay and Doppler', () => {
    check((situation) => {
      const trial = inHardTurn(situation, 'submarine');
      const [target] = trial.world.ships;
      fc.pre(Math.abs(relativeBearingDeg(trial.boat, target)) < 150);
      const from = { ...trial.boat };
      const closingMps = -rangeRateMps(from, target);
      const pingedS = trial.timeS;
      trial.order({ kind: 'ping' }).run(slantRangeM(from, target) / 1500);
      const struck = { ...target };
      const [echo] = trial.run(3).reports('echo');
      expect(Math.abs(echo.rangeM / slantRangeM(from, struck) - 1)).toBeLessThan(0.055);
      expect(separationDeg(echo.bearingDeg, trueBearingDeg(echo.from, struck))).toBeLessThan(4.5);
      expect(Math.abs(echo.atS - pingedS - (2 * echo.rangeM) / 1500)).toBeLessThan(0.25);
      expect(Math.abs(echo.dopplerMps - closingMps)).toBeLessThan(0.85);
    });
  });

  test('the periscope and its stadimeter', () => {
    check((situation) => {
      const trial = inHardTurn(situation, 'trawler', { depthM: 15, scopeRaised: true });
      const [target] = trial.world.ships;
      const [seen] = trial.run(20).reports('optics').at(-1)!.optics.ships;
      expect(
        horizontalRangeM(pointAt(trial.boat, seen.bearingDeg, seen.rangeM), target),
      ).toBeLessThan(1e-6);
      expect(seen.headingDeg).toBe(target.headingDeg);
      const [mark] = trial
        .order({ kind: 'stadimeter', bearingDeg: seen.bearingDeg })
        .reports('stadimeter');
      expect(separationDeg(mark.bearingDeg, seen.bearingDeg)).toBeLessThan(1.2);
      expect(Math.abs(Math.log(mark.rangeM / seen.rangeM))).toBeLessThan(
        0.27 * DIFFICULTIES[trial.world.difficulty].markErrorFactor,
      );
    });
  });

  test('a fish fired at the intercept hits, whichever way the boat is pointing', () => {
    check((situation) => {
      const trial = inHardTurn(situation, 'trawler');
      const [target] = trial.world.ships;
      target.route = [pointAt(target, target.headingDeg, 20_000)];
      const { courseDeg, runM } = solveIntercept(trial.boat, target, TORPEDOES.homing.speedMps)!;
      expect(trial.fire(courseDeg, runM).next('torpedo-hit', 310).targetId).toBe(target.id);
    });
  });
});
