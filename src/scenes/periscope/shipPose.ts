import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { degToRad } from '../../core/angles';
import { smoothstep } from '../../core/numbers';
import type { ShipSighting } from '../../core/reports';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { SEAMANSHIP } from '../../core/tuning/enemies';
import { significantHeightM } from '../../core/waves';
import type { Point } from '../../procedural/modelling';
import type { ScopeFrame } from './scopeFrame';

/** How a sighted ship lies in one frame. */
export interface ShipPose {
  ship: ShipSighting;
  /** Mean sea level amidships. */
  seaM: Point;
  /** From her model to the lens's frame. */
  matrix: Matrix;
  sinking: number;
}

/** For each metre of sea, in a ship 100 m long. Smaller ones are livelier. */
const SEAKEEPING = { rollDeg: 1.1, pitchDeg: 0.4, heaveM: 0.1 } as const;
const PLUNGE = { pitchDeg: 44, listDeg: 13, settleM: 9 } as const;
const UNSCALED = Vector3.One();

/** She settles aft, lifts her bow, and slides under stern first. */
function plunge(
  sinking: number,
  lengthM: number,
): { pitchDeg: number; listDeg: number; downM: number } {
  const pitchDeg = PLUNGE.pitchDeg * (0.2 * sinking + 0.8 * smoothstep(sinking, 0.2, 0.9));
  const bowM = (lengthM / 2) * Math.sin(degToRad(pitchDeg));
  return {
    pitchDeg,
    listDeg: PLUNGE.listDeg * Math.sqrt(sinking),
    downM: PLUNGE.settleM * sinking + (bowM + 6) * sinking ** 4,
  };
}

export function poseOf(ship: ShipSighting, frame: ScopeFrame): ShipPose {
  const { lengthM } = SHIP_CLASSES[ship.shipClass];
  const seaM = frame.locate(ship, ship.headingDeg, ship.speedMps);
  const sinking =
    ship.sinking && Math.min(1, ship.sinking + frame.sinceTickS / SEAMANSHIP.sinksInS);
  const { pitchDeg, listDeg, downM } = plunge(sinking, lengthM);

  const liveliness = Math.sqrt(100 / lengthM);
  const swayM = significantHeightM(frame.view.weather.seaState) * liveliness * (1 - sinking);
  const sway = (radPerS: number): number =>
    swayM * Math.sin(radPerS * liveliness * frame.timeS + 2.4 * ship.handle);
  const rotation = Quaternion.RotationYawPitchRoll(
    -degToRad(ship.headingDeg),
    degToRad(pitchDeg + SEAKEEPING.pitchDeg * sway(0.83)),
    degToRad(listDeg + SEAKEEPING.rollDeg * sway(0.56)),
  );
  const upM = SEAKEEPING.heaveM * sway(0.71) - ship.depthM - downM;
  const position = new Vector3(seaM[0], seaM[1] + upM, seaM[2]);
  return { ship, seaM, sinking, matrix: Matrix.Compose(UNSCALED, rotation, position) };
}

/** Where a point of her model lies. */
export function aboard({ matrix: { m } }: ShipPose, [x, y, z]: Point): Point {
  return [
    m[0] * x + m[4] * y + m[8] * z + m[12],
    m[1] * x + m[5] * y + m[9] * z + m[13],
    m[2] * x + m[6] * y + m[10] * z + m[14],
  ];
}
