import { lossDb } from '../../src/core/acoustics/waters';
import { DIFFICULTY_IDS, type DifficultyId } from '../../src/core/tuning/difficulty';
import { metresToYards, mpsToKnots } from '../../src/core/units';
import { drawFaults } from '../../src/world/boat/damage';
import { fireAtBoat } from '../../src/world/weapons/launch';
import { mean, ORIGIN, seeds, shipAt, Trial } from './harness';

/** Cadet, Commander and Iron Captain, in that order. */
const across = <Value>(measure: (difficulty: DifficultyId) => Value) => DIFFICULTY_IDS.map(measure);
const escort = (rangeM: number) => [shipAt('escort', 0, rangeM, { headingDeg: 180 })];

test("the enemy's torpedo: speed, seeker and damage", () => {
  const results = across((difficulty) => {
    const trial = new Trial({
      difficulty,
      ships: [shipAt('trawler', 0, 2000)],
      boat: { telegraph: 'slow' },
    });
    fireAtBoat(trial.world, trial.world.ships[0], { ...ORIGIN, depthM: 50 }, []);
    const [fish] = trial.world.torpedoes;
    const { hullLostPercent } = trial.next('damaged');
    const figures = [mpsToKnots(fish.speedMps), metresToYards(fish.seekerRangeM), hullLostPercent];
    return [...figures.map(Math.round), fish.phase];
  });
  expect(results).toEqual([
    [28, 0, 50, 'acquiring'],
    [40, 600, 75, 'homing'],
    [45, 1200, 90, 'homing'],
  ]);
});

test('reloading', () => {
  const reloadS = across((difficulty) => {
    const trial = new Trial({ difficulty }).fire(0, 2000);
    return trial.until(() => trial.boat.tubes[0].loaded);
  });
  expect(reloadS).toEqual([30, 45, 60]);
});

test('what runs down', () => {
  const boats = across((difficulty) => new Trial({ difficulty }).run(10).boat);
  expect(boats.map((boat) => boat.batteryPercent < 100)).toEqual([false, true, true]);
  expect(boats.map((boat) => boat.oxygenPercent < 100)).toEqual([false, false, true]);
});

test('the hydrophone beam, between its half-power points', () => {
  const lossesDb = across((difficulty) => {
    const heardDb = (bearingDeg: number) =>
      new Trial({ difficulty, ships: [shipAt('freighter', 0, 1500, { speedKt: 0 })] })
        .order({ kind: 'train-hydrophone', bearingDeg })
        .reports('spectrum')[0].voices[0].excessDb;
    return Math.round(heardDb(0) - heardDb(difficulty === 'cadet' ? 1.5 : 0.75));
  });
  expect(lossesDb).toEqual([3, 3, 3]);
});

test('how hard the layer is', () => {
  const [cadetDb, commanderDb, ironDb] = across((difficulty) => {
    const { ocean } = new Trial({ difficulty, layerDepthM: 40 }).world;
    return lossDb(ocean, { ...ORIGIN, depthM: 0 }, { eastM: 0, northM: 1500, depthM: 60 }, 5000);
  });
  expect(cadetDb).toBe(commanderDb);
  expect(ironDb).toBeGreaterThan(commanderDb + 0.5);
});

test('whether convoys zig-zag', () => {
  const zigged = across((difficulty) => {
    const trial = new Trial({ difficulty, waves: { firstRung: 1, count: 1, resupply: false } }).run(
      60,
    );
    const [ship] = trial.world.ships;
    return Math.abs(ship.headingDeg - ship.baseCourseDeg) > 5;
  });
  expect(zigged).toEqual([false, true, true]);
});

test("a submarine's decoys", () => {
  const ships = [shipAt('submarine', 0, 5000)];
  expect(across((difficulty) => new Trial({ difficulty, ships }).hunter().decoys)).toEqual([
    0, 2, 3,
  ]);
});

test('how soon lookouts find a scope', () => {
  const [cadetS, commanderS, ironS] = across((difficulty) =>
    mean(
      seeds(120).map((seed) => {
        const ships = [shipAt('freighter', 0, 500, { speedKt: 0 })];
        const boat = { depthM: 13, scopeRaised: true };
        return new Trial({ seed, difficulty, ships, boat, weather: { seaState: 0 } }).next(
          'detected',
        ).atS;
      }),
    ),
  );
  expect(cadetS / commanderS).toBeCloseTo(2, 0);
  expect(commanderS / ironS).toBeCloseTo(1.5, 0);
});

test('how near a routine sweep must be to find the boat', () => {
  const found = (rangeM: number) =>
    across((difficulty) => {
      const ships = [shipAt('escort', 90, rangeM, { headingDeg: 0, speedKt: 0 })];
      return (
        new Trial({ difficulty, ships, boat: { depthM: 15 } }).run(270).events('detected').length >
        0
      );
    });
  expect(found(900)).toEqual([true, true, true]);
  expect(found(3400)).toEqual([false, true, true]);
});

test('how well an escort aims her run', () => {
  const boat = { depthM: 35, headingDeg: 90 };
  const [cadetPercent, commanderPercent] = (['cadet', 'commander'] as const).map((difficulty) =>
    mean(
      seeds(12).map((seed) => {
        const trial = new Trial({ seed, difficulty, ships: escort(1500), boat });
        trial.withoutTorpedoes().order({ kind: 'ping' }).next('pattern-dropped');
        return 100 - trial.run(40).boat.hullPercent;
      }),
    ),
  );
  expect(cadetPercent).toBeLessThan(commanderPercent);
});

test('whether cavitation is heard at once', () => {
  const atOnce = across((difficulty) => {
    const trial = new Trial({ difficulty, ships: escort(3000), boat: { telegraph: 'full' } });
    const { giveaway, atS } = trial.next('detected');
    expect(giveaway).toMatchObject({ by: 'noise', cavitating: true });
    return atS < 2;
  });
  expect(atOnce).toEqual([false, false, true]);
});

test('whether hits start leaks', () => {
  const leaks = across((difficulty) => {
    const { world } = new Trial({ difficulty });
    return seeds(20).some(() => drawFaults(world, 50).includes('leak'));
  });
  expect(leaks).toEqual([false, false, true]);
});

test('whether the scope bends above 10 kt', () => {
  const faults = across((difficulty) => {
    const trial = new Trial({
      difficulty,
      boat: { depthM: 15, scopeRaised: true, telegraph: 'full' },
    });
    return trial
      .run(1)
      .reports('damage')
      .map(({ cause, systems }) => [cause, ...systems]);
  });
  expect(faults).toEqual([[], [], [['bent-scope', 'periscope']]]);
});

test('whether escorts fire torpedoes back', () => {
  const fired = across((difficulty) => {
    const trial = new Trial({ difficulty, ships: escort(2400), boat: { headingDeg: 90 } });
    trial.order({ kind: 'ping' }).run(60);
    return trial.events('enemy-fired').length;
  });
  expect(fired).toEqual([0, 1, 1]);
});

test('whether a slowed escort lowers a sonar through the layer', () => {
  const found = across((difficulty) =>
    seeds(4).some((seed) => {
      const boat = { depthM: 20, telegraph: 'slow', headingDeg: 90 * seed } as const;
      const ships = [...escort(3000), shipAt('escort', 20, 3000, { headingDeg: 180 })];
      const trial = new Trial({ seed, difficulty, ships, boat, layerDepthM: 30 });
      trial.order({ kind: 'ping' }, { kind: 'silent-running', on: true });
      Object.assign(trial.boat, { depthM: 50, orderedDepthM: 50 });
      const echoes = trial
        .run(500)
        .events('detected')
        .filter(({ giveaway }) => giveaway.by === 'echo' && giveaway.dipped);
      for (const { rangeM } of echoes) expect(rangeM).toBeLessThan(1500);
      return echoes.length > 0;
    }),
  );
  expect(found).toEqual([false, false, true]);
});
