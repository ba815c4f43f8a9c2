import { separationDeg, turnDeg } from '../../core/angles';
import { isDamaged } from '../../core/boat';
import { DEPTH } from '../../core/tuning/boat';
import { NOISEMAKER_LASTS_S } from '../../core/tuning/weapons';
import { knowsOfEscort } from '../conn/danger';
import { atActionStations } from '../crew/calls';
import { sinceS } from '../elapsed';
import type { Hearing } from '../sonar/state';
import { bestDepthM, coverOf, hidesWell } from '../sonar/waterAdvice';
import type { View } from '../state';
import { FASTER, type Rule } from './rule';

/** A sprint this long takes the boat out from under a pattern, or off a torpedo's track. */
const DODGE_S = 60;
/** A course this near to square across an attack will do. */
const ACROSS_WITHIN_DEG = 35;
/** An escort goes on searching for this long after her last attack. */
const AFTER_ATTACK_S = 240;
/** An escort comes down a torpedo's track, and searches there, within this time. */
const AFTER_FIRING_S = 420;
/** A ship seen this near could run down a boat that is not this deep, for this long. */
const CLOSE_ABOARD = { rangeM: 400, safeDepthM: 35, forS: 30 } as const;

function attackInHand(view: View): (Hearing & { name: string }) | null {
  const { torpedo, run } = view.sonar.attacks;
  if (torpedo && sinceS(view, torpedo.tick) < DODGE_S) return { ...torpedo, name: 'Torpedo' };
  return run && sinceS(view, run.tick) < DODGE_S ? { ...run, name: 'Attack' } : null;
}

/** Why the boat should give up her attack and get away, if she should. */
function reasonToFlee(view: View): string | null {
  const attacks = Object.values(view.sonar.attacks);
  if (attacks.some((heard) => sinceS(view, heard?.tick) < AFTER_ATTACK_S)) return 'We are hunted';
  const hasFired = sinceS(view, view.fireControl.firedTick) < AFTER_FIRING_S;
  return hasFired && knowsOfEscort(view) ? 'An escort may come down the torpedo track' : null;
}

/** Why the boat should hide, if she should. */
export function reasonToHide(view: View): string | null {
  return reasonToFlee(view) ?? (atActionStations(view) ? 'An escort is hunting' : null);
}

const dive: Rule = (view) => {
  const reason = reasonToHide(view);
  const { boat, water } = view;
  if (boat.isBottomed || boat.isSettling) return false;
  if (!reason || boat.blowing || hidesWell(view, boat.orderedDepthM)) return false;
  const isAboveCover = coverOf(view) === 'layer' && boat.orderedDepthM <= water.layerDepthM;
  const how = isAboveCover ? 'Dive under the layer' : `Hide at ${bestDepthM(view, 'hide')} metres`;
  return `${reason}. ${how} {under-layer}.`;
};

const keepOffGround: Rule = ({ pilotage: { hazard }, boat }) => {
  if (hazard === 'shore') return 'The chart shows shallows ahead. Turn away {course-right}.';
  return (
    hazard !== null &&
    boat.orderedDepthM > DEPTH.shallowestOrderM &&
    'By the chart we may strike the bottom. Order a shallower depth {shallower}.'
  );
};

const keepClear: Rule = (view) => {
  const { look } = view.periscope;
  if (!look || sinceS(view, look.tick) > CLOSE_ABOARD.forS) return false;
  const isClose = look.watchers.some(({ rangeM }) => rangeM < CLOSE_ABOARD.rangeM);
  return (
    isClose &&
    view.boat.orderedDepthM < CLOSE_ABOARD.safeDepthM &&
    `A ship is close, and could run us down. Dive to ${CLOSE_ABOARD.safeDepthM} metres {deeper}.`
  );
};

const dodge: Rule = (view) => {
  const { boat, fireControl } = view;
  const attack = attackInHand(view);
  if (!attack) return false;
  if (boat.noisemakers > 0 && sinceS(view, fireControl.noisemakerTick) > NOISEMAKER_LASTS_S)
    return `${attack.name}! Drop a noisemaker {noisemaker}.`;
  if (boat.telegraph !== 'full' && boat.telegraph !== 'flank')
    return `${attack.name}! Sprint: ring up FULL {engine-up}.`;
  const courseDeg = boat.orderedCourseDeg ?? boat.headingDeg;
  const acrossDeg = attack.bearingDeg + (turnDeg(attack.bearingDeg, courseDeg) < 0 ? -90 : 90);
  if (separationDeg(courseDeg, acrossDeg) < ACROSS_WITHIN_DEG) return 'Keep running.';
  const side = turnDeg(courseDeg, acrossDeg) < 0 ? 'left' : 'right';
  return `${attack.name}! Turn across its track: come ${side} {course-${side}}.`;
};

const lieLow: Rule = (view) => {
  const { boat } = view;
  const reason = reasonToHide(view);
  if (!reason) return false;
  if (boat.telegraph !== 'slow' && boat.telegraph !== 'stop')
    return `${reason}, and speed is noise. Ring down to SLOW {engine-down}.`;
  if (!reasonToFlee(view)) return false;
  if (!boat.silentRunning && !isDamaged(boat, 'leak'))
    return `${reason}. Run silent {silent-running}.`;
  return `Keep quiet and creep away. ${FASTER}`;
};

/** What keeps the boat afloat, the most pressing first. */
export const SURVIVING: readonly Rule[] = [
  ({ boat }) =>
    boat.orderedDepthM > DEPTH.crushM &&
    `The hull fails below ${DEPTH.crushM} metres. Order a shallower depth {shallower}.`,
  ({ boat }) =>
    isDamaged(boat, 'leak') &&
    boat.silentRunning &&
    'We are flooding, and no repairs are made while silent. Secure from it {silent-running}.',
  keepOffGround,
  dive,
  keepClear,
  dodge,
  lieLow,
  (view) =>
    view.boat.isBottomed &&
    !reasonToHide(view) &&
    'We are on the bottom. Ring up to lift off {engine-up}.',
  ({ boat }) =>
    boat.silentRunning &&
    (boat.faults.length > 0 || boat.tubes.some(({ reloadLeftS }) => reloadLeftS > 0)) &&
    'Silent running halts reloads and repairs. Secure from it {silent-running} if we are clear.',
];
