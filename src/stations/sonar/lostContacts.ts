import { separationDeg } from '../../core/angles';
import { TRACKER } from '../../core/tuning/stations';
import { bearingText } from '../../core/words';
import { say } from '../crew/calls';
import type { Stations, View } from '../state';
import { contactNamed, silenceS } from './contacts';
import { logLine } from './log';
import type { Contact } from './state';

/** How far a noise lies from where a lost contact should be, in widths of her gate. */
function misfit(view: View, lost: Contact, noise: Contact): number {
  if ((lost.sound === 'whale') !== (noise.sound === 'whale')) return Infinity;
  // Neither lasts long enough to be heard again.
  if (lost.sound === 'torpedo' || lost.sound === 'noisemaker') return Infinity;
  const quietS = silenceS(view, lost);
  if (quietS > TRACKER.rememberS) return Infinity;
  const { regainDeg, regainGrowthDegPerS, widestRegainDeg, reckonS } = TRACKER;
  const expectedDeg = lost.bearingDeg + lost.bearingRateDegPerS * Math.min(quietS, reckonS);
  const offDeg = Math.min(
    separationDeg(noise.bearingDeg, expectedDeg),
    separationDeg(noise.bearingDeg, lost.bearingDeg),
  );
  return offDeg / Math.min(widestRegainDeg, regainDeg + regainGrowthDegPerS * quietS);
}

/**
 * Gives a new noise the name of the lost contact that it most likely is, if any. A bearing is poor
 * proof, so her class must be heard afresh, and only recent bearings are kept.
 */
export function regain(stations: Stations, noise: Contact): boolean {
  const { sonar } = stations;
  const [lost] = sonar.contacts
    .filter((each) => each.lost && each.name !== null && misfit(stations, each, noise) <= 1)
    .sort((first, second) => misfit(stations, first, noise) - misfit(stations, second, noise));
  if (lost === undefined) return false;
  const { name } = lost;
  const observations = silenceS(stations, lost) < TRACKER.reckonS ? lost.observations : [];
  Object.assign(noise, { name, observations });
  sonar.contacts.splice(sonar.contacts.indexOf(lost), 1);
  const bearing = bearingText(noise.bearingDeg);
  logLine(stations, `REGAINED ${name} ${bearing}`);
  if (name !== stations.fireControl.target) return true;
  say(stations, 'sonar', 'routine', `Regained ${name}, bearing ${bearing}.`);
  sonar.locked ??= name;
  return true;
}

export function forgetTheLost(stations: Stations): void {
  const { sonar, fireControl } = stations;
  const remembered = sonar.contacts
    .filter(
      (each) => each.lost && each.name !== null && silenceS(stations, each) < TRACKER.rememberS,
    )
    .sort((first, second) => second.heardTick - first.heardTick)
    .slice(0, TRACKER.lostKept);
  const target = contactNamed(sonar, fireControl.target);
  sonar.contacts = sonar.contacts.filter(
    (contact) => !contact.lost || remembered.includes(contact) || contact === target,
  );
}
