import { rangeRateMps } from '../../src/core/geometry';
import { BOOK, classNamed } from '../../src/core/recognition';
import type { ShipClass } from '../../src/core/reports';
import { SHIP_CLASSES } from '../../src/core/shipClasses';
import { nearestByPitch } from '../../src/core/spectrum';
import { mpsToKnots } from '../../src/core/units';
import { workPages } from '../../src/game/captains/operator';
import { actionOnKeyOf } from '../../src/stations/actions';
import { readingsAt } from '../../src/stations/readings';
import { peaksNow } from '../../src/stations/sonar/analyser';
import { heldContacts, lockedContact } from '../../src/stations/sonar/contacts';
import { countedSpeed } from '../../src/stations/sonar/findings';
import { lineNear } from '../../src/stations/sonar/matching';
import { SCENARIOS } from '../../src/game';
import type { PlacedShip } from '../../src/world/scenario';
import { linesOf, screwOf } from '../../src/world/ships/signature';
import { standWatch } from './watch';

function placed(name: string, changes: Partial<PlacedShip> = {}): PlacedShip {
  const { shipClass, variant } = classNamed(name);
  return { shipClass, variant, eastM: 0, northM: 4000, headingDeg: 180, speedKt: 9, ...changes };
}

/** Stopped, with the dial dead ahead, where it locks on whatever is heard. */
function listenTo(...ships: PlacedShip[]) {
  const boat = { ...SCENARIOS.convoy.boat, headingDeg: 0, telegraph: 'stop' as const };
  const watch = standWatch({ scenario: { ships, boat, whales: [] } });
  // So that the director takes no distant ship away, and sends no others.
  watch.state.world.isExercise = true;
  watch.wait(10);
  const { sonar } = watch.view;
  return {
    ...watch,
    world: watch.state.world,
    contact: () => lockedContact(sonar)!,
    lineNear: (hz: number) => lineNear(peaksNow(sonar).lines, hz),
    reading: () => readingsAt('sonar', watch.view).find(({ id }) => id === 'waterfall')!.value,
  };
}

test('the book has a class for every silhouette, and no two have the same lines', () => {
  for (const [shipClass, { variants }] of Object.entries(SHIP_CLASSES))
    expect(BOOK.filter((named) => named.shipClass === (shipClass as ShipClass))).toHaveLength(
      variants,
    );
  expect(new Set(BOOK.map(({ steadyHz }) => steadyHz.join())).size).toBe(BOOK.length);
});

test.each([180, 120, 90, 0])("a line's Doppler matches the geometry, heading %i", (headingDeg) => {
  const watch = listenTo(placed('Sukhona', { headingDeg, speedKt: 12 }));
  const { seed, boat, ships } = watch.world;
  const sentHz = linesOf(seed, ships[0], screwOf(seed, ships[0]))[2].hz;
  const openingMps = 1500 * (1 - watch.lineNear(322)!.hz / sentHz);
  expect(Math.abs(openingMps - rangeRateMps(boat, ships[0]))).toBeLessThan(0.4);
  expect(openingMps).toBeCloseTo(6.2 * Math.cos((headingDeg * Math.PI) / 180), -0.3);
});

test('a tracked line falls as she turns away, on the page and in the log of her bearings', () => {
  const watch = listenTo(placed('Sukhona'));
  watch.give(
    { kind: 'show-page', page: 'narrowband' },
    { kind: 'integrate', choice: 1 },
    { kind: 'set-line-cursor', hz: watch.lineNear(322)!.hz },
    { kind: 'enter-cursor' },
  );
  watch.wait(20);
  expect(watch.reading()).toMatch(/Hz: steady/);
  watch.world.ships[0].route = [{ eastM: 50_000, northM: 4000 }];
  watch.wait(200);
  expect(watch.reading()).toMatch(/Hz: down (9|10|11) kt/);
  const logged = watch.contact().observations.flatMap(({ frequencyHz }) => frequencyHz ?? []);
  expect(logged.length).toBeGreaterThan(45);
  expect(mpsToKnots(1500 * (1 - logged.at(-1)! / logged[0]))).toBeCloseTo(10, -0.6);

  watch.give({ kind: 'set-line-cursor', hz: 135 }, { kind: 'enter-cursor' });
  watch.wait(10);
  const relogged = watch.contact().observations.flatMap(({ frequencyHz }) => frequencyHz ?? []);
  expect(new Set(relogged.map((hz) => Math.round(hz / 5)))).toEqual(new Set([27]));
});

test('two ships on one bearing part into their lines', () => {
  const watch = listenTo(placed('Vetluga'), placed('Seliger', { northM: 5000 }));
  watch.wait(20);
  expect(watch.world.ships.map(({ eastM }) => Math.round(eastM) + 0)).toEqual([0, 0]);
  for (const hz of [50, 135, 60, 172]) expect(watch.lineNear(hz)).toBeDefined();
  for (const hz of [254, 322]) expect(watch.lineNear(hz)).toBeUndefined();
});

test('sisters differ, by less than classes do', () => {
  const { world } = listenTo(placed('Elton'), placed('Elton', { eastM: 2000 }));
  const [first, second] = world.ships.map((ship) => linesOf(1, ship, screwOf(1, ship))[2].hz);
  expect(first).not.toBe(second);
  expect(Math.abs(first / second - 1)).toBeLessThan(0.01);
});

test('with a long sum, lines show on a ship that the waterfall does not hold', () => {
  const held = (northM: number) => heldContacts(listenTo(placed('Sukhona', { northM })).view.sonar);
  let northM = 10_000;
  while (held(northM).length > 0) northM *= 1.2;
  const watch = listenTo(placed('Sukhona', { northM: 1.1 * northM, headingDeg: 0 }));
  watch.give({ kind: 'integrate', choice: 2 });
  watch.wait(35);
  expect(heldContacts(watch.view.sonar)).toEqual([]);
  expect(watch.lineNear(60) ?? watch.lineNear(135)).toBeDefined();
});

test.each(BOOK.map(({ name }) => name))('the pages give the class and speed of a %s', (name) => {
  const northM = classNamed(name).shipClass === 'submarine' ? 900 : 4000;
  const watch = listenTo(placed(name, { northM, speedKt: 8, depthM: 30 }));
  watch.give(...workPages(watch.view), { kind: 'send-speed' });
  expect(watch.contact()).toMatchObject({
    identity: { name },
    turns: { blades: classNamed(name).blades },
  });
  const { speedMps } = watch.view.fireControl.tdc.target;
  expect(Math.abs(speedMps / watch.world.ships[0].speedMps - 1)).toBeLessThan(0.04);
});

test('the wrong class gives the wrong speed, and no class gives none', () => {
  const watch = listenTo(placed('Sukhona'));
  const hz = nearestByPitch(peaksNow(watch.view.sonar).beats, 0, Infinity)!.hz;
  watch.give(
    { kind: 'show-page', page: 'turns' },
    { kind: 'set-comb', turnsPerMinute: 60 * hz, blades: 4 },
    { kind: 'enter-cursor' },
    { kind: 'send-speed' },
  );
  expect(watch.said.at(-1)).toMatch(/No speed without S1's class/);
  watch.give(
    { kind: 'show-page', page: 'book' },
    { kind: 'open-book', at: 'Vetluga' },
    { kind: 'enter-cursor' },
  );
  expect(mpsToKnots(countedSpeed(watch.contact())!.speedMps)).toBeCloseTo((9 * 10.1) / 8.1, 0);
  watch.wait(120);
  expect(watch.contact().identity).toMatchObject({ name: 'Vetluga', by: 'captain' });
});

test('left alone, the sonarman takes his time, and says how sure he is', () => {
  const watch = listenTo(placed('Pinega'));
  watch.give({ kind: 'mark' });
  expect(watch.contact()).toMatchObject({ sound: 'merchant', turns: null, identity: null });
  watch.wait(60);
  expect(watch.contact()).toMatchObject({ turns: { blades: 3 }, identity: null });
  watch.wait(40);
  expect(watch.said.join()).toMatch(
    /S1: Pinega class, \d\d% sure; 11\d turns, 3 blades; [89]\.\d knots, give or take 0\.\d/,
  );
  expect(watch.contact().observations.at(-1)!.frequencyHz).toBeCloseTo(323, -1);
});

test('a count is struck out when her screw stops', () => {
  const watch = listenTo(placed('Pinega', { northM: 1500, headingDeg: 0 }));
  watch.wait(30);
  expect(watch.contact().turns).not.toBeNull();
  Object.assign(watch.world.ships[0], { speedMps: 0, orderedSpeedMps: 0, cruiseMps: 0 });
  watch.wait(35);
  expect(watch.contact().turns).toBeNull();
});

test("the cursor takes the TDC's keys only at sonar, and only on a page that has one", () => {
  const { view, give } = listenTo(placed('Pinega'));
  expect(actionOnKeyOf('tdc-more', 'sonar', view).id).toBe('tdc-more');
  give({ kind: 'show-page', page: 'turns' });
  expect(actionOnKeyOf('tdc-more', 'sonar', view).id).toBe('cursor-more');
  expect(actionOnKeyOf('tdc-more', 'fire-control', view).id).toBe('tdc-more');
});
