import type { DifficultyId } from '../../src/core/tuning/difficulty';
import { createPatrolState, SCENARIOS, startRecording, type PatrolState } from '../../src/game';
import { CAPTAINS } from '../../src/game/captains';
import { sailHeadless } from '../../src/game/headless';

interface Options {
  seed?: number;
  minutes?: number;
  difficulty?: DifficultyId;
  captain?: keyof typeof CAPTAINS;
  records?: boolean;
  onSecond?(state: PatrolState, timeS: number): void;
}

export function sail({
  seed = 3,
  minutes = 35,
  difficulty = 'commander',
  captain = 'ace',
  records = true,
  onSecond,
}: Options = {}) {
  const state = createPatrolState({ seed, difficulty, scenario: SCENARIOS.endless });
  const recording = startRecording(state);
  sailHeadless(
    state,
    CAPTAINS[captain](),
    minutes * 60,
    (_, timeS) => onSecond?.(state, timeS),
    records ? recording : undefined,
  );
  return { state, replay: recording.replay() };
}

export const copyOf = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));
