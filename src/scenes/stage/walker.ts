import type { RoomPoint } from '../../procedural/room/layout';

/** Each from -1 to 1. */
export interface Stride {
  forward: number;
  right: number;
}

export interface MovableObstacle {
  moveTo(positionM: RoomPoint): void;
}

export interface Walker {
  /** Of the feet. */
  readonly positionM: RoomPoint;
  /** Yaw is a relative bearing: 0 faces the bow, and 90 faces starboard. */
  step(stride: Stride, yawDeg: number, dtS: number): void;
  /** Ignores the height. */
  placeAt(positionM: RoomPoint): void;
  /** A man for the walker to slide round. */
  addObstacle(positionM: RoomPoint, radiusM?: number): MovableObstacle;
}
