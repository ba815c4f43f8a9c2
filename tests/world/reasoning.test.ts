import { chartedDepthM } from '../../src/core/atlas/seabed';
import { horizontalRangeM, pointAt, type Point } from '../../src/core/geometry';
import { CLUE_ERRORS } from '../../src/core/tuning/enemies';
import { stepWorld } from '../../src/world';
import { guessAt } from '../../src/world/enemies/reasoning/belief';
import { explode } from '../../src/world/weapons/explosions';
import { CONVINCING_ERRORS, gainInErrors } from '../../tools/bench/significance';
import { survives, type TrickId } from '../../tools/bench/tricks';
import { mean, ORIGIN, seeds, shipAt, Trial, type Options } from './harness';

const PING = { kind: 'ping' } as const;
const escorts = (rangeM: number, count = 2) =>
  Array.from({ length: count }, (_, index) => shipAt('escort', 12 * index, rangeM));
/** She pings from the duct, where they will hear it, and is then at once at her own depth. */
function hunted({ boat, ...options }: Options = {}) {
  const trial = new Trial({ ships: escorts(6000), boat: { ...boat, depthM: 20 }, ...options });
  const { depthM = 200 } = boat ?? {};
  trial.order(PING);
  Object.assign(trial.boat, { depthM, orderedDepthM: depthM });
  return trial.run(10);
}

/**
 * How likely the escorts think it that the boat is as described. It is a share of 300 guesses, so
 * one of 0.95 has a standard error of 0.013. Each bound below leaves at least three such errors.
 */
function oddsThat(trial: Trial, holds: (guess: ReturnType<typeof guessAt>) => boolean) {
  const { belief } = trial.world.radio.hunt!;
  return belief.weights.reduce(
    (sum, weight, at) => sum + (holds(guessAt(belief, at)) ? weight : 0),
    0,
  );
}

describe('a hunt starts from a real datum', () => {
  test('a ping, but not on Cadet, and not from silence', () => {
    expect(oddsThat(hunted(), (guess) => horizontalRangeM(guess, ORIGIN) < 3000)).toBeGreaterThan(
      0.8,
    );
    expect(hunted({ difficulty: 'cadet' }).world.radio.hunt).toBeNull();
    const unheard = new Trial({ ships: escorts(6000), boat: { depthM: 200 } }).run(600);
    expect(unheard.world.radio.hunt).toBeNull();
  });

  test('a burning ship: they look round her, where a torpedo could have come from', () => {
    const trial = new Trial({ ships: escorts(5000), boat: { depthM: 200, eastM: 20_000 } });
    explode(trial.world, 'explosion', { ...ORIGIN, depthM: 0 });
    trial.until(() => trial.world.radio.hunt?.newsAtS);
    const inRing = oddsThat(trial, (guess) => {
      const rangeM = horizontalRangeM(guess, ORIGIN);
      return rangeM > 500 && rangeM < 5000;
    });
    expect(inRing).toBeGreaterThan(0.9);
  });
});

test('silence teaches them that she is under the layer', () => {
  const trial = hunted();
  trial.boat.northM = -6000;
  const isDeep = ({ depthM }: { depthM: number }) => depthM > 100;
  expect(oddsThat(trial, isDeep)).toBeLessThan(0.3);
  trial.run(400);
  // Those that have run out of the escorts' reach may still be at any depth.
  const isNear = (guess: Point) =>
    trial.world.ships.some((ship) => horizontalRangeM(ship, guess) < 2000);
  const nearAndDeep = oddsThat(trial, (guess) => isNear(guess) && isDeep(guess));
  expect(nearAndDeep / oddsThat(trial, isNear)).toBeGreaterThan(0.9);
});

test('they look for her neither ashore nor under the seabed', () => {
  // Close off the west coast of Suðuroy.
  const place = { latDeg: 61.52, lonDeg: -6.91 };
  const ships = [shipAt('escort', 270, 5000), shipAt('escort', 280, 5000)];
  const trial = new Trial({ place, ships, boat: { depthM: 20, northM: 20_000, eastM: -9000 } });
  explode(trial.world, 'explosion', { ...ORIGIN, depthM: 0 });
  trial.run(120);
  expect(chartedDepthM(place, { eastM: 3000, northM: 0 })).toBeLessThan(0);
  expect(oddsThat(trial, (guess) => guess.depthM > chartedDepthM(place, guess))).toBeLessThan(0.01);
});

test.each(seeds(5))('moving the undetected boat changes nothing that they do (seed %d)', (seed) => {
  const ships = [...escorts(6000, 3), shipAt('freighter', 5, 7000), shipAt('submarine', 40, 9000)];
  const [first, second] = [120, 240].map((bearingDeg) => {
    const trial = hunted({ seed, ships });
    Object.assign(trial.boat, pointAt(ORIGIN, bearingDeg, 7000));
    trial.run(200);
    expect(trial.world.radio.hunt).not.toBeNull();
    return { ships: trial.run(400).world.ships, radio: trial.world.radio };
  });
  expect(first).toEqual(second);
});

test('they divide the search, and one of three stays with the convoy', () => {
  const trial = hunted({ ships: [...escorts(6000, 3), shipAt('freighter', 5, 9000)] }).run(60);
  const { beats, guardIds } = trial.world.radio.hunt!;
  expect(guardIds).toHaveLength(1);
  expect(trial.world.ships.find(({ id }) => id === guardIds[0])!.mind.state).toBe('patrol');
  const [one, other] = Object.values(beats);
  expect(horizontalRangeM(one, other)).toBeGreaterThan(300);
});

test('one attacks while the other stands off and holds the echo', () => {
  const trial = hunted({ ships: escorts(3000), boat: { depthM: 70, telegraph: 'slow' } });
  const { byId } = trial.withoutTorpedoes().next('pattern-dropped');
  const consort = trial.world.ships.find(({ id }) => id !== byId)!;
  expect(horizontalRangeM(consort, trial.boat)).toBeGreaterThan(600);
  expect(consort.watch.heldAtS).toBeGreaterThan(trial.timeS - 20);
});

test.each([30, 80])('charges are set for where they believe her to be: %d m', (depthM) => {
  const settingsM = seeds(8).map(
    (seed) =>
      hunted({ seed, ships: escorts(3000), boat: { depthM, telegraph: 'slow' } }).next(
        'pattern-dropped',
      ).setDepthM,
  );
  // No setting is worse than one echo's depth, and 99% of means lie within 2.58 standard errors.
  const errorM = CLUE_ERRORS.echo.depthM / Math.sqrt(settingsM.length);
  expect(Math.abs(mean(settingsM) - depthM)).toBeLessThan(2.58 * errorM);
});

test('a hunt that is saved as JSON goes on exactly as it would have', () => {
  const trial = hunted({ boat: { depthM: 70, telegraph: 'slow' } }).run(100);
  const restored = JSON.parse(JSON.stringify(trial.world));
  for (let tick = 0; tick < 4000; tick++) stepWorld(restored, []);
  expect(JSON.stringify(restored)).toBe(JSON.stringify(trial.run(400).world));
});

// Depth lifts survival from a half to nearly all, which thirty hunts can prove. The other tricks,
// and belief's gain over the square, need hundreds: `npm run bench -- escorts` holds them to this test.
test('a boat that uses the layer survives more often than chance could explain', () => {
  const hunts = seeds(30).map((seed) => 9000 + seed);
  const survivors = (id: TrickId) => hunts.filter((seed) => survives(id, seed, 'slow')).length;
  const gain = gainInErrors(survivors('layer'), survivors('none'), hunts.length);
  expect(gain).toBeGreaterThan(CONVINCING_ERRORS);
});
