import { horizontalRangeM, trueBearingDeg } from '../../src/core/geometry';
import { separationDeg } from '../../src/core/angles';
import { solveIntercept } from '../../src/core/intercept';
import { TORPEDO } from '../../src/core/tuning/weapons';
import { createWorld, SCENARIOS, stepWorld } from '../../src/world';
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
    expectWithin(solveIntercept(boat, ships[0], TORPEDO.speedMps)!.runS, 75, 90);
  });
});

describe('the ladder', () => {
  test('every convoy starts 8 km off, on a course that a boat at 4 kt can meet', () => {
    for (const seed of seeds(50)) {
      const trial = new Trial({ seed, waves: rung(1) }).order();
      const convoy = trial.world.convoy!;
      expectWithin(horizontalRangeM(trial.boat, convoy), 7990, 8010);
      expect(solveIntercept(trial.boat, convoy, 2.05)).not.toBeNull();
      const { signal } = trial.reports('signal')[0] as any;
      expect(separationDeg(signal.bearingDeg, trueBearingDeg(trial.boat, convoy))).toBeLessThan(8);
    }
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
  test('by sinkings, though a warship lingers; stores are refilled and the next sails in 30 s', () => {
    const trial = new Trial({ waves: rung(1, 2), boat: { depthM: 150 } });
    trial.order({ kind: 'noisemaker' }).fire(180, 3000);
    sinkMerchants(trial);
    const over = trial.next('wave-over', 2);
    expect(over.why).toBe('sunk');
    expect(trial.boat).toMatchObject({ reloads: 8, noisemakers: 4 });
    expect(count(trial, 'escort')).toBe(1);
    expectWithin(trial.next('wave-began').atS - over.atS, 30, 31);
    sinkMerchants(trial);
    expect(trial.run(300).events('wave-began')).toHaveLength(2);
    expect(trial.world.tally.wavesCleared).toBe(2);
  });

  test('but not in the middle of a hunt', () => {
    const ships = [shipAt('freighter', 0, 5000), shipAt('escort', 90, 4000, { headingDeg: 270 })];
    const trial = new Trial({ ships, boat: { depthM: 150 } }).order({ kind: 'ping' }).run(2);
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
