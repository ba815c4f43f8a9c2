import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { degToRad } from '../../core/angles';
import { lerp, smoothstep } from '../../core/numbers';
import type { ShipSighting } from '../../core/reports';
import { SHIP_CLASSES } from '../../core/shipClasses';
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
  /** How long she has burnt; zero if she is not on fire. */
  burntS: number;
  /** How far each half of a broken hull is tipped up. */
  foldRad: number;
}

/** For each metre of sea, in a ship 100 m long. Smaller ones are livelier. */
const SEAKEEPING = { rollDeg: 1.1, pitchDeg: 0.4, heaveM: 0.1 } as const;
const PLUNGE = { pitchDeg: 44, listDeg: 18, settleM: 9 } as const;
/** A cripple settles by this share of her draught before she founders. */
const SETTLES_SHARE = 0.45;
const FOLD_DEG = 38;
const UNSCALED = Vector3.One();

interface Attitude {
  pitchDeg: number;
  listDeg: number;
  foldDeg: number;
  downM: number;
}

/** She lists and settles as she floods. Then she slides under by her heavier end, or folds amidships. */
function attitudeOf({ stricken, shipClass }: ShipSighting, sinking: number): Attitude {
  if (!stricken) return { pitchDeg: 0, listDeg: 0, foldDeg: 0, downM: 0 };
  const { lengthM, draughtM } = SHIP_CLASSES[shipClass];
  const { settled, trimDeg, listDeg, isBackBroken } = stricken;
  const tipped = 0.2 * sinking + 0.8 * smoothstep(sinking, 0.2, 0.9);
  const foldDeg = isBackBroken ? FOLD_DEG * Math.sqrt(sinking) : 0;
  const plungeDeg = isBackBroken ? 0 : (trimDeg < 0 ? -1 : 1) * PLUNGE.pitchDeg;
  const pitchDeg = lerp(trimDeg, plungeDeg, tipped);
  const highEndM = (lengthM / 2) * Math.sin(degToRad(Math.abs(pitchDeg) + foldDeg));
  const settledM = SETTLES_SHARE * draughtM * settled;
  return {
    pitchDeg,
    listDeg: lerp(listDeg, (listDeg < 0 ? -1 : 1) * PLUNGE.listDeg, Math.sqrt(sinking)),
    foldDeg,
    downM: settledM + PLUNGE.settleM * sinking + (highEndM + 6) * sinking ** 4,
  };
}

export function poseOf(ship: ShipSighting, frame: ScopeFrame): ShipPose {
  const { lengthM } = SHIP_CLASSES[ship.shipClass];
  const seaM = frame.locate(ship, ship.headingDeg, ship.speedMps);
  const { burntS = 0, plungeS = Infinity } = ship.stricken ?? {};
  const sinking = ship.sinking && Math.min(1, ship.sinking + frame.sinceTickS / plungeS);
  const { pitchDeg, listDeg, foldDeg, downM } = attitudeOf(ship, sinking);

  const liveliness = Math.sqrt(100 / lengthM);
  const swayM = significantHeightM(frame.view.weather.seaState) * liveliness * (1 - sinking);
  const sway = (radPerS: number): number =>
    swayM * Math.sin(radPerS * liveliness * frame.timeS + 2.4 * ship.handle);
  const rotation = Quaternion.RotationYawPitchRoll(
    -degToRad(ship.headingDeg),
    degToRad(pitchDeg + SEAKEEPING.pitchDeg * sway(0.83)),
    degToRad(-listDeg + SEAKEEPING.rollDeg * sway(0.56)),
  );
  const upM = SEAKEEPING.heaveM * sway(0.71) - ship.depthM - downM;
  const position = new Vector3(seaM[0], seaM[1] + upM, seaM[2]);
  const matrix = Matrix.Compose(UNSCALED, rotation, position);
  return { ship, seaM, sinking, burntS, foldRad: degToRad(foldDeg), matrix };
}

/** Where a point of her model lies. */
export function aboard({ matrix: { m } }: ShipPose, [x, y, z]: Point): Point {
  return [
    m[0] * x + m[4] * y + m[8] * z + m[12],
    m[1] * x + m[5] * y + m[9] * z + m[13],
    m[2] * x + m[6] * y + m[10] * z + m[14],
  ];
}
