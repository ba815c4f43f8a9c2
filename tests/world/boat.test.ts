import { TELEGRAPH_SETTINGS } from '../../src/core/boat';
import { mpsToKnots } from '../../src/core/units';
import { waveComponents, waveHeightM } from '../../src/core/waves';
import { expectWithin, Trial } from './harness';

const SNORKEL_UP = { kind: 'mast', mast: 'snorkel', raised: true } as const;
const SCOPE_UP = { kind: 'mast', mast: 'scope', raised: true } as const;

describe('handling', () => {
  test('the telegraph gives 0, 4, 8, 14 and 20 kt, and the shaft follows at 0.15 m/s²', () => {
    const trial = new Trial();
    const speedsKt = TELEGRAPH_SETTINGS.map((setting) =>
      Math.round(mpsToKnots(trial.order({ kind: 'telegraph', setting }).run(30).boat.speedMps)),
    );
    expect(speedsKt).toEqual([0, 4, 8, 14, 20]);
    const gathering = new Trial().order({ kind: 'telegraph', setting: 'flank' }).run(9.9);
    expect(gathering.boat.speedMps).toBeCloseTo(1.5);
  });

  test('full rudder is 30°, turns her 3.5°/s to starboard, and heels her into the turn', () => {
    const trial = new Trial({ boat: { telegraph: 'half' } });
    const fromDeg = trial.order({ kind: 'rudder', angleDeg: 45 }).run(5).boat.headingDeg;
    expect(trial.run(10).boat.headingDeg - fromDeg).toBeCloseTo(35);
    expect(trial.boat.rudderDeg).toBe(30);
    expect(trial.boat.heelDeg).toBeGreaterThan(1);
    expect(trial.boat.eastM).toBeGreaterThan(0);
  });

  test('a stopped boat has no steerage', () => {
    expect(new Trial().order({ kind: 'rudder', angleDeg: 30 }).run(30).boat.headingDeg).toBe(0);
  });

  test('the helmsman steadies on a course the short way, across north, without overshoot', () => {
    const trial = new Trial({ boat: { telegraph: 'full', headingDeg: 30 } });
    trial.order({ kind: 'course', courseDeg: 300 }).run(70, () => {
      expect(trial.boat.headingDeg <= 30 || trial.boat.headingDeg >= 299.5).toBe(true);
    });
    expect(trial.boat).toMatchObject({ headingDeg: 300, rudderDeg: 0 });
  });

  test('she dives at 1.5 m/s, bow down, and levels exactly; orders stop at 10 and 300 m', () => {
    const trial = new Trial({ boat: { telegraph: 'half' } })
      .order({ kind: 'depth', depthM: 150 })
      .run(20);
    expect(trial.boat.depthRateMps).toBeCloseTo(1.5);
    expect(trial.boat.pitchDeg).toBeLessThan(-5);
    expect(trial.run(80).boat).toMatchObject({ depthM: 150, depthRateMps: 0, pitchDeg: 0 });
    expect(trial.order({ kind: 'depth', depthM: 999 }).boat.orderedDepthM).toBe(300);
    expect(trial.order({ kind: 'depth', depthM: 0 }).boat.orderedDepthM).toBe(10);
  });

  test('the planes bite with speed, and at STOP she pumps, slowly and loudly', () => {
    const diving = (telegraph: 'stop' | 'slow') =>
      new Trial({ boat: { telegraph } }).order({ kind: 'depth', depthM: 60 });
    expect(diving('slow').run(5).boat).toMatchObject({
      depthRateMps: expect.closeTo(0.9),
      pumping: false,
    });
    const stopped = diving('stop').run(5);
    expect(stopped.boat).toMatchObject({ depthRateMps: expect.closeTo(0.2), pumping: true });
    const pumpingDb = stopped.boat.selfNoiseDb;
    expect(stopped.run(70).boat).toMatchObject({ depthM: 60, pumping: false });
    expect(pumpingDb - stopped.boat.selfNoiseDb).toBeGreaterThan(10);
  });

  test('coming to periscope depth never broaches her', () => {
    const trial = new Trial({ boat: { depthM: 120, telegraph: 'half' } }).order({
      kind: 'depth',
      depthM: 15,
    });
    trial.run(100, () => expect(trial.boat.broached).toBe(false));
    expect(trial.boat.depthM).toBe(15);
  });

  test('a blow lifts her at 5 m/s until she broaches, and costs more air the deeper she is', () => {
    const [shallow, deep] = [50, 200].map((depthM) =>
      new Trial({ boat: { depthM } }).order({ kind: 'blow' }).run(5),
    );
    expect(deep.boat.depthRateMps).toBe(-5);
    expect(deep.boat.airPercent[2]).toBeLessThan(shallow.boat.airPercent[2]);
    expect(deep.run(45).boat).toMatchObject({ depthM: 10, broached: true, blowing: false });
  });
});

describe('self-noise', () => {
  const noiseOf = (trial: Trial) => trial.run(1).boat.selfNoiseDb;

  test('is zero stopped and silent, and rises with speed', () => {
    expect(noiseOf(new Trial().order({ kind: 'silent-running', on: true }))).toBe(0);
    const levelsDb = TELEGRAPH_SETTINGS.map((telegraph) =>
      noiseOf(new Trial({ boat: { telegraph } })),
    );
    expect(levelsDb).toEqual(levelsDb.toSorted((first, second) => first - second));
  });

  test('she cavitates above 8 kt plus 1 kt for each 15 m', () => {
    const [shallow, deep] = [85, 95].map(
      (depthM) => new Trial({ boat: { telegraph: 'full', depthM } }),
    );
    expect(noiseOf(shallow) - noiseOf(deep)).toBeGreaterThan(6);
    expect([shallow.boat.cavitating, deep.boat.cavitating]).toEqual([true, false]);
  });

  test('snorkelling and blowing are loud', () => {
    const quietDb = noiseOf(new Trial());
    expect(noiseOf(new Trial({ boat: { depthM: 15 } }).order(SNORKEL_UP))).toBeGreaterThan(
      quietDb + 12,
    );
    expect(noiseOf(new Trial().order({ kind: 'blow' }))).toBeGreaterThan(quietDb + 20);
  });
});

describe('battery, oxygen and air', () => {
  test('the battery drains with the square of speed', () => {
    const { boat } = new Trial({ boat: { telegraph: 'full' } }).run(100);
    expect(100 - boat.batteryPercent).toBeCloseTo(100 * (0.005 + 0.0006 * 14 ** 2));
  });

  test('a flat battery with no air is survivable: the reserve blow, the snorkel, and away', () => {
    const trial = new Trial({ boat: { depthM: 200, telegraph: 'slow' } });
    Object.assign(trial.boat, { batteryPercent: 0.01, airPercent: [0, 0, 0] });
    expect(trial.order({ kind: 'blow' }).refusals()).toEqual(['no-air']);
    expect(trial.run(30).boat.speedMps).toBe(0);
    trial.order({ kind: 'blow' }).run(50).order(SNORKEL_UP).run(100);
    expectWithin(trial.boat.batteryPercent, 32, 35);
    expect(trial.boat.airPercent[0]).toBeGreaterThan(50);
    expect(mpsToKnots(trial.boat.speedMps)).toBeCloseTo(4);
  });

  test('each torpedo costs a little air, and only the snorkel gives it back', () => {
    const trial = new Trial({ boat: { depthM: 15 } }).fire(0, 2000).run(100);
    expect(trial.boat.airPercent).toEqual([100, 100, 96]);
    expect(trial.order(SNORKEL_UP).run(10).boat.airPercent).toEqual([100, 100, 100]);
  });

  test('on Iron Captain the oxygen lasts 50 minutes, unless she snorkels', () => {
    const shut = new Trial({ difficulty: 'iron' });
    const { outcome, atS } = shut.next('patrol-over', 3100);
    expect(outcome).toEqual({ result: 'lost', cause: 'suffocation' });
    expectWithin(atS, 2999, 3001);
    const open = new Trial({ difficulty: 'iron', boat: { depthM: 15 } }).run(600);
    expect(open.order(SNORKEL_UP).run(60).boat.oxygenPercent).toBe(100);
  });
});

describe('masts', () => {
  test('rise at 18 m and no deeper, and are struck by an order below 20 m', () => {
    expect(new Trial({ boat: { depthM: 19 } }).order(SCOPE_UP).refusals()).toEqual([
      'too-deep-for-masts',
    ]);
    const trial = new Trial({ boat: { depthM: 18 } }).order(SCOPE_UP, SNORKEL_UP);
    expect(trial.order({ kind: 'depth', depthM: 20 }).boat.masts.scope.raised).toBe(true);
    expect(trial.order({ kind: 'depth', depthM: 21 }).notices('mast-struck')).toHaveLength(2);
    expect(trial.boat.masts.scope.raised).toBe(false);
  });

  test('are dry exactly when they clear the wave drawn from the reports, even as the sea builds', () => {
    const trial = new Trial({
      boat: { depthM: 16, telegraph: 'slow' },
      weather: { seaState: 6 },
      fronts: true,
    });
    trial.world.ocean.nextFrontAtS = 10;
    trial.order(SCOPE_UP, SNORKEL_UP).run(120);
    const weathers = trial.reports('weather');
    const states = trial.reports('boat').map(({ boat, atS }) => {
      const { weather } = weathers.findLast((report) => report.atS <= atS)!;
      const seaM = waveHeightM(waveComponents(weather), boat.eastM, boat.northM, atS);
      expect(boat.masts.scope.dry).toBe(17 > boat.depthM + seaM);
      expect(boat.masts.snorkel.dry).toBe(16.5 > boat.depthM + seaM);
      return boat.masts.scope.dry;
    });
    expect(new Set(states).size).toBe(2);
    expect(trial.notices('head-valve-shut').length).toBeGreaterThan(3);
  });

  test('above 8 kt the snorkel floods, and the diesels stall for 10 s', () => {
    const trial = new Trial({ boat: { depthM: 15, telegraph: 'half' } }).order(SNORKEL_UP).run(5);
    expect(trial.boat.dieselsRunning).toBe(true);
    trial
      .order({ kind: 'telegraph', setting: 'full' })
      .order({ kind: 'telegraph', setting: 'slow' });
    expect(trial.notices('snorkel-flooded')).toHaveLength(1);
    expectWithin(
      trial.until(() => trial.boat.dieselsRunning),
      9.5,
      10.5,
    );
  });
});

describe('tubes and stores', () => {
  test('two tubes and eight reloads make ten shots, and each refusal gives the true reason', () => {
    const trial = new Trial({ difficulty: 'cadet' });
    expect(trial.fire(0, 2000).fire(0, 2000).refusals()).toEqual(['tube-reloading']);
    trial.forget().order({ kind: 'silent-running', on: true }).run(100).fire(0, 2000);
    expect(trial.refusals()).toEqual(['reload-halted']);
    trial.forget().order({ kind: 'silent-running', on: false });
    for (let shot = 0; shot < 9; shot++) trial.run(31).fire(0, 2000);
    expect(trial.fire(0, 2000, { tube: 1 }).world.tally.torpedoesFired).toBe(10);
    expect(trial.refusals()).toEqual(['no-torpedoes']);
  });

  test('a tube that is fired twice in one tick is reloading, and not out of torpedoes', () => {
    const trial = new Trial();
    const aim = { eastM: 0, northM: 2000 };
    const fire = { kind: 'fire', tube: 0, aim, armingM: 300, runDepthM: 4 } as const;
    expect(trial.order(fire, fire).refusals()).toEqual(['tube-reloading']);
  });

  test('four noisemakers last a minute each', () => {
    const trial = new Trial();
    for (let count = 0; count < 5; count++) trial.order({ kind: 'noisemaker' });
    expect(trial.refusals()).toEqual(['no-noisemakers']);
    expect(trial.run(59).world.decoys).toHaveLength(4);
    expect(trial.run(2).world.decoys).toHaveLength(0);
  });

  test('the other refusals', () => {
    const trial = new Trial({ boat: { depthM: 18 } })
      .order({ kind: 'ping' }, { kind: 'ping' }, { kind: 'stadimeter', bearingDeg: 0 })
      .order({ kind: 'cut-wire', fish: 1 }, { kind: 'repair-first', system: 'rudder' }, SCOPE_UP)
      .order({ kind: 'stadimeter', bearingDeg: 0 }, { kind: 'blow' }, { kind: 'blow' })
      .run(10)
      .order({ kind: 'blow' }, { kind: 'stadimeter', bearingDeg: 0 });
    expect(trial.refusals()).toEqual([
      'transmitter-charging',
      'scope-down',
      'no-wire',
      'nothing-to-repair',
      'lens-covered',
      'already-blowing',
      'already-surfaced',
      'no-ship-in-sight',
    ]);
  });
});
