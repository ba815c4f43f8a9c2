import type { BoatStatus, TorpedoPhase, TorpedoType } from '../core/boat';
import type { Point, Position } from '../core/geometry';
import type { RandomStream } from '../core/random';
import type {
  BurstSighting,
  FlagSignal,
  Outcome,
  Reckoning,
  ReportOf,
  Sinking,
} from '../core/reports';
import type { DifficultyId } from '../core/tuning/difficulty';
import type { Fit } from '../core/tuning/refits';
import type { Noisy, Visible } from './bodies';
import type { Radio } from './enemies/radio';
import type { Ocean } from './ocean/ocean';
import type { Doctrine, PlacedBoat, WavePlan } from './scenario';
import type { Convoy, Ship } from './ships/ship';

/** Everything else counts from 1. */
export const BOAT_ID = 0;

/** The part of the boat's state that no gauge shows. */
export interface Aboard {
  hydrophoneDeg: number;
  dieselStallLeftS: number;
  valveShutAtS: number;
  /** When she last began to have a mast up, or her fin out. */
  exposedAtS: number | null;
  collidedAtS: number;
  /** What the tender brings her back up to. */
  fullStores: Pick<PlacedBoat, 'reloads' | 'noisemakers' | 'homing'>;
  /** Decides what a blow knocks out. */
  stream: RandomStream;
}

export type Ground = 'seabed' | 'shore';
export type MissReason =
  Ground | 'ahead' | 'astern' | 'wrong-depth' | 'unarmed' | 'decoyed' | 'out-of-fuel';

export interface Torpedo extends Noisy, Visible {
  firerId: number;
  /** An enemy's is fuzed as a homing fish is, though it has its own speed and seeker. */
  type: TorpedoType;
  /** Counts our own launches from 1; zero for an enemy's. */
  fish: number;
  phase: TorpedoPhase;
  runM: number;
  armingM: number;
  runDepthM: number;
  seekerRangeM: number;
  aim: Point;
  /** Until it passes its aim point, or first homes. */
  steersForAim: boolean;
  wired: boolean;
  lockId: number | null;
  decoyed: boolean;
  /** The nearest it has come to a hull that it could have hit. */
  nearest: { targetId: number; missM: number; runM: number; why: MissReason } | null;
}

export interface Decoy extends Noisy {
  ownerId: number;
  endsAtS: number;
}

export interface Charge extends Position {
  id: number;
  dropperId: number;
  setDepthM: number;
}

export interface Burst extends Point, Visible {
  cause: BurstSighting['cause'];
  atS: number;
}

/** A sudden noise, kept for the second in which every enemy gets her turn to hear it. */
export interface Bang extends Position {
  what: 'ping' | 'sounding' | 'launch' | 'hit' | 'explosion' | 'depth-charge';
  tick: number;
}

export interface EchoInFlight {
  arrivesAtS: number;
  /** Null for the layer's reverberation. */
  echo: (Omit<ReportOf<'echo'>, 'kind'> & { targetId: number }) | null;
}

export interface Director {
  plan: WavePlan;
  /** Counts from 1; zero before the first. */
  wave: number;
  /** How many of the plan's waves have sailed. */
  sailed: number;
  /** Null between waves. */
  running: { startedAtS: number; closeAtS: number; hasMerchants: boolean } | null;
  nextWaveAtS: number;
  stream: RandomStream;
}

/** The shore's side of the radio. */
export interface Flag {
  /** Signals that wait for their time, and for the boat to come up. */
  waiting: { dueAtS: number; signal: FlagSignal }[];
  /** When the wave in hand was last reported. */
  reportedAtS: number;
  tenderUntilS: number;
  /** Every ship that the boat has sunk, and those that she hit which have sailed away. */
  sinkings: Sinking[];
  escaped: Reckoning['damaged'];
}

export interface Tally {
  tonnageGrt: number;
  shipsSunk: number;
  torpedoesFired: number;
  wavesCleared: number;
}

/** The truth, as plain data that survives JSON. */
export interface World {
  seed: number;
  difficulty: DifficultyId;
  fit: Fit;
  isExercise: boolean;
  doctrine: Doctrine;
  /** How many ticks have run. */
  tick: number;
  nextId: number;
  nextHandle: number;
  outcome: Outcome | null;
  tally: Tally;
  ocean: Ocean;
  boat: BoatStatus;
  aboard: Aboard;
  ships: Ship[];
  whales: Noisy[];
  torpedoes: Torpedo[];
  decoys: Decoy[];
  charges: Charge[];
  bursts: Burst[];
  bangs: Bang[];
  echoes: EchoInFlight[];
  convoy: Convoy | null;
  radio: Radio;
  director: Director;
  flag: Flag;
}
