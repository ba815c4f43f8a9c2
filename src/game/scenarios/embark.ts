import { fitOf, type RefitId } from '../../core/tuning/refits';
import { WEATHERS } from '../../core/tuning/weathers';
import type { Mission } from '../../stations/conn/state';
import type { Scenario } from '../../world';
import { createPatrolState, type PatrolState } from '../patrolState';
import type { Plan } from './schema';

export interface Sailing {
  mode: Mission['mode'];
  /** For a plan that has no seed of its own. */
  seed: number;
  refits?: readonly RefitId[];
}

export function scenarioOf({
  place,
  hour,
  month,
  moon,
  varied,
  weather,
  layerDepthM,
  boat,
  ships,
  whales,
  waves,
}: Plan): Scenario {
  const { like, fronts, ...figures } = weather;
  return {
    place,
    hour: hour % 24,
    month,
    moon,
    varied,
    weather: { ...WEATHERS[like], ...figures },
    fronts,
    layerDepthM,
    boat,
    ships,
    whales,
    waves,
  };
}

/** A scenario's own hostile ships make a wave before the director's. */
function waveCount({ ships, waves }: Plan): number | null {
  if (waves.count === null) return null;
  return waves.count + (ships.some(({ shipClass }) => shipClass !== 'trawler') ? 1 : 0);
}

export function embark(plan: Plan, { mode, seed, refits = [] }: Sailing): PatrolState {
  const { title, objectives, difficulty } = plan;
  const isExercise = mode === 'training';
  const setup = {
    seed: plan.seed ?? seed,
    difficulty,
    scenario: scenarioOf(plan),
    fit: fitOf(refits),
    isExercise,
  };
  const waves = isExercise ? null : waveCount(plan);
  return createPatrolState(setup, { mode, title, objectives, waves, isRecalled: false });
}
