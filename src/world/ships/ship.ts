import { horizontalRangeM, type Point, type Position } from '../../core/geometry';
import { lerp } from '../../core/numbers';
import type { RandomStream } from '../../core/random';
import type { ShipClass } from '../../core/reports';
import type { BearingObservation } from '../../core/tma/types';
import { SEAMANSHIP, ZIG_PLANS } from '../../core/tuning/enemies';
import { PLUNGE, type Compartment } from '../../core/tuning/shipDamage';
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
  cruiseMps: number;
  zigPlan: keyof typeof ZIG_PLANS;
  zig: Zig;
  shipsHit: number;
  stream: RandomStream;
}

export type MerchantState = 'cruising' | 'alarmed' | 'scattering' | 'alone' | 'crippled';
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
  /** When her towed noisemaker will be in the water; null while she has no mind to stream one. */
  towsFromS: number | null;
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

/** What one torpedo did. */
export interface Wound {
  compartment: Compartment;
  effect: 'back-broken' | 'stopped' | 'slowed' | 'holed';
  startsFire: boolean;
}

/** A torpedoed ship's state. Water is measured in compartments. */
export interface ShipDamage {
  /** For each compartment, from the bow: what is in it, and what is on its way in. */
  water: number[];
  breach: number[];
  seepage: number[];
  /** The side that she lists to: 1 for starboard. */
  side: 1 | -1;
  /** The share of her speed that her engines and screws can still give. */
  engineShare: number;
  fireAtS: number | null;
  isBackBroken: boolean;
  /** Her latest hit. */
  hitAtS: number;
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
  /** Her wave is over or her weapons are spent, so that no wave waits for her. */
  withdrawing: boolean;
  signalsUntilS: number;
  collidedAtS: number;
  damage: ShipDamage | null;
  /** When she began her last plunge. */
  sunkAtS: number | null;
  watch: Watch;
  mind: MerchantMind | HunterMind | NeutralMind;
  stream: RandomStream;
}

export function plungeS({ tonnageGrt }: Ship): number {
  return lerp(PLUNGE.leastS, PLUNGE.mostS, Math.min(1, tonnageGrt / PLUNGE.mostAtGrt));
}

/** 0 afloat, 1 gone. */
export function sinkingShare(clock: { tick: number }, ship: Ship): number {
  return ship.sunkAtS === null ? 0 : Math.min(1, sinceS(clock, ship.sunkAtS) / plungeS(ship));
}

/** A hunter that has no weapons left, or is hit, wants only to get away. */
export function isOutOfTheFight({ mind, shipClass, damage }: Ship): boolean {
  if (mind.role !== 'hunter') return false;
  return damage !== null || (shipClass === 'escort' ? mind.patterns : mind.torpedoes) === 0;
}

/** Never, for a ship that floats. */
export function breaksUpAtS(ship: Ship): number {
  return (ship.sunkAtS ?? Infinity) + SEAMANSHIP.breaksUpShare * plungeS(ship);
}

export function hasBrokenUp(clock: { tick: number }, ship: Ship): boolean {
  return sinkingShare(clock, ship) >= SEAMANSHIP.breaksUpShare;
}

export const fightingEscorts = (ships: readonly Ship[]): Ship[] =>
  ships.filter(
    (ship) => ship.shipClass === 'escort' && ship.sunkAtS === null && !isOutOfTheFight(ship),
  );

export const nearestFirst = (ships: readonly Ship[], place: Point): Ship[] =>
  ships.toSorted((a, b) => horizontalRangeM(a, place) - horizontalRangeM(b, place));
