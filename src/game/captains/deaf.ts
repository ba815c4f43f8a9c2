import { isUnarmed } from '../../core/boat';
import { solveIntercept } from '../../core/intercept';
import { TORPEDOES } from '../../core/tuning/weapons';
import { yardsToMetres } from '../../core/units';
import type { Command } from '../../stations/commands';
import { reportedConvoy } from '../../stations/plot/reported';
import type { View } from '../../stations/state';
import type { Captain } from './captain';
import { courseForReportDeg, hasGoneBy, keepHouse, lurk } from './housekeeping';
import { crankIn, hasFishReady } from './shooting';

const LONGEST_RUN_M = yardsToMetres(3000);
const SPREAD_DEG = 15;

function fireOnReport(view: View): Command[] {
  const convoy = reportedConvoy(view);
  if (convoy === null) return [];
  const intercept = solveIntercept(view.boat, convoy, TORPEDOES.homing.speedMps);
  if (!intercept || intercept.runM > LONGEST_RUN_M || !hasFishReady(view)) return [];
  return [
    ...crankIn(view, convoy),
    { kind: 'tdc-set', row: 'spread', value: SPREAD_DEG },
    { kind: 'salvo' },
  ];
}

/** Never uses sonar or periscope. He goes deep, and fires wide salvos at where Flag says she is. */
export function createDeaf(): Captain {
  return (view) =>
    keepHouse(view, isUnarmed(view.boat) || hasGoneBy(view)) ?? [
      ...fireOnReport(view),
      ...lurk(view, courseForReportDeg(view)),
    ];
}
