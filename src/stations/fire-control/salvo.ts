import { holdsFish, TUBES, type TubeIndex } from '../../core/boat';
import { pointAt } from '../../core/geometry';
import type { Order } from '../../core/orders';
import { refusalToFire } from '../../core/refusals';
import type { View } from '../state';
import { firingSolution, type FiringSolution } from './tdc';

export function solutionFor({ fireControl, boat }: View, tube: TubeIndex): FiringSolution {
  return firingSolution(fireControl.tdc, boat, boat.tubes[tube].type);
}

export function fireOrder(
  view: View,
  tube: TubeIndex,
  offsetDeg: number,
): Extract<Order, { kind: 'fire' }> {
  const { tdc } = view.fireControl;
  const { intercept } = solutionFor(view, tube);
  const aim = pointAt(view.boat, (intercept?.courseDeg ?? 0) + offsetDeg, intercept?.runM ?? 0);
  return { kind: 'fire', tube, aim, armingM: tdc.armingM, runDepthM: tdc.runDepthM };
}

export const isTubeReady = ({ boat }: View, tube: TubeIndex): boolean =>
  refusalToFire(tube, boat) === null;

const isSolved = (view: View, tube: TubeIndex): boolean => solutionFor(view, tube).flaw === null;

const hasFish = ({ boat }: View, tube: TubeIndex): boolean => holdsFish(boat.tubes[tube]);

/** The tube that the TDC's figures are shown for: the one that is nearest to having a shot. */
export function leadingTube(view: View): TubeIndex {
  for (const holds of [isTubeReady, hasFish, isSolved]) {
    const [first, second] = [holds(view, 0), holds(view, 1)];
    if (first !== second) return first ? 0 : 1;
  }
  return 0;
}

export const leadingSolution = (view: View): FiringSolution => solutionFor(view, leadingTube(view));

export interface Spoke {
  tube: TubeIndex;
  offsetDeg: number;
}

/** Every tube that has a shot. Only fish of one type are fanned, since each type has its own lead. */
export function salvoOf(view: View): Spoke[] {
  const tubes = TUBES.filter((tube) => isTubeReady(view, tube) && isSolved(view, tube));
  const isAlike = tubes.every(
    (tube) => view.boat.tubes[tube].type === view.boat.tubes[tubes[0]].type,
  );
  const spreadDeg = isAlike ? view.fireControl.tdc.spreadDeg : 0;
  const middle = (tubes.length - 1) / 2;
  return tubes.map((tube, place) => ({ tube, offsetDeg: (place - middle) * spreadDeg }));
}
