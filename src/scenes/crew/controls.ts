/** Where a hand meets each instrument of a panel, and which instrument an order works. */
import { degToRad } from '../../core/angles';
import { PANEL_HEIGHT_MM, type StationId } from '../../core/stationIds';
import type { Grip } from '../../procedural/crew/posture';
import type { Side } from '../../procedural/crew/skeleton';
import { mm, plateM } from '../../procedural/instruments/plateFrame';
import type { Point, Point2 } from '../../procedural/modelling';
import {
  beforePanel,
  DESK_HEIGHT_M,
  PANEL_PLACES,
  type RoomPoint,
} from '../../procedural/room/layout';
import { actionById } from '../../stations/actions';
import type { DirectCommand } from '../../stations/commands';
import { actionsOf, dialAngleDeg, type Instrument } from '../../stations/panel';
import { PANELS } from '../../stations/panels';
import type { View } from '../../stations/state';

export interface HandPlacement {
  grip: Grip;
  /** In the plate's own frame. */
  onPlateM: Point;
}

const YOKE_GRIP_M = [0.132, 0.045, 0.09] as const;

export function plateToRoom(station: StationId, [xM, yM, zM]: Point): RoomPoint {
  const { centreM, leanDeg } = PANEL_PLACES[station];
  const [sin, cos] = [Math.sin(degToRad(leanDeg)), Math.cos(degToRad(leanDeg))];
  const [x, , z] = beforePanel(station, xM, zM * cos - yM * sin);
  return [x, centreM[1] + yM * cos + zM * sin, z];
}

/** Where a hand rests on the desk, or on the rim of the plot table. */
export function deskM(station: StationId, rightM: number): RoomPoint {
  if (station === 'plot')
    return plateToRoom(station, [rightM, -mm(PANEL_HEIGHT_MM / 2) + 0.03, 0.028]);
  const [x, , z] = beforePanel(station, rightM, 0.24);
  return [x, DESK_HEIGHT_M + 0.004, z];
}

/** `spot` picks a place on a screen, from -1 to 1 across it and up it. */
export function handPlacementOn(
  instrument: Instrument,
  side: Side,
  spot: Point2,
  view: View,
): HandPlacement {
  const [xM, yM] = plateM(instrument.atMm);
  const at = (
    grip: Grip,
    outM: number,
    [rightM, upM]: Point2 = [0, 0],
    clockwiseDeg = 0,
  ): HandPlacement => {
    const [sin, cos] = [Math.sin(degToRad(clockwiseDeg)), Math.cos(degToRad(clockwiseDeg))];
    return { grip, onPlateM: [xM + rightM * cos + upM * sin, yM + upM * cos - rightM * sin, outM] };
  };
  switch (instrument.kind) {
    case 'yoke': {
      const [reachM, upM, outM] = YOKE_GRIP_M;
      return at('fist', outM, [-side * reachM, upM], 2 * instrument.setting.value(view));
    }
    case 'gauge': {
      const { setting, scale, diameterMm } = instrument;
      if (!setting) return at('finger', 0.028, [0, -mm(diameterMm) / 4]);
      return at(
        'pinch',
        0.032,
        [0, 0.485 * mm(diameterMm)],
        dialAngleDeg(scale, setting.value(view)),
      );
    }
    case 'crank':
      return at('pinch', 0.4 * mm(instrument.diameterMm));
    case 'toggle':
      return at('pinch', 0.035);
    case 'screen': {
      const [widthMm, heightMm] = instrument.sizeMm;
      return at('finger', 0.022, [0.4 * spot[0] * mm(widthMm), 0.4 * spot[1] * mm(heightMm)]);
    }
    default:
      return at('finger', 0.02);
  }
}

/** What a man may finger unbidden: never a button or a switch. */
export function tendedAt(station: StationId): Instrument[] {
  return PANELS[station].instruments.filter(({ kind }) =>
    ['yoke', 'gauge', 'crank', 'screen'].includes(kind),
  );
}

function commandsOf(instrument: Instrument, view: View): DirectCommand[] {
  const keyed = actionsOf(instrument)
    .map(actionById)
    .flatMap((action) => ('command' in action ? [action.command(view, 1)] : []));
  const setting = 'setting' in instrument ? instrument.setting : undefined;
  return setting ? [...keyed, setting.command(setting.value(view))] : keyed;
}

/** 0 for orders of different kinds, and 1 for the same order. */
function likeness(first: DirectCommand, second: DirectCommand): number {
  if (first.kind !== second.kind) return 0;
  const others = new Map(Object.entries(second));
  const fields = Object.entries(first);
  return fields.filter(([name, value]) => others.get(name) === value).length / fields.length;
}

/** The instrument that gives the order most like this one. The first listed wins a tie. */
export function controlFor(
  command: DirectCommand,
  view: View,
): { station: StationId; instrument: Instrument } | null {
  let best: ReturnType<typeof controlFor> = null;
  let bestLikeness = 0;
  for (const station of Object.keys(PANELS) as StationId[]) {
    for (const instrument of PANELS[station].instruments) {
      const nearest = Math.max(
        ...commandsOf(instrument, view).map((own) => likeness(command, own)),
      );
      // A screen stands in for many actions that have controls of their own.
      const score = instrument.kind === 'screen' ? nearest / 10 : nearest;
      if (score > bestLikeness) [best, bestLikeness] = [{ station, instrument }, score];
    }
  }
  return best;
}
