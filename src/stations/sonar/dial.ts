import { separationDeg, turnDeg, wrapDeg } from '../../core/angles';
import type { BearingObservation } from '../../core/tma/types';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { hydrophoneBeamDeg } from '../../core/tuning/refits';
import { DIAL, TRACKER } from '../../core/tuning/stations';
import { secondsToTicks, TICK_S } from '../../core/units';
import type { Stations, View } from '../state';
import {
  contactNamed,
  heldContacts,
  nearestByBearing,
  observe,
  type NamedContact,
} from './contacts';
import { heardFrequencyHz } from './trackedLine';

export function setDial(stations: Stations, bearingDeg: number): void {
  const { sonar } = stations;
  sonar.dialBearingDeg = wrapDeg(bearingDeg);
  sonar.dialTick = stations.tick;
  sonar.locked = null;
}

export function lockDial(stations: Stations, contact: NamedContact): void {
  const { sonar } = stations;
  if (sonar.locked !== contact.name) sonar.classification = null;
  sonar.locked = contact.name;
  sonar.dialBearingDeg = contact.bearingDeg;
}

/** Locks a resting dial to the trace under it, follows that trace, and logs its bearings. */
export function tendDial(stations: Stations): void {
  const { sonar, tick, boat } = stations;
  const contact = contactNamed(sonar, sonar.locked) ?? traceUnderRestingDial(stations);
  if (!contact) return;
  lockDial(stations, contact);

  const timeS = tick * TICK_S;
  const loggedS = contact.observations.findLast((each) => each.rangeM === undefined)?.timeS;
  const isDue =
    loggedS === undefined || timeS - loggedS > DIAL.logIntervalS - TRACKER.intervalS / 2;
  if (!isDue || contact.heardTick !== tick) return;
  const observation: BearingObservation = {
    timeS,
    ownEastM: boat.eastM,
    ownNorthM: boat.northM,
    bearingDeg: contact.heardBearingDeg,
  };
  const frequencyHz = heardFrequencyHz(stations, contact);
  if (frequencyHz !== undefined) observation.frequencyHz = frequencyHz;
  observe(contact, observation);
}

function traceUnderRestingDial(view: View): NamedContact | undefined {
  const { sonar } = view;
  if (view.tick - sonar.dialTick < secondsToTicks(DIAL.settleS)) return undefined;
  const { lockWithinDeg } = DIFFICULTIES[view.difficulty];
  return nearestByBearing(heldContacts(sonar), sonar.dialBearingDeg, lockWithinDeg);
}

/** The turn of the dial that would bring it to the nearest trace, if there is one near. */
export function guideDeg(view: View): number | null {
  const { sonar } = view;
  const contact = nearestByBearing(heldContacts(sonar), sonar.dialBearingDeg, DIAL.guideDeg);
  return contact ? turnDeg(sonar.dialBearingDeg, contact.bearingDeg) : null;
}

/** The strongest signal through the dial's gain cone, which is 3 dB down at half a beam. */
export function dialSignalDb(view: View): number {
  const { sonar } = view;
  const locked = contactNamed(sonar, sonar.locked);
  const beamDeg = hydrophoneBeamDeg(view);
  const levelsDb = (locked ? [locked] : heldContacts(sonar)).map((contact) => {
    const halfBeams = separationDeg(contact.bearingDeg, sonar.dialBearingDeg) / (beamDeg / 2);
    return contact.excessDb - 3 * halfBeams ** 2;
  });
  return Math.max(0, ...levelsDb);
}
