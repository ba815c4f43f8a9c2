import type { BoatSystem, TorpedoPhase, TorpedoType, TubeIndex } from '../core/boat';
import type { Point, Position } from '../core/geometry';
import type { Refusal } from '../core/orders';
import type {
  DamageCause,
  FlagSignal,
  Notice,
  Outcome,
  Reckoning,
  ReportOf,
  ShipClass,
  Sinking,
} from '../core/reports';
import type { Showing } from '../core/sighting';
import type { Sky } from './ocean/ocean';
import type { HunterState, MerchantState, Wound } from './ships/ship';
import type { EchoInFlight, MissReason } from './state';

/** What gave the boat away. */
export type Giveaway =
  | {
      by: 'noise';
      speedMps: number;
      cavitating: boolean;
      snorkelling: boolean;
      blowing: boolean;
      pumping: boolean;
    }
  | { by: 'sighting'; showing: Showing; forS: number; speedMps: number; feather: boolean }
  | { by: 'echo'; depthM: number; dipped: boolean }
  | { by: 'ping' | 'sounding' | 'launch' | 'torpedo-track' };

/** The truth of what happened in a tick, for replay and scoring. Our boat's id is `BOAT_ID`. */
export type WorldEvent =
  | { kind: 'refused'; refusal: Refusal }
  | { kind: 'aboard'; notice: Notice }
  | { kind: 'damaged'; cause: DamageCause; hullLostPercent: number; systems: BoatSystem[] }
  | { kind: 'patrol-over'; outcome: Outcome; reckoning: Reckoning }
  | { kind: 'front'; sky: Sky }
  | { kind: 'ping'; byId: number; at: Position }
  | { kind: 'echo'; echo: NonNullable<EchoInFlight['echo']> }
  | { kind: 'reverberation' }
  | { kind: 'probe-read'; readings: ReportOf<'sound-speed'>['readings'] }
  | { kind: 'stadimeter'; targetId: number; reading: Omit<ReportOf<'stadimeter'>, 'kind'> }
  | {
      kind: 'torpedo-fired';
      torpedoId: number;
      tube: TubeIndex;
      fish: number;
      type: TorpedoType;
      at: Position;
    }
  | { kind: 'enemy-fired'; torpedoId: number; byId: number; at: Position }
  | { kind: 'torpedo-phase'; torpedoId: number; phase: TorpedoPhase; lockId: number | null }
  /** The wound is null for a hit on our boat, or on a wreck. */
  | {
      kind: 'torpedo-hit';
      torpedoId: number;
      byId: number;
      targetId: number;
      at: Position;
      wound: Wound | null;
    }
  | { kind: 'torpedo-dud'; torpedoId: number; targetId: number; at: Position; angleDeg: number }
  /** It burst on the noisemaker that this escort was towing. */
  | { kind: 'torpedo-foiled'; torpedoId: number; byId: number; at: Position }
  /** The nearest hull is null if there was none in the world. The miss is from her side. */
  | {
      kind: 'torpedo-missed';
      torpedoId: number;
      byId: number;
      at: Position;
      why: MissReason;
      nearest: { targetId: number; missM: number; agoS: number } | null;
    }
  | { kind: 'decoy-dropped'; decoyId: number; byId: number; at: Position }
  | { kind: 'attack-run'; byId: number; at: Position; ramming: boolean }
  | { kind: 'pattern-dropped'; byId: number; at: Position; setDepthM: number }
  | { kind: 'depth-charge'; byId: number; at: Position; missM: number }
  | { kind: 'collision'; firstId: number; secondId: number; at: Point; closingMps: number }
  | { kind: 'detected'; byId: number; rangeM: number; giveaway: Giveaway }
  | { kind: 'deceived'; byId: number; decoyId: number }
  | { kind: 'contact-lost'; byId: number }
  | { kind: 'hunter-state'; shipId: number; from: HunterState; to: HunterState }
  | { kind: 'merchant-state'; shipId: number; from: MerchantState; to: MerchantState }
  | { kind: 'ship-arrived'; shipId: number; name: string; shipClass: ShipClass; variant: number }
  | { kind: 'ship-sunk'; shipId: number; at: Position; sinking: Sinking }
  | { kind: 'ship-broke-up'; shipId: number; at: Position }
  /** Water at work in a ship that still floats. A bulkhead's going sounds like her end. */
  | { kind: 'ship-groaned'; shipId: number; at: Position; isBulkhead: boolean }
  | { kind: 'sinking-seen'; sinking: Sinking }
  | { kind: 'standing-by'; byId: number; shipId: number }
  /** The boat has copied it. */
  | { kind: 'broadcast'; signal: FlagSignal }
  /** She sailed out of the patrol's waters, and was not sunk. */
  | { kind: 'ship-left'; shipId: number }
  | { kind: 'wave-began'; wave: number }
  | { kind: 'wave-over'; wave: number; why: WaveEnd };

export type WaveEnd = 'sunk' | 'escaped' | 'written-off' | 'broken-off';

export type EventOf<Kind extends WorldEvent['kind']> = Extract<WorldEvent, { kind: Kind }>;
