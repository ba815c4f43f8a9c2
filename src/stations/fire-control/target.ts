import { horizontalRangeM, pointAt } from '../../core/geometry';
import { solveTma } from '../../core/tma/solve';
import type { BearingObservation, TmaSolution } from '../../core/tma/types';
import { TDC_DEFAULTS } from '../../core/tuning/stations';
import { TICK_S } from '../../core/units';
import { knownSpeedOf, logOf } from '../plot/logs';
import { pencil } from '../plot/plot';
import type { Stations, View } from '../state';
import { targetAfter } from './tdc';

/** A fix older than this says little about the present range. */
const FRESH_FIX_S = 90;

export function placeTarget(stations: Stations, bearingDeg: number, rangeM: number): void {
  const { tdc } = stations.fireControl;
  Object.assign(tdc.target, pointAt(stations.boat, bearingDeg, rangeM));
  tdc.hasTarget = true;
}

/** Makes a contact the target, and sets its bearing. Course and speed stay: convoys share them. */
export function markTarget(stations: Stations, name: string | null, bearingDeg: number): void {
  const { fireControl, boat } = stations;
  let rangeM = horizontalRangeM(boat, fireControl.tdc.target);
  if (name !== fireControl.target) {
    Object.assign(fireControl, { target: name, solution: null, pending: null });
    const freshS = stations.tick * TICK_S - FRESH_FIX_S;
    const fix = targetObservations(stations).findLast((each) => each.rangeM && each.timeS > freshS);
    rangeM = fix?.rangeM ?? rangeM;
  }
  placeTarget(stations, bearingDeg, rangeM);
  pencil(stations, { kind: 'bearing', eastM: boat.eastM, northM: boat.northM, bearingDeg });
}

/** The position keeper. With no target, the idle estimate is held dead ahead. */
export function keepPosition({ fireControl: { tdc }, boat }: Stations): void {
  const place = tdc.hasTarget
    ? targetAfter(tdc.target, TICK_S)
    : pointAt(boat, boat.headingDeg, TDC_DEFAULTS.rangeM);
  tdc.target.eastM = place.eastM;
  tdc.target.northM = place.northM;
}

export function targetObservations(view: View): BearingObservation[] {
  const { target } = view.fireControl;
  return target === null ? [] : logOf(view, target);
}

export const solveForTarget = (view: View): TmaSolution | null =>
  solveTma(targetObservations(view), knownSpeedOf(view, view.fireControl.target));

/** When the target's range was last measured, by echo or by eye, if it has been lately. */
export function lastRangeS(view: View): number | undefined {
  return targetObservations(view).findLast(({ rangeM }) => rangeM !== undefined)?.timeS;
}
