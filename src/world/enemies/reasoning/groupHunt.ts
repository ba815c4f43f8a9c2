import type { Listener } from '../../../core/acoustics/sonarEquation';
import type { Point } from '../../../core/geometry';
import type { Lead } from '../fix';
import type { Beat } from './allotment';
import type { Belief } from './belief';

/** One ping that brought nothing back, from a ship that heard nothing either. */
export interface Silence {
  ear: Listener;
  /** Where the ping came from, which is under the layer for a dipped sonar. */
  sonar: Listener;
  pingDb: number;
  nearestM: number;
  furthestM: number;
}

/** The escort group's hunt: what it believes, what it has learnt since, and who does what. */
export interface GroupHunt {
  belief: Belief;
  /** Null until the belief has taken in its datum. */
  newsAtS: number | null;
  leads: Lead[];
  silences: Silence[];
  burningShip: Point | null;
  /** These stay with the convoy. */
  guardIds: number[];
  /** She runs in, while the others hold the echo. */
  attackerId: number | null;
  beats: Record<number, Beat>;
}
