import { TUBES, type TorpedoType, type TubeIndex } from '../../core/boat';
import { horizontalRangeM, trueBearingDeg } from '../../core/geometry';
import type { Intercept } from '../../core/intercept';
import { metresToYards, mpsToKnots } from '../../core/units';
import type { Command } from '../../stations/commands';
import { hullArcDeg } from '../../stations/fire-control/fan';
import { isTubeReady } from '../../stations/fire-control/salvo';
import type { TargetEstimate } from '../../stations/fire-control/tdc';
import type { View } from '../../stations/state';

/** The seeker wakes this far short of the target, so that the screen does not draw it off. */
const ARM_SHORT_M = 1200;
/** Straight-runners are fanned so that the target can never slip between two. */
const HULL_SHARE = 0.45;

export const hasFishReady = (view: View): boolean => TUBES.some((tube) => isTubeReady(view, tube));

export const readyTubes = (view: View, type: TorpedoType): TubeIndex[] =>
  TUBES.filter((tube) => view.boat.tubes[tube].type === type && isTubeReady(view, tube));

export function crankIn({ boat }: View, target: TargetEstimate): Command[] {
  return [
    { kind: 'tdc-set', row: 'range', value: metresToYards(horizontalRangeM(boat, target)) },
    { kind: 'tdc-set', row: 'bearing', value: trueBearingDeg(boat, target) },
    { kind: 'tdc-set', row: 'course', value: target.headingDeg },
    { kind: 'tdc-set', row: 'speed', value: mpsToKnots(target.speedMps) },
  ];
}

/** Cranks the solution in, and fires these tubes, which hold one type. */
export function shoot(
  view: View,
  target: TargetEstimate,
  intercept: Intercept,
  tubes: readonly TubeIndex[],
  runDepthM: number,
): Command[] {
  const spreadDeg = HULL_SHARE * hullArcDeg(view.boat, target, intercept);
  return [
    ...crankIn(view, target),
    { kind: 'tdc-set', row: 'arming', value: metresToYards(intercept.runM - ARM_SHORT_M) },
    { kind: 'tdc-set', row: 'run-depth', value: runDepthM },
    { kind: 'tdc-set', row: 'spread', value: spreadDeg },
    tubes.length > 1 ? { kind: 'salvo' } : { kind: 'fire-tube', tube: tubes[0] },
  ];
}
