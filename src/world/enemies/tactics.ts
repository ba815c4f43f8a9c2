import type { Point, Position } from '../../core/geometry';
import type { HunterMind, Ship } from '../ships/ship';
import type { Briefing } from './briefing';
import type { Fix } from './fix';

/** What a captain can have done outside her own hull. */
export type Deed =
  | { what: 'begin-run'; ramming: boolean }
  | { what: 'drop-pattern'; depthM: number }
  | { what: 'fire-torpedo'; aim: Position }
  | { what: 'drop-decoy' };

/** One second of one hunter's command. */
export interface Turn extends Briefing {
  ship: Ship;
  mind: HunterMind;
  deeds: Deed[];
}

/** How an escort, or a submarine, behaves in each of the five states that they share. */
export interface Tactics {
  patrol(turn: Turn): void;
  search(turn: Turn, next: Point): void;
  close(turn: Turn, plot: Fix): void;
  isInRange(turn: Turn, plot: Fix): boolean;
  beginAttack(turn: Turn, plot: Fix): void;
  /** Returns whether she let her weapons go. */
  pressAttack(turn: Turn, plot: Fix, mark: Position): boolean;
  beginEvasion(turn: Turn, firedFrom: Fix): void;
}
