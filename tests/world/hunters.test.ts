import { horizontalRangeM, pointAt } from '../../src/core/geometry';
import type { ShipClass } from '../../src/core/reports';
import { explode } from '../../src/world/weapons/explosions';
import { expectWithin, mean, ORIGIN, seeds, shipAt, Trial, type Options } from './harness';

const PING = { kind: 'ping' } as const;
const inbound = { headingDeg: 180 };
const facing = (shipClass: ShipClass, rangeM: number, options: Options = {}) =>
  new Trial({ ships: [shipAt(shipClass, 0, rangeM, inbound)], ...options });
const untilState = (trial: Trial, state: string, limitS?: number) =>
  trial.until(() => trial.hunter().state === state, limitS);

/** Takes the boat out of every sensor's reach. */
function vanish(trial: Trial) {
  Object.assign(trial.boat, { eastM: 9000, depthM: 240, orderedDepthM: 240 });
}

/** Launches a fish from afar and puts it 1,900 m from the hunter, so that no launch is heard. */
function ambush(shipClass: ShipClass, options: Options = {}) {
  const trial = facing(shipClass, 30_000, options).fire(0, 5000, { runDepthM: 40 }).run(150);
  const [fish] = trial.world.torpedoes;
  Object.assign(trial.world.ships[0], pointAt(fish, 0, 1900), { headingDeg: 180 });
  fish.seekerRangeM = 0;
  return trial;
}

describe('what enemies hear', () => {
  const hears = (shipClass: ShipClass, rangeM: number, make: (trial: Trial) => unknown) => {
    const trial = facing(shipClass, rangeM, { boat: { depthM: 15 } });
    make(trial);
    return trial.run(2).world.radio.alarmAtS > 0;
  };

  test.each<[string, ShipClass, number, number, (trial: Trial) => unknown]>([
    ['our ping', 'escort', 15_000, 20_000, (trial) => trial.order(PING)],
    ['our ping', 'freighter', 9000, 13_000, (trial) => trial.order(PING)],
    ['a launch', 'escort', 5000, 9000, (trial) => trial.fire(90, 3000)],
    [
      'a hit on a ship',
      'escort',
      20_000,
      28_000,
      (trial) => explode(trial.world, 'hit', { ...ORIGIN, depthM: 0 }),
    ],
  ])('%s in a calm duct: an %s, at %d m and not at %d', (_, shipClass, nearM, farM, make) => {
    expect(hears(shipClass, nearM, make)).toBe(true);
    expect(hears(shipClass, farM, make)).toBe(false);
  });

  test.each<ShipClass>(['escort', 'submarine'])(
    'an inbound torpedo: an %s, at about 2 km',
    (shipClass) => {
      const trial = ambush(shipClass);
      const [ship] = trial.world.ships;
      ship.northM += 1500;
      untilState(trial, 'evade');
      expectWithin(horizontalRangeM(ship, trial.world.torpedoes[0]), 1800, 2500);
    },
  );

  test('rain and their own baffles hide a launch', () => {
    const heard = (options: Options) =>
      facing('escort', 4000, { boat: { depthM: 15 }, ...options })
        .fire(90, 3000)
        .run(2)
        .events('detected');
    expect(heard({})).toHaveLength(1);
    expect(heard({ weather: { rain: 1 } })).toEqual([]);
    expect(heard({ ships: [shipAt('escort', 0, 4000, { headingDeg: 0 })] })).toEqual([]);
  });

  test('a slow boat just under a summer layer is far harder to find than a fast one above it', () => {
    const found = (boat: Options['boat']) =>
      seeds(12).filter((seed) => {
        const ships = [shipAt('escort', seed * 30, 2500, { headingDeg: seed * 30 + 160 })];
        return (
          new Trial({ seed, ships, boat, layerDepthM: 30 }).run(240).events('detected').length > 0
        );
      }).length;
    expect(found({ depthM: 20, telegraph: 'full' })).toBe(12);
    expect(found({ depthM: 50, telegraph: 'slow' })).toBe(0);
  });

  test('a noisemaker is taken for the boat', () => {
    const trial = facing('escort', 3000, { boat: { depthM: 40 } }).order({ kind: 'noisemaker' });
    vanish(trial);
    trial.next('deceived', 30);
    expect(horizontalRangeM(trial.run(40).world.radio.plot!, ORIGIN)).toBeLessThan(200);
    expect(trial.events('detected')).toEqual([]);
  });
});

describe.each<ShipClass>(['escort', 'submarine'])('the five states of an %s', (shipClass) => {
  test('an explosion starts a search, which ends after 300 s at the datum', () => {
    const trial = facing(shipClass, 2500, { difficulty: 'cadet' });
    vanish(trial);
    explode(trial.world, 'explosion', { ...ORIGIN, depthM: 0 });
    trial.until(() => trial.hunter().search?.reachedAtS, 1500);
    expect(horizontalRangeM(trial.world.ships[0], trial.hunter().search!.datum)).toBeLessThan(400);
    trial.world.director.running!.closeAtS = trial.timeS;
    expectWithin(untilState(trial, 'patrol'), 299, 301);
    expect(trial.transitions()).toEqual(['patrol > search', 'search > patrol']);
  });

  test('contact alerts her from patrol or search, and 150 s without it starts a search', () => {
    const trial = facing(shipClass, 10_000, { boat: { depthM: 15 } })
      .order(PING)
      .run(1);
    expectWithin(untilState(trial, 'search'), 149, 151);
    trial.order(PING).run(2);
    expect(trial.transitions()).toEqual(['patrol > alert', 'alert > search', 'search > alert']);
  });

  test('in range she attacks, and runs out for 45 s', () => {
    const trial = facing(shipClass, 1200, {
      difficulty: 'cadet',
      boat: { telegraph: 'half' },
    }).order(PING);
    trial.until(() => trial.hunter().attack?.releasedAtS);
    vanish(trial);
    expectWithin(untilState(trial, 'alert'), 44, 46);
    expect(trial.transitions()).toEqual(['patrol > alert', 'alert > attack', 'attack > alert']);
  });

  test('surprised by a torpedo she evades, and then searches back along its track', () => {
    const errorsM = seeds(6).map((seed) => {
      const trial = ambush(shipClass, { seed });
      vanish(trial);
      untilState(trial, 'search');
      expect(trial.transitions()).toEqual(['patrol > evade', 'evade > search']);
      return horizontalRangeM(trial.hunter().search!.datum, ORIGIN);
    });
    expectWithin(mean(errorsM), 200, 1500);
  });

  test('having just held us she evades, and then goes back to the alert', () => {
    const trial = ambush(shipClass);
    const [ship] = trial.world.ships;
    ship.northM += 3000;
    trial.order(PING).run(2);
    ship.northM -= 3300;
    vanish(trial);
    expect(trial.run(60).transitions()).toEqual([
      'patrol > alert',
      'alert > evade',
      'evade > alert',
    ]);
  });
});

describe('an escort', () => {
  test("answers a merchant's sighting, which a submarine cannot hear of", () => {
    const ships = [
      shipAt('escort', 90, 14_000),
      shipAt('submarine', 270, 9000),
      shipAt('freighter', 0, 800),
    ];
    const trial = new Trial({ ships, boat: { depthM: 10 } }).run(10);
    expect([trial.hunter(0).state, trial.hunter(1).state]).toEqual(['alert', 'patrol']);
  });

  test('hunting, pings every 8 s, gains the boat at about 4 km, and loses her at 650 m', () => {
    const trial = facing('escort', 5500, { boat: { headingDeg: 90 } })
      .withoutTorpedoes()
      .order(PING)
      .run(40)
      .forget();
    const [ship] = trial.world.ships;
    const { giveaway, rangeM } = trial.next('detected');
    expect(giveaway.by).toBe('echo');
    expectWithin(rangeM, 3100, 4200);
    const [first, second] = trial.run(20).reports('enemy-ping');
    expect(second.atS - first.atS).toBeCloseTo(8);
    trial.until(() => horizontalRangeM(ship, trial.boat) < 645);
    const lastClueS = ship.watch.clueAtS;
    trial.order({ kind: 'silent-running', on: true }).run(9);
    expect(ship.watch.clueAtS).toBe(lastClueS);
  });

  test('drops five charges that sink at 4 m/s, with warning enough to dodge them', () => {
    const lostPercent = (dodges: boolean) =>
      mean(
        seeds(10).map((seed) => {
          const trial = facing('escort', 2000, {
            seed,
            boat: { depthM: 70, telegraph: 'slow', headingDeg: 90 },
          });
          const run = trial.withoutTorpedoes().order(PING).next('attack-run');
          trial.run(25);
          if (dodges) {
            trial.order({ kind: 'telegraph', setting: 'half' }, { kind: 'depth', depthM: 160 });
            trial.order({ kind: 'course', courseDeg: 0 });
          }
          const drop = trial.next('pattern-dropped');
          expect(drop.atS - run.atS).toBeGreaterThan(40);
          expect(trial.world.charges).toHaveLength(5);
          expect(trial.run(5).world.charges[0].depthM).toBeCloseTo(20.4);
          const calls = trial
            .run(65)
            .reports('transient')
            .map(({ sound }) => sound);
          expect([...new Set(calls)]).toEqual(['attack-run', 'splash', 'depth-charge']);
          return 100 - trial.boat.hullPercent;
        }),
      );
    const [stolid, nimble] = [lostPercent(false), lostPercent(true)];
    expect(stolid).toBeGreaterThan(25);
    expect(nimble).toBeLessThan(stolid / 2);
  });

  test('rams a boat that she finds shallow', () => {
    const trial = facing('escort', 1500, {
      boat: { depthM: 15, scopeRaised: true, telegraph: 'slow' },
    }).withoutTorpedoes();
    expect(trial.next('attack-run').ramming).toBe(true);
    expect(trial.next('damaged').cause).toBe('collision');
  });

  test('gives up when her charges are spent', () => {
    const trial = facing('escort', 1500).order(PING);
    trial.hunter().patterns = 1;
    trial.next('pattern-dropped');
    vanish(trial);
    expect(trial.run(50).hunter().state).toBe('patrol');
  });
});

describe('a submarine', () => {
  test('stalks a noisy boat, fires, and is heard to', () => {
    const trial = facing('submarine', 3300, { boat: { telegraph: 'half', headingDeg: 20 } });
    expect(trial.next('detected').giveaway).toMatchObject({ by: 'noise', cavitating: false });
    trial.next('enemy-fired');
    expect(trial.reports('transient')).toMatchObject([{ sound: 'launch' }]);
    expect(trial.next('damaged')).toMatchObject({ cause: 'torpedo', hullLostPercent: 75 });
  });

  test('evades across the layer behind a decoy', () => {
    const trial = ambush('submarine');
    trial.next('decoy-dropped');
    expect(trial.run(70).world.ships[0].depthM).toBeGreaterThan(100);
  });

  test('leaves when she is empty', () => {
    const trial = facing('submarine', 1500).order(PING);
    trial.hunter().torpedoes = 1;
    trial.next('enemy-fired');
    vanish(trial);
    trial.next('ship-left', 6000);
    expect(trial.events('enemy-fired')).toHaveLength(1);
  });
});

test('moving a boat that is undetected changes nothing that any enemy does', () => {
  const fleetAfter = (eastM: number) => {
    const ships = [
      shipAt('escort', 0, 3000),
      shipAt('submarine', 20, 5000),
      shipAt('freighter', 0, 4000),
    ];
    const trial = new Trial({ ships, boat: { eastM, depthM: 200 } });
    explode(trial.world, 'explosion', { eastM: 1000, northM: 2000, depthM: 0 });
    expect(trial.run(500).events('detected')).toEqual([]);
    expect(trial.transitions()).toContain('patrol > search');
    return trial.world.ships;
  };
  expect(fleetAfter(-2000)).toEqual(fleetAfter(-900));
});
