import { smoothstep } from '../../core/numbers';
import {
  join,
  linearRgb,
  loft,
  series,
  spread,
  surface,
  type Point,
  type Shape,
} from '../modelling';
import { dot, mix, subtract, times } from '../modelling/vectors';
import { Drape, type Section } from './drape';
import { GOLD } from './headgear';
import type { Look } from './looks';
import { ARM_SPREAD_DEG, BONES_M, limb, onArm, shoulderM, type Side } from './skeleton';
import { relay, type Bound } from './skin';
import { fabricOf } from './trunk';

const ELBOW_M = BONES_M.upperArm;
const WRIST_M = ELBOW_M + BONES_M.forearm;
const KNUCKLE_M = WRIST_M + BONES_M.palm;

/** Each is its distance from the shoulder, its radius, and the depth of its folds. */
type Rings = readonly (readonly [downM: number, radiusM: number, creaseM: number])[];

const UPPER_SLEEVE: Rings = [
  [0.2, 0.052, 0.003],
  [0.08, 0.059, 0.002],
  [0.04, 0.057, 0],
  [0.01, 0.049, 0],
  [-0.014, 0.03, 0],
  [-0.024, 0, 0],
];
const LONG_SLEEVE: Rings = [
  [0.535, 0.02, 0],
  [0.534, 0.032, 0],
  [0.495, 0.033, 0],
  [0.48, 0.041, 0.003],
  [0.38, 0.047, 0.003],
  [0.29, 0.05, 0.005],
];
const ROLLED_SLEEVE: Rings = [
  [0.352, 0.03, 0],
  [0.35, 0.049, 0],
  [0.335, 0.055, 0.001],
  [0.315, 0.054, 0.001],
  [0.305, 0.047, 0],
  [0.28, 0.051, 0.005],
];

/** The left hand and forearm, from the knuckles up: half their thickness, then half their breadth. */
const PALM: readonly Section[] = [
  [-KNUCKLE_M - 0.008, 0.004, 0.036, 0, 0],
  [-KNUCKLE_M + 0.002, 0.0135, 0.044, 0, 0],
  [-WRIST_M - 0.055, 0.017, 0.044, 0, 0],
  [-WRIST_M - 0.025, 0.02, 0.038, 0, 0],
  [-WRIST_M, 0.02, 0.028, 0, 0],
  [-WRIST_M + 0.035, 0.023, 0.029, 0, 0],
];
const FOREARM: readonly Section[] = [
  [-0.44, 0.031, 0.036, 0, 0],
  [-0.38, 0.039, 0.042, 0, 0],
  [-0.33, 0.04, 0.042, 0, 0],
];

/** From the forefinger to the little one. */
const FINGERS = [
  { aheadM: 0.032, lengthM: 0.084, radiusM: 0.0105 },
  { aheadM: 0.0105, lengthM: 0.092, radiusM: 0.0108 },
  { aheadM: -0.011, lengthM: 0.086, radiusM: 0.0102 },
  { aheadM: -0.031, lengthM: 0.069, radiusM: 0.0092 },
];

/** A finger that hangs from the origin, with its root sunk in the palm. */
function digit(lengthM: number, rootM: number, tipM: number): Shape {
  const rings = [
    [1, 0],
    [0.965, 0.7],
    [0.86, 0.95],
    [0.58, 1],
    [0.44, 1.06],
    [0.14, 1],
    [-0.16, 1.05],
  ];
  return loft(
    rings.map(([share, swell]) => {
      const radiusM = swell * (rootM + (tipM - rootM) * share);
      return series(6, (at): Point => [
        radiusM * Math.sin((at * Math.PI) / 3),
        -share * lengthM,
        radiusM * Math.cos((at * Math.PI) / 3),
      ]);
    }),
    { closed: true },
  );
}

function chevrons(sleeve: Drape, side: Side, colour: string): Shape {
  return join(
    spread(-0.15, -0.114, 3).map((yM) =>
      surface(4, 1, (along, across) => {
        const off = 2 * along - 1;
        return sleeve.at(
          (side * Math.PI) / 2 + 0.65 * off,
          yM + 0.022 * Math.abs(off) + 0.011 * across,
          0.004,
        );
      }),
    ),
  ).tint(colour);
}

export function arm(look: Look, side: Side): Bound[] {
  const shoulder = shoulderM(look, side);
  const place = (pointM: Point): Point => onArm(look, side, pointM);
  const down = subtract(place([0, -1, 0]), shoulder);
  const downM = (pointM: Point): number => dot(subtract(pointM, shoulder), down);
  const hung = (shape: Shape): Shape =>
    shape
      .scale(side, 1, 1)
      .turnZ(side * ARM_SPREAD_DEG)
      .move(...shoulder);
  const bare = times(linearRgb(look.skin), 0.85);
  const ruddy: Point = [0.9 * bare[0], 0.72 * bare[1], 0.68 * bare[2]];
  const flesh = (shape: Shape): Shape =>
    shape.paint((pointM) =>
      mix(bare, ruddy, 0.3 + 0.6 * smoothstep(downM(pointM), WRIST_M, KNUCKLE_M + 0.03)),
    );

  const isRolled = look.wears.includes('rolled-sleeves');
  const stoutness = look.girth ** 0.8 * (look.top === 'shirt' ? 0.97 : 1.03);
  const sleeve = new Drape(
    [...(isRolled ? ROLLED_SLEEVE : LONG_SLEEVE), ...UPPER_SLEEVE].map(
      ([atM, radiusM, creaseM]) => [
        -atM,
        0.91 * stoutness * radiusM,
        1.1 * stoutness * radiusM,
        0,
        creaseM,
      ],
    ),
    { columns: 12, stepM: 0.028, place },
  );
  const cloth = sleeve
    .shape()
    .of(fabricOf(look), look.topColour)
    .paint((_, [across]) => 1 - 0.3 * smoothstep(-side * across, 0.3, 1));
  const badges = look.wears.includes('chevrons')
    ? [chevrons(sleeve, side, look.top === 'shirt' ? '#0e1633' : GOLD)]
    : [];
  const palm = new Drape([...PALM, ...(isRolled ? FOREARM : [])], {
    columns: 10,
    stepM: 1,
    squareness: 2.4,
    place,
  });
  const thumb = digit(0.098, 0.018, 0.0095)
    .turnX(-38)
    .turnZ(-18)
    .move(-0.004, -WRIST_M - 0.022, 0.016);

  const fingers = FINGERS.map(({ aheadM, lengthM, radiusM }, index): Bound => {
    const [root, tip] =
      index === 0 ? (['index', 'index-tip'] as const) : (['fingers', 'finger-tips'] as const);
    const middleM = KNUCKLE_M + BONES_M.phalanx;
    return {
      shape: flesh(
        hung(digit(lengthM, radiusM * 1.08, radiusM * 0.82).move(0, -KNUCKLE_M, aheadM)),
      ),
      to: relay(
        downM,
        limb(side, 'hand'),
        [limb(side, root), KNUCKLE_M - 0.012, KNUCKLE_M + 0.012],
        [limb(side, tip), middleM - 0.012, middleM + 0.012],
      ),
    };
  });
  const elbow = [limb(side, 'forearm'), ELBOW_M - 0.05, ELBOW_M + 0.04] as const;
  return [
    {
      shape: join(cloth, badges),
      to: relay(downM, 'chest', [limb(side, 'upper-arm'), -0.12, 0.05], elbow),
    },
    {
      shape: flesh(palm.shape()),
      to: relay(downM, limb(side, 'forearm'), [limb(side, 'hand'), WRIST_M - 0.03, WRIST_M + 0.02]),
    },
    {
      shape: flesh(hung(thumb)),
      to: relay(downM, limb(side, 'hand'), [limb(side, 'thumb'), WRIST_M + 0.01, WRIST_M + 0.05]),
    },
    ...fingers,
  ];
}
