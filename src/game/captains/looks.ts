import { separationDeg, turnDeg, wrapDeg } from '../../core/angles';
import { horizontalRangeM, pointAt, trueBearingDeg, type Point } from '../../core/geometry';
import { angularHeightDeg, stadimeterErrorShare } from '../../core/horizon';
import { lerp, roundToStep } from '../../core/numbers';
import { classNamed } from '../../core/recognition';
import { gaussianAt, hashKey } from '../../core/random';
import type { ShipSighting } from '../../core/reports';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { OPTICS } from '../../core/tuning/sea';
import { knotsToMps, TICK_S } from '../../core/units';
import type { Command } from '../../stations/commands';
import type { TargetEstimate } from '../../stations/fire-control/tdc';
import { peaksNow } from '../../stations/sonar/analyser';
import { contactNamed } from '../../stations/sonar/contacts';
import { countedSpeed } from '../../stations/sonar/findings';
import type { Contact } from '../../stations/sonar/state';
import type { View } from '../../stations/state';
import type { AceState } from './aceState';
import { LONG_AGO_S, nowS } from './situation';
import { quarryOf } from './targeting';

/** He looks more often as the shot draws near. */
const LOOK_EVERY_S = { near: 20, far: 60 } as const;
const NEAR_M = 2600;
/** A look that has found nothing in this long is given up. */
const LOOK_S = 4;
/** A ship that is as low as this needs no second torpedo. */
const GOING_SHARE = 0.92;
/** The eye judges an angle on the bow no better than this. */
const ANGLE_STEP_DEG = 10;
/** He steers by a look for this long. */
const GOOD_FOR_S = 150;
/** Each look counts for this much less, in the mean course, than the next. */
const TRACK_FADING = 0.88;
const TURNS_SMOOTHING = 0.2;
/** A sound ship that has gone by must be this much nearer than a cripple to be worth as much. */
const GONE_BY_PENALTY = 4;
const WARY_M = { usual: 1500, dipping: 3500 } as const;
const ORIGIN: Point = { eastM: 0, northM: 0 };

export const sightingAgeS = (view: View, { sighting }: AceState): number =>
  nowS(view) - (sighting?.atS ?? LONG_AGO_S);

/** Range by stadimeter, course by her angle on the bow, and speed by her screws. */
export function sightedTarget(view: View, ace: AceState): TargetEstimate | null {
  const { sighting, turns } = ace;
  if (!sighting?.place) return null;
  const { place, headingDeg, isStopped } = sighting;
  if (isStopped) return { headingDeg, speedMps: 0, ...place };
  const ageS = sightingAgeS(view, ace);
  if (turns === null || ageS > GOOD_FOR_S) return null;
  // A convoy's ships share their speed, but a cripple has her own.
  if (sighting.isHit && turns.contact !== view.fireControl.target) return null;
  const { speedMps } = turns;
  return { headingDeg, speedMps, ...pointAt(place, headingDeg, speedMps * ageS) };
}

export const meanCourseDeg = ({ track }: AceState): number => trueBearingDeg(ORIGIN, track);

/** Near enough for her next sweep to find him, or where the layer is no refuge, to run him down. */
export function isEscortNear({ difficulty }: View, { escortRangeM }: AceState): boolean {
  const waryM = DIFFICULTIES[difficulty].escortsDipSonar ? WARY_M.dipping : WARY_M.usual;
  return escortRangeM !== null && escortRangeM <= waryM;
}

export function wantsLook(view: View, ace: AceState): boolean {
  const target = sightedTarget(view, ace);
  const isNear =
    isEscortNear(view, ace) || (target !== null && horizontalRangeM(view.boat, target) < NEAR_M);
  const overdueS = nowS(view) - ace.lookedAtS - LOOK_EVERY_S[isNear ? 'near' : 'far'];
  if (overdueS > LOOK_S) ace.lookedAtS = nowS(view);
  return overdueS >= 0;
}

/** The nearest ship of the kind that he is after, which is the one that stands tallest in the eyepiece. */
function bestInSight(view: View, ships: readonly ShipSighting[]): ShipSighting | undefined {
  const quarry = quarryOf(view);
  const costM = ({ bearingDeg, headingDeg, rangeM, stricken }: ShipSighting): number =>
    separationDeg(bearingDeg, headingDeg) < 75 && !stricken ? GONE_BY_PENALTY * rangeM : rangeM;
  return ships
    .filter(({ shipClass }) => SHIP_CLASSES[shipClass].sound === quarry)
    .filter(({ sinking, stricken }) => sinking === 0 && (stricken?.settled ?? 0) < GOING_SHARE)
    .sort((first, second) => costM(first) - costM(second))[0];
}

/** He lays the wire and stands the image on her masthead by eye, with a practised hand's error. */
function splitImageOn({ tick }: View, seen: ShipSighting, eyeHeightM: number): Command[] {
  const { shipClass, rangeM } = seen;
  const key = hashKey(tick, Math.round(rangeM));
  const bearingDeg = seen.bearingDeg + OPTICS.stadimeterBearingErrorDeg * gaussianAt(key);
  const seemsM = rangeM * Math.exp(stadimeterErrorShare(rangeM) * gaussianAt(key, 1));
  const angleDeg = angularHeightDeg(eyeHeightM, SHIP_CLASSES[shipClass].mastheadM, seemsM);
  return [
    { kind: 'train-scope', bearingDeg },
    { kind: 'set-split', shipClass, angleDeg },
    { kind: 'read-split' },
  ];
}

/** A few seconds of scope, for one range and one angle on the bow. */
export function takeLook(view: View, ace: AceState): Command[] {
  const { optics } = view.periscope;
  if (!optics?.lensDry || nowS(view) - ace.lookedAtS < LOOK_S) return [];
  ace.lookedAtS = nowS(view);
  ace.sighting = null;
  const escorts = optics.ships.filter(
    ({ shipClass, stricken }) => shipClass === 'escort' && !stricken,
  );
  ace.escortRangeM =
    escorts.length > 0 ? roundToStep(Math.min(...escorts.map(({ rangeM }) => rangeM)), 500) : null;
  const seen = bestInSight(view, optics.ships);
  if (seen === undefined) return [];
  const { bearingDeg } = seen;
  const headingDeg = bearingDeg + roundToStep(turnDeg(bearingDeg, seen.headingDeg), ANGLE_STEP_DEG);
  const faded = { eastM: TRACK_FADING * ace.track.eastM, northM: TRACK_FADING * ace.track.northM };
  ace.track = pointAt(faded, headingDeg, 1);
  // She has no bow wave.
  const isStopped = seen.speedMps < knotsToMps(0.5);
  ace.sighting = {
    atS: nowS(view),
    headingDeg: wrapDeg(headingDeg),
    isStopped,
    isHit: seen.stricken !== null,
    place: null,
  };
  return splitImageOn(view, seen, optics.eyeHeightM);
}

/** The profiler's rough figure, until he has her class. Then his count, or if her beat is lost, her blade rate. */
function speedByEarMps(view: View, contact: Contact): number | null {
  const { identity, turns } = contact;
  const counted = countedSpeed(contact);
  const isCounted = identity?.by === 'captain' && turns?.by === 'captain';
  if (counted && isCounted && peaksNow(view.sonar).beats.length > 0) return counted.speedMps;
  const { sound, speedMps = null, bladeRateHz = 0 } = view.sonar.classification ?? {};
  if (sound !== contact.sound || speedMps === null) return null;
  if (identity?.by !== 'captain') return speedMps;
  const { blades, turnsPerKt } = classNamed(identity.name);
  return knotsToMps((60 * bladeRateHz) / (blades * turnsPerKt));
}

/** Copies down the range from the last look, and the target's speed by her screws. */
export function keepNotes(view: View, ace: AceState): void {
  const { plot, sonar, fireControl } = view;
  const { sighting, turns } = ace;
  const fix = plot.marks.findLast(({ kind }) => kind === 'fix');
  if (sighting && fix && fix.tick * TICK_S >= sighting.atS)
    sighting.place ??= { eastM: fix.eastM, northM: fix.northM };

  const contact = contactNamed(sonar, sonar.locked === fireControl.target ? sonar.locked : null);
  const speedMps = contact ? speedByEarMps(view, contact) : null;
  if (!contact || speedMps === null) return;
  const beforeMps = turns?.contact === contact.name ? turns.speedMps : speedMps;
  ace.turns = { contact: contact.name, speedMps: lerp(beforeMps, speedMps, TURNS_SMOOTHING) };
}
