import type { Point } from '../../core/geometry';
import type { Difficulty } from '../../core/tuning/difficulty';
import type { Convoy } from '../ships/ship';
import type { Lead } from './fix';
import type { Radio } from './radio';
import type { Silence } from './reasoning/groupHunt';

/** An explosion as she places it. */
export interface HeardExplosion {
  at: Point;
  /** It struck a ship, and so near that merchants may scatter. */
  scatters: boolean;
}

export interface InboundTorpedo {
  id: number;
  bearingDeg: number;
  /** Its track, plotted backwards. */
  firedFrom: Lead;
}

/** What one ship's sensors gave her in the last second. */
export interface Perception {
  /** To where the boat is, true or false. */
  clues: Lead[];
  /** She pinged and listened, and found nothing. */
  silence: Silence | null;
  explosion: HeardExplosion | null;
  torpedo: InboundTorpedo | null;
}

/** All that a captain has to go on. Captains are never handed the world, so cannot cheat. */
export interface Briefing extends Perception {
  timeS: number;
  difficulty: Difficulty;
  layerDepthM: number;
  searchS: number;
  convoy: Convoy | null;
  radio: Radio;
}
