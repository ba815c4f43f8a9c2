import { pointAt } from '../../core/geometry';
import type { SoundClass } from '../../core/reports';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { knotsToMps, TICK_S } from '../../core/units';
import type { TargetEstimate } from '../../stations/fire-control/tdc';
import { heldContacts, type NamedContact } from '../../stations/sonar/contacts';
import type { View } from '../../stations/state';

export const LONG_AGO_S = -1e6;

export const nowS = (view: View): number => view.tick * TICK_S;

export function loudest(view: View, sound?: SoundClass): NamedContact | undefined {
  return heldContacts(view.sonar)
    .filter((contact) => sound === undefined || contact.sound === sound)
    .sort((first, second) => second.excessDb - first.excessDb)[0];
}

export interface Warning {
  atS: number;
  bearingDeg: number;
}

export function lastAttack(view: View, kind: 'torpedo' | 'run'): Warning | null {
  const heard = view.sonar.attacks[kind];
  // To the degree, as the sonar log gives it.
  return heard && { atS: heard.tick * TICK_S, bearingDeg: Math.round(heard.bearingDeg) };
}

export function lastEnemyPing(view: View): Warning | null {
  const mark = view.plot.marks.findLast(({ kind }) => kind === 'enemy-ping');
  return mark?.kind === 'enemy-ping'
    ? { atS: mark.tick * TICK_S, bearingDeg: mark.bearingDeg }
    : null;
}

/** Where Flag's last signal puts the convoy now, if it has held its course and usual speed. */
export function reportedConvoy(view: View): TargetEstimate | null {
  const mark = view.plot.marks.findLast(({ kind }) => kind === 'convoy');
  if (mark?.kind !== 'convoy') return null;
  const speedMps = knotsToMps(SHIP_CLASSES.freighter.cruiseKt);
  const runM = speedMps * (view.tick - mark.tick) * TICK_S;
  return { ...pointAt(mark, mark.courseDeg, runM), headingDeg: mark.courseDeg, speedMps };
}
