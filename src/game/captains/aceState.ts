import type { Point } from '../../core/geometry';
import { createEvasion, type Evasion } from './evasion';
import { LONG_AGO_S } from './situation';
import { createTargeting, type Targeting } from './targeting';

/** What the ace keeps in his head. */
export interface AceState {
  targeting: Targeting;
  evasion: Evasion;
  deepUntilS: number;
  /** Away from where he last fired, across the line that the escort will come down. */
  escapeDeg: number;
  lookedAtS: number;
  snorkelling: boolean;
  /** When he last had a ship that he could hope to reach. */
  hopefulAtS: number;
  /** The ship that he last marked by eye. Her place is null until the range has been read out. */
  sighting: {
    atS: number;
    headingDeg: number;
    isStopped: boolean;
    isHit: boolean;
    place: Point | null;
  } | null;
  /** The nearest escort at his last look, as the eye judges it. */
  escortRangeM: number | null;
  /** Her speed by the count of her screws, and whose they were. */
  turns: { contact: string; speedMps: number } | null;
  /** The mean of her zig-zag, as the sum of the headings that he has seen lately. */
  track: Point;
}

export function createAceState(): AceState {
  return {
    targeting: createTargeting(),
    evasion: createEvasion(),
    deepUntilS: LONG_AGO_S,
    escapeDeg: 0,
    lookedAtS: LONG_AGO_S,
    snorkelling: false,
    hopefulAtS: 0,
    sighting: null,
    escortRangeM: null,
    turns: null,
    track: { eastM: 0, northM: 0 },
  };
}
