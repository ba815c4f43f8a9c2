import type { Contact } from './contacts';
import type { ProbabilityMap } from './map';
import { distanceNm, gridBearingDeg, northAtDeg, type Spot } from './plane';
import { isCharted, isLand, sail } from './sea';
import type { Sensor } from './sensors';
import { ACTIONS, HUNT, SENSORS, type ActionKind, type Habit } from './tuning';

export interface Action extends Spot {
  kind: ActionKind;
  /** Which way a buoy line lies, in steps clockwise from true north. For the rest, 0. */
  axis: number;
}

export type Outcome = 'hit' | 'escaped' | 'out-of-time' | 'out-of-attacks';

export interface Stocks {
  effort: number;
  buoyPatterns: number;
  attacks: number;
}

/** All that the player sees, as plain data. Scripted players and the adviser get this and no more. */
export interface Search extends Stocks {
  datum: Spot;
  knownHabit: Habit | null;
  hour: number;
  ship: Spot;
  /** Every pattern, box and dip so far, spent ones too. */
  sensors: Sensor[];
  contacts: Contact[];
  misses: (Spot & { hour: number })[];
  map: ProbabilityMap;
  outcome: Outcome | null;
}

export type Pattern = 'line' | 'circle' | 'box' | 'dip';
export const PATTERNS: readonly Pattern[] = ['line', 'circle', 'box', 'dip'];
export const LAST_HOUR = HUNT.turns * HUNT.turnHours;
export const AXIS_STEP_DEG = 180 / SENSORS.line.axes;

const isPattern = (kind: string): kind is Pattern => PATTERNS.includes(kind as Pattern);
export const usesBuoys = (kind: ActionKind): boolean => kind === 'line' || kind === 'circle';
export const isShipOrder = (kind: ActionKind): kind is 'move' | 'sprint' =>
  kind === 'move' || kind === 'sprint';
export const attacksIn = (actions: readonly Action[]): Action[] =>
  actions.filter(({ kind }) => kind === 'attack');
/** This one included. */
export const turnsLeft = ({ hour }: Search): number => (LAST_HOUR - hour) / HUNT.turnHours;

export function stocksAfter(search: Search, actions: readonly Action[]): Stocks {
  return {
    effort: actions.reduce((left, { kind }) => left - ACTIONS[kind].cost, search.effort),
    buoyPatterns: search.buoyPatterns - actions.filter(({ kind }) => usesBuoys(kind)).length,
    attacks: search.attacks - attacksIn(actions).length,
  };
}

/** Why this kind of action cannot join the queue anywhere, if it cannot. */
export function shortage(
  search: Search,
  queue: readonly Action[],
  kind: ActionKind,
): string | null {
  const left = stocksAfter(search, queue);
  if (search.outcome) return 'The hunt is over.';
  if (usesBuoys(kind) && left.buoyPatterns === 0) return 'No buoy patterns are left.';
  if (kind === 'attack' && left.attacks === 0) return 'No attacks are left.';
  if (isShipOrder(kind) && queue.some((action) => isShipOrder(action.kind)))
    return 'The ship already has her order for this turn.';
  const { cost } = ACTIONS[kind];
  return cost > left.effort
    ? `Too little effort: it needs ${cost}, and you have ${left.effort}.`
    : null;
}

/** Why an action cannot be taken at its place, if it cannot. */
export function misplacement(search: Search, action: Action): string | null {
  if (!isCharted(action)) return 'That is off the chart.';
  if (isLand(action)) return 'That is on land.';
  const [rangeNm, reachNm] = [distanceNm(search.ship, action), SENSORS.dip.reachFromShipNm];
  if (action.kind !== 'dip' || rangeNm <= reachNm) return null;
  return `Too far: that is ${Math.ceil(rangeNm)} nm from the ship, and the helicopter reaches ${reachNm}.`;
}

export function refusal(search: Search, queue: readonly Action[], action: Action): string | null {
  return shortage(search, queue, action.kind) ?? misplacement(search, action);
}

/** What an action puts in the water at this hour, if anything. */
export function sensorOf({ kind, xNm, yNm, axis }: Action, hour: number): Sensor | null {
  if (!isPattern(kind)) return null;
  const isRound = kind === 'circle' || kind === 'dip';
  const gridDeg = isRound ? 0 : northAtDeg({ xNm, yNm }) + axis * AXIS_STEP_DEG;
  const untilHour = hour + SENSORS[kind].lifeHours;
  return { kind, xNm, yNm, gridDeg, runNm: 0, fromHour: hour, untilHour };
}

/** What the hunters do in one hour. */
export interface Deployment {
  /** The ship and any dips, where a shy boat hears them as the hour begins. */
  threats: Spot[];
  /** The ship as it ends. */
  ship: Spot;
  sensors: Sensor[];
}

function steam(from: Spot, order: Action | undefined): Spot {
  const ship = { xNm: from.xNm, yNm: from.yNm };
  const leftNm = order ? distanceNm(from, order) : 0;
  if (!order || !isShipOrder(order.kind) || leftNm < 1e-6) return ship;
  const share = Math.min(1, ACTIONS[order.kind].speedKt / leftNm);
  sail(ship, share * (order.xNm - from.xNm), share * (order.yNm - from.yNm));
  return ship;
}

/** The coming hours under these orders. After this turn, the ship is taken to lie still. */
export function deploymentsOf(
  search: Search,
  actions: readonly Action[],
  hours: number,
): Deployment[] {
  const laid = [...search.sensors, ...actions.flatMap((each) => sensorOf(each, search.hour) ?? [])];
  let { ship } = search;
  return Array.from({ length: hours }, (_, ahead) => {
    const [from, hour] = [ship, search.hour + ahead];
    const order = actions.find(({ kind }) => ahead < HUNT.turnHours && isShipOrder(kind));
    ship = steam(from, order);
    const run = { gridDeg: gridBearingDeg(from, ship), runNm: distanceNm(from, ship) };
    const thisHour = { ...ship, ...run, fromHour: hour, untilHour: hour + 1 };
    const sensors = laid.filter(({ untilHour }) => hour < untilHour);
    const threats = [from, ...sensors.filter(({ kind }) => kind === 'dip')];
    if (order?.kind !== 'sprint') sensors.push({ kind: 'array', ...thisHour });
    sensors.push({ kind: 'network', ...thisHour });
    return { threats: threats.map(({ xNm, yNm }) => ({ xNm, yNm })), ship, sensors };
  });
}
