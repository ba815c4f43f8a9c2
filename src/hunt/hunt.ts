import { createStream, drawUniform, type RandomStream } from '../core/random';
import { rollSensor, type Roll } from './contacts';
import { drawAtSea, MARKS, spotOfBoat, type Fleet } from './fleet';
import { boltFrom, moveFleet } from './habits';
import {
  advanceMap,
  createMap,
  fleetAtStart,
  noteMisses,
  oddsWithin,
  weightsAfterMisses,
} from './map';
import { distanceNm, spotOf, type Spot } from './plane';
import { attacksIn, LAST_HOUR, refusal, sensorOf, stocksAfter, deploymentsOf } from './search';
import type { Action, Search, Deployment } from './search';
import type { Sensor } from './sensors';
import { ACTIONS, GAPS, HABIT_IDS, HUNT, MAP, type Habit } from './tuning';

export interface Setup {
  seed: number;
  /** Chosen in Practice. Otherwise the seed picks it. */
  habit: Habit | null;
}

/** What really happened in the hour that ended at `hour`. */
export interface TrueHour {
  hour: number;
  submarine: Spot;
  speedKt: number;
  isHiding: boolean;
  rolls: (Roll & { sensor: Sensor })[];
}

export interface TrueAttack extends Spot {
  hour: number;
  /** The map's odds, given that any before it in the turn missed. */
  chance: number;
  offNm: number;
  isHit: boolean;
}

/** For the review and for measurements. No player is given it. */
export interface Truth {
  habit: Habit;
  /** Its name, or null for a loiterer. */
  gap: string | null;
  hours: TrueHour[];
  attacks: TrueAttack[];
}

function drawDatum(stream: RandomStream): Spot {
  const [[west, south], [east, north]] = [HUNT.datumSouthWestCorner, HUNT.datumNorthEastCorner];
  return drawAtSea(() =>
    spotOf([drawUniform(stream, west, east), drawUniform(stream, south, north)]),
  );
}

/** The umpire, who alone knows where the submarine is. */
export class Hunt {
  readonly search: Search;
  readonly truth: Truth;
  /** The actions of each turn so far. */
  readonly turns: Action[][] = [];
  private readonly submarine: Fleet;
  private readonly helm: RandomStream;
  private readonly dice: RandomStream;

  constructor(
    readonly setup: Setup,
    particles: number = MAP.particles,
  ) {
    const { seed, habit } = setup;
    this.helm = createStream(seed, 'submarine');
    this.dice = createStream(seed, 'sensors');
    const datum = drawDatum(createStream(seed, 'datum'));
    this.submarine = fleetAtStart(1, datum, habit, this.helm);
    this.search = {
      datum,
      knownHabit: habit,
      hour: 0,
      effort: HUNT.effortEachTurn,
      buoyPatterns: HUNT.buoyPatterns,
      attacks: HUNT.attacks,
      ship: spotOf(HUNT.shipStart),
      sensors: [],
      contacts: [],
      misses: [],
      map: createMap(particles, datum, habit, createStream(seed, 'map')),
      outcome: null,
    };
    this.truth = {
      habit: HABIT_IDS[this.submarine.habit[0]],
      gap: GAPS[MARKS[this.submarine.mark[0]].gap]?.name ?? null,
      hours: [],
      attacks: [],
    };
    this.record([]);
  }

  /** Attacks first, and then each hour. An illegal action throws, and changes nothing. */
  endTurn(actions: readonly Action[], afterHour?: () => void): void {
    const { search } = this;
    if (search.outcome) throw new Error('The hunt is over.');
    actions.forEach((action, index) => {
      const reason = refusal(search, actions.slice(0, index), action);
      if (reason) throw new Error(`${ACTIONS[action.kind].name}: ${reason}`);
    });
    this.turns.push([...actions]);
    Object.assign(search, stocksAfter(search, actions));
    this.attack(attacksIn(actions));
    if (search.outcome) return;

    const deployments = deploymentsOf(search, actions, HUNT.turnHours);
    search.sensors.push(...actions.flatMap((action) => sensorOf(action, search.hour) ?? []));
    for (const deployment of deployments) {
      this.passHour(deployment);
      afterHour?.();
      if (search.outcome) return;
    }
    search.effort = Math.min(HUNT.mostEffortBanked, search.effort + HUNT.effortEachTurn);
    if (search.hour === LAST_HOUR) search.outcome = 'out-of-time';
  }

  private attack(aims: readonly Spot[]): void {
    const { search, submarine } = this;
    const { radiusNm } = ACTIONS.attack;
    if (aims.length === 0) return;
    for (const [index, { xNm, yNm }] of aims.entries()) {
      const aim = { xNm, yNm, hour: search.hour };
      const weights = weightsAfterMisses(search.map, aims.slice(0, index));
      const chance = oddsWithin({ ...search.map, weights }, aim, radiusNm);
      const offNm = distanceNm(aim, spotOfBoat(submarine, 0));
      this.truth.attacks.push({ ...aim, chance, offNm, isHit: offNm <= radiusNm });
      if (offNm <= radiusNm) return void (search.outcome = 'hit');
      search.misses.push(aim);
    }
    boltFrom(submarine, aims);
    noteMisses(search.map, aims);
    if (search.attacks === 0) search.outcome = 'out-of-attacks';
  }

  private passHour({ threats, ship, sensors }: Deployment): void {
    const { search, submarine } = this;
    moveFleet(submarine, threats, this.helm);
    search.ship = ship;
    search.hour++;
    if (submarine.hasEscaped[0]) {
      search.outcome = 'escaped';
      moveFleet(search.map.columns, threats, search.map.stream);
      return this.record([]);
    }
    const rolls = sensors.map((sensor) => ({
      sensor,
      ...rollSensor(sensor, submarine, search.hour, this.dice),
    }));
    const reports = rolls.map(({ sensor, contact }) => ({ sensor, contact }));
    search.contacts.push(...reports.flatMap(({ contact }) => contact ?? []));
    advanceMap(search.map, threats, reports);
    this.record(rolls);
  }

  private record(rolls: TrueHour['rolls']): void {
    const { submarine } = this;
    this.truth.hours.push({
      hour: this.search.hour,
      submarine: spotOfBoat(submarine, 0),
      speedKt: submarine.speedKt[0],
      isHiding: submarine.isHiding[0] === 1,
      rolls,
    });
  }
}
