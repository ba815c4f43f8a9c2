import { degToRad } from '../../core/angles';
import {
  horizontalRangeM,
  pointAt,
  relativeBearingDeg,
  trueBearingDeg,
  velocityOf,
  type Point,
  type Position,
} from '../../core/geometry';
import { clamp } from '../../core/numbers';
import { drawGaussian, hashKey, uniformAt } from '../../core/random';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { ESCORT, ZIG_ZAGS } from '../../core/tuning/enemies';
import { GROUP } from '../../core/tuning/reasoning';
import { DEPTH_CHARGE, TOWED_DECOY } from '../../core/tuning/weapons';
import { knotsToMps } from '../../core/units';
import { passageCourseDeg } from '../ships/passage';
import type { HunterMind, Ship } from '../ships/ship';
import { keepStation, order, steerFor, zigOffsetDeg } from '../ships/steering';
import type { Briefing } from './briefing';
import type { Fix } from './fix';
import { errorNowM, reckon } from './plotting';
import { believedDepthM } from './reasoning/group';
import type { Tactics, Turn } from './tactics';

export function isDipping(mind: HunterMind, timeS: number): boolean {
  const hunting = mind.state === 'alert' || mind.state === 'search';
  return hunting && timeS - mind.dippedAtS < ESCORT.dip.lastsS;
}

export function tendTowedDecoy(mind: HunterMind, { difficulty, timeS }: Briefing): void {
  if (mind.state === 'patrol' || !difficulty.escortsStreamDecoys) mind.towsFromS = null;
  else mind.towsFromS ??= timeS + TOWED_DECOY.streamsInS;
}

function circle(ship: Ship, centre: Point, radiusM: number, speedKt: number): void {
  const rangeM = horizontalRangeM(ship, centre);
  const offDeg = clamp((90 * radiusM) / Math.max(rangeM, 1), 0, GROUP.sheerDeg);
  order(ship, trueBearingDeg(ship, centre) + offDeg, knotsToMps(speedKt));
}

/** She weaves across her station, which also clears her baffles. */
function patrol({ ship, convoy, radio, timeS }: Turn): void {
  if (radio.standBy?.escortId === ship.id) {
    return circle(ship, radio.standBy.at, ESCORT.standBy.rangeM, ESCORT.standBy.speedKt);
  }
  if (convoy === null || ship.station === null) {
    return order(ship, passageCourseDeg(ship), ship.cruiseMps);
  }
  const offsetDeg = zigOffsetDeg(ship, ZIG_ZAGS.screening, timeS);
  const speedMps = convoy.speedMps / Math.cos(degToRad(offsetDeg));
  const weave = velocityOf({ headingDeg: convoy.headingDeg + offsetDeg, speedMps });
  keepStation(ship, convoy, ship.station, weave);
}

function considerDipping({ ship, mind, difficulty, timeS }: Turn, datum: Point): void {
  const { withinM, afterS, lastsS, restS } = ESCORT.dip;
  if (!difficulty.escortsDipSonar || horizontalRangeM(ship, datum) > withinM) return;
  const lostForS = mind.plot === null ? Infinity : timeS - mind.plot.atS;
  if (lostForS > afterS && timeS - mind.dippedAtS > lastsS + restS) mind.dippedAtS = timeS;
}

/** Fast while it is far, and then slow enough to hear. */
function huntToward(turn: Turn, goal: Point): void {
  const { ship, mind, timeS } = turn;
  considerDipping(turn, goal);
  const far = horizontalRangeM(ship, goal) > ESCORT.listenWithinM;
  const speedKt = far ? ESCORT.sprintKt : ESCORT.huntKt;
  steerFor(ship, goal, isDipping(mind, timeS) ? ESCORT.dip.speedKt : speedKt);
}

/** She searches her own share of the likeliest water. Returns false if she has been given none. */
function searchBeat(turn: Turn): boolean {
  const { ship, mind, radio, timeS } = turn;
  const beat = radio.hunt?.beats[ship.id];
  if (!beat) return false;
  const rangeM = horizontalRangeM(ship, beat);
  if (mind.search && rangeM < ESCORT.listenWithinM) mind.search.reachedAtS ??= timeS;
  if (beat.isDeep && rangeM < GROUP.arrivedM) considerDipping(turn, beat);
  // Reverberation limits her echoes before her own noise does, so speed costs her little.
  steerFor(ship, beat, isDipping(mind, timeS) ? ESCORT.dip.speedKt : ESCORT.sprintKt);
  return true;
}

/** While a consort attacks, she stands off and circles, so that the echo is never lost under the beam. */
function holdContact({ ship }: Turn, believed: Point): void {
  circle(ship, believed, GROUP.holdAtM, GROUP.holdKt);
}

const isHolder = ({ ship, radio }: Turn): boolean =>
  (radio.hunt?.attackerId ?? ship.id) !== ship.id;

function shootBack({ mind, radio, deeds, timeS }: Turn, aim: Position): void {
  if (mind.torpedoes === 0 || timeS - radio.torpedoAtS < ESCORT.torpedoIntervalS) return;
  mind.torpedoes--;
  radio.torpedoAtS = timeS;
  deeds.push({ what: 'fire-torpedo', aim });
}

const isFirm = (plot: Fix, timeS: number): boolean => errorNowM(plot, timeS) < ESCORT.attackErrorM;

function close(turn: Turn, plot: Fix): void {
  const believed = reckon(plot, turn.timeS);
  const rangeM = horizontalRangeM(turn.ship, believed);
  const inReach = rangeM > ESCORT.torpedoLeastM && rangeM < ESCORT.torpedoMostM;
  if (inReach && errorNowM(plot, turn.timeS) < ESCORT.torpedoErrorM) shootBack(turn, believed);
  const isLost = !isFirm(plot, turn.timeS) || turn.timeS - plot.atS > GROUP.freshPlotS;
  if (isLost && searchBeat(turn)) return;
  if (isHolder(turn) && rangeM < GROUP.circleWithinM) holdContact(turn, believed);
  else huntToward(turn, believed);
}

function isInRange(turn: Turn, plot: Fix): boolean {
  const { ship, timeS } = turn;
  if (isHolder(turn)) return false;
  return isFirm(plot, timeS) && horizontalRangeM(ship, reckon(plot, timeS)) < ESCORT.attackWithinM;
}

const meansToRam = (plot: Fix): boolean => plot.depthM < ESCORT.ramDepthM;

/** From the group's belief; or alone, the longer since she had the boat, the deeper she supposes it has gone. */
function guessDepthM({ ship, radio, timeS }: Turn, plot: Fix): number {
  if (radio.hunt) return believedDepthM(radio.hunt, ship);
  const divedM = ESCORT.supposedDiveMps * (timeS - plot.atS);
  return drawGaussian(ship.stream, plot.depthM + divedM, divedM);
}

function pressAttack(turn: Turn, plot: Fix, mark: Position): boolean {
  const { ship, mind, timeS } = turn;
  const ramming = meansToRam(plot);
  const speedKt = ramming ? SHIP_CLASSES.escort.topKt : ESCORT.attackKt;
  const rangeM = horizontalRangeM(ship, mark);
  if (rangeM > ESCORT.committedM) {
    // She leads the boat by her own run, and by the time that the charges take to sink.
    const sinkingS = ramming ? 0 : plot.depthM / DEPTH_CHARGE.sinkMps;
    const leadS = rangeM / knotsToMps(speedKt) + sinkingS;
    const slipDeg = 360 * uniformAt(hashKey(ship.stream.seed, mind.patterns));
    Object.assign(mark, pointAt(reckon(plot, timeS + leadS), slipDeg, turn.difficulty.attackSlipM));
  }
  const overIt = rangeM < ESCORT.committedM && Math.abs(relativeBearingDeg(ship, mark)) > 90;
  if (!overIt && timeS - mind.stateAtS < ESCORT.longestRunS) {
    steerFor(ship, mark, speedKt);
    return false;
  }
  mind.patterns--;
  turn.deeds.push({ what: 'drop-pattern', depthM: guessDepthM(turn, plot) });
  order(ship, ship.headingDeg, knotsToMps(ESCORT.attackKt));
  return true;
}

export const ESCORT_TACTICS: Tactics = {
  patrol,
  search(turn, next) {
    if (!searchBeat(turn)) huntToward(turn, next);
  },
  close,
  isInRange,
  beginAttack: (turn, plot) => turn.deeds.push({ what: 'begin-run', ramming: meansToRam(plot) }),
  pressAttack,
  beginEvasion: shootBack,
};
