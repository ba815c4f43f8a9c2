import { degToRad, radToDeg } from '../../core/angles';
import { PANEL_HEIGHT_MM, PANEL_WIDTH_MM, type StationId } from '../../core/stationIds';
import { mm } from '../../procedural/instruments/plateFrame';
import { interfaceHeightPx } from '../../procedural/palette';
import { beforePanel, PANEL_PLACES, type Eye } from '../../procedural/room/layout';
import type { ViewPx } from '../../stations/conn/presence';
import type { PlateMm } from '../../stations/panel';

const DISTANCE_M = 1.12;
/** The plate fills this share of the view's height, which leaves room for the HUD and captions. */
const PLATE_SHARE = 0.85;
/** The eye is level with a point this far below the plate's centre, since captions need more room. */
const AIM_BELOW_MM = 19;

function pixelsPerMm(widthPx: number, heightPx: number): number {
  return (PLATE_SHARE * interfaceHeightPx(widthPx, heightPx)) / PANEL_HEIGHT_MM;
}

/** Square on to a station's plate, and as near as shows all of it in a view of this size. */
export function stationEye(station: StationId, widthPx: number, heightPx: number): Eye {
  const { centreM, turnDeg, leanDeg } = PANEL_PLACES[station];
  const [sin, cos] = [Math.sin(degToRad(leanDeg)), Math.cos(degToRad(leanDeg))];
  const [xM, , zM] = beforePanel(station, 0, DISTANCE_M * cos + mm(AIM_BELOW_MM) * sin);
  const yM = centreM[1] + DISTANCE_M * sin - mm(AIM_BELOW_MM) * cos;
  const halfViewM = mm(heightPx / 2 / pixelsPerMm(widthPx, heightPx));
  const fovDeg = 2 * radToDeg(Math.atan(halfViewM / DISTANCE_M));
  return { positionM: [xM, yM, zM], yawDeg: -turnDeg, pitchDeg: -leanDeg, fovDeg };
}

/** Where a point of the plate appears, once the camera has settled on it. */
export function plateInView([xMm, yMm]: PlateMm, widthPx: number, heightPx: number): ViewPx {
  const scale = pixelsPerMm(widthPx, heightPx);
  return [
    widthPx / 2 + (xMm - PANEL_WIDTH_MM / 2) * scale,
    heightPx / 2 + (yMm - PANEL_HEIGHT_MM / 2 - AIM_BELOW_MM) * scale,
  ];
}
