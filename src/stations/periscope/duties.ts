import { wrapDeg } from '../../core/angles';
import { pointAt } from '../../core/geometry';
import { stadimeterErrorShare } from '../../core/horizon';
import type { ReportOf } from '../../core/reports';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { TRACKER } from '../../core/tuning/stations';
import { TICK_S } from '../../core/units';
import type { PeriscopeCommand } from '../commands';
import { say } from '../crew/calls';
import type { Duties } from '../duty';
import { markTarget, placeTarget } from '../fire-control/target';
import { pencil } from '../plot/plot';
import {
  createContact,
  heldContacts,
  nameContact,
  nearestByBearing,
  observe,
  type NamedContact,
} from '../sonar/contacts';
import { lockDial } from '../sonar/dial';
import type { Stations, View } from '../state';
import { bearingText, capitalised, yardsText } from '../../core/words';

const scopeText = (view: View): string => `Scope on ${bearingText(view.periscope.bearingDeg)}.`;

export const PERISCOPE_DUTIES: Duties<PeriscopeCommand> = {
  'train-scope': {
    man: 'coxswain',
    act({ periscope }, { bearingDeg }) {
      periscope.bearingDeg = wrapDeg(bearingDeg);
    },
    reply: scopeText,
  },
  'scope-power': {
    man: 'coxswain',
    act({ periscope }) {
      periscope.highPower = !periscope.highPower;
    },
    reply: (view) => (view.periscope.highPower ? 'High power.' : 'Low power.'),
  },
  'scope-to-sonar': {
    man: 'coxswain',
    act({ periscope, sonar }) {
      periscope.bearingDeg = sonar.dialBearingDeg;
    },
    reply: scopeText,
  },
  'scope-mark': {
    man: 'coxswain',
    orders: (view) => [{ kind: 'stadimeter', bearingDeg: view.periscope.bearingDeg }],
    reply: () => 'Mark!',
  },
};

/** The contact on a sighted ship's bearing. One that sonar cannot hear gets a name of her own. */
function sightedContact(stations: Stations, bearingDeg: number): NamedContact {
  const { sonar } = stations;
  const heard = nearestByBearing(heldContacts(sonar), bearingDeg, TRACKER.gateDeg);
  if (heard) return heard;
  const contact = nameContact(sonar, createContact(bearingDeg, 0, stations.tick));
  sonar.contacts.push(contact);
  return contact;
}

/** A stadimeter mark goes to the TDC and the TMA plot, and puts sonar on the same ship. */
export function takeFix(
  stations: Stations,
  reading: Omit<ReportOf<'stadimeter'>, 'kind'>,
  rangeErrorShare: number,
): void {
  const { boat } = stations;
  const { bearingDeg, rangeM, shipClass } = reading;
  const contact = sightedContact(stations, bearingDeg);
  observe(contact, {
    timeS: stations.tick * TICK_S,
    ownEastM: boat.eastM,
    ownNorthM: boat.northM,
    bearingDeg,
    rangeM,
    rangeErrorShare,
  });
  lockDial(stations, contact);
  markTarget(stations, contact.name, bearingDeg);
  placeTarget(stations, bearingDeg, rangeM);
  pencil(stations, { kind: 'fix', ...pointAt(boat, bearingDeg, rangeM) });
  const figures = `bearing ${bearingText(bearingDeg)}, ${yardsText(rangeM)} yards`;
  say(
    stations,
    'fire-control',
    'answer',
    `${capitalised(shipClass)} ${contact.name}, ${figures}. Set.`,
  );
}

export function receiveStadimeter(stations: Stations, report: ReportOf<'stadimeter'>): void {
  const { markErrorFactor } = DIFFICULTIES[stations.difficulty];
  takeFix(stations, report, markErrorFactor * stadimeterErrorShare(report.rangeM));
}
