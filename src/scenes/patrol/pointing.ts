import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { radToDeg, separationDeg } from '../../core/angles';
import { STATION_IDS, type StationId } from '../../core/stationIds';
import { ATTACK_PERISCOPE_M, beforePanel } from '../../procedural/room/layout';
import type { Post } from '../../stations/post';
import { crossing, isOnPlate, type Plate, type Sightline } from '../panels/plates';

/** A console reaches about this far past its plate. */
const CONSOLE_MARGIN_MM = 140;
const PERISCOPE_RADIUS_M = 0.2;
/** Standing this near a station is enough to take it, unless it is behind the captain. */
const ARMS_REACH_M = 1.1;
const BEHIND_DEG = 115;

/** From the eye through a point given in shares of the view, from its top left corner. */
export function sightline(camera: Camera, across: number, down: number): Sightline {
  const halfHeight = Math.tan(camera.fov / 2);
  const halfWidth = halfHeight * camera.getEngine().getAspectRatio(camera);
  const ahead = new Vector3((2 * across - 1) * halfWidth, (1 - 2 * down) * halfHeight, -1);
  const direction = Vector3.TransformNormal(ahead, camera.getWorldMatrix()).normalize();
  return { origin: camera.position, direction };
}

function distanceToPeriscopeM({ origin, direction }: Sightline): number | null {
  const [towardX, towardZ] = [ATTACK_PERISCOPE_M[0] - origin.x, ATTACK_PERISCOPE_M[2] - origin.z];
  const level = Math.hypot(direction.x, direction.z);
  const alongM = (towardX * direction.x + towardZ * direction.z) / level;
  const asideM = Math.abs(towardX * direction.z - towardZ * direction.x) / level;
  return alongM > 0 && asideM < PERISCOPE_RADIUS_M ? alongM / level : null;
}

/** The nearest station, or the periscope, along a line of sight. */
export function postAlong(plates: readonly Plate[], line: Sightline): Post | null {
  let nearestM = distanceToPeriscopeM(line);
  let nearest: Post | null = nearestM === null ? null : 'periscope';
  for (const plate of plates) {
    const hit = crossing(plate, line);
    if (!hit || !isOnPlate(hit.atMm, CONSOLE_MARGIN_MM)) continue;
    if (nearestM === null || hit.distanceM < nearestM)
      [nearest, nearestM] = [plate.station, hit.distanceM];
  }
  return nearest;
}

export function postBeside({ origin: { x, z }, direction }: Sightline): Post | null {
  const offM = (station: StationId): number => {
    const [xM, , zM] = beforePanel(station, 0, 0.4);
    return Math.hypot(xM - x, zM - z);
  };
  const [nearest] = STATION_IDS.toSorted((first, second) => offM(first) - offM(second));
  const [xM, , zM] = beforePanel(nearest, 0, 0);
  const bearingDeg = (alongX: number, alongZ: number): number =>
    radToDeg(Math.atan2(alongX, alongZ));
  const offDeg = separationDeg(bearingDeg(direction.x, direction.z), bearingDeg(xM - x, zM - z));
  return offM(nearest) < ARMS_REACH_M && offDeg < BEHIND_DEG ? nearest : null;
}
