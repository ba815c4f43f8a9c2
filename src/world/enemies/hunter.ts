import { turnDeg } from '../../core/angles';
import { horizontalRangeM, type Point } from '../../core/geometry';
import { HUNTER } from '../../core/tuning/enemies';
import { GROUP } from '../../core/tuning/reasoning';
import { pointOf } from '../bodies';
import type { WorldEvent } from '../events';
import { isOutOfTheFight, type HunterState } from '../ships/ship';
import { order, topSpeedMps } from '../ships/steering';
import type { InboundTorpedo } from './briefing';
import { reckon } from './plotting';
import { beginSearch, isSearchOver, nextSearchPoint } from './search';
import type { Tactics, Turn } from './tactics';

/** Each of these readies the mind for a state, and returns that state. */
function toSearch({ mind }: Turn, datum: Point): HunterState {
  mind.search = beginSearch(datum);
  return 'search';
}

function toEvade(turn: Turn, torpedo: InboundTorpedo, tactics: Tactics): HunterState {
  const { ship, mind, timeS } = turn;
  const side = turnDeg(torpedo.bearingDeg, ship.headingDeg) < 0 ? -1 : 1;
  mind.evasion = {
    courseDeg: torpedo.bearingDeg + side * HUNTER.evadeTurnDeg,
    firedFrom: pointOf(torpedo.firedFrom),
    heldBefore: timeS - ship.watch.clueAtS <= HUNTER.holdsS,
  };
  mind.evadedIds.push(torpedo.id);
  tactics.beginEvasion(turn, torpedo.firedFrom);
  return 'evade';
}

/** News of the boat that came after she took up her present state. */
function hasNews({ ship, mind, timeS }: Turn): boolean {
  if (isOutOfTheFight(ship) || mind.plot === null) return false;
  return mind.plot.atS > mind.stateAtS && timeS - mind.plot.atS < HUNTER.holdsS;
}

/** A guard stays with the convoy, unless the boat is close by her. */
function keepsGuard({ ship, mind, radio }: Turn): boolean {
  if (!radio.hunt?.guardIds.includes(ship.id)) return false;
  return mind.plot === null || horizontalRangeM(ship, mind.plot) > GROUP.guardsReactM;
}

function fromPatrol(turn: Turn, tactics: Tactics): HunterState {
  if (turn.torpedo !== null) return toEvade(turn, turn.torpedo, tactics);
  if (keepsGuard(turn)) return 'patrol';
  if (hasNews(turn)) return 'alert';
  return turn.explosion && !isOutOfTheFight(turn.ship)
    ? toSearch(turn, turn.explosion.at)
    : 'patrol';
}

function fromSearch(turn: Turn): HunterState {
  const { ship, mind, explosion, timeS } = turn;
  if (hasNews(turn)) return 'alert';
  if (isOutOfTheFight(ship) || mind.search === null) return 'patrol';
  if (explosion !== null) return toSearch(turn, explosion.at);
  return isSearchOver(mind.search, timeS, turn.searchS) ? 'patrol' : 'search';
}

function fromAlert(turn: Turn, tactics: Tactics): HunterState {
  const { ship, mind, torpedo, timeS } = turn;
  const { plot } = mind;
  if (torpedo !== null) return toEvade(turn, torpedo, tactics);
  if (isOutOfTheFight(ship) || plot === null) return 'patrol';
  if (timeS - plot.atS >= HUNTER.alertS) return toSearch(turn, reckon(plot, timeS));
  if (!tactics.isInRange(turn, plot)) return 'alert';
  mind.attack = { mark: reckon(plot, timeS), releasedAtS: null };
  tactics.beginAttack(turn, plot);
  return 'attack';
}

function fromAttack({ ship, mind, timeS }: Turn): HunterState {
  if (ship.damage !== null) return 'patrol';
  const releasedAtS = mind.attack?.releasedAtS ?? null;
  return releasedAtS !== null && timeS - releasedAtS >= HUNTER.runOutS ? 'alert' : 'attack';
}

function fromEvade(turn: Turn): HunterState {
  const { evasion, stateAtS } = turn.mind;
  if (turn.timeS - stateAtS < HUNTER.evadeS) return 'evade';
  return evasion === null || evasion.heldBefore ? 'alert' : toSearch(turn, evasion.firedFrom);
}

const NEXT_STATE: Readonly<Record<HunterState, (turn: Turn, tactics: Tactics) => HunterState>> = {
  patrol: fromPatrol,
  search: fromSearch,
  alert: fromAlert,
  attack: fromAttack,
  evade: fromEvade,
};

function act(turn: Turn, tactics: Tactics): void {
  const { ship, mind, timeS } = turn;
  const { state, plot, search, attack, evasion } = mind;
  if (state === 'patrol') {
    tactics.patrol(turn);
  } else if (state === 'search' && search !== null) {
    tactics.search(turn, nextSearchPoint(ship, search, timeS));
  } else if (state === 'alert' && plot !== null) {
    tactics.close(turn, plot);
  } else if (state === 'attack' && plot !== null && attack?.releasedAtS === null) {
    // Once her weapons are gone she gives no more orders, and so runs out on her last course.
    if (tactics.pressAttack(turn, plot, attack.mark)) attack.releasedAtS = timeS;
  } else if (state === 'evade' && evasion !== null) {
    order(ship, evasion.courseDeg, topSpeedMps(ship));
  }
}

/** The five states that escorts and submarines share. */
export function commandHunter(turn: Turn, tactics: Tactics, events: WorldEvent[]): void {
  const { ship, mind } = turn;
  if (isOutOfTheFight(ship)) ship.withdrawing = true;
  const to = NEXT_STATE[mind.state](turn, tactics);
  if (to !== mind.state) {
    events.push({ kind: 'hunter-state', shipId: ship.id, from: mind.state, to });
    mind.state = to;
    mind.stateAtS = turn.timeS;
  }
  act(turn, tactics);
}
