import type { BoatStatus } from './boat';
import type { Weather } from './reports';
import type { Difficulty } from './tuning/difficulty';
import { BEING_SEEN } from './tuning/sea';
import { mpsToKnots } from './units';

export type Showing = keyof typeof BEING_SEEN.showing;
export type Lookout = keyof typeof BEING_SEEN.alertness;

type Exposed = Pick<BoatStatus, 'broached' | 'masts' | 'speedMps'>;

/** What the boat has above the water, if anything. A head under a wave does not show. */
export function showingOf(boat: Exposed): Showing | null {
  if (boat.broached) return 'broached';
  const { scope, snorkel } = boat.masts;
  const scopeShows = scope.raised && scope.dry;
  if (snorkel.raised && snorkel.dry) return scopeShows ? 'both' : 'snorkel';
  return scopeShows ? 'scope' : null;
}

/** The chance that one ship's lookouts sight the boat in one second. `light` is a `lightShare`. */
export function sightingChance(
  boat: Exposed,
  weather: Pick<Weather, 'seaState' | 'visibilityM'>,
  difficulty: Pick<Difficulty, 'lookoutFactor'>,
  rangeM: number,
  lookout: Lookout,
  light: number,
): number {
  const showing = showingOf(boat);
  if (showing === null) return 0;
  const { base, reachM, featherKt } = BEING_SEEN.showing[showing];
  const reachNowM = (reachM * light * weather.visibilityM) / BEING_SEEN.standardVisibilityM;
  if (rangeM >= reachNowM) return 0;

  const feather = 1 + (mpsToKnots(boat.speedMps) / featherKt) ** 2;
  const alertness = BEING_SEEN.alertness[lookout] * difficulty.lookoutFactor;
  const nearness = (1 - rangeM / reachNowM) ** 2;
  const clutter = 1 + BEING_SEEN.clutterPerSeaState * weather.seaState;
  return Math.min(1, (base * feather * alertness * nearness) / clutter);
}
