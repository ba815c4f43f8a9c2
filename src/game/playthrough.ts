import type { PatrolState } from './patrolState';
import type { Recording } from './recording';

/** A patrol under way, and its recording so far. */
export interface Playthrough {
  state: PatrolState;
  recording: Recording;
}
