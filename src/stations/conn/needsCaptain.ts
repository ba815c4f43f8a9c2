import { DEPTH } from '../../core/tuning/boat';
import { RUN_ON, WATCH } from '../../core/tuning/stations';
import { leadingSolution } from '../fire-control/salvo';
import { isDrawingAway } from '../fire-control/tdc';
import { exposure } from '../periscope/exposure';
import { contactNamed, loudestEnemyDb } from '../sonar/contacts';
import type { View } from '../state';
import { whyHunted } from './danger';

function runM(view: View): number {
  const { intercept, flaw } = leadingSolution(view);
  return intercept && !flaw ? intercept.runM : Infinity;
}

const MATTERS: Readonly<Record<string, (view: View) => boolean>> = {
  'Flag has recalled us': ({ mission }) => mission.isRecalled,
  'The battery is running low': ({ boat }) => boat.batteryPercent < RUN_ON.lowPercent,
  'The battery is charged': ({ boat }) => boat.masts.snorkel.raised && boat.batteryPercent === 100,
  'The battery is flat': ({ boat }) => boat.batteryPercent === 0,
  'The air is running low': ({ boat }) => boat.oxygenPercent < RUN_ON.lowPercent,
  'The air is nearly gone': ({ boat }) => boat.oxygenPercent < RUN_ON.lowPercent / 2,
  'We are past crush depth': ({ boat }) => boat.depthM > DEPTH.crushM,
  'We are standing into shoal water': ({ pilotage }) => pilotage.hazard !== null,
  'We are on the bottom': ({ boat }) => boat.isBottomed,
  'A ship is growing loud': ({ sonar }) => loudestEnemyDb(sonar) > RUN_ON.nearDb,
  'A ship is very loud': ({ sonar }) => loudestEnemyDb(sonar) > RUN_ON.closeDb,
  'By the TDC, the target is in reach': (view) => runM(view) < Infinity,
  'By the TDC, the target is in close range': (view) => runM(view) < RUN_ON.shortRunM,
  'By the TDC, the target is drawing away': ({ fireControl: { tdc }, boat }) =>
    tdc.hasTarget && isDrawingAway(boat, tdc.target),
  'Sonar has lost the target': ({ sonar, fireControl }) =>
    contactNamed(sonar, fireControl.target)?.lost === true,
  'The hunt seems to be over': (view) => whyHunted(view) === null,
  'We may be seen': (view) => (exposure(view) ?? 0) > WATCH.exposureWarning,
};

/** What a captain would want to be told of, were it newly true. Alerts are apart from these. */
export function mattersOf(view: View): string[] {
  return Object.keys(MATTERS).filter((matter) => MATTERS[matter](view));
}
