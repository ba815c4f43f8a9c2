import type { TorpedoType } from '../../src/core/boat';
import { horizontalRangeM, pointAt } from '../../src/core/geometry';
import type { ShipClass } from '../../src/core/reports';
import { SHIP_CLASSES } from '../../src/core/shipClasses';
import { isDoomed } from '../../src/world/ships/flooding';
import { strickenLook, woundShip } from '../../src/world/ships/wounds';
import { explode } from '../../src/world/weapons/explosions';
import { expectWithin, mean, seeds, shipAt, Trial } from './harness';

/** A ship heading east, struck on her starboard side this share of her length abaft her stem. */
function struck(
  shipClass: ShipClass,
  hits: [TorpedoType, number][],
  { seed = 1, tonnageGrt = SHIP_CLASSES[shipClass].tonnageGrt.typical } = {},
) {
  const trial = new Trial({
    seed,
    boat: { depthM: 200 },
    ships: [shipAt(shipClass, 0, 4000, { tonnageGrt })],
  });
  const [ship] = trial.world.ships;
  const wounds = hits.map(([type, aftShare]) => {
    const at = { eastM: (0.5 - aftShare) * SHIP_CLASSES[shipClass].lengthM, northM: 3990 };
    return woundShip(trial.world, ship, type, at);
  });
  return { trial, ship, wounds, isLost: isDoomed(ship) || ship.damage!.isBackBroken };
}

const lostShare = (shipClass: ShipClass, hits: [TorpedoType, number][]) =>
  mean(seeds(100).map((seed) => Number(struck(shipClass, hits, { seed }).isLost)));

test('a homing fish cripples a big ship more often than it sinks her, and a straight-runner does more', () => {
  expect(lostShare('freighter', [['homing', 0.92]])).toBeLessThan(0.1);
  expect(lostShare('freighter', [['straight', 0.3]])).toBeGreaterThan(0.6);
  expectWithin(lostShare('tanker', [['straight', 0.3]]), 0.1, 0.5);
  expect(
    lostShare('tanker', [
      ['homing', 0.92],
      ['straight', 0.5],
    ]),
  ).toBeGreaterThan(0.85);
});

test('where she is hit matters', () => {
  expect(lostShare('freighter', [['straight', 0.5]])).toBeGreaterThan(
    lostShare('freighter', [['straight', 0.05]]) + 0.25,
  );
  const apart = lostShare('tanker', [
    ['homing', 0.3],
    ['homing', 0.7],
  ]);
  expect(apart).toBeGreaterThan(
    lostShare('tanker', [
      ['homing', 0.3],
      ['homing', 0.3],
    ]) + 0.15,
  );
  const effects = (aftShare: number) =>
    new Set(
      seeds(20).map(
        (seed) => struck('freighter', [['straight', aftShare]], { seed }).wounds[0].effect,
      ),
    );
  expect(effects(0.3)).toEqual(new Set(['holed']));
  expect(effects(0.5)).toEqual(new Set(['back-broken', 'stopped']));
});

test('a coaster founders within a minute, and a tanker may take most of an hour', () => {
  const coaster = struck('freighter', [['straight', 0.3]], { tonnageGrt: 3500 });
  expect(coaster.trial.next('ship-sunk').atS).toBeLessThan(60);
  const doomed = seeds(30)
    .map((seed) => struck('tanker', [['straight', 0.3]], { seed }))
    .filter(({ isLost }) => isLost);
  const timesS = doomed.slice(0, 4).map(({ trial }) => trial.next('ship-sunk', 9000).atS);
  expect(Math.max(...timesS)).toBeGreaterThan(1800);
});

test('she lists toward the hit, and trims by the end that floods', () => {
  const look = (aftShare: number) => {
    const { trial, ship } = struck('tanker', [['homing', aftShare]]);
    return strickenLook(trial.run(120).world, ship)!;
  };
  expect(look(0.1).listDeg).toBeGreaterThan(2);
  expect(look(0.1).trimDeg).toBeLessThan(-0.5);
  expect(look(0.9).trimDeg).toBeGreaterThan(0.5);
});

test('a ship that has lost her power stops, falls quiet, and is heard flooding', () => {
  const { trial, ship } = struck('tanker', [['straight', 0.95]], { tonnageGrt: 14_000 });
  Object.assign(trial.boat, { depthM: 50, orderedDepthM: 50 });
  trial.run(200);
  expect([ship.speedMps, ship.noiseDb]).toEqual([0, 123]);
  expect(trial.reports('transient').map(({ sound }) => sound)).toContain('flooding');
  expect(trial.run(990).world.ships[0].speedMps).toBe(0);
  expect(trial.run(200).world.ships[0].speedMps).toBeGreaterThan(2);
});

test('a cripple drops astern while the convoy keeps together, and her only escort stands by her', () => {
  const trial = new Trial({
    waves: { firstRung: 2, count: 1, resupply: false },
    boat: { depthM: 240 },
  }).order();
  const [cripple, ...others] = trial.world.ships.filter(({ mind }) => mind.role === 'merchant');
  cripple.tonnageGrt = 14_000;
  woundShip(trial.world, cripple, 'straight', pointAt(cripple, cripple.headingDeg, -70));
  explode(trial.world, 'hit', cripple);
  const { byId } = trial.next('standing-by', 20);
  trial.run(1150);
  expect(others.map(({ station }) => station)).not.toContain(null);
  expect(horizontalRangeM(cripple, trial.world.convoy!)).toBeGreaterThan(3500);
  expect(
    horizontalRangeM(
      cripple,
      trial.world.ships.find(({ id }) => id === byId)!,
    ),
  ).toBeLessThan(2200);
});

test('at the end of a patrol, a ship past saving is counted, and one that floats is told of', () => {
  const reckoningOf = (tonnageGrt: number) => {
    const { trial } = struck('freighter', [['homing', 0.5]], { tonnageGrt });
    return trial.order({ kind: 'turn-for-home' }).reports('patrol-over')[0].reckoning;
  };
  expect(reckoningOf(1500)).toMatchObject({ sinkings: [{ tonnageGrt: 1500 }], damaged: [] });
  expect(reckoningOf(12_000)).toMatchObject({
    sinkings: [],
    damaged: [{ shipClass: 'freighter' }],
  });
});
