import type { SoundClass } from '../../core/reports';
import { TICK_S } from '../../core/units';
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

/** A contact this loud is near enough to see a snorkel, or soon to gain an echo. */
export const NEAR_DB = 9;
