import type { Point } from '../../core/geometry';
import type { ConvoyReport } from '../../core/reports';

/** A bearing's place is where we stood to take it; a fix's or a convoy's is where it lay. */
export type Pencilling = Point &
  (
    | { kind: 'fix' }
    | { kind: 'bearing' | 'enemy-ping'; bearingDeg: number }
    | ({ kind: 'convoy' } & ConvoyReport)
  );

export type PencilMark = Pencilling & { tick: number };

export const TOOLS = ['choose', 'dividers', 'line', 'ring', 'mark', 'waypoint'] as const;
export type Tool = (typeof TOOLS)[number];

/** What the captain has drawn himself. */
export type Drawing =
  | { tool: 'mark'; from: Point; number: number }
  | { tool: 'dividers' | 'line' | 'ring'; from: Point; to: Point };

/** The navigator's record. The tactical scope draws its fixes and ping bearings from it too. */
export interface Plot {
  track: Point[];
  marks: PencilMark[];
  /** An index into the chart's widths. */
  zoom: number;
  /** Each lists contacts that the captain takes for one ship. Their own logs are left whole. */
  merged: string[][];
  /** What he calls them, in his own words. */
  names: { contact: string; text: string }[];
  chosen: string | null;
  isPadOut: boolean;
  tool: Tool;
  /** The first point of a drawing that needs two. */
  anchor: Point | null;
  drawings: Drawing[];
  /** Those still to be reached. */
  waypoints: Point[];
  isOnRoute: boolean;
}

export function createPlot(): Plot {
  return {
    track: [],
    marks: [],
    zoom: 1,
    merged: [],
    names: [],
    chosen: null,
    isPadOut: false,
    tool: 'choose',
    anchor: null,
    drawings: [],
    waypoints: [],
    isOnRoute: false,
  };
}
