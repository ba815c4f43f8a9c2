import { pickParticles } from '../core/particles/filter';
import { createStream } from '../core/random';
import { copyBoats, copyRuns, type Runs } from './fleet';
import { boltFrom, moveFleet } from './habits';
import { oddsWithin, weightsAfterMisses } from './map';
import { attacksIn, isShipOrder, LAST_HOUR, sensorOf, deploymentsOf } from './search';
import type { Action, Search, Deployment } from './search';
import { detectionChances, type Sensor } from './sensors';
import { ACTIONS, HUNT, MAP, SENSORS } from './tuning';

/** One of the coming hours, in many equally likely futures. */
export interface HourAhead extends Deployment {
  runs: Runs;
}

/**
 * Draws submarines from the map and sails them on against these orders, taking any attack among
 * them to have missed. The dice are the same for any orders, so that plans compare fairly.
 */
export function lookAhead(
  search: Search,
  actions: readonly Action[],
  hours: number,
  futures: number,
): HourAhead[] {
  const stream = createStream(search.hour, 'futures');
  const misses = attacksIn(actions);
  const picks = pickParticles(weightsAfterMisses(search.map, misses), futures, stream);
  const fleet = copyBoats(search.map.columns, picks);
  boltFrom(fleet, misses);
  return deploymentsOf(search, actions, Math.min(hours, LAST_HOUR - search.hour)).map(
    (deployment) => {
      moveFleet(fleet, deployment.threats, stream);
      return { ...deployment, runs: copyRuns(fleet) };
    },
  );
}

export function meanOf(values: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index];
  return sum / values.length;
}

/** The chance that the submarine gets out in the coming turn. */
export function escapeOdds(search: Search, futures: number = MAP.futuresForPreviews): number {
  const last = lookAhead(search, [], HUNT.turnHours, futures).at(-1);
  return last ? meanOf(last.runs.hasEscaped) : 0;
}

/** An action's chance of a hit or a true contact: in this turn, and before its sensor is spent. */
export interface Prospect {
  thisTurn: number;
  inItsLife: number;
}

function contactProspect(hours: readonly HourAhead[], laid: Sensor | null): Prospect {
  const unheard = new Float64Array(hours[0].runs.xNm.length).fill(1);
  const scratch = new Float64Array(unheard.length);
  const chances = hours.map(({ sensors, runs }) => {
    const sensor = laid ?? sensors.find(({ kind }) => kind === 'array');
    if (sensor) detectionChances(sensor, runs, scratch);
    for (let boat = 0; boat < unheard.length; boat++) unheard[boat] *= 1 - scratch[boat];
    return 1 - meanOf(unheard);
  });
  return {
    thisTurn: chances[Math.min(chances.length, HUNT.turnHours) - 1],
    inItsLife: chances[chances.length - 1],
  };
}

/** Gives the prospect of any action that might follow these, quickly enough to follow a pointer. */
export function prospectsAfter(
  search: Search,
  queue: readonly Action[],
): (action: Action) => Prospect {
  const map = { ...search.map, weights: weightsAfterMisses(search.map, attacksIn(queue)) };
  const undisturbed = lookAhead(search, queue, SENSORS.line.lifeHours, MAP.futuresForPreviews);
  return (action) => {
    const { kind } = action;
    if (kind === 'attack') {
      const chance = oddsWithin(map, action, ACTIONS.attack.radiusNm);
      return { thisTurn: chance, inItsLife: chance };
    }
    const hours = isShipOrder(kind) ? HUNT.turnHours : SENSORS[kind].lifeHours;
    // Only what a shy boat can hear changes the futures.
    const ahead =
      isShipOrder(kind) || kind === 'dip'
        ? lookAhead(search, [...queue, action], hours, MAP.futuresForPreviews)
        : undisturbed.slice(0, hours);
    return contactProspect(ahead, sensorOf(action, search.hour));
  };
}
