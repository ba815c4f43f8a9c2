import { checksumOf } from '../../core/checksum';
import { regionsHold } from '../cells';
import type { Hunt } from '../hunt';
import * as tuning from '../tuning';
import { HABIT_IDS, type Habit } from '../tuning';
import { playHunt, type PlayerName } from '.';

export interface Score {
  hunts: number;
  wins: number;
}

/** How a scripted player did on a run of seeds, and how honest its maps were. */
export interface Trial extends Score {
  escapes: number;
  outOfTime: number;
  outOfAttacks: number;
  byHabit: Record<Habit, Score>;
  /** The turns after which the hunt went on, and the share in which each region held the boat. */
  turns: number;
  coverage50: number;
  coverage90: number;
  /** The attacks made, the mean of their stated odds, and the share that hit. */
  attacks: number;
  statedOdds: number;
  hitRate: number;
}

const Z_95 = 1.96;

/** Wilson's 95% interval for a win rate. */
export function winInterval({ wins, hunts }: Score): [low: number, high: number] {
  const middle = wins + Z_95 ** 2 / 2;
  const half = Z_95 * Math.sqrt((wins * (hunts - wins)) / hunts + Z_95 ** 2 / 4);
  const whole = hunts + Z_95 ** 2;
  return [Math.max(0, (middle - half) / whole), Math.min(1, (middle + half) / whole)];
}

export function runTrial(
  name: PlayerName,
  [firstSeed, lastSeed]: readonly [number, number],
  particles: number,
  onProgress?: (share: number) => void,
): Trial {
  const hunts = lastSeed - firstSeed + 1;
  const endings = { hit: 0, escaped: 0, 'out-of-time': 0, 'out-of-attacks': 0 };
  const scores = HABIT_IDS.map((habit) => [habit, { hunts: 0, wins: 0 }]);
  const byHabit = Object.fromEntries(scores) as Trial['byHabit'];
  const sums = { turns: 0, in50: 0, in90: 0, attacks: 0, odds: 0 };

  function checkMap({ search, truth }: Hunt): void {
    if (search.outcome && search.outcome !== 'out-of-time') return;
    const [in50, in90] = regionsHold(search.map, truth.hours[search.hour].submarine, [0.5, 0.9]);
    sums.turns++;
    sums.in50 += in50;
    sums.in90 += in90;
  }

  for (let seed = firstSeed; seed <= lastSeed; seed++) {
    const { search, truth } = playHunt(name, { seed, habit: null }, particles, checkMap);
    if (search.outcome) endings[search.outcome]++;
    byHabit[truth.habit].hunts++;
    if (search.outcome === 'hit') byHabit[truth.habit].wins++;
    sums.attacks += truth.attacks.length;
    for (const { chance } of truth.attacks) sums.odds += chance;
    onProgress?.((seed - firstSeed + 1) / hunts);
  }
  return {
    hunts,
    wins: endings.hit,
    escapes: endings.escaped,
    outOfTime: endings['out-of-time'],
    outOfAttacks: endings['out-of-attacks'],
    byHabit,
    turns: sums.turns,
    coverage50: sums.in50 / Math.max(1, sums.turns),
    coverage90: sums.in90 / Math.max(1, sums.turns),
    attacks: sums.attacks,
    statedOdds: sums.odds / Math.max(1, sums.attacks),
    hitRate: endings.hit / Math.max(1, sums.attacks),
  };
}

/** "88.9% (86.8–90.7)". */
export function winRateText(score: Score): string {
  if (score.hunts === 0) return 'none';
  const rates = [score.wins / score.hunts, ...winInterval(score)];
  const [rate, low, high] = rates.map((share) => (100 * share).toFixed(1));
  return `${rate}% (${low}–${high})`;
}

const FINGERPRINT_HUNTS = 2;

/** Changes whenever the tuning does, or the way that a player's first hunts go: a published rate is then stale. */
export function fingerprintOf(name: PlayerName, firstSeed: number, particles: number): number {
  const hunts = Array.from({ length: FINGERPRINT_HUNTS }, (_, nth) => {
    const { turns, search } = playHunt(name, { seed: firstSeed + nth, habit: null }, particles);
    return [turns, search.outcome, search.hour];
  });
  // A module's names come in no set order.
  const values = Object.entries(tuning).sort(([first], [second]) => (first < second ? -1 : 1));
  return checksumOf(JSON.stringify([values, hunts]));
}
