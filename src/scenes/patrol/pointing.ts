import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Ray } from '@babylonjs/core/Culling/ray.core.js';
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { separationDeg } from '../../core/angles';
import { STATION_IDS, type StationId } from '../../core/stationIds';
import {
  ATTACK_PERISCOPE_M,
  beforePanel,
  roomBearingDeg,
  type Stance,
} from '../../procedural/room/layout';
import type { Post } from '../../stations/post';
import { crossing, isOnPlate, type Plate } from '../panels/plates';

/** A console reaches about this far past its plate. */
const CONSOLE_MARGIN_MM = 140;
const PERISCOPE_RADIUS_M = 0.2;
/** Standing this near a station is enough to take it, unless it is behind the captain. */
const ARMS_REACH_M = 1.1;
const BEHIND_DEG = 115;
/** Reach is measured to a point this far before the panel. */
const DESK_EDGE_M = 0.4;

/** From the eye through a point given in shares of the view, from its top left corner. */
export function pickingRay(camera: Camera, across: number, down: number): Ray {
  const [view, projection] = [camera.getViewMatrix(), camera.getProjectionMatrix()];
  return Ray.CreateNew(across, down, 1, 1, Matrix.IdentityReadOnly, view, projection);
}

function distanceToPeriscopeM({ origin, direction }: Ray): number | null {
  const [towardX, towardZ] = [ATTACK_PERISCOPE_M[0] - origin.x, ATTACK_PERISCOPE_M[2] - origin.z];
  const level = Math.hypot(direction.x, direction.z);
  const alongM = (towardX * direction.x + towardZ * direction.z) / level;
  const asideM = Math.abs(towardX * direction.z - towardZ * direction.x) / level;
  return alongM > 0 && asideM < PERISCOPE_RADIUS_M ? alongM / level : null;
}

/** The nearest station, or the periscope, along a ray. */
export function postAlong(plates: readonly Plate[], ray: Ray): Post | null {
  let nearestM = distanceToPeriscopeM(ray);
  let nearest: Post | null = nearestM === null ? null : 'periscope';
  for (const plate of plates) {
    const hit = crossing(plate, ray);
    if (!hit || !isOnPlate(hit.atMm, CONSOLE_MARGIN_MM)) continue;
    if (nearestM === null || hit.distanceM < nearestM)
      [nearest, nearestM] = [plate.station, hit.distanceM];
  }
  return nearest;
}

/** The nearest station that is within the captain's reach and not behind him. */
export function postBeside({ positionM, yawDeg }: Stance): StationId | null {
  const offM = (station: StationId): number => {
    const [xM, , zM] = beforePanel(station, 0, DESK_EDGE_M);
    return Math.hypot(xM - positionM[0], zM - positionM[2]);
  };
  const offDeg = (station: StationId): number =>
    separationDeg(yawDeg, roomBearingDeg(positionM, beforePanel(station, 0, 0)));
  const inReach = STATION_IDS.filter((id) => offM(id) < ARMS_REACH_M && offDeg(id) < BEHIND_DEG);
  return inReach.sort((first, second) => offM(first) - offM(second)).at(0) ?? null;
}
