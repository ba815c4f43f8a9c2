import type { Body, Point, Position } from './geometry';

export const TELEGRAPH_SETTINGS = ['stop', 'slow', 'half', 'full', 'flank'] as const;
export type Telegraph = (typeof TELEGRAPH_SETTINGS)[number];

export type Mast = 'scope' | 'snorkel';
export type TubeIndex = 0 | 1;
export const TUBES: readonly TubeIndex[] = [0, 1];

export const TORPEDO_TYPES = ['straight', 'homing'] as const;
export type TorpedoType = (typeof TORPEDO_TYPES)[number];

export const otherType = (type: TorpedoType): TorpedoType =>
  type === 'homing' ? 'straight' : 'homing';

export const BOAT_SYSTEMS = [
  'hydrophones',
  'active-sonar',
  'planes',
  'rudder',
  'tube-1',
  'tube-2',
  'periscope',
  'snorkel',
  'battery',
  'motors',
  'leak',
] as const;
export type BoatSystem = (typeof BOAT_SYSTEMS)[number];

/** A system has at most one fault at a time, but there can be several leaks. */
export interface Fault {
  system: BoatSystem;
  repairLeftS: number;
}

export interface MastStatus {
  raised: boolean;
  /** The head is clear of the live wave. */
  dry: boolean;
}

export interface TubeStatus {
  loaded: boolean;
  /** Zero when loaded, and when the racks are empty. */
  reloadLeftS: number;
  /** What is in the tube, or going in, or was last fired from it. */
  type: TorpedoType;
  /** What it takes, for as long as the racks have any. */
  chosen: TorpedoType;
  /** Until the wrong fish is drawn out. It can still be fired, or the choice undone. */
  drainLeftS: number;
}

export const holdsFish = (tube: TubeStatus): boolean => tube.loaded || tube.reloadLeftS > 0;

export type TorpedoPhase = 'running' | 'acquiring' | 'homing';

/** What one of our torpedoes says of itself, for as long as its wire holds. */
export interface WireStatus extends Position {
  /** Counts our own launches from 1. */
  fish: number;
  headingDeg: number;
  phase: TorpedoPhase;
  runM: number;
  aim: Point;
}

/** All that the crew can know of their own boat. Its depth is the keel's. */
export interface BoatStatus extends Body {
  /** Positive bow up. */
  pitchDeg: number;
  /** Positive starboard side down. */
  heelDeg: number;
  telegraph: Telegraph;
  /** Positive to starboard. */
  rudderDeg: number;
  orderedRudderDeg: number;
  /** Null while steering by rudder orders. */
  orderedCourseDeg: number | null;
  orderedDepthM: number;
  blowing: boolean;
  /** Too slow for the planes, she is changing depth by her pumps. */
  pumping: boolean;
  /** Ordered to the bottom, and not yet there. */
  isSettling: boolean;
  isBottomed: boolean;
  broached: boolean;
  cavitating: boolean;
  silentRunning: boolean;
  dieselsRunning: boolean;
  /** Above the boat's own noise when stopped and silent. */
  selfNoiseDb: number;
  batteryPercent: number;
  oxygenPercent: number;
  airPercent: [number, number, number];
  hullPercent: number;
  masts: Record<Mast, MastStatus>;
  tubes: [TubeStatus, TubeStatus];
  racks: Record<TorpedoType, number>;
  noisemakers: number;
  /** Expendable bathythermographs. */
  probes: number;
  pingReadyInS: number;
  /** In order of repair: the party works on the first. */
  faults: Fault[];
  wires: WireStatus[];
}

export function isDamaged(boat: Pick<BoatStatus, 'faults'>, system: BoatSystem): boolean {
  return boat.faults.some((fault) => fault.system === system);
}

/** In the tubes and the racks together. */
export function torpedoesLeft(
  { tubes, racks }: Pick<BoatStatus, 'tubes' | 'racks'>,
  type: TorpedoType,
): number {
  return racks[type] + tubes.filter((tube) => holdsFish(tube) && tube.type === type).length;
}

export const isUnarmed = (boat: BoatStatus): boolean =>
  TORPEDO_TYPES.every((type) => torpedoesLeft(boat, type) === 0);
