import { rangeRateMps } from '../../core/geometry';
import { DEPTH } from '../../core/tuning/boat';
import { RUN_ON, WATCH } from '../../core/tuning/stations';
import { leadingSolution } from '../fire-control/salvo';
import { exposure } from '../periscope/exposure';
import { contactNamed, heldContacts, mayBeEnemy } from '../sonar/contacts';
import type { View } from '../state';
import { whyHunted } from './danger';

const loudestDb = (view: View): number =>
  Math.max(
    0,
    ...heldContacts(view.sonar)
      .filter(mayBeEnemy)
      .map(({ excessDb }) => excessDb),
  );

function runM(view: View): number {
  const { intercept, flaw } = leadingSolution(view);
  return intercept && !flaw ? intercept.runM : Infinity;
}

function isDrawingAway({ fireControl: { tdc }, boat }: View): boolean {
  const target = { ...tdc.target, depthM: boat.depthM, depthRateMps: 0 };
  return tdc.hasTarget && rangeRateMps(boat, target) > 0;
}

const MATTERS: Readonly<Record<string, (view: View) => boolean>> = {
  'Flag has recalled us': ({ mission }) => mission.isRecalled,
  'The battery is running low': ({ boat }) => boat.batteryPercent < RUN_ON.lowPercent,
  'The battery is flat': ({ boat }) => boat.batteryPercent === 0,
  'The air is running low': ({ boat }) => boat.oxygenPercent < RUN_ON.lowPercent,
  'The air is nearly gone': ({ boat }) => boat.oxygenPercent < RUN_ON.lowPercent / 2,
  'We are past crush depth': ({ boat }) => boat.depthM > DEPTH.crushM,
  'A ship is near': (view) => loudestDb(view) > RUN_ON.nearDb,
  'A ship is close aboard': (view) => loudestDb(view) > RUN_ON.closeDb,
  'By the TDC, the target is in reach': (view) => runM(view) < Infinity,
  'By the TDC, the target is in close range': (view) => runM(view) < RUN_ON.shortRunM,
  'By the TDC, the target is drawing away': isDrawingAway,
  'Sonar has lost the target': ({ sonar, fireControl }) =>
    contactNamed(sonar, fireControl.target)?.lost === true,
  'The hunt seems to be over': (view) => whyHunted(view) === null,
  'We may be seen': (view) => (exposure(view) ?? 0) > WATCH.exposureWarning,
};

/** What a captain would want to be told of, were it newly true. Alerts are apart from these. */
export function mattersOf(view: View): string[] {
  return Object.keys(MATTERS).filter((matter) => MATTERS[matter](view));
}
