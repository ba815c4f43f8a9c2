import fc from 'fast-check';
import { separationDeg } from '../../src/core/angles';
import { horizontalRangeM, trueBearingDeg } from '../../src/core/geometry';
import type { Order } from '../../src/core/orders';
import type { Command } from '../../src/stations/commands';
import { leadingSolution } from '../../src/stations/fire-control/salvo';
import { createTdc, ROW_RULES, setRow, type TdcRow } from '../../src/stations/fire-control/tdc';
import { meanErrorDeg, tmaFit } from '../../src/stations/fire-control/tmaFit';
import { wireIntercept } from '../../src/stations/fire-control/weaponDuties';
import { LONE_FREIGHTER, standWatch } from './watch';

const set = (values: Partial<Record<TdcRow, number>>): Command[] =>
  Object.entries(values).map(([row, value]) => ({ kind: 'tdc-set', row: row as TdcRow, value }));

/** The truth, cranked in as a perfect fire-control team would. */
function trueSolution({ state, view }: ReturnType<typeof standWatch>) {
  const [ship] = state.world.ships;
  return set({
    bearing: trueBearingDeg(view.boat, ship),
    range: horizontalRangeM(view.boat, ship) / 0.9144,
    speed: (ship.speedMps * 3600) / 1852,
    course: ship.headingDeg,
  });
}

test('each row reads back what was set, and leaves the others alone', () => {
  const angle = fc.double({ min: 0, max: 359.9, noNaN: true });
  fc.assert(
    fc.property(angle, fc.integer({ min: 200, max: 22_000 }), angle, (bearing, range, course) => {
      const own = { eastM: 1234, northM: -987, headingDeg: 77 };
      const tdc = createTdc(own);
      for (const [row, value] of Object.entries({ range, course, bearing }))
        setRow(tdc, own, row as TdcRow, value);
      expect(separationDeg(ROW_RULES.bearing.read(tdc, own), bearing)).toBeLessThan(1e-6);
      expect(ROW_RULES.range.read(tdc, own)).toBeCloseTo(range);
      expect(separationDeg(tdc.target.headingDeg, course)).toBeLessThan(1e-6);
    }),
  );
});

test('the position keeper follows a steady ship through our own turn, and its curve lies on the dots', () => {
  const watch = standWatch({ scenario: LONE_FREIGHTER });
  watch.wait(5);
  watch.markNear(350);
  watch.give(...trueSolution(watch), { kind: 'course', courseDeg: 70 });
  watch.wait(240);
  expect(
    horizontalRangeM(watch.view.fireControl.tdc.target, watch.state.world.ships[0]),
  ).toBeLessThan(15);
  const points = tmaFit(watch.view);
  expect(meanErrorDeg(points)).toBeLessThan(0.9);
  // The bearings crossed 000, and the plot must not jump there.
  expect(points[0].heardDeg - points.at(-1)!.heardDeg).toBeGreaterThan(10);
  expect(points[0].heardDeg - points.at(-1)!.heardDeg).toBeLessThan(40);

  watch.give(...set({ speed: 4 }));
  expect(meanErrorDeg(tmaFit(watch.view))).toBeGreaterThan(3);
});

test.each([
  [{ range: 5000, speed: 9, course: 0 }, 'out-of-reach', "She's beyond a torpedo's run, sir."],
  [{ range: 400, speed: 0 }, 'too-close', "She's inside the arming distance, sir."],
  [{}, 'no-target', 'No target in the TDC, sir. Mark one first.'],
])('the lamp stays dark and the tubes refuse for %j', (values, flaw, reason) => {
  const { view, give, said } = standWatch();
  give(...set(values), { kind: 'salvo' });
  expect(leadingSolution(view).flaw).toBe(flaw);
  expect(said).toContain(reason);
  expect(view.score.torpedoesFired).toBe(0);
});

test('a ship beyond the run, but closing, can be shot at', () => {
  const { view, give } = standWatch();
  give(...set({ range: 7000, speed: 10, course: 180 }));
  expect(leadingSolution(view).flaw).toBeNull();
});

test('a salvo fans across the spread, and a second is refused while the tubes reload', () => {
  const { patrol, view, give, said } = standWatch();
  const orders: Order[] = [];
  patrol.orders$.subscribe((order) => orders.push(order));
  give(...set({ bearing: 0, range: 3000, spread: 6 }), { kind: 'salvo' });
  const aimsDeg = orders.flatMap((order) =>
    order.kind === 'fire' ? trueBearingDeg(view.boat, order.aim) : [],
  );
  expect(aimsDeg.map(Math.round)).toEqual([357, 3]);
  give({ kind: 'salvo' });
  expect(said.at(-1)).toBe('Still reloading, sir.');
});

test.each([1, 2, 3, 4, 5])('lock, mark, ping, solve and fire sinks a ship (seed %i)', (seed) => {
  const { view, wait, give, markNear } = standWatch({ seed });
  wait(5);
  markNear(349);
  give({ kind: 'ping' });
  wait(45);
  give({ kind: 'auto-solve' });
  give({ kind: 'salvo' });
  wait(240);
  expect(view.score.tonnageGrt).toBeGreaterThanOrEqual(3500);
  expect(view.teleprinter.printed.join(' ')).toMatch(/IS SUNK, [\d,]+ TONS/);
});

test.each([true, false])('a shot 60° wide hits only if it is steered on the wire: %s', (steers) => {
  const watch = standWatch({ scenario: LONE_FREIGHTER });
  watch.give(...set({ bearing: 300, range: 4000 }), { kind: 'fire-tube', tube: 0 });
  watch.wait(15);
  watch.give(...trueSolution(watch));
  if (steers) watch.give({ kind: 'aim-fish', aim: wireIntercept(watch.view) });
  watch.wait(330);
  expect(watch.view.score.sinkings).toHaveLength(steers ? 1 : 0);
});

describe('auto-solve', () => {
  function solveOn(difficulty: 'cadet' | 'commander' | 'iron') {
    const watch = standWatch({ difficulty, scenario: LONE_FREIGHTER });
    watch.wait(5);
    watch.markNear(350);
    watch.wait(60);
    watch.give({ kind: 'auto-solve' });
    return watch;
  }

  test('sets the TDC at once on Cadet, and calls one leg ambiguous', () => {
    const { view, said } = solveOn('cadet');
    expect(view.fireControl.tdc.target.speedMps).toBeGreaterThan(0);
    expect(said.at(-1)).toMatch(/Ambiguous, new leg: suggest \d{3}/);
  });

  test('gives only the ellipse on Commander, 20 s late', () => {
    const { view, wait } = solveOn('commander');
    wait(19);
    expect(view.fireControl.solution).toBeNull();
    wait(1);
    expect(view.fireControl.solution?.ellipse.semiMajorM).toBeGreaterThan(0);
    expect(view.fireControl.tdc.target.speedMps).toBe(0);
  });

  test('is refused on Iron Captain', () => {
    expect(solveOn('iron').said.at(-1)).toMatch(/No auto-solve/);
  });
});

test('a stadimeter mark lands in the TDC and on the TMA plot, and sinks her without a ping', () => {
  const { state, view, wait, give } = standWatch({ scenario: LONE_FREIGHTER });
  const [ship] = state.world.ships;
  const mark = () =>
    give(
      { kind: 'train-scope', bearingDeg: trueBearingDeg(view.boat, ship) },
      { kind: 'scope-mark' },
    );
  wait(5);
  mark();
  expect(horizontalRangeM(view.fireControl.tdc.target, ship)).toBeLessThan(400);
  expect(tmaFit(view).filter((point) => point.hasRange)).toHaveLength(1);
  wait(60);
  mark();
  give({ kind: 'auto-solve' });
  give({ kind: 'salvo' });
  wait(240);
  expect(view.sonar.pingTick).toBeNull();
  expect(view.score.sinkings).toHaveLength(1);
});
