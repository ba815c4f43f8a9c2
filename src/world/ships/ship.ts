import type { Point, Position } from '../../core/geometry';
import type { RandomStream } from '../../core/random';
import type { ShipClass } from '../../core/reports';
import type { BearingObservation } from '../../core/tma/types';
import { SEAMANSHIP } from '../../core/tuning/enemies';
import type { Noisy, Offset, Visible } from '../bodies';
import { sinceS } from '../clock';
import type { Fix } from '../enemies/fix';

/** The leg of a zig-zag that is being steered. */
export interface Zig {
  offsetDeg: number;
  endsAtS: number;
}

/** The point that the convoy keeps station on. */
export interface Convoy extends Point {
  headingDeg: number;
  speedMps: number;
  baseCourseDeg: number;
  zig: Zig;
  stream: RandomStream;
}

export type MerchantState = 'cruising' | 'alarmed' | 'scattering' | 'alone';
export type HunterState = 'patrol' | 'search' | 'alert' | 'attack' | 'evade';

export interface MerchantMind {
  role: 'merchant';
  state: MerchantState;
  fleeCourseDeg: number;
  scatterUntilS: number;
}

export interface Search {
  datum: Point;
  /** Null until she gets there. */
  reachedAtS: number | null;
  leg: number;
  corner: Point;
}

/** An escort's, or a submarine's. */
export interface HunterMind {
  role: 'hunter';
  state: HunterState;
  stateAtS: number;
  /** A submarine's own plot, or an escort's copy of the one on the radio. */
  plot: Fix | null;
  search: Search | null;
  /** The run in progress: what it is aimed at, and when its weapons were let go. */
  attack: { mark: Position; releasedAtS: number | null } | null;
  evasion: { courseDeg: number; firedFrom: Point; heldBefore: boolean } | null;
  /** Torpedoes that she has already turned away from. */
  evadedIds: number[];
  patterns: number;
  torpedoes: number;
  decoys: number;
  /** A submarine's own log of bearings on the boat. */
  bearings: BearingObservation[];
  /** A submarine's last shot. */
  firedAtS: number;
  /** When she last began to lower her sonar through the layer. */
  dippedAtS: number;
}

export interface NeutralMind {
  role: 'neutral';
}

/** A ship's watch, her sonar operator and lookouts: what they carry from one second to the next. */
export interface Watch {
  /** How long a suspicious noise has been heard without a break. */
  heardS: number;
  /** Her own last clue to the boat, true or false. */
  clueAtS: number;
  /** The truth of it, for the replay. The first is null unless she holds the real boat. */
  heldAtS: number | null;
  deceivedAtS: number;
  pingedAtS: number;
  deafUntilS: number;
}

export interface Ship extends Noisy, Visible {
  name: string;
  shipClass: ShipClass;
  variant: number;
  tonnageGrt: number;
  orderedCourseDeg: number;
  orderedSpeedMps: number;
  orderedDepthM: number;
  /** Her passage, when nothing disturbs it: a station in the convoy, a route, or just a course. */
  station: Offset | null;
  route: Point[];
  baseCourseDeg: number;
  cruiseMps: number;
  zig: Zig;
  /** Her wave is over or her weapons are spent, and she wants only to leave. */
  withdrawing: boolean;
  signalsUntilS: number;
  collidedAtS: number;
  sunkAtS: number | null;
  watch: Watch;
  mind: MerchantMind | HunterMind | NeutralMind;
  stream: RandomStream;
}

/** 0 afloat, 1 gone. */
export function sinkingShare(clock: { tick: number }, ship: Ship): number {
  return ship.sunkAtS === null ? 0 : Math.min(1, sinceS(clock, ship.sunkAtS) / SEAMANSHIP.sinksInS);
}

export function hasBrokenUp(clock: { tick: number }, ship: Ship): boolean {
  return sinkingShare(clock, ship) >= SEAMANSHIP.breaksUpShare;
}
