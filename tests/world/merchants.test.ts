import { separationDeg } from '../../src/core/angles';
import { horizontalRangeM, trueBearingDeg } from '../../src/core/geometry';
import { mpsToKnots } from '../../src/core/units';
import { expectWithin, shipAt, STRAIGHT, Trial } from './harness';

const changes = (trial: Trial, shipId = 1) =>
  trial
    .events('merchant-state')
    .filter((event) => event.shipId === shipId)
    .map(({ from, to }) => `${from} > ${to}`);

test('a ping alarms her: 13 kt and zig-zags, until ten quiet minutes have passed', () => {
  const trial = new Trial({ ships: [shipAt('freighter', 0, 5000)] }).order({ kind: 'ping' });
  const [ship] = trial.world.ships;
  const headingsDeg: number[] = [];
  trial.run(10);
  expect(mpsToKnots(ship.speedMps)).toBeLessThan(10);
  trial.run(580, () => headingsDeg.push(ship.headingDeg));
  expect(mpsToKnots(ship.speedMps)).toBeCloseTo(13);
  expect(Math.min(...headingsDeg)).toBeLessThan(72);
  expect(Math.max(...headingsDeg)).toBeGreaterThan(108);
  expect(changes(trial)).toEqual(['cruising > alarmed']);
  expect(changes(trial.run(15))).toEqual(['cruising > alarmed', 'alarmed > cruising']);
});

test("one ship's sighting alarms another that saw nothing", () => {
  const ships = [shipAt('freighter', 90, 9000), shipAt('freighter', 0, 1000)];
  const trial = new Trial({ ships, boat: { depthM: 10 } }).run(55);
  // The word takes a minute to go round.
  expect(changes(trial)).toEqual([]);
  expect(changes(trial.run(20))).toEqual(['cruising > alarmed']);
  expect(trial.events('detected').map(({ byId }) => byId)).toEqual([2]);
});

test('lookouts see a track at 1.2 km, but none from a deep fish or a homing one', () => {
  const fireAt = (runDepthM: number, boat = STRAIGHT) =>
    new Trial({ boat, ships: [shipAt('freighter', 0, 3000, { speedKt: 0 })] }).fire(0, 3000, {
      runDepthM,
    });
  const shallow = fireAt(6);
  expect(shallow.next('detected').giveaway).toEqual({ by: 'torpedo-track' });
  expectWithin(horizontalRangeM(shallow.world.torpedoes[0], shallow.world.ships[0]), 1175, 1200);
  expect(fireAt(40).run(110).events('detected')).toEqual([]);
  expect(fireAt(6, {}).run(150).events('detected')).toEqual([]);
});

test('a hit scatters lone ships within 6 km; in 5 to 10 minutes each zig-zags alone', () => {
  const ships = [
    shipAt('freighter', 30, 3000),
    shipAt('freighter', 0, 9000),
    shipAt('tanker', 0, 1200, { speedKt: 0 }),
  ];
  const trial = new Trial({ ships }).fire(0, 1200);
  const { at, atS } = trial.next('torpedo-hit');
  const [near] = trial.world.ships;
  const awayDeg = trueBearingDeg(at, near);
  expect(separationDeg(trial.run(200).world.ships[0].headingDeg, awayDeg)).toBeLessThan(45);
  trial.run(420);
  expect(changes(trial)).toEqual(['cruising > scattering', 'scattering > alone']);
  expectWithin(
    trial.events('merchant-state').find(({ to }) => to === 'alone')!.atS - atS,
    300,
    602,
  );
  expect(changes(trial, 2)).toEqual(['cruising > alarmed', 'alarmed > cruising']);
});

test('a placed ship follows her route, and then holds her course', () => {
  const route = [
    { eastM: 1500, northM: 5000 },
    { eastM: 1500, northM: 7000 },
  ];
  const trial = new Trial({ ships: [shipAt('freighter', 0, 5000, { route })] }).run(1100);
  const [ship] = trial.world.ships;
  expect(Math.abs(ship.eastM - 1500)).toBeLessThan(150);
  expect(ship.northM).toBeGreaterThan(8000);
});

test.each([
  ['tanker', 13, 0, 450],
  ['tanker', 30, 300, -1100],
  ['freighter', 20, -200, 700],
  ['escort', 30, 0, -290],
] as const)(
  'a %s at %d kt reaches a point inside her turning circle',
  (shipClass, speedKt, eastM, northM) => {
    const route = [{ eastM, northM }];
    const ships = [shipAt(shipClass, 0, 0, { speedKt, route })];
    const trial = new Trial({ ships, boat: { depthM: 200, eastM: -5000 } });
    trial.until(() => trial.world.ships[0].route.length === 0, 700);
    expect(horizontalRangeM(trial.world.ships[0], route[0])).toBeLessThan(252);
  },
);

test("a ship given more speed than her class's keeps it, even when alarmed", () => {
  const trial = new Trial({ ships: [shipAt('tanker', 0, 5000, { speedKt: 25 })] }).run(60);
  const [ship] = trial.world.ships;
  expect(mpsToKnots(ship.speedMps)).toBeCloseTo(25);
  trial.world.radio.alarmAtS = trial.timeS;
  expect(mpsToKnots(trial.run(60).world.ships[0].speedMps)).toBeCloseTo(25);
});

test('a convoy keeps its columns through zig-zags and an alarm, with no collision', () => {
  const waves = { firstRung: 7, count: 1, resupply: false };
  const trial = new Trial({ waves, boat: { depthM: 240 } }).order();
  trial.boat.eastM += 12_000;
  const merchants = trial.world.ships.filter(({ mind }) => mind.role === 'merchant');
  const gapsM = () => merchants.map((ship) => horizontalRangeM(ship, merchants[0]));
  const startM = gapsM();
  trial.run(300);
  trial.world.radio.alarmAtS = trial.timeS;
  trial.run(900);
  gapsM().forEach((gapM, index) => expect(Math.abs(gapM - startM[index])).toBeLessThan(150));
  expect(trial.events('collision')).toEqual([]);
});
