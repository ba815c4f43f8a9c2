import { isDamaged } from '../../core/boat';
import { DEPTH } from '../../core/tuning/boat';
import { WATCH } from '../../core/tuning/stations';
import { atActionStations } from '../crew/calls';
import { sinceS } from '../elapsed';
import { isEscortInSight } from '../periscope/exposure';
import { heldContacts } from '../sonar/contacts';
import type { View } from '../state';

/** How long each is taken to last after it was heard. Escorts ping every few seconds. */
const LASTS_S = { torpedo: 120, attack: 60, ping: 30 } as const;

export interface Danger {
  name: string;
  /** It can sink the boat within the minute. */
  isGrave: boolean;
  holds(view: View): boolean;
}

export const isTorpedoComing = (view: View): boolean =>
  sinceS(view, view.sonar.attacks.torpedo?.tick) < LASTS_S.torpedo;

function isUnderAttack(view: View): boolean {
  const { run, charges } = view.sonar.attacks;
  return [run, charges].some((heard) => sinceS(view, heard?.tick) < LASTS_S.attack);
}

const isPinged = (view: View): boolean => sinceS(view, view.sonar.enemyPingTick) < LASTS_S.ping;

/** The pings have gone on for longer than a routine sweep, and have not stopped. */
export function isPingedSteadily(view: View): boolean {
  const { enemyPingTick, pingingTick } = view.sonar;
  const quietS = sinceS(view, enemyPingTick);
  return quietS < WATCH.pingGapS && sinceS(view, pingingTick) - quietS > WATCH.sweepS;
}

export function knowsOfEscort(view: View): boolean {
  const { sonar } = view;
  return (
    sinceS(view, sonar.enemyPingTick) < WATCH.sameScreenS ||
    heldContacts(sonar).some(({ sound }) => sound === 'warship') ||
    isEscortInSight(view)
  );
}

/** Why the boat's own sensors say that she is hunted, if they do. */
export function whyHunted(view: View): string | null {
  if (atActionStations(view))
    return "We're still at action stations, sir. We need two minutes clear of danger first.";
  const hasFired = sinceS(view, view.fireControl.firedTick) < WATCH.afterFiringS;
  return hasFired && knowsOfEscort(view)
    ? 'An escort may be coming down our torpedo track, sir. We need five minutes from the last shot.'
    : null;
}

/** The worst comes first. */
const DANGERS: readonly Danger[] = [
  { name: 'Past crush depth', isGrave: true, holds: ({ boat }) => boat.depthM > DEPTH.crushM },
  { name: 'Torpedo', isGrave: true, holds: isTorpedoComing },
  { name: 'Under attack', isGrave: true, holds: isUnderAttack },
  { name: 'Flooding', isGrave: true, holds: ({ boat }) => isDamaged(boat, 'leak') },
  {
    name: 'Ordered too deep',
    isGrave: true,
    holds: ({ boat }) => boat.orderedDepthM > DEPTH.crushM,
  },
  { name: 'Shoal water', isGrave: true, holds: ({ pilotage }) => pilotage.hazard !== null },
  { name: 'Action stations', isGrave: false, holds: atActionStations },
  { name: 'Enemy sonar', isGrave: false, holds: isPinged },
];

/** The worst danger that the crew knows of. */
export function dangerOf(view: View): Danger | undefined {
  return DANGERS.find(({ holds }) => holds(view));
}
