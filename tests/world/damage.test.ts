import type { BoatSystem } from '../../src/core/boat';
import { hullsTouch } from '../../src/core/hulls';
import type { Order, Refusal } from '../../src/core/orders';
import { SHIP_CLASSES } from '../../src/core/shipClasses';
import { mpsToKnots } from '../../src/core/units';
import { damageBoat } from '../../src/world/boat/damage';
import { chargeDamagePercent } from '../../src/world/weapons/charges';
import { expectWithin, mean, ORIGIN, shipAt, Trial, type Options } from './harness';

function crippled(systems: BoatSystem[], options: Options = {}) {
  const trial = new Trial(options);
  damageBoat(trial.world, 'depth-charge', 10, systems, []);
  return trial;
}

test.each<[BoatSystem, number]>([
  ['hydrophones', 90],
  ['active-sonar', 60],
  ['planes', 75],
  ['rudder', 60],
  ['tube-1', 90],
  ['tube-2', 90],
  ['periscope', 120],
  ['snorkel', 90],
  ['battery', 150],
  ['motors', 120],
  ['leak', 60],
])('%s: the repair takes exactly %d s', (system, repairS) => {
  const trial = crippled([system]);
  expect(trial.until(() => trial.boat.faults.length === 0)).toBe(repairS);
  expect(trial.notices('repaired')).toEqual([{ what: 'repaired', system }]);
});

test('one party repairs in the order set, and not while running silent', () => {
  const trial = crippled(['battery', 'rudder'])
    .order({ kind: 'silent-running', on: true })
    .run(200);
  expect(trial.boat.faults.map(({ repairLeftS }) => repairLeftS)).toEqual([150, 60]);
  trial.order({ kind: 'silent-running', on: false }, { kind: 'repair-first', system: 'rudder' });
  expect(trial.run(59.9).boat.faults).toEqual([{ system: 'battery', repairLeftS: 150 }]);
});

test.each<[BoatSystem, Order, Refusal]>([
  ['active-sonar', { kind: 'ping' }, 'active-sonar-damaged'],
  ['tube-2', { kind: 'fire', tube: 1, aim: ORIGIN, armingM: 300, runDepthM: 6 }, 'tube-damaged'],
  ['periscope', { kind: 'mast', mast: 'scope', raised: true }, 'periscope-damaged'],
  ['snorkel', { kind: 'mast', mast: 'snorkel', raised: true }, 'snorkel-damaged'],
])('%s: its order is refused', (system, order, refusal) => {
  expect(
    crippled([system], { boat: { depthM: 15 } })
      .order(order)
      .refusals(),
  ).toEqual([refusal]);
});

test('planes, rudder, motors and battery are crippled by the stated shares', () => {
  const trial = crippled(['planes', 'rudder', 'motors', 'battery'], {
    boat: { telegraph: 'half' },
  });
  trial.order({ kind: 'depth', depthM: 200 }, { kind: 'rudder', angleDeg: 30 }).run(15);
  const { headingDeg, batteryPercent } = trial.boat;
  trial.run(10);
  // At the 5 kt that her motors give, sound planes would have four fifths of their bite.
  expect(trial.boat.depthRateMps).toBeCloseTo((0.8 * 1.5) / 4);
  expect(trial.boat.headingDeg - headingDeg).toBeCloseTo(35 / 3);
  expect(mpsToKnots(trial.boat.speedMps)).toBeCloseTo(5);
  expect(batteryPercent - trial.boat.batteryPercent).toBeCloseTo(2 * 10 * (0.005 + 0.0006 * 25));
});

test('damaged hydrophones pass a third of the signal', () => {
  const heardDb = (systems: BoatSystem[]) => {
    const trial = crippled(systems, { ships: [shipAt('freighter', 0, 2000)] }).run(5);
    return mean(trial.reports('passive').map(({ signals }) => signals[0].excessDb));
  };
  expect(10 ** ((heardDb(['hydrophones']) - heardDb([])) / 20)).toBeCloseTo(1 / 3);
});

test('each leak sinks a slow boat 0.2 m/s and costs hull; at speed the planes hold her', () => {
  const slow = crippled(['leak', 'leak'], { boat: { telegraph: 'slow' } }).run(30);
  expect(slow.boat.depthRateMps).toBeCloseTo(0.4);
  expect(slow.boat.hullPercent).toBeLessThan(87);
  expect(crippled(['leak'], { boat: { telegraph: 'half' } }).run(30).boat.depthM).toBeLessThan(51);
});

test('the hull creaks on the way down, holds at 250 m, and fails below it, once', () => {
  const trial = new Trial({ boat: { depthM: 250 } }).run(60);
  expect(trial.boat.hullPercent).toBe(100);
  expect(trial.notices('hull-creak').length).toBeGreaterThan(5);
  trial.order({ kind: 'depth', depthM: 300 }).run(600);
  expect(trial.reports('patrol-over').map(({ outcome }) => outcome)).toEqual([
    { result: 'lost', cause: 'pressure' },
  ]);
});

test('a depth charge is lethal within 12 m and harmless beyond 120 m', () => {
  expect([0, 12, 120, 500].map(chargeDamagePercent)).toEqual([100, 100, 0, 0]);
  expectWithin(chargeDamagePercent(40), 5, 12);
});

describe('collisions', () => {
  const crossing = [shipAt('freighter', 270, 400)];

  test('a ship runs down a boat at periscope depth, once, and wrecks her raised scope', () => {
    const trial = new Trial({
      ships: crossing,
      boat: { depthM: 15 },
      weather: { visibilityM: 100 },
    });
    trial.order({ kind: 'mast', mast: 'scope', raised: true }).run(200);
    const [blow, ...others] = trial.reports('damage');
    expect(blow).toMatchObject({
      cause: 'collision',
      systems: expect.arrayContaining(['periscope']),
    });
    expect(others).toEqual([]);
    expect(trial.boat.masts.scope.raised).toBe(false);
  });

  test('and passes over one at 25 m', () => {
    expect(new Trial({ ships: crossing, boat: { depthM: 25 } }).run(200).boat.hullPercent).toBe(
      100,
    );
  });

  test.each([
    ['end on', shipAt('tanker', 90, 1500, { headingDeg: 270 })],
    ['crossing', shipAt('tanker', 180, 1500, { headingDeg: 0 })],
    ['stopped ahead', shipAt('tanker', 0, 0, { speedKt: 0 })],
  ])('ships give way to each other: %s', (_, other) => {
    const trial = new Trial({ ships: [shipAt('freighter', 270, 1500), other] }).run(700);
    expect(trial.events('collision')).toEqual([]);
    expect(trial.world.ships[0].headingDeg).toBe(90);
    expect(trial.world.ships[0].eastM).toBeGreaterThan(1000);
  });

  test('ships with no room to do so collide, and lose their way', () => {
    const ships = [shipAt('freighter', 270, 100), shipAt('tanker', 90, 100, { headingDeg: 270 })];
    const trial = new Trial({ ships });
    expect(trial.next('collision').closingMps).toBeGreaterThan(8);
    for (const ship of trial.world.ships) expect(mpsToKnots(ship.speedMps)).toBeLessThan(5);
  });

  test.each([
    ['end on', shipAt('tanker', 90, 100, { headingDeg: 270, speedKt: 30 })],
    ['amidships', shipAt('escort', 228, 120, { headingDeg: 0, speedKt: 26 })],
    ['side by side', shipAt('tanker', 250, 110, { headingDeg: 70 })],
    ['placed on one spot', shipAt('tanker', 270, 100, { headingDeg: 20 })],
  ])('hulls never pass through each other, and come clear: %s', (_, other) => {
    const trial = new Trial({ ships: [shipAt('freighter', 270, 100), other] }).run(1);
    const [first, second] = trial.world.ships;
    // A metre less of beam forgives the touch, and nothing deeper.
    const [firstCore, secondCore] = [first, second].map(({ shipClass }) => {
      const { lengthM, beamM } = SHIP_CLASSES[shipClass];
      return { lengthM: lengthM - 1, beamM: beamM - 1 };
    });
    let ticksInside = 0;
    trial.run(600, () => (ticksInside += Number(hullsTouch(first, firstCore, second, secondCore))));
    expect(trial.events('collision').length).toBeGreaterThan(0);
    expect(ticksInside).toBe(0);
    expect(trial.timeS - first.collidedAtS).toBeGreaterThan(120);
  });
});
