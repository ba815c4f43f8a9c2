import type { BoatSystem, Mast, Telegraph, TorpedoType, TubeIndex } from '../core/boat';
import type { Point } from '../core/geometry';
import type { ShipClass } from '../core/reports';
import type { TdcRow } from './fire-control/tdc';
import type { SonarPage, WaterView } from './sonar/state';
import type { Tool } from './plot/state';

export type SonarCommand =
  | { kind: 'set-dial'; bearingDeg: number }
  | { kind: 'train-dial'; byDeg: number }
  | { kind: 'lock-contact'; name: string }
  | { kind: 'next-contact'; by: 1 | -1 }
  | { kind: 'mark' }
  | { kind: 'ping' }
  | { kind: 'waterfall-frame' }
  /** Steps the setting of whichever page is on show when it is carried out. */
  | { kind: 'waterfall-speed' }
  | { kind: 'sonar-page' }
  | { kind: 'show-page'; page: SonarPage }
  | { kind: 'water-view'; show: WaterView }
  | { kind: 'probe' }
  | { kind: 'read-water' };

/** The first three work the cursor of whichever page is on show when they are carried out. */
export type AnalyserCommand =
  | { kind: 'nudge-cursor'; steps: number }
  | { kind: 'hop-cursor'; by: 1 | -1 }
  | { kind: 'enter-cursor' }
  | { kind: 'integrate'; choice: number }
  | { kind: 'set-line-cursor'; hz: number }
  | { kind: 'set-comb'; turnsPerMinute: number; blades: number }
  | { kind: 'open-book'; at: string }
  | { kind: 'send-speed' };

export type TdcCommand =
  | { kind: 'tdc-row'; by: 1 | -1 }
  /** Turns a row's crank, or the selected row's, by whole steps. */
  | { kind: 'tdc-crank'; row: TdcRow | null; steps: number }
  /** The value is in the row's own unit, as its drum shows it. */
  | { kind: 'tdc-set'; row: TdcRow; value: number }
  | { kind: 'auto-solve' }
  | { kind: 'tma-page' }
  | { kind: 'scope-range' };

export type WeaponCommand =
  | { kind: 'salvo' }
  | { kind: 'fire-tube'; tube: TubeIndex }
  /** A toggle gives straight-runners, unless all its tubes are set for them already. */
  | { kind: 'choose-fish'; tubes: TubeIndex[]; type: TorpedoType | 'toggle' }
  | { kind: 'next-fish' }
  | { kind: 'select-fish'; fish: number }
  | { kind: 'nudge-fish'; by: 1 | -1 }
  | { kind: 'aim-fish'; aim: Point }
  | { kind: 'cut-wire' }
  | { kind: 'noisemaker' };

export type HelmCommand =
  | { kind: 'telegraph'; setting: Telegraph }
  | { kind: 'ring'; by: 1 | -1 }
  | { kind: 'rudder'; angleDeg: number }
  | { kind: 'rudder-by'; byDeg: number }
  | { kind: 'course'; courseDeg: number }
  | { kind: 'course-by'; byDeg: number }
  | { kind: 'depth'; depthM: number }
  | { kind: 'depth-by'; byM: number }
  | { kind: 'best-depth'; to: 'hide' | 'listen' }
  | { kind: 'bottom' }
  | { kind: 'take-sounding' }
  | { kind: 'silent-running'; on: boolean | 'toggle' }
  | { kind: 'turn-for-home' };

/** A toggle is settled when it is carried out, so that a second one undoes the first. */
export type BallastCommand =
  { kind: 'mast'; mast: Mast; raised: boolean | 'toggle' } | { kind: 'blow' };

export type RadioCommand =
  { kind: 'roll-paper'; lines: number } | { kind: 'take-stores' } | { kind: 'break-off' };

export type DamageCommand = { kind: 'repair-first'; system: BoatSystem };

export type PlotCommand = { kind: 'plot-zoom'; by: 1 | -1 };

export type ContactCommand =
  | { kind: 'choose-contact'; name: string | null }
  | { kind: 'send-contact'; name: string }
  | { kind: 'merge-contacts'; name: string; other: string }
  /** Undoes her mergers. If she has none, it parts her from the bearings logged so far. */
  | { kind: 'part-contact'; name: string }
  | { kind: 'name-contact'; name: string; text: string };

export type ToolCommand =
  | { kind: 'plot-pad' }
  | { kind: 'plot-tool'; tool: Tool }
  /** Puts the tool in hand to the chart. */
  | { kind: 'plot-point'; at: Point }
  | { kind: 'rub-out' }
  | { kind: 'steer-route' }
  | { kind: 'clear-route' };

export type PeriscopeCommand =
  | { kind: 'train-scope'; bearingDeg: number }
  | { kind: 'scope-power' }
  | { kind: 'scope-to-sonar' }
  | { kind: 'scope-mark' };

export type SplitCommand =
  | { kind: 'split-image' }
  | { kind: 'set-split'; shipClass?: ShipClass; angleDeg?: number; bowAngleDeg?: number }
  | { kind: 'nudge-split'; steps: number }
  | { kind: 'nudge-bow-angle'; by: 1 | -1 }
  | { kind: 'read-split' }
  | { kind: 'call-bow-angle' };

/** Why something that the player asked for makes no order at all. */
export type Impossibility =
  'no-leg' | 'no-lesson' | 'no-station' | 'no-target' | 'not-recalled' | 'off-the-dial';

/** It is only ever refused, so that the player hears why nothing happens. */
export interface ImpossibleCommand {
  kind: 'impossible';
  why: Impossibility;
}

/** Something done by hand, at once. */
export type DirectCommand =
  | SonarCommand
  | AnalyserCommand
  | TdcCommand
  | WeaponCommand
  | HelmCommand
  | BallastCommand
  | RadioCommand
  | DamageCommand
  | PlotCommand
  | ContactCommand
  | ToolCommand
  | PeriscopeCommand
  | SplitCommand
  | ImpossibleCommand;

/** Something that the captain has done with himself. Only the coxswain's lessons heed it. */
export interface Note {
  kind: 'note';
  what: 'walked' | 'took-station' | 'left-station' | 'at-eyepiece' | 'used-wheel' | 'skip-step';
}

/** What a player or a bot wants. A call is spoken: its man acknowledges and acts after a delay. */
export type Command = DirectCommand | { kind: 'call'; command: DirectCommand } | Note;
