import { separationDeg } from '../../core/angles';
import type { ShipSighting, SoundClass } from '../../core/reports';
import { DEPTH, TELEGRAPH_KT } from '../../core/tuning/boat';
import { OPTICS } from '../../core/tuning/sea';
import { TRACKER } from '../../core/tuning/stations';
import { TICK_S } from '../../core/units';
import { bearingText } from '../../core/words';
import { reportedConvoy } from '../plot/reported';
import type { Post } from '../post';
import { contactNamed, heldContacts, nearestByBearing, type NamedContact } from '../sonar/contacts';
import type { View } from '../state';
import { can, FASTER, firstOf, giveUp, headOff, paceToMeet, RUN_ON_HINT, type Rule } from './rule';
import { reasonToHide } from './surviving';

/** The sonarman needs about this long to call what is there from the start. */
const FIRST_LISTEN_S = 15;
/** A contact that has given so many bearings, so lately, with no class, is too faint for one yet. */
const TRIED = { bearings: 4, withinS: 90 } as const;

const isPrize = (sound: SoundClass | null): boolean =>
  sound === 'merchant' || sound === 'submarine';

/** The captain's own choice stands, unless it is a neutral or no ship at all. */
export function trackedTarget({ sonar, fireControl }: View): NamedContact | undefined {
  const target = contactNamed(sonar, sonar.locked === fireControl.target ? sonar.locked : null);
  return target && (target.sound === null || target.sound === 'warship' || isPrize(target.sound))
    ? target
    : undefined;
}

function isUntried({ sound, observations }: NamedContact, { tick }: View): boolean {
  const recent = observations.filter(({ timeS }) => tick * TICK_S - timeS < TRIED.withinS);
  return sound === null && recent.length < TRIED.bearings;
}

export function shipInSight(
  { periscope }: View,
  bearingDeg: number,
  withinDeg: number,
): ShipSighting | undefined {
  const afloat = periscope.optics?.ships.filter(({ sinking }) => sinking === 0) ?? [];
  return nearestByBearing(afloat, bearingDeg, withinDeg);
}

export const comeUp: Rule = (view) => {
  if (view.boat.orderedDepthM === DEPTH.periscopeM) return false;
  if (reasonToHide(view)) return `Stay hidden until the hunt has moved on. ${FASTER}`;
  return 'Come to periscope depth {periscope-depth}.';
};

/** At the eyepiece, how to take the range of the ship that sonar holds. False if she is not in sight. */
export const markByEye: Rule = (view) => {
  const { boat, periscope, sonar } = view;
  const ship = shipInSight(view, sonar.dialBearingDeg, TRACKER.gateDeg);
  if (!boat.masts.scope.raised) {
    return can('scope', view) && 'Raise the scope {scope}.';
  }
  if (!periscope.optics?.lensDry) return comeUp(view, null) || 'Wait for the lens to clear.';
  if (!ship) return false;
  if (separationDeg(ship.bearingDeg, periscope.bearingDeg) < OPTICS.stadimeterWithinDeg)
    return 'She is on the centre line. Mark her range {scope-mark}.';
  return 'Swing to the bearing that sonar holds {scope-to-sonar}, or drag to centre her.';
};

function markStep({ name }: NamedContact, view: View, post: Post | null): string {
  if (post !== 'periscope') return `Mark ${name} as the target {mark}.`;
  return markByEye(view, post) || `${name} is not in sight. Mark her from sonar {go-sonar}.`;
}

function cutOff(view: View): string | false {
  const convoy = reportedConvoy(view);
  return convoy !== null && (headOff(view, convoy, "By Flag's report") || giveUp(view));
}

function isNeedlesslyFast(view: View): boolean {
  const convoy = reportedConvoy(view);
  const pace = (convoy && paceToMeet(view, convoy)) ?? 'slow';
  return TELEGRAPH_KT[view.boat.telegraph] > TELEGRAPH_KT[pace];
}

const CHOOSING: readonly Rule[] = [
  (view, post) => {
    const ship = shipInSight(view, view.periscope.bearingDeg, OPTICS.stadimeterWithinDeg);
    const isMerchant = ship?.shipClass === 'freighter' || ship?.shipClass === 'tanker';
    return post === 'periscope' && isMerchant && `A ${ship.shipClass}. Mark her {scope-mark}.`;
  },
  (view, post) => {
    const locked = contactNamed(view.sonar, view.sonar.locked);
    if (!locked) return false;
    if (isPrize(locked.sound)) return markStep(locked, view, post);
    return (
      isUntried(locked, view) && `Hold the lock on ${locked.name} while the profiler names her.`
    );
  },
  (view, post) => {
    const { sonar } = view;
    if (!heldContacts(sonar).some((each) => isPrize(each.sound) || isUntried(each, view)))
      return false;
    const locked = contactNamed(sonar, sonar.locked);
    if (locked) {
      const verdict = locked.sound ? `sounds like a ${locked.sound}` : 'is too faint to name';
      return `${locked.name} ${verdict}. Try the next contact {contact-right}.`;
    }
    if (post === 'sonar' && view.sonar.page !== 'waterfall')
      return 'Sonar holds a contact. Turn the page {sonar-page} until the waterfall shows.';
    if (post === 'sonar')
      return 'Click a bright trace on the waterfall to lock on it, or press {contact-right}.';
    if (post === 'periscope')
      return 'Drag to find a ship, or have sonar lock on one {contact-right}.';
    return 'Sonar holds a contact. Take the station {go-sonar}.';
  },
  ({ periscope }) => {
    const cripple = periscope.optics?.ships.find(
      ({ stricken, sinking }) => stricken && sinking === 0,
    );
    return (
      cripple !== undefined &&
      `A cripple lies on ${bearingText(cripple.bearingDeg)}. Put the periscope on her, and mark her.`
    );
  },
  (view) => isNeedlesslyFast(view) && 'No target heard. Speed deafens us: slow down {engine-down}.',
  (view, post) => view.boat.depthM > view.water.layerDepthM && comeUp(view, post),
  (view) => view.tick * TICK_S > FIRST_LISTEN_S && cutOff(view),
  ({ tick }) => tick * TICK_S > FIRST_LISTEN_S && `No target heard yet. ${RUN_ON_HINT}`,
];

/** How to come by a target. Fish that are running come first, whatever the dial is on. */
export const FINDING: readonly Rule[] = [
  ({ boat }) =>
    boat.wires.length > 0 && `Fish running. Steer from the tactical scope, or wait. ${FASTER}`,
  (view, post) => !trackedTarget(view) && firstOf(CHOOSING, view, post),
];
