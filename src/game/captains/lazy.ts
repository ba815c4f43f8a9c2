import { isUnarmed, TUBES } from '../../core/boat';
import type { Command } from '../../stations/commands';
import { isTubeReady } from '../../stations/fire-control/salvo';
import type { View } from '../../stations/state';
import type { Captain } from './captain';
import { courseForReportDeg, hasGoneBy, keepHouse, lurk } from './housekeeping';
import { nowS } from './situation';
import { createTargeting, heldTarget, workSonar, type Targeting } from './targeting';

/** About a mile off, from either side of the layer. */
const LOUD_DB = { underLayer: 13, aboveLayer: 17 } as const;
const BETWEEN_SHOTS_S = 60;
const GUESSED_RANGE_YD = 3000;

function fireIfLoud(view: View, targeting: Targeting): Command[] {
  const { boat, sonar, water } = view;
  const target = heldTarget(view);
  const loudDb = boat.depthM > water.layerDepthM ? LOUD_DB.underLayer : LOUD_DB.aboveLayer;
  if (!target || target.excessDb < loudDb || sonar.locked !== target.name) return [];
  const tube = TUBES.find((each) => isTubeReady(view, each));
  if (tube === undefined || nowS(view) - targeting.firedAtS < BETWEEN_SHOTS_S) return [];
  targeting.firedAtS = nowS(view);
  return [
    { kind: 'mark' },
    { kind: 'tdc-set', row: 'range', value: GUESSED_RANGE_YD },
    { kind: 'fire-tube', tube },
  ];
}

/** Stays deep, steers for the loudest merchant, and fires down her bearing. He never solves or dodges. */
export function createLazy(): Captain {
  const targeting = createTargeting();
  return (view) => {
    const listening = workSonar(view, targeting);
    const target = heldTarget(view);
    const isFinished = isUnarmed(view.boat) || (hasGoneBy(view) && !target);
    const handling =
      keepHouse(view, isFinished) ?? lurk(view, target?.bearingDeg ?? courseForReportDeg(view));
    return [...listening, ...fireIfLoud(view, targeting), ...handling];
  };
}
