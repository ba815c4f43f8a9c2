import { separationDeg } from '../../src/core/angles';
import { horizontalRangeM, pointAt, trueBearingDeg } from '../../src/core/geometry';
import { solveIntercept } from '../../src/core/intercept';
import { TORPEDOES } from '../../src/core/tuning/weapons';
import { knotsToMps, mpsToKnots } from '../../src/core/units';
import { createWorld, SCENARIOS, stepWorld, type World } from '../../src/world';
import { sinkShip } from '../../src/world/ships/sinking';
import { findImpurity } from '../../tools/bench/soak';
import { expectWithin, mean, seeds, shipAt, Trial } from './harness';

const rung = (firstRung: number, count: number | null = null) => ({
  firstRung,
  count,
  resupply: true,
});
const count = (trial: Trial, ...classes: string[]) =>
  trial.world.ships.filter(({ shipClass }) => classes.includes(shipClass)).length;

function sinkMerchants(trial: Trial) {
  for (const ship of trial.world.ships) {
    if (ship.mind.role === 'merchant' && ship.sunkAtS === null) sinkShip(trial.world, ship, []);
  }
}

describe('scenarios', () => {
  test.each(['endless', 'convoy'] as const)(
    '%s: the first tick reports boat, weather and convoy',
    (name) => {
      const scenario = structuredClone(SCENARIOS[name]);
      const world = createWorld({ seed: 1, difficulty: 'cadet', scenario });
      const { reports } = stepWorld(world, []);
      expect(reports[0].kind).toBe('boat');
      expect(reports.map(({ kind }) => kind)).toEqual(
        expect.arrayContaining(['weather', 'passive']),
      );
      expect(reports.at(-1)).toMatchObject({ kind: 'signal', signal: { what: 'convoy', wave: 1 } });
      expect(findImpurity({ world, scenario, reports })).toBeNull();
    },
  );

  test('the first attack has three ships well apart, and a shot of about 80 s', () => {
    const { boat, ships } = createWorld({
      seed: 1,
      difficulty: 'cadet',
      scenario: SCENARIOS.convoy,
    });
    for (const ship of ships) expectWithin(horizontalRangeM(boat, ship), 1500, 2200);
    const [lead, ...others] = ships.map((ship) => trueBearingDeg(boat, ship));
    for (const bearingDeg of others) expect(separationDeg(lead, bearingDeg)).toBeGreaterThan(20);
    expectWithin(solveIntercept(boat, ships[0], TORPEDOES.homing.speedMps)!.runS, 75, 90);
  });
});

describe('the ladder', () => {
  const encounters = seeds(80).map((seed) =>
    new Trial({ seed, varied: true, waves: rung(3), boat: { depthM: 15 } }).order(),
  );

  test('a boat that starts at once can meet every convoy at 6 kt, but not all at SLOW', () => {
    const canMeet = (knots: number) =>
      encounters.filter(({ boat, world }) => solveIntercept(boat, world.convoy!, knotsToMps(knots)))
        .length;
    expect(canMeet(6)).toBe(80);
    expectWithin(canMeet(4), 25, 70);
  });

  test('each seed gives another problem', () => {
    const kinds = (measure: (world: World) => unknown) =>
      new Set(encounters.map(({ world }) => measure(world))).size;
    expect(kinds(({ convoy }) => Math.round(mpsToKnots(convoy!.speedMps)))).toBe(6);
    expect(kinds(({ convoy, boat }) => Math.round(horizontalRangeM(boat, convoy!) / 1000))).toBe(7);
    expect(kinds(({ convoy }) => convoy!.zigPlan)).toBe(4);
    expect(kinds(({ ships }) => ships[0].station!.starboardM)).toBe(3);
    expect(kinds(({ ships }) => Math.round(ships[5].station!.starboardM / 300))).toBeGreaterThan(4);
    expect(kinds(({ ocean }) => ocean.weather.month)).toBe(12);
    expect(kinds(({ ocean }) => Math.floor(ocean.weather.hour / 3))).toBe(8);
    expect(kinds(({ ocean }) => Math.round(ocean.weather.seaState))).toBeGreaterThan(4);
  });

  test("Flag's report is late and rough, and within the limits that it states", () => {
    const offM = encounters.map((trial) => {
      const convoy = trial.world.convoy!;
      const { report } = trial.reports('signal')[0].signal as any;
      const then = pointAt(
        convoy,
        convoy.baseCourseDeg,
        convoy.speedMps * (report.seenAtS - trial.timeS),
      );
      expectWithin(trial.timeS - report.seenAtS, 299, 901);
      expect(separationDeg(report.courseDeg, convoy.baseCourseDeg)).toBeLessThanOrEqual(20);
      expect(mpsToKnots(Math.abs(report.speedMps - convoy.speedMps))).toBeLessThanOrEqual(3.01);
      expect(horizontalRangeM(report, then)).toBeLessThanOrEqual(report.radiusM + 1);
      return horizontalRangeM(report, then);
    });
    expect(mean(offM)).toBeGreaterThan(2000);
  });

  test('convoy and screen grow with each rung', () => {
    const fleets = [1, 3, 7].map((firstRung) => new Trial({ waves: rung(firstRung) }).order());
    expect(fleets.map((trial) => count(trial, 'freighter', 'tanker'))).toEqual([3, 5, 9]);
    expect(fleets.map((trial) => count(trial, 'escort'))).toEqual([1, 2, 4]);
    expect(fleets.map((trial) => count(trial, 'submarine'))).toEqual([0, 1, 2]);
  });

  test('ships have their own names and their class tonnages, and neutrals pass too', () => {
    const worlds = seeds(30).map((seed) => new Trial({ seed, waves: rung(14) }).order().world);
    for (const { ships } of worlds)
      expect(new Set(ships.map(({ name }) => name)).size).toBe(ships.length);
    const ships = worlds.flatMap((world) => world.ships);
    const tons = ships
      .filter((ship) => ship.shipClass === 'freighter')
      .map((ship) => ship.tonnageGrt);
    for (const tonnageGrt of tons) expectWithin(tonnageGrt, 3500, 9500);
    expectWithin(mean(tons), 6250, 6750);
    expect(ships.some(({ shipClass }) => shipClass === 'trawler')).toBe(true);
    expect(worlds.some(({ whales }) => whales.length > 0)).toBe(true);
  });
});

describe('a wave always ends', () => {
  test('by sinkings, though a warship lingers', () => {
    const trial = new Trial({ waves: rung(1, 2), boat: { depthM: 15 } }).order();
    sinkMerchants(trial);
    const over = trial.next('wave-over', 2);
    expect(over.why).toBe('sunk');
    expect(count(trial, 'escort')).toBe(1);
    // With full stores there is no tender to wait for.
    expectWithin(trial.next('wave-began').atS - over.atS, 30, 31);
    sinkMerchants(trial);
    expect(trial.run(300).events('wave-began')).toHaveLength(2);
    expect(trial.world.tally.wavesCleared).toBe(2);
  });

  test('by breaking off, which does not put its escorts off their guard', () => {
    const ships = [shipAt('freighter', 0, 5000), shipAt('escort', 90, 4000, { headingDeg: 270 })];
    const trial = new Trial({ ships, boat: { depthM: 20 } })
      .run(2)
      .order({ kind: 'break-off' }, { kind: 'break-off' });
    expect(trial.events('wave-over')).toMatchObject([{ why: 'broken-off' }]);
    expect(trial.refusals()).toEqual(['nothing-to-break-off']);
    expect(trial.order({ kind: 'ping' }).run(3).transitions()).toEqual(['patrol > alert']);
  });

  test('but not in the middle of a hunt', () => {
    const ships = [shipAt('freighter', 0, 5000), shipAt('escort', 90, 4000, { headingDeg: 270 })];
    const trial = new Trial({ ships, boat: { depthM: 15 }, layerDepthM: 30, difficulty: 'cadet' });
    trial.order({ kind: 'ping' }, { kind: 'silent-running', on: true });
    Object.assign(trial.boat, { depthM: 45, orderedDepthM: 45 });
    trial.run(2);
    sinkMerchants(trial);
    trial.next('wave-over', 1500);
    expect(trial.transitions()).toEqual(['patrol > alert', 'alert > search', 'search > patrol']);
  });

  test('by the ships passing 18 km, after which they leave and are not counted sunk', () => {
    const trial = new Trial({ ships: [shipAt('freighter', 90, 17_000)] });
    expect(trial.next('wave-over')).toMatchObject({ why: 'escaped', atS: expect.closeTo(216, -1) });
    trial.next('ship-left', 1400);
    expect(trial.world).toMatchObject({ ships: [], tally: { shipsSunk: 0 } });
  });

  test('15 minutes after the last close contact with a straggler', () => {
    const ships = [shipAt('freighter', 90, 5000, { speedKt: 2 })];
    const { why, atS } = new Trial({ ships }).next('wave-over', 2000);
    expect(why).toBe('written-off');
    expectWithin(atS, 972 + 898, 972 + 902);
  });

  test('though an empty submarine shadows', () => {
    const trial = new Trial({ ships: [shipAt('submarine', 0, 3000)] }).run(2);
    trial.hunter().torpedoes = 0;
    expect(trial.next('wave-over', 3).wave).toBe(1);
  });

  test('though a ship lies stopped alongside for ever', () => {
    const trial = new Trial({
      difficulty: 'cadet',
      ships: [shipAt('freighter', 0, 3000, { speedKt: 0 })],
    });
    expectWithin(trial.next('wave-over', 5500).atS, 5400, 5402);
  });
});

describe('a placed ship is waited for', () => {
  const arrives = (trial: Trial, limitS: number) => {
    const [ship] = trial.world.ships;
    trial.until(() => horizontalRangeM(ship, trial.boat) < 2000, limitS);
    return trial.run(300).events('wave-over');
  };

  test('though she takes longer to come than any wave may last', () => {
    const ships = [shipAt('tanker', 0, 31_000, { headingDeg: 181 })];
    expect(arrives(new Trial({ ships }), 7000)).toEqual([]);
  });

  test.each(['freighter', 'trawler'] as const)('though a %s first sails away', (shipClass) => {
    const route = [
      { eastM: 25_000, northM: 0 },
      { eastM: 0, northM: 500 },
    ];
    const ships = [shipAt(shipClass, 90, 23_500, { route, speedKt: 30 })];
    expect(arrives(new Trial({ ships }), 2500)).toEqual([]);
  });

  test('but only until she has passed', () => {
    const ships = [shipAt('tanker', 0, 20_000, { headingDeg: 100, speedKt: 20 })];
    expect(new Trial({ ships }).next('wave-over', 400)).toMatchObject({
      why: 'escaped',
      atS: expect.closeTo(338, -2),
    });
  });
});

test('turning for home ends the patrol once, and then the world stands still', () => {
  const trial = new Trial().order({ kind: 'turn-for-home' }, { kind: 'turn-for-home' }).run(5);
  expect(trial.reports('patrol-over')).toMatchObject([{ outcome: { result: 'home' } }]);
  expect(trial.world.tick).toBe(1);
});
