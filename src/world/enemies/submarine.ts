import { horizontalRangeM, trueBearingDeg, type Position } from '../../core/geometry';
import { solveIntercept } from '../../core/intercept';
import { clamp } from '../../core/numbers';
import { solveTma } from '../../core/tma/solve';
import { CLUE_ERRORS, HUNTER, PLOTTING, SUBMARINE, ZIG_ZAGS } from '../../core/tuning/enemies';
import { SUBMARINE_TMA } from '../../core/tuning/reasoning';
import { knotsToMps } from '../../core/units';
import { passageCourseDeg } from '../ships/passage';
import { isOutOfTheFight, type HunterMind, type Ship } from '../ships/ship';
import { order, steerFor, zigOffsetDeg } from '../ships/steering';
import type { Fix, Lead } from './fix';
import { reckon } from './plotting';
import type { Tactics, Turn } from './tactics';

function makeDepth(ship: Ship, depthM: number): void {
  ship.orderedDepthM = clamp(depthM, SUBMARINE.shallowestM, SUBMARINE.deepestM);
}

/** On a route she keeps to it; otherwise she weaves, to clear her baffles. */
function patrol({ ship, mind, timeS }: Turn): void {
  if (isOutOfTheFight(ship)) {
    const awayDeg = mind.plot === null ? ship.baseCourseDeg : trueBearingDeg(mind.plot, ship);
    return order(ship, awayDeg, knotsToMps(SUBMARINE.withdrawKt));
  }
  const pattern = ship.route.length === 0 ? ZIG_ZAGS.prowling : null;
  order(ship, passageCourseDeg(ship) + zigOffsetDeg(ship, pattern, timeS), ship.cruiseMps);
}

function stalk({ ship, timeS }: Turn, plot: Fix): void {
  const believed = reckon(plot, timeS);
  const close = horizontalRangeM(ship, believed) < SUBMARINE.fireWithinM;
  steerFor(ship, believed, close ? SUBMARINE.creepKt : SUBMARINE.stalkKt);
  makeDepth(ship, plot.depthM);
}

function isInRange({ ship, mind, timeS }: Turn, plot: Fix): boolean {
  return (
    timeS - plot.atS < SUBMARINE.fireWithinS &&
    timeS - mind.firedAtS >= SUBMARINE.torpedoIntervalS &&
    horizontalRangeM(ship, plot) < SUBMARINE.fireWithinM
  );
}

/** A bearing every few seconds. Loudness gives a rough range too, but only a new one now and then. */
export function logBearings(ship: Ship, { bearings }: HunterMind, leads: readonly Lead[]): void {
  const lead = leads.at(0);
  const sinceS = (lead?.atS ?? 0) - (bearings.at(-1)?.timeS ?? -Infinity);
  if (!lead || sinceS < SUBMARINE_TMA.intervalS) return;
  if (sinceS > HUNTER.alertS) bearings.length = 0;
  const hasRange = bearings.some(
    ({ rangeM, timeS }) => rangeM !== undefined && lead.atS - timeS < PLOTTING.misjudgedForS,
  );
  const range = {
    rangeM: horizontalRangeM(ship, lead),
    rangeErrorShare: CLUE_ERRORS.noise.rangeShare,
  };
  bearings.push({
    timeS: lead.atS,
    ownEastM: ship.eastM,
    ownNorthM: ship.northM,
    bearingDeg: trueBearingDeg(ship, lead),
    ...(!hasRange && range),
  });
  if (bearings.length > SUBMARINE_TMA.bearingsKept) bearings.shift();
}

/** Where her fish would meet the boat that her bearings imply; with too few, a snap shot at the plot. */
function aimOf({ ship, mind, difficulty }: Turn, mark: Position): Position {
  const isWorthSolving =
    difficulty.escortsReason && mind.bearings.length >= SUBMARINE_TMA.fewestBearings;
  const solution = isWorthSolving ? solveTma(mind.bearings) : null;
  const intercept =
    solution &&
    solveIntercept(
      ship,
      { ...solution, headingDeg: solution.courseDeg },
      difficulty.enemyTorpedoSpeedMps,
    );
  return { ...mark, ...intercept?.meeting };
}

/** She fires, and sidesteps off the line that a snap shot would come back down. */
function pressAttack(turn: Turn, _plot: Fix, mark: Position): boolean {
  const { ship, mind, deeds, timeS } = turn;
  mind.torpedoes--;
  mind.firedAtS = timeS;
  deeds.push({ what: 'fire-torpedo', aim: aimOf(turn, mark) });
  order(ship, trueBearingDeg(ship, mark) + SUBMARINE.sidestepDeg, knotsToMps(SUBMARINE.stalkKt));
  return true;
}

function beginEvasion({ ship, mind, deeds, layerDepthM }: Turn): void {
  const side = ship.depthM > layerDepthM ? -1 : 1;
  makeDepth(ship, layerDepthM + side * SUBMARINE.crossLayerM);
  if (mind.decoys === 0) return;
  mind.decoys--;
  deeds.push({ what: 'drop-decoy' });
}

export const SUBMARINE_TACTICS: Tactics = {
  patrol,
  search: ({ ship }, next) => steerFor(ship, next, SUBMARINE.stalkKt),
  close: stalk,
  isInRange,
  beginAttack: ({ ship }, plot) => makeDepth(ship, plot.depthM),
  pressAttack,
  beginEvasion,
};
