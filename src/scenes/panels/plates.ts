import { Ray } from '@babylonjs/core/Culling/ray.core.js';
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import {
  PANEL_HEIGHT_MM,
  PANEL_WIDTH_MM,
  STATION_IDS,
  type StationId,
} from '../../core/stationIds';
import { plateMm } from '../../procedural/instruments/plateFrame';
import type { PlateMm } from '../../stations/panel';

/** A station's panel in the loaded room. The room never moves, so its matrices are taken once. */
export interface Plate {
  station: StationId;
  toRoom: Matrix;
  fromRoom: Matrix;
  part(name: string): TransformNode;
}

export function findPlates(scene: Scene): Plate[] {
  return STATION_IDS.map((station) => {
    const root = scene.getTransformNodeByName(`plate:${station}`);
    if (!root) throw new Error(`The room has no ${station} panel`);
    const toRoom = root.computeWorldMatrix(true).clone();
    const parts = new Map(root.getChildTransformNodes(true).map((node) => [node.name, node]));
    const part = (name: string): TransformNode => {
      const found = parts.get(name);
      if (!found) throw new Error(`The ${station} panel has no part called ${name}`);
      return found;
    };
    return { station, toRoom, fromRoom: Matrix.Invert(toRoom), part };
  });
}

/** Most controls stand about this far off the plate. */
const TOUCH_HEIGHT_M = 0.012;

/** Where a ray crosses a plate's plane, on the plate or beyond its edges. */
export function crossing(plate: Plate, ray: Ray): { atMm: PlateMm; distanceM: number } | null {
  const { origin, direction } = Ray.Transform(ray, plate.fromRoom);
  if (origin.z < TOUCH_HEIGHT_M || direction.z >= 0) return null;
  const distanceM = (TOUCH_HEIGHT_M - origin.z) / direction.z;
  const { x, y } = origin.add(direction.scale(distanceM));
  return { atMm: plateMm(x, y), distanceM };
}

export function isOnPlate([xMm, yMm]: PlateMm, marginMm: number): boolean {
  const isWithinWidth = xMm > -marginMm && xMm < PANEL_WIDTH_MM + marginMm;
  return isWithinWidth && yMm > -marginMm && yMm < PANEL_HEIGHT_MM + marginMm;
}
