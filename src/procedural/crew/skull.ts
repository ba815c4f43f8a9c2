/** The shape of a head, in millimetres from the point between the ears that is level with the eyes. */
import { smoothstep } from '../../core/numbers';
import { add, times, type Point } from '../modelling/vectors';
import { hill, readOff } from './curves';
import type { Features } from './looks';
import { EYE_MM } from './skeleton';

export const MOUTH_MM = -69.5;
const BLEND_MM = 16;

/** Roughly the distance from a solid's surface; negative within it. */
type Mass = (x: number, y: number, z: number) => number;

function egg([cx, cy, cz]: Point, [rx, ry, rz]: Point): Mass {
  return (x, y, z) => {
    const a = (x - cx) / rx;
    const b = (y - cy) / ry;
    const c = (z - cz) / rz;
    const size = Math.sqrt(a * a + b * b + c * c);
    const slope = Math.sqrt((a * a) / (rx * rx) + (b * b) / (ry * ry) + (c * c) / (rz * rz));
    return (size * (size - 1)) / (slope + 1e-9);
  };
}

function ridge([ax, ay, az]: Point, [bx, by, bz]: Point, radius: number): Mass {
  const [dx, dy, dz] = [bx - ax, by - ay, bz - az];
  return (x, y, z) => {
    const along = ((x - ax) * dx + (y - ay) * dy + (z - az) * dz) / (dx * dx + dy * dy + dz * dz);
    const share = Math.min(1, Math.max(0, along));
    const offX = x - ax - share * dx;
    const offY = y - ay - share * dy;
    const offZ = z - az - share * dz;
    return Math.sqrt(offX * offX + offY * offY + offZ * offZ) - radius;
  };
}

/** The bones and muscles of the left half. */
function massesOf({ jaw, chin, cheeks, brow }: Features): Mass[] {
  const angleOfJaw: Point = [40 * jaw, -72, 10];
  return [
    egg([0, 26, -6], [72, 83, 95]),
    egg([0, 41, 33], [57, 53, 53]),
    egg([0, -35, 32], [57, 59, 56]),
    egg([0, -68, 60], [33, 34, 33]),
    egg([0, -78, 26], [41, 27, 50]),
    egg([0, -34, -6], [59, 58, 58]),
    egg([45, -21, 47], [18, 15, 24]),
    egg([30, -58, 40], [14 + 11 * cheeks, 33, 24 + 12 * cheeks]),
    ridge(angleOfJaw, [14 * jaw, -98, 64], 11),
    ridge([0, -101, 71 + 7 * chin], [9 * jaw, -101, 69 + 7 * chin], 14),
    ridge([12, 18, 75 + 5 * brow], [44, 20, 61 + 5 * brow], 8),
  ];
}

/** How far the nose stands out, and its half width, at each height. */
const NOSE = [
  [-50, 0, 7],
  [-46, 10, 8],
  [-43, 19, 9.5],
  [-39, 24, 10.5],
  [-34, 25, 10.5],
  [-24, 19.5, 9],
  [-10, 11, 7.5],
  [2, 3.5, 7.5],
  [14, 0, 9],
];

/** The features, as heights above the bare face. */
function reliefMm(
  { noseLength, noseWidth, lips, cheeks, age }: Features,
  x: number,
  y: number,
): number {
  const bridge =
    noseLength * readOff(NOSE, y) * hill(x / (noseWidth * readOff(NOSE, y, 2)), 0, 1.15);
  const wing = 12 * hill((x - 12.5 * noseWidth) / 7, (y + 40.5) / 7, 1.7);
  const mouth =
    4.2 * lips * hill(x / 21, (y - MOUTH_MM - 4) / 4.5) +
    5 * lips * hill(x / 17, (y - MOUTH_MM + 5.5) / (4.5 * lips)) -
    3 * hill(x / 28, (y - MOUTH_MM) / 1.8, 2) -
    3 * hill(x / 20, (y + 86) / 5);
  const socket = -5.5 * hill((x - 27) / 19, (y - 1) / 12);
  const cheek = (1.5 + 1.5 * age) * cheeks * hill((x - 38) / 14, (y + 39) / 15);
  const smileLine = -(0.8 + 1.6 * age) * hill((x - 22 + 0.45 * (y + 45)) / 4.5, (y + 58) / 16);
  return Math.hypot(bridge, wing) + mouth + socket + cheek + smileLine;
}

export class Skull {
  private readonly masses: Mass[];

  constructor(private readonly features: Features) {
    this.masses = massesOf(features);
  }

  /** Where a ray from within comes out through the skin. */
  surface(from: Point, direction: Point): Point {
    let [inside, outside] = [0, 140];
    for (let step = 0; step < 12; step++) {
      const middle = (inside + outside) / 2;
      if (this.holds(add(from, times(direction, middle)))) inside = middle;
      else outside = middle;
    }
    const [x, y, z] = add(from, times(direction, inside));
    return [x, y, z + smoothstep(z, 35, 65) * reliefMm(this.features, Math.abs(x), y)];
  }

  /** The point of the face that a viewer in front sees at these coordinates. */
  front(x: number, y: number): Point {
    return this.surface([x, y, 20], [0, 0, 1]);
  }

  private holds([x, y, z]: Point): boolean {
    let distance = Infinity;
    for (const mass of this.masses) {
      const next = mass(Math.abs(x), y, z);
      const overlap = Math.max(0, BLEND_MM - Math.abs(distance - next));
      distance = Math.min(distance, next) - (overlap * overlap) / (4 * BLEND_MM);
      if (distance < 0) return true;
    }
    return false;
  }
}

/** The hollow that makes room for an eyeball, under the lids. */
export const orbitMm = (x: number, y: number): number =>
  15 * hill((Math.abs(x) - EYE_MM.x) / 15, (y + 1) / 7.5, 3);
