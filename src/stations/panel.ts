import type { DirectCommand } from './commands';
import type { View } from './state';

export type LampColour = 'red' | 'amber' | 'green' | 'white';

/** The centre of an instrument, in millimetres from the plate's top left corner. */
export type PlateMm = readonly [x: number, y: number];
export type SizeMm = readonly [width: number, height: number];

interface Mounted {
  /** Unique in the boat. It names the instrument's nodes in the model. */
  id: string;
  /** Engraved beside it; empty for none. */
  legend: string;
  /** For the hover hint, where the legend does not say enough. */
  name?: string;
  atMm: PlateMm;
}

export interface Scale {
  min: number;
  max: number;
  /** Between numbered graduations. */
  step: number;
  /** The needle's travel, centred on twelve o'clock; a full circle starts there. */
  sweepDeg: number;
  unit: string;
  /** Words in place of the numbers, one for each graduation. */
  words?: readonly string[];
  red?: readonly [from: number, to: number];
}

/** A value that the hand sets directly, by dragging, clicking or scrolling. */
export interface Setting {
  value(view: View): number;
  step: number;
  command(value: number): DirectCommand;
  /** The actions whose keys do the same. */
  actions: readonly string[];
}

export interface Gauge extends Mounted {
  kind: 'gauge';
  diameterMm: number;
  face: 'white' | 'black';
  scale: Scale;
  value(view: View): number;
  /** A brass pointer on the rim, showing what is ordered. */
  setting?: Setting;
}

/** The helmsman's yoke: it turns through the angle of its setting, doubled. */
export interface Yoke extends Mounted {
  kind: 'yoke';
  limit: number;
  setting: Setting;
}

export interface Crank extends Mounted {
  kind: 'crank';
  diameterMm: number;
  /** How far the crank has turned, in steps. */
  steps(view: View): number;
  command(steps: number): DirectCommand;
  actions: readonly string[];
}

export interface Toggle extends Mounted {
  kind: 'toggle';
  guarded?: boolean;
  /** Engraved above and below the lever. */
  positions?: readonly [on: string, off: string];
  on(view: View): boolean;
  action: string;
}

export interface Button extends Mounted {
  kind: 'button';
  colour: LampColour | 'black';
  diameterMm?: number;
  action: string;
}

export interface Lamp extends Mounted {
  kind: 'lamp';
  colour: LampColour;
  lit(view: View): boolean;
}

/** A lamp behind an engraved legend. */
export interface Tile extends Mounted {
  kind: 'tile';
  sizeMm: SizeMm;
  colour: LampColour;
  lit(view: View): boolean;
}

export interface Drum extends Mounted {
  kind: 'drum';
  digits: number;
  /** How many of the digits follow the point. */
  decimals?: number;
  unit?: string;
  /** Where the legend goes; below, if not given. */
  legendSide?: 'left';
  value(view: View): number;
}

export type PainterName =
  | 'waterfall'
  | 'water'
  | 'narrowband'
  | 'turns'
  | 'book'
  | 'profiler'
  | 'sonar-log'
  | 'tactical-scope'
  | 'tma-plot'
  | 'depth-trace'
  | 'mast-diagram'
  | 'teleprinter'
  | 'patrol-board'
  | 'state-board'
  | 'chart';

export interface Screen extends Mounted {
  kind: 'screen';
  sizeMm: SizeMm;
  /** A tube glows behind curved glass; paper lies flat under the room's light. */
  surface: 'crt' | 'paper';
  painter: PainterName;
  /** For a screen with several pages, of which `painter` is the first: the one on show. */
  page?(view: View): PainterName;
  /** The gist of the picture, for a screen reader. */
  reading?(view: View): string;
  /** What a click does there, for the hover hint. */
  hint?: string;
  /** The actions that its clicks and scrolling stand in for. */
  actions?: readonly string[];
  /** In place of those two, on pages that are worked in another way. */
  otherHelp?: { when(view: View): boolean; hint: string; actions: readonly string[] };
}

export type Instrument = Gauge | Yoke | Crank | Toggle | Button | Lamp | Tile | Drum | Screen;

/** An engraved, titled outline round a group of instruments. */
export interface Frame {
  title: string;
  cornerMm: PlateMm;
  sizeMm: SizeMm;
}

export interface Panel {
  finish: 'crackle' | 'hammertone' | 'navy' | 'teak';
  frames: readonly Frame[];
  instruments: readonly Instrument[];
}

/** The ids of the actions that an instrument works. */
export function actionsOf(instrument: Instrument): readonly string[] {
  if ('action' in instrument) return [instrument.action];
  if ('setting' in instrument) return instrument.setting?.actions ?? [];
  return 'actions' in instrument ? (instrument.actions ?? []) : [];
}

export function otherHelpOf(instrument: Instrument, view: View): Screen['otherHelp'] {
  const help = instrument.kind === 'screen' ? instrument.otherHelp : undefined;
  return help?.when(view) ? help : undefined;
}

/** Where a value lies on a dial, clockwise from twelve o'clock. */
export function dialAngleDeg({ min, max, sweepDeg }: Scale, value: number): number {
  const startDeg = sweepDeg === 360 ? 0 : -sweepDeg / 2;
  return startDeg + ((value - min) / (max - min)) * sweepDeg;
}
