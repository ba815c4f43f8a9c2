import type { CrewId } from '../../core/stationIds';
import type { DirectCommand } from '../commands';

/** An answer is to something that the captain just did; an urgent call cuts ahead of all. */
export type Tone = 'routine' | 'answer' | 'refusal' | 'urgent';

export interface CrewCall {
  serial: number;
  tick: number;
  speaker: CrewId;
  tone: Tone;
  text: string;
}

export interface Crew {
  calls: CrewCall[];
  callsMade: number;
  /** Orders that have been spoken and not yet carried out. */
  spoken: { dueTick: number; command: DirectCommand }[];
  /** The last tick with news that should stop time compression. */
  alertTick: number | null;
  threatTick: number | null;
}

export function createCrew(): Crew {
  return { calls: [], callsMade: 0, spoken: [], alertTick: null, threatTick: null };
}
