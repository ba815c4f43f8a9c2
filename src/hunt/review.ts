import type { Hunt, Setup, TrueHour, Truth } from './hunt';
import { playHunt } from './players';
import type { Outcome } from './search';
import { HABITS, MAP, SENSORS } from './tuning';
import { percent } from './words';

export interface Ending {
  outcome: Outcome;
  hour: number;
}

export const OUTCOME_NAMES: Readonly<Record<Outcome, string>> = {
  hit: 'Hit',
  escaped: 'Escaped',
  'out-of-time': 'Out of time',
  'out-of-attacks': 'Two misses',
};

export function endingOf({ search: { outcome, hour } }: Hunt): Ending | null {
  return outcome && { outcome, hour };
}

/** How the adviser fares on the same seed, playing alone from the start. */
export function adviserEnding(setup: Setup): Ending {
  return endingOf(playHunt('planner', setup)) as Ending;
}

export function endingText({ outcome, hour }: Ending): string {
  const what = {
    hit: 'hit her',
    escaped: 'let her through',
    'out-of-time': 'ran out of time',
    'out-of-attacks': 'missed a second time',
  };
  return `${what[outcome]} at hour ${hour}`;
}

export function truthText({ habit, gap }: Truth): string {
  return `${HABITS[habit].name}, bound for ${gap ? `the ${gap} exit` : 'her patrol point'}.`;
}

export interface CloseChance {
  hour: number;
  text: string;
}

const LISTED_CHANCES = 4;
const LEAST_CHANCE = 0.05;

export const NO_CLOSE_CHANCE = `None of your sensors had a ${percent(LEAST_CHANCE)} chance of her, and no attack came within ${MAP.reviewRadiusNm} nm.`;

/** The attacks near her, her true contacts, and the best chances that heard nothing; in time's order. */
export function closestChances({ hours, attacks }: Truth): CloseChance[] {
  const shots = attacks
    .filter(({ offNm }) => offNm <= MAP.reviewRadiusNm)
    .map(({ hour, chance, offNm, isHit }) => ({
      hour,
      text: `Attack at ${percent(chance)} ${isHit ? 'hit' : 'missed'}, ${offNm.toFixed(1)} nm from her`,
    }));
  // The network listens everywhere, so its silence is no near thing, and its contacts are the vaguest.
  const rank = ({ isTrue, chance, sensor }: TrueHour['rolls'][number]): number => {
    if (sensor.kind === 'network') return isTrue ? 1 : 0;
    if (isTrue) return 1 + chance;
    return chance >= LEAST_CHANCE ? chance : 0;
  };
  const sensed = hours
    .flatMap(({ hour, rolls }) => rolls.map((roll) => ({ hour, ...roll })))
    .filter((roll) => rank(roll) > 0)
    .sort((first, second) => rank(second) - rank(first))
    .slice(0, LISTED_CHANCES - shots.length)
    .map(({ hour, sensor, chance, isTrue }) => ({
      hour,
      text: `${SENSORS[sensor.kind].name} had ${percent(chance)}, and ${isTrue ? 'truly heard her' : 'missed her'}`,
    }));
  return [...sensed, ...shots].sort((first, second) => first.hour - second.hour);
}
