import { degToRad } from '../../core/angles';
import { solveIntercept } from '../../core/intercept';
import { TORPEDO, TORPEDOES } from '../../core/tuning/weapons';
import { yardsText } from '../../core/words';
import { firedDeg, madeGoodDeg, mainAimErrors, straightMissM, type AimError } from './aim';
import type { Shot } from './shot';

/** A shot that is over. */
export interface Ended extends Shot {
  /** The ship that it hit, which need not be its target. */
  struckId: number | null;
  /** What it ran into, if that ended its run. */
  ground?: 'seabed' | 'shore';
  nameOf(id: number): string;
}

/** Gives its reason, or false if it does not apply. Of a table's rules, the first to apply wins. */
type Rule = (shot: Ended) => string | false;

const firstOf = (rules: readonly Rule[], shot: Ended): string | undefined =>
  rules.map((rule) => rule(shot)).find((reason) => reason !== false);

const hitRangeM = ({ type }: Shot): number => TORPEDOES[type].hitRangeM;

const wouldHit = (shot: Shot, courseDeg: number): boolean =>
  straightMissM(shot, courseDeg) <= hitRangeM(shot);

/** Its track lay near enough for a seeker of that reach to hear her, or for its fuze. */
function wouldFind(shot: Shot, hearingM = shot.hearingM): boolean {
  const sweepM = hearingM * Math.sin(degToRad(TORPEDO.seekerConeDeg));
  return straightMissM(shot, madeGoodDeg(shot)) <= Math.max(sweepM, hitRangeM(shot));
}

const wasAlongside = (shot: Shot): boolean => shot.pass.missM <= hitRangeM(shot);
const isUnaided = (shot: Ended): boolean =>
  shot.type === 'homing' && shot.homing === null && shot.struckId === null && shot.pass.wasArmed;

function wasOutOfReach({ type, from, real, speedMps, isClosing }: Shot): boolean {
  return (
    isClosing && (solveIntercept(from, real, speedMps)?.runM ?? Infinity) > TORPEDOES[type].maxRunM
  );
}

const MISS_RULES: readonly Rule[] = [
  (shot) =>
    shot.ground !== undefined &&
    shot.isClosing &&
    (shot.homing?.lastId === shot.targetId || wouldFind(shot)) &&
    (shot.ground === 'shore' ? 'the land was in the way' : 'the water was too shallow for it'),
  (shot) => shot.pass.wasSinking && wouldFind(shot) && 'she was already sinking, and silent',
  (shot) =>
    wasAlongside(shot) &&
    !shot.pass.wasArmed &&
    (shot.type === 'homing'
      ? 'the arming distance was set too long'
      : 'she was too near for it to arm'),
  (shot) => wasAlongside(shot) && shot.struckId === null && 'the run depth',
  (shot) => shot.struckId === null && wasOutOfReach(shot) && 'she was beyond its run',
  ({ homing, targetId, struckId, isClosing }) =>
    homing?.lastId === targetId &&
    struckId === null &&
    isClosing &&
    'its fuel ran out in the chase',
  (shot) => {
    const { homing, targetId, nameOf } = shot;
    if (!homing?.beforePass || homing.lastId === targetId || !wouldFind(shot)) return false;
    return `${nameOf(homing.lastId)} drew it off`;
  },
  (shot) => {
    const { struckId, isClosing, nameOf } = shot;
    return (
      struckId !== null && isClosing && wouldFind(shot) && `${nameOf(struckId)} was in the way`
    );
  },
  (shot) =>
    isUnaided(shot) &&
    shot.pass.wasStopped &&
    wouldFind(shot) &&
    'her screws were still, so it could not hear her',
  (shot) =>
    isUnaided(shot) &&
    !wouldFind(shot) &&
    wouldFind(shot, TORPEDOES.homing.seekerRangeM) &&
    'the noise of the sea shortened its hearing',
];

const AIM_ERRORS: Readonly<Record<AimError, string>> = {
  bearing: "the TDC's bearing",
  speed: "the TDC's speed",
  course: "the TDC's course",
  spread: 'the spread',
  manoeuvre: 'her change of course or speed',
  wire: 'the steering by wire',
  turn: 'its turn out of the tube',
};

/** The largest cause of a fish's not hitting the ship that it was aimed at. */
export function causeOfMiss(shot: Ended): string {
  return (
    firstOf(MISS_RULES, shot) ??
    mainAimErrors(shot)
      .map((error) => AIM_ERRORS[error])
      .join(', and next ')
  );
}

const madeUpText = (shot: Shot): string =>
  `made up about ${yardsText(straightMissM(shot, firedDeg(shot)))} yd`;

const HIT_RULES: readonly Rule[] = [
  (shot) =>
    wouldHit(shot, firedDeg(shot)) &&
    !wouldHit(shot, firedDeg(shot) - shot.spreadDeg) &&
    'The spread covered the error',
  (shot) => wouldHit(shot, firedDeg(shot)) && 'The aim was true',
  (shot) => shot.wasSteered && shot.homing !== null && `Wire and seeker ${madeUpText(shot)}`,
  (shot) => shot.wasSteered && `The wire ${madeUpText(shot)}`,
  (shot) => shot.homing !== null && `The seeker ${madeUpText(shot)}`,
];

/** What brought a fish to the ship that it was aimed at. */
export function reasonForHit(shot: Ended): string {
  return firstOf(HIT_RULES, shot) ?? `Its turn out of the tube, or hers, ${madeUpText(shot)}`;
}
