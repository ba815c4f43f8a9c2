import type { BoatSystem, TorpedoPhase, TubeIndex } from '../core/boat';
import type { Point, Position } from '../core/geometry';
import type { Refusal } from '../core/orders';
import type {
  DamageCause,
  FlagSignal,
  Notice,
  Outcome,
  ReportOf,
  ShipClass,
  Sinking,
} from '../core/reports';
import type { Showing } from '../core/sighting';
import type { Sky } from './ocean/ocean';
import type { HunterState, MerchantState } from './ships/ship';
import type { EchoInFlight, MissReason } from './state';

/** What gave the boat away. */
export type Giveaway =
  | { by: 'noise'; speedMps: number; cavitating: boolean; snorkelling: boolean; blowing: boolean }
  | { by: 'sighting'; showing: Showing; forS: number; speedMps: number; feather: boolean }
  | { by: 'echo'; depthM: number; dipped: boolean }
  | { by: 'ping' | 'launch' | 'torpedo-track' };

/** The truth of what happened in a tick, for replay and scoring. Our boat's id is `BOAT_ID`. */
export type WorldEvent =
  | { kind: 'refused'; refusal: Refusal }
  | { kind: 'aboard'; notice: Notice }
  | { kind: 'damaged'; cause: DamageCause; hullLostPercent: number; systems: BoatSystem[] }
  | { kind: 'patrol-over'; outcome: Outcome }
  | { kind: 'front'; sky: Sky }
  | { kind: 'ping'; byId: number; at: Position }
  | { kind: 'echo'; echo: NonNullable<EchoInFlight['echo']> }
  | { kind: 'reverberation' }
  | { kind: 'stadimeter'; targetId: number; reading: Omit<ReportOf<'stadimeter'>, 'kind'> }
  | { kind: 'torpedo-fired'; torpedoId: number; tube: TubeIndex; fish: number; at: Position }
  | { kind: 'enemy-fired'; torpedoId: number; byId: number; at: Position }
  | { kind: 'torpedo-phase'; torpedoId: number; phase: TorpedoPhase; lockId: number | null }
  | { kind: 'torpedo-hit'; torpedoId: number; byId: number; targetId: number; at: Position }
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
  /** She sailed out of the patrol's waters, and was not sunk. */
  | { kind: 'ship-left'; shipId: number }
  | { kind: 'wave-began'; intelligence: Extract<FlagSignal, { what: 'convoy' }> }
  | { kind: 'wave-over'; wave: number; why: WaveEnd; resupplied: boolean };

export type WaveEnd = 'sunk' | 'escaped' | 'written-off';

export type EventOf<Kind extends WorldEvent['kind']> = Extract<WorldEvent, { kind: Kind }>;
