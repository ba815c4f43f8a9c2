import type { Place } from '../core/atlas/place';
import type { Telegraph, TorpedoType } from '../core/boat';
import type { Point, Position } from '../core/geometry';
import type { ShipClass, Weather } from '../core/reports';
import type { DifficultyId } from '../core/tuning/difficulty';
import type { Formation } from '../core/tuning/director';
import type { Fit } from '../core/tuning/refits';

export interface PlacedBoat extends Position {
  headingDeg: number;
  /** She starts at its speed. */
  telegraph: Telegraph;
  scopeRaised: boolean;
  /** The tender brings her stores back up to these. */
  reloads: number;
  noisemakers: number;
  /** How many of all her torpedoes home, and what the tubes begin with. By the difficulty, if absent. */
  homing?: number;
  tubes?: [TorpedoType, TorpedoType];
}

export interface PlacedShip extends Point {
  shipClass: ShipClass;
  headingDeg: number;
  /** Her class's cruising speed if absent. */
  speedKt?: number;
  /** For a submarine. */
  depthM?: number;
  /** Name, silhouette and tonnage are drawn from the seed if absent. */
  name?: string;
  variant?: number;
  tonnageGrt?: number;
  /** She steers for each point in turn, and holds her course after the last. */
  route?: Point[];
}

export interface PlacedWhale extends Point {
  headingDeg: number;
}

/** What every convoy of a patrol has in common. Whatever is absent is drawn from the seed. */
export interface Encounter {
  rangeM?: number;
  /** How far off its base track would take it, if the boat stayed where she is. */
  passesM?: number;
  speedKt?: number;
  formation?: Formation;
  /** The chance that each merchant is a tanker. */
  tankers?: number;
}

/** The director's waves. They follow the placed ships, which make a wave of their own. */
export interface WavePlan {
  /** How far up the ladder the first one is, from 1. */
  firstRung: number;
  /** Null for no end. */
  count: number | null;
  resupply: boolean;
  convoy?: Encounter;
}

export interface Scenario {
  /** Where its origin lies. Null for a made-up deep sea, with no land. */
  place: Place | null;
  hour: number;
  month: number;
  moon: number;
  weather: Omit<Weather, 'place' | 'hour' | 'month' | 'moon'>;
  /** Hour, month, moon and weather are drawn from the seed, and a place if it has none. */
  varied?: boolean;
  /** Whether fronts come through, or the weather holds. */
  fronts: boolean;
  /** Of a made-up sea. A real place has its own. */
  layerDepthM: number;
  boat: PlacedBoat;
  ships: PlacedShip[];
  whales: PlacedWhale[];
  waves: WavePlan;
}

export interface Doctrine {
  reason: boolean;
  /** How long a hunter searches, once at the datum, before she gives up. */
  searchS: number;
}

export interface WorldSetup {
  seed: number;
  difficulty: DifficultyId;
  scenario: Scenario;
  /** As built, if absent. */
  fit?: Fit;
  /** Practice weapons never sink the boat, and the director sends no waves. */
  isExercise?: boolean;
  /** In place of the difficulty's own, for trials that compare the two ways to search. */
  escorts?: Doctrine;
}
