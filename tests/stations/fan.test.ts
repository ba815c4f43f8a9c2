import { separationDeg } from '../../src/core/angles';
import { trueBearingDeg } from '../../src/core/geometry';
import { solveIntercept } from '../../src/core/intercept';
import { solveTma } from '../../src/core/tma/solve';
import { TORPEDOES } from '../../src/core/tuning/weapons';
import type { Command } from '../../src/stations/commands';
import { solvedTarget } from '../../src/stations/fire-control/autoSolve';
import { fanOf, fanText, leadDoubtDeg } from '../../src/stations/fire-control/fan';
import { targetObservations } from '../../src/stations/fire-control/target';
import type { TargetEstimate, TdcRow } from '../../src/stations/fire-control/tdc';
import { SCENARIOS } from '../../src/world';
import { mean, seeds, shipAt, STRAIGHT } from '../world/harness';
import { LONE_FREIGHTER, standWatch } from './watch';

const boat = { ...SCENARIOS.convoy.boat, ...STRAIGHT };
const set = (values: Partial<Record<TdcRow, number>>): Command[] =>
  Object.entries(values).map(([row, value]) => ({ kind: 'tdc-set', row: row as TdcRow, value }));

test.each([90, 45, 135])(
  'the fan is true to the hull of a ship heading %d: inside it hits, and outside it misses',
  (headingDeg) => {
    const hits = (shareOfHull: number) => {
      const ships = [shipAt('freighter', 0, 1000, { headingDeg, speedKt: 8, tonnageGrt: 400_000 })];
      const { state, view, give, wait } = standWatch({ scenario: { boat, ships } });
      give(...set({ bearing: 0, range: 1000 / 0.9144, course: headingDeg, speed: 8 }));
      give(...set({ spread: shareOfHull * fanOf(view)!.hullDeg }));
      expect(fanOf(view)!.offsetsDeg).toHaveLength(2);
      give({ kind: 'salvo' });
      wait(65);
      return 2 - state.world.torpedoes.length;
    };
    expect([hits(0.75), hits(1.4)]).toEqual([2, 0]);
  },
);

test("the solver's doubt holds the right lead about nine times in ten, and shrinks as the plot grows", () => {
  const trials = seeds(30).map((seed) => {
    const ships = [shipAt('freighter', 340, 2500 + 40 * seed, { headingDeg: 70 + 2 * seed })];
    const { state, view, give, wait, markNear } = standWatch({
      seed,
      scenario: { boat: { ...boat, scopeRaised: false }, ships },
    });
    wait(5);
    markNear(340);
    return [60, 150].map((seconds) => {
      wait(seconds);
      const solution = solveTma(targetObservations(view))!;
      give({ kind: 'course', courseDeg: 300 });
      const leadOf = (target: TargetEstimate) =>
        solveIntercept(view.boat, target, TORPEDOES.straight.speedMps)!.courseDeg;
      const errorDeg = separationDeg(
        leadOf(solvedTarget(solution, view.tick)),
        leadOf(state.world.ships[0]),
      );
      return { errorDeg, doubtDeg: leadDoubtDeg(view, solution, 'straight')! };
    });
  });
  const held = trials.flat().filter(({ errorDeg, doubtDeg }) => errorDeg <= doubtDeg);
  expect(held.length / 60).toBeGreaterThanOrEqual(0.8);
  const [early, late] = [0, 1].map((index) => mean(trials.map((each) => each[index].doubtDeg)));
  expect(late).toBeLessThan(early);
});

test('a salvo of two types gives each its own lead, and leaves out a fish that cannot be fired', () => {
  const mixed = (depthM: number) => {
    const watch = standWatch({
      difficulty: 'commander',
      scenario: { boat: { ...SCENARIOS.convoy.boat, depthM } },
    });
    const aimsDeg: number[] = [];
    watch.patrol.orders$.subscribe(
      (order) =>
        order.kind === 'fire' &&
        aimsDeg.push(Math.round(trueBearingDeg(watch.view.boat, order.aim))),
    );
    watch.give(...set({ bearing: 0, range: 2000, course: 90, speed: 9 }), { kind: 'salvo' });
    return aimsDeg;
  };
  expect([mixed(15), mixed(80)]).toEqual([[12, 15], [15]]);
});

test('on Commander the solver gives no figures to copy', () => {
  const { view, give, wait, markNear, said } = standWatch({
    difficulty: 'commander',
    scenario: LONE_FREIGHTER,
  });
  wait(5);
  markNear(350);
  wait(60);
  give({ kind: 'auto-solve' });
  wait(21);
  expect(view.fireControl.solution).not.toBeNull();
  expect(said.find((text) => text.includes('Ellipse'))).not.toMatch(/yards|knots|course/);
});

test('the fan shows no doubt round a TDC that the solver disagrees with', () => {
  const { view, give, wait, markNear } = standWatch({ scenario: LONE_FREIGHTER });
  wait(5);
  markNear(350);
  give({ kind: 'ping' });
  wait(90);
  give({ kind: 'auto-solve' });
  expect(fanOf(view)!.doubt).toMatchObject({ offsetDeg: expect.closeTo(0, 1) });
  give(...set({ speed: 0 }));
  expect(fanText(fanOf(view)!)).toMatch(/solver disagrees/);
});
