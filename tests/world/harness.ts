import { pointAt } from '../../src/core/geometry';
import type { Order } from '../../src/core/orders';
import type { Notice, Report, ReportOf, ShipClass } from '../../src/core/reports';
import type { DifficultyId } from '../../src/core/tuning/difficulty';
import {
  createWorld,
  SCENARIOS,
  stepWorld,
  type EventOf,
  type PlacedShip,
  type Scenario,
  type WorldEvent,
} from '../../src/world';
import type { HunterMind } from '../../src/world/ships/ship';

export const ORIGIN = { eastM: 0, northM: 0 };

export interface Options extends Partial<Omit<Scenario, 'boat' | 'weather'>> {
  seed?: number;
  difficulty?: DifficultyId;
  boat?: Partial<Scenario['boat']>;
  weather?: Partial<Scenario['weather']>;
}

/** A calm, empty sea with no fronts and no waves, and a stopped boat at 50 m heading north. */
export function scenarioOf({ boat, weather, ...rest }: Options): Scenario {
  const base = SCENARIOS.endless;
  return {
    ...base,
    varied: false,
    fronts: false,
    waves: { firstRung: 1, count: 0, resupply: true },
    ...rest,
    weather: { ...base.weather, seaState: 1, ...weather },
    boat: {
      ...base.boat,
      depthM: 50,
      telegraph: 'stop',
      tubes: ['homing', 'homing'],
      homing: 6,
      ...boat,
    },
  };
}

/** A ship at a bearing and range from the origin, heading east unless told otherwise. */
export function shipAt(
  shipClass: ShipClass,
  bearingDeg: number,
  rangeM: number,
  rest: Partial<PlacedShip> = {},
): PlacedShip {
  return { shipClass, ...pointAt(ORIGIN, bearingDeg, rangeM), headingDeg: 90, ...rest };
}

/** Both tubes loaded with straight-runners. */
export const STRAIGHT: Options['boat'] = { tubes: ['straight', 'straight'] };

/** A world, and the transcript of all that has happened in it. */
export class Trial {
  readonly world;
  private reportLog: (Report & { atS: number })[] = [];
  private eventLog: (WorldEvent & { atS: number })[] = [];

  constructor({ seed = 1, difficulty = 'commander', ...options }: Options = {}) {
    this.world = createWorld({ seed, difficulty, scenario: scenarioOf(options) });
  }

  get boat() {
    return this.world.boat;
  }

  get timeS() {
    return this.world.tick / 10;
  }

  hunter(index = 0) {
    return this.world.ships[index].mind as HunterMind;
  }

  /** Leaves the escorts only their depth charges. */
  withoutTorpedoes() {
    for (const { mind } of this.world.ships) if (mind.role === 'hunter') mind.torpedoes = 0;
    return this;
  }

  /** Runs one tick. */
  order(...orders: Order[]) {
    const { reports, events } = stepWorld(this.world, orders);
    const atS = this.timeS;
    for (const report of reports) this.reportLog.push({ atS, ...report });
    for (const event of events) this.eventLog.push({ atS, ...event });
    return this;
  }

  run(seconds: number, eachTick?: () => void) {
    for (let tick = 0; tick < Math.round(seconds * 10); tick++) {
      this.order();
      eachTick?.();
    }
    return this;
  }

  /** Returns how long it took, and fails if it never happened. */
  until(done: () => unknown, limitS = 900) {
    for (let tick = 0; tick <= limitS * 10; tick++) {
      if (done()) return tick / 10;
      this.order();
    }
    throw new Error(`Still not so after ${limitS} s: ${done}`);
  }

  /** Runs until the next event of this kind, and returns it. */
  next<Kind extends WorldEvent['kind']>(kind: Kind, limitS = 900) {
    const from = this.eventLog.length;
    const find = () => this.eventLog.slice(from).find((event) => event.kind === kind);
    this.until(find, limitS);
    return find() as EventOf<Kind> & { atS: number };
  }

  forget() {
    this.reportLog = [];
    this.eventLog = [];
    return this;
  }

  reports<Kind extends Report['kind']>(kind: Kind) {
    return this.reportLog.filter((report) => report.kind === kind) as (ReportOf<Kind> & {
      atS: number;
    })[];
  }

  events<Kind extends WorldEvent['kind']>(kind: Kind) {
    return this.eventLog.filter((event) => event.kind === kind) as (EventOf<Kind> & {
      atS: number;
    })[];
  }

  notices(what: Notice['what']) {
    return this.reports('notice')
      .filter(({ notice }) => notice.what === what)
      .map(({ notice }) => notice);
  }

  refusals() {
    return this.reports('refusal').map(({ refusal }) => refusal);
  }

  transitions() {
    return this.events('hunter-state').map(({ from, to }) => `${from} > ${to}`);
  }

  fire(bearingDeg: number, rangeM: number, rest: Partial<Extract<Order, { kind: 'fire' }>> = {}) {
    const aim = pointAt(this.boat, bearingDeg, rangeM);
    return this.order({ kind: 'fire', tube: 0, aim, armingM: 300, runDepthM: 6, ...rest });
  }
}

export const mean = (values: number[]) =>
  values.reduce((sum, each) => sum + each, 0) / values.length;

export function deviation(values: number[]) {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((each) => (each - middle) ** 2)));
}

export const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

export function expectWithin(value: number, low: number, high: number) {
  expect(value).toBeGreaterThanOrEqual(low);
  expect(value).toBeLessThanOrEqual(high);
}
