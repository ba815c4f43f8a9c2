import { Subject } from 'rxjs';
import { horizontalRangeM, trueBearingDeg } from '../../src/core/geometry';
import { SHIP_CLASSES } from '../../src/core/shipClasses';
import { createPatrolState, startPatrol } from '../../src/game';
import { SILHOUETTES } from '../../src/procedural/ships/names';
import { whyBlind } from '../../src/scenes/periscope/blindness';
import { ScopeFrame } from '../../src/scenes/periscope/scopeFrame';
import { aboard, poseOf } from '../../src/scenes/periscope/shipPose';
import { actionById } from '../../src/stations/actions';
import type { Command } from '../../src/stations/commands';
import { targetObservations } from '../../src/stations/fire-control/target';
import { scenarioOf, shipAt, type Options } from '../world/harness';

function sail(options: Options) {
  const boat = { depthM: 15, scopeRaised: true, ...options.boat };
  const scenario = scenarioOf({ ...options, boat });
  const state = createPatrolState({ seed: 5, difficulty: 'cadet', scenario });
  const commands$ = new Subject<Command>();
  return { ...startPatrol(state, commands$), commands$, world: state.world };
}

test('a stadimeter mark gives its range to the TDC and to the TMA plot', () => {
  const { view, world, commands$, tick } = sail({ ships: [shipAt('tanker', 40, 2000)] });
  commands$.next({ kind: 'train-scope', bearingDeg: 40 });
  tick();
  commands$.next({ kind: 'scope-mark' });
  tick();
  const { target } = view.fireControl.tdc;
  const fixM = targetObservations(view).at(-1)!.rangeM!;
  expect(Math.abs(fixM / horizontalRangeM(world.boat, world.ships[0]) - 1)).toBeLessThan(0.12);
  expect(horizontalRangeM(view.boat, target)).toBeCloseTo(fixM, -1);
  expect(Math.abs(trueBearingDeg(view.boat, target) - 40)).toBeLessThan(1);
});

test.each([
  [{ depthM: 15, scopeRaised: false }, /is down/],
  [{ depthM: 60, scopeRaised: false }, /At 60 m we are too deep/],
  [{ depthM: 18, scopeRaised: true }, /At 18 m the periscope is under water/],
])('a blind periscope says why, and names real keys: %j', (boat, reason) => {
  const [why, remedy] = whyBlind(sail({ boat }).view);
  expect(why).toMatch(reason);
  const actionIds = [...remedy.matchAll(/\{(.+?)\}/g)].map(([, id]) => id);
  expect(actionIds.length).toBeGreaterThan(0);
  for (const id of actionIds) expect(actionById(id).key).toBeDefined();
});

test('a passing wave needs no notice, and a damaged periscope does', () => {
  const { view } = sail({});
  view.periscope.optics!.lensDry = false;
  expect(whyBlind(view)).toEqual([]);
  view.periscope.optics = null;
  view.boat.faults.push({ system: 'periscope', repairLeftS: 60 });
  expect(whyBlind(view)[0]).toMatch(/damaged/);
});

const SURFACE_CLASSES = [...new Set(SILHOUETTES.map((each) => each.shipClass))].filter(
  (each) => each !== 'submarine',
);

test.each(SURFACE_CLASSES)(
  'a %s sinks by the stern, and is gone when her report ends',
  (shipClass) => {
    const { view } = sail({ ships: [shipAt(shipClass, 0, 1000)] });
    const optics = view.periscope.optics!;
    const { lengthM, mastheadM } = SHIP_CLASSES[shipClass];
    const stricken = {
      settled: 1,
      listDeg: 14,
      trimDeg: 4,
      burntS: 0,
      isBackBroken: false,
      plungeS: 100,
    };
    const heightM = (sinking: number, yM: number, aftShare: number) => {
      const pose = poseOf(
        { ...optics.ships[0], sinking, stricken },
        new ScopeFrame(view, optics, 0, 0, 20),
      );
      return aboard(pose, [0, yM, aftShare * lengthM])[1] - pose.seaM[1];
    };
    expect(heightM(0.55, 5, 0.5)).toBeLessThan(0);
    expect(heightM(0.55, 5, -0.5)).toBeGreaterThan(5);
    expect(heightM(1, 0.4 * mastheadM, -0.5)).toBeLessThan(0);
    expect(heightM(1, mastheadM, -0.32)).toBeLessThan(0);
  },
);
