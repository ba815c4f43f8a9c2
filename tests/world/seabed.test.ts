import fc from 'fast-check';
import { seabedDepthM } from '../../src/core/atlas/seabed';
import { assuredDepthM } from '../../src/core/atlas/seaRoom';
import { pointAt } from '../../src/core/geometry';
import { SHIP_CLASSES } from '../../src/core/shipClasses';
import { AREAS } from '../../src/core/tuning/areas';
import { readScenario } from '../../src/game/scenarios/read';
import { detectionText } from '../../src/replay/explanations';
import { nextStep } from '../../src/stations/advice/nextStep';
import { mattersOf } from '../../src/stations/conn/needsCaptain';
import { createWorld, stepWorld } from '../../src/world';
import { boatAsNoise } from '../../src/world/boat/noise';
import { lookForBoat } from '../../src/world/enemies/lookouts';
import { sinkShip } from '../../src/world/ships/sinking';
import { BOAT_ID } from '../../src/world/state';
import { dropPattern } from '../../src/world/weapons/charges';
import { standWatch } from '../stations/watch';
import {
  expectWithin,
  ORIGIN,
  scenarioOf,
  seeds,
  shipAt,
  STRAIGHT,
  Trial,
  type Options,
} from './harness';

const BANK = { latDeg: AREAS.vikingBank.latDeg, lonDeg: AREAS.vikingBank.lonDeg };
const BANK_M = () => seabedDepthM(BANK, ORIGIN);
/** Shetland lies a few miles to the west. */
const OFF_SHETLAND = { latDeg: 59.98, lonDeg: -1.1 };
const COASTS = [OFF_SHETLAND, { latDeg: 62.1, lonDeg: -6.2 }, { latDeg: 63.3, lonDeg: -19 }];

const onBank = (boat: Options['boat'] = {}, rest: Options = {}) =>
  new Trial({ place: BANK, boat, ...rest });

function bottomed(rest: Options = {}) {
  const trial = onBank({ telegraph: 'half' }, rest).order({ kind: 'bottom' });
  trial.until(() => trial.boat.isBottomed);
  return trial;
}

describe('the boat', () => {
  test('strikes harder the faster she goes, and stops on the ground', () => {
    const [slow, full] = (['slow', 'full'] as const).map((telegraph) => {
      const trial = onBank({ telegraph }).order({ kind: 'depth', depthM: 240 });
      const { cause, hullLostPercent } = trial.next('damaged');
      expect(cause).toBe('grounding');
      expect(trial.boat).toMatchObject({ isBottomed: true, speedMps: 0, telegraph: 'stop' });
      expect(trial.boat.depthM).toBe(seabedDepthM(BANK, trial.boat));
      return hullLostPercent;
    });
    expect(slow).toBeLessThan(4);
    expect(full).toBeGreaterThan(4 * slow);
  });

  test('settles unhurt and without her pumps, and lies still', () => {
    const trial = bottomed();
    const { eastM, northM, depthM } = trial.boat;
    expect(trial.run(60).boat).toMatchObject({ eastM, northM, depthM, hullPercent: 100 });
    expect(trial.reports('boat').some(({ boat }) => boat.pumping)).toBe(false);
    expect(boatAsNoise(trial.boat).isBottomed).toBe(true);
  });

  test.each([
    { kind: 'telegraph', setting: 'slow' },
    { kind: 'depth', depthM: 40 },
    { kind: 'depth', depthM: 240 },
    { kind: 'blow' },
  ] as const)('is lifted off by %j', (order) => {
    const { boat } = bottomed().order(order).run(90);
    expect(boat).toMatchObject({ isBottomed: false, hullPercent: 100 });
    expect(seabedDepthM(BANK, boat) - boat.depthM).toBeGreaterThan(10);
  });

  test('will not be bottomed below crush depth', () => {
    expect(new Trial().order({ kind: 'bottom' }).refusals()).toEqual(['too-deep-to-bottom']);
  });

  test('cannot be driven ashore, and can be worked off', () => {
    const boat = { depthM: 10, headingDeg: 270, telegraph: 'half' } as const;
    const trial = new Trial({ place: OFF_SHETLAND, boat });
    trial.until(() => trial.forget().boat.isBottomed, 3000);
    expect(seabedDepthM(OFF_SHETLAND, trial.boat)).toBeGreaterThanOrEqual(10);
    trial.order({ kind: 'telegraph', setting: 'slow' }).run(600);
    expect(seabedDepthM(OFF_SHETLAND, trial.boat)).toBeGreaterThan(15);
    expect(trial.boat.isBottomed).toBe(false);
  });
});

describe('the echo sounder', () => {
  test('reads the true water under the keel', () => {
    const notices = onBank().order({ kind: 'take-sounding' }).notices('sounded');
    expect(notices).toEqual([{ what: 'sounded', underKeelM: BANK_M() - 50 }]);
  });

  test('is heard close by, but not as far as a ping', () => {
    const heard = (kind: 'ping' | 'take-sounding', rangeM: number) =>
      new Trial({ ships: [shipAt('escort', 0, rangeM)] }).order({ kind }).run(2).events('detected');
    expect(detectionText(heard('take-sounding', 600)[0])).toMatch(/heard our echo sounder/);
    expect(heard('take-sounding', 6000)).toEqual([]);
    expect(heard('ping', 6000)).toHaveLength(1);
  });
});

describe('the crew', () => {
  const watchAt = (place: Options['place'], boat: Options['boat'], difficulty: 'iron' | 'cadet') =>
    standWatch({ difficulty, scenario: scenarioOf({ place, boat }) });

  test.each(['cadet', 'iron'] as const)('warns of a depth under the chart on %s', (difficulty) => {
    const { give, wait, said, view } = watchAt(BANK, {}, difficulty);
    give({ kind: 'depth', depthM: 200 });
    wait(2);
    expect(said.filter((call) => /The chart gives only \d+ metres/.test(call))).toHaveLength(1);
    expect(mattersOf(view)).toContain('We are standing into shoal water');
  });

  test('warns of the shore in time, and the advice is to keep off', () => {
    const boat = { depthM: 15, headingDeg: 270, telegraph: 'half' } as const;
    const { wait, said, view } = watchAt(OFF_SHETLAND, boat, 'cadet');
    while (view.pilotage.hazard === null && view.tick < 30_000) wait(1);
    expect(said.at(-1)).toMatch(/Shallows ahead/);
    expect(nextStep(view, null)).toMatch(/Turn away/);
    wait(120);
    expect(view.boat.hullPercent).toBe(100);
  });

  test('has nothing to say of the bottom in a made-up sea', () => {
    const { give, wait, view } = watchAt(null, { telegraph: 'flank' }, 'cadet');
    give({ kind: 'depth', depthM: 240 });
    wait(5);
    expect(view.pilotage.hazard).toBeNull();
  });
});

describe('weapons', () => {
  test('a torpedo that is set too deep ends on the seabed', () => {
    const trial = onBank().fire(0, 5000, { runDepthM: 240 });
    const { why, at } = trial.next('torpedo-missed');
    expect(why).toBe('seabed');
    expect(Math.abs(at.depthM - seabedDepthM(BANK, at))).toBeLessThan(4);
  });

  test('one that is fired at the land ends on the shore', () => {
    const boat = { ...STRAIGHT, depthM: 12, headingDeg: 270, ...nearShore() };
    const trial = new Trial({ place: OFF_SHETLAND, boat }).fire(270, 6000);
    expect(trial.next('torpedo-missed').why).toBe('shore');
  });

  test('a charge that is set too deep bursts on the bottom', () => {
    const trial = onBank({}, { ships: [shipAt('escort', 0, 3000)] });
    dropPattern(trial.world, trial.world.ships[0], 240, []);
    const { at } = trial.next('depth-charge');
    expect(at.depthM).toBe(seabedDepthM(BANK, at));
  });
});

describe('land between two vessels', () => {
  /** The south end of Shetland, which is about 5 km across, lies to the west. */
  const place = { latDeg: 59.93, lonDeg: -1.24 };
  const [BEHIND_LAND_DEG, TO_SEAWARD_DEG] = [270, 90];

  function meeting(shipClass: 'tanker' | 'escort', bearingDeg: number) {
    const boat = { depthM: 10, headingDeg: 0, scopeRaised: true };
    const ships = [shipAt(shipClass, bearingDeg, 7800, { headingDeg: 0 })];
    const clearWinterNoon = { month: 2, hour: 12, weather: { visibilityM: 30_000 } };
    const trial = new Trial({ place, boat, ships, ...clearWinterNoon });
    expect(seabedDepthM(place, trial.world.ships[0])).toBeGreaterThan(10);
    return trial;
  }

  test.each([
    [TO_SEAWARD_DEG, true],
    [BEHIND_LAND_DEG, false],
  ])('a ship that bears %i is heard and seen: %s', (bearingDeg, isNoticed) => {
    const trial = meeting('tanker', bearingDeg).run(20);
    expect(trial.reports('passive').some(({ signals }) => signals.length > 0)).toBe(isNoticed);
    expect(trial.reports('optics').some(({ optics }) => optics.ships.length)).toBe(isNoticed);
  });

  test.each([
    [TO_SEAWARD_DEG, true],
    [BEHIND_LAND_DEG, false],
  ])(
    'an escort that bears %i hears our ping, and sees us broached: %s',
    (bearingDeg, isNoticed) => {
      const pinged = meeting('escort', bearingDeg).order({ kind: 'ping' }).run(2);
      expect(pinged.events('detected').some(({ giveaway }) => giveaway.by === 'ping')).toBe(
        isNoticed,
      );

      const { world } = meeting('escort', bearingDeg);
      world.boat.broached = true;
      const looks = seeds(100).map((tick) => lookForBoat({ ...world, tick }, world.ships[0]));
      expect(looks.some(Boolean)).toBe(isNoticed);
    },
  );
});

test('a sonar that is dipped on a bank in winter stays off the bottom', () => {
  const ships = [shipAt('escort', 0, 1500, { speedKt: 3 })];
  const trial = onBank({}, { ships, month: 2, difficulty: 'iron' });
  expect(trial.world.ocean.layerDepthM).toBeGreaterThan(BANK_M());
  trial.order({ kind: 'ping' }).until(() => trial.hunter().state === 'alert');
  trial.hunter().dippedAtS = trial.timeS;
  const dipped = () =>
    trial.events('ping').find(({ byId, at }) => byId !== BOAT_ID && at.depthM > 0);
  trial.until(dipped);
  const { at } = dipped()!;
  expectWithin(seabedDepthM(BANK, at) - at.depthM, 14, 16);
});

test('a wreck that carries her way inshore is stopped by the ground', () => {
  const start = pointAt(nearShore(), 270, 100);
  const ships = [{ shipClass: 'tanker', ...start, headingDeg: 270, speedKt: 20 } as const];
  const trial = new Trial({ place: OFF_SHETLAND, boat: { depthM: 15 }, ships });
  const [wreck] = trial.world.ships;
  sinkShip(trial.world, wreck, []);
  trial.run(60);
  const { draughtM } = SHIP_CLASSES.tanker;
  expectWithin(seabedDepthM(OFF_SHETLAND, wreck), draughtM, draughtM + 0.5);
});

/** The last point west of the origin with 25 m of water. */
function nearShore() {
  let rangeM = 0;
  while (seabedDepthM(OFF_SHETLAND, pointAt(ORIGIN, 270, rangeM + 50)) > 25) rangeM += 50;
  return pointAt(ORIGIN, 270, rangeM);
}

test('near a coast, nothing is ever on land or under the seabed', () => {
  const headings = fc.integer({ min: 0, max: 359 });
  const property = fc.property(
    fc.constantFrom(...COASTS),
    fc.nat(9999),
    headings,
    (place, seed, headingDeg) => {
      const classes = ['tanker', 'escort', 'submarine', 'trawler'] as const;
      const scenario = scenarioOf({
        place,
        boat: { depthM: 15, headingDeg, telegraph: 'half' },
        ships:
          seed % 2
            ? []
            : classes.map((kind, nth) =>
                shipAt(kind, 90 * nth, 900, { headingDeg: headingDeg + 90 * nth }),
              ),
        whales: [{ ...ORIGIN, headingDeg }],
        waves: { firstRung: 6, count: null, resupply: false },
      });
      const world = createWorld({
        seed,
        difficulty: 'cadet',
        scenario,
        isExercise: seed % 2 === 0,
      });
      let leastGapM = Infinity;
      for (let tick = 0; tick < 24_000; tick++) {
        stepWorld(world, []);
        if (tick % 50 > 0) continue;
        for (const body of [world.boat, ...world.ships, ...world.whales])
          leastGapM = Math.min(leastGapM, seabedDepthM(place, body) - Math.max(3, body.depthM));
      }
      expect(world.ships.length).toBeGreaterThan(0);
      expect(leastGapM).toBeGreaterThanOrEqual(0);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 6, endOnFailure: true });
}, 120_000);

test('a ship that is bound across the land turns along the coast, and keeps her way', () => {
  const ships = [shipAt('tanker', 0, 1000, { headingDeg: 270 })];
  const world = createWorld({
    seed: 1,
    difficulty: 'cadet',
    scenario: scenarioOf({ place: OFF_SHETLAND, ships }),
    isExercise: true,
  });
  const [tanker] = world.ships;
  let slowestMps = Infinity;
  for (let tick = 0; tick < 18_000; tick++) {
    stepWorld(world, []);
    slowestMps = Math.min(slowestMps, tanker.speedMps);
  }
  expect(slowestMps).toBe(tanker.cruiseMps);
  expect(Math.abs(tanker.northM - 1000)).toBeGreaterThan(1000);
});

test('the water that is assured round a point is really there', () => {
  const places = fc.record({
    latDeg: fc.double({ min: 55, max: 73, noNaN: true }),
    lonDeg: fc.double({ min: -35, max: 17, noNaN: true }),
  });
  const property = fc.property(places, fc.nat(359), fc.nat(2000), (place, bearingDeg, rangeM) => {
    const assuredM = assuredDepthM(place, ORIGIN);
    return assuredM === 0 || seabedDepthM(place, pointAt(ORIGIN, bearingDeg, rangeM)) >= assuredM;
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a scenario cannot start a boat in the seabed', () => {
  const read = (rest: object) => () =>
    readScenario(JSON.stringify({ title: 'T', place: BANK, waves: { count: 1 }, ...rest }));
  expect(read({ boat: { depthM: 240 } })).toThrow(/the boat would start in the seabed/);
  const ships = [{ ...shipAt('submarine', 0, 2000), depthM: 200, name: 'Minoga' }];
  expect(read({ ships })).toThrow(/ships\[0\], Minoga, would start in the seabed/);
});
