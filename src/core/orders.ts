import type { BoatSystem, Mast, Telegraph, TorpedoType, TubeIndex } from './boat';
import type { Point } from './geometry';

/** What the stations ask of the boat. Bearings and courses are true. */
export type Order =
  | { kind: 'telegraph'; setting: Telegraph }
  | { kind: 'rudder'; angleDeg: number }
  | { kind: 'course'; courseDeg: number }
  | { kind: 'depth'; depthM: number }
  | { kind: 'blow' }
  | { kind: 'bottom' }
  | { kind: 'take-sounding' }
  | { kind: 'mast'; mast: Mast; raised: boolean }
  | { kind: 'silent-running'; on: boolean }
  | { kind: 'train-hydrophone'; bearingDeg: number }
  | { kind: 'ping' }
  | { kind: 'probe' }
  | { kind: 'stadimeter'; bearingDeg: number }
  /** The fish steers for its aim point, and holds its course once past it. */
  | { kind: 'fire'; tube: TubeIndex; aim: Point; armingM: number; runDepthM: number }
  | { kind: 'steer-fish'; fish: number; aim: Point }
  | { kind: 'cut-wire'; fish: number }
  | { kind: 'noisemaker' }
  | { kind: 'repair-first'; system: BoatSystem }
  | { kind: 'choose-fish'; tube: TubeIndex; type: TorpedoType }
  | { kind: 'take-stores' }
  | { kind: 'break-off' }
  | { kind: 'turn-for-home' };

/** Why the boat cannot obey an order. */
export type Refusal =
  | 'too-deep-for-masts'
  | 'periscope-damaged'
  | 'snorkel-damaged'
  | 'active-sonar-damaged'
  | 'transmitter-charging'
  | 'tube-damaged'
  | 'tube-reloading'
  | 'reload-halted'
  | 'no-torpedoes'
  | 'too-deep-to-fire'
  | 'none-of-that-type'
  | 'too-deep-for-flag'
  | 'no-tender'
  | 'nothing-to-break-off'
  | 'no-air'
  | 'already-blowing'
  | 'already-surfaced'
  | 'already-bottomed'
  | 'too-deep-to-bottom'
  | 'no-noisemakers'
  | 'no-probes'
  | 'no-wire'
  | 'nothing-to-repair'
  | 'scope-down'
  | 'lens-covered'
  | 'no-ship-in-sight';
