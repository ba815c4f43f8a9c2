import { degToRad } from '../../core/angles';
import { lerp, smoothstep } from '../../core/numbers';
import {
  join,
  lathe,
  linearRgb,
  loft,
  series,
  SIGNS,
  sphere,
  surface,
  type Material,
  type Point,
  type Point2,
  type Shape,
} from '../modelling';
import { add, mix, subtract, times } from '../modelling/vectors';
import { faceUv } from './complexion';
import { hill } from './curves';
import { hairDepthMm, MM_PER_RAD } from './hair';
import type { Look } from './looks';
import { EYE_MM, HEAD_CENTRE_M, HEAD_M_PER_MM, limb, type Side } from './skeleton';
import { relay, type Bound } from './skin';
import { MOUTH_MM, orbitMm, Skull } from './skull';

/** The mesh is finest where the features are, and has rows on both sides of the lips' parting. */
const HALF_ROUND_DEG = [
  2.2, 4.5, 7, 9.5, 12.2, 15.2, 18.5, 22.5, 27, 32, 38, 45, 54, 64, 76, 89, 103, 120, 139, 160, 180,
];
const ROUND_DEG = [
  ...HALF_ROUND_DEG.map((deg) => -deg)
    .reverse()
    .slice(1),
  0,
  ...HALF_ROUND_DEG,
];
const LEVELS_MM = [
  -84,
  -79,
  -74.5,
  MOUTH_MM - 0.8,
  MOUTH_MM + 0.8,
  -65.5,
  -61,
  -55,
  -50,
  -46,
  -43,
  -39,
  -34,
  -26,
  -18,
  -10,
  -3,
  4,
  11,
  18,
  26,
  38,
];
const RINGS: readonly (readonly [levelMm: number, riseDeg: number])[] = [
  ...[-90, -60, -42, -31, -22, -14, -6].map((riseDeg) => [LEVELS_MM[0], riseDeg] as const),
  ...LEVELS_MM.map((levelMm) => [levelMm, 0] as const),
  ...[10, 18, 25, 34, 46, 60, 75, 90].map((riseDeg) => [38, riseDeg] as const),
];

/** From the millimetres of a head to the figure's frame. */
export function onHead({ features }: Look, shape: Shape): Shape {
  return shape
    .scale(HEAD_M_PER_MM * features.width, HEAD_M_PER_MM * features.length, HEAD_M_PER_MM)
    .move(...HEAD_CENTRE_M);
}

const inHeadMm = (pointM: Point): Point =>
  times(subtract(pointM, HEAD_CENTRE_M), 1 / HEAD_M_PER_MM);

interface Carved {
  atMm: Point;
  uv: Point2;
}

function skinOver(rows: readonly (readonly Carved[])[], material: Material): Shape {
  const width = rows[0].length;
  const uv = (along: number, across: number): Point2 =>
    rows[Math.round(across * (rows.length - 1))][Math.round(along * width) % width].uv;
  return loft(
    rows.map((row) => row.map(({ atMm }) => atMm)),
    { closed: true, uv },
  ).of(material);
}

function scalpAndFace(look: Look, skull: Skull): Carved[][] {
  return RINGS.map(([levelMm, riseDeg]) => {
    const from: Point = [0, levelMm, lerp(10, 28, smoothstep(levelMm, -30, -90))];
    const [rise, level] = [Math.sin(degToRad(riseDeg)), Math.cos(degToRad(riseDeg))];
    return ROUND_DEG.map(degToRad).map((roundRad) => {
      const direction: Point = [level * Math.sin(roundRad), rise, level * Math.cos(roundRad)];
      const [x, y, z] = skull.surface(from, direction);
      // The face is mapped square on, so that it is painted in the units in which it is carved.
      const roundMm = lerp(x, MM_PER_RAD * roundRad, smoothstep(Math.abs(roundRad), 0.6, 1.2));
      const hairMm = hairDepthMm(look, roundMm * smoothstep(level, 0, 0.3), y);
      const bare: Point = [x, y, z > 40 ? z - orbitMm(x, y) : z];
      return { atMm: add(bare, times(direction, hairMm)), uv: faceUv(roundMm, y) };
    });
  });
}

function onEyeballMm(x: number, y: number, liftMm: number): number {
  return (
    EYE_MM.z + Math.sqrt(Math.max(0, (EYE_MM.radius + liftMm) ** 2 - (x - EYE_MM.x) ** 2 - y * y))
  );
}

/** Rings that run in from the face to the almond of the left eye. */
function eyelids({ features: { age } }: Look, skull: Skull): Carved[][] {
  const rings = [
    { spreadMm: 11, onBall: 0, liftMm: -0.9 },
    { spreadMm: 7.5, onBall: 0, liftMm: 0.5 },
    { spreadMm: 4, onBall: 0.55, liftMm: 1.6 },
    { spreadMm: 0.9, onBall: 1, liftMm: 1.7 },
    { spreadMm: 0, onBall: 1, liftMm: 0.4 },
  ];
  return rings.map(({ spreadMm, onBall, liftMm }) =>
    series(14, (index) => {
      const [cos, sin] = [Math.cos((index * Math.PI) / 7), Math.sin((index * Math.PI) / 7)];
      const openMm = (sin > 0 ? 4.5 - 0.7 * age : 4.2) * (0.55 + 0.45 * Math.abs(sin));
      const [x, y] = [EYE_MM.x + (13 + 0.85 * spreadMm) * cos, (openMm + spreadMm) * sin];
      const z = lerp(skull.front(x, y)[2] + liftMm, onEyeballMm(x, y, liftMm), onBall);
      const clearMm = onEyeballMm(x, y, Math.max(liftMm, 0.4));
      const isOverBall = Math.hypot(x - EYE_MM.x, y) < EYE_MM.radius;
      return { atMm: [x, y, isOverBall ? Math.max(z, clearMm) : z], uv: faceUv(x, y) };
    }),
  );
}

/** How far a point is from the middle of an eye: 1 at the edge of the lids. */
function fromEye(look: Look, pointM: Point): number {
  const [x, y] = inHeadMm(pointM);
  return Math.hypot((Math.abs(x) / look.features.width - EYE_MM.x) / 14, y / 5.2);
}

function eyeball(look: Look): Shape {
  const { radius } = EYE_MM;
  const zone = (radiiMm: readonly number[], colour: string): Shape =>
    lathe(
      radiiMm.map((r) => [r, Math.sqrt(radius * radius - r * r)]),
      10,
    ).tint(colour);
  const glint = sphere(0.75, 4).move(1.9, radius - 0.65, -1.5);
  return join(
    zone([radius - 0.5, 11, 6.3], '#b9aea3'),
    zone([6.3, 5.4], '#24221f'),
    zone([5.4, 2.6], look.eyes),
    zone([2.6, 0], '#060606'),
    glint,
  ).turnX(90);
}

/** A left ear, from the skull out over its rim and down into its bowl. */
function ear({ skin }: Look): Shape {
  const rings = [
    [0.75, -7],
    [1, 0.5],
    [0.94, 4],
    [0.76, 3.5],
    [0.66, 0],
    [0.42, 1],
    [0, -5],
  ];
  const shell = surface(
    10,
    rings.length - 1,
    (along, across) => {
      const [size, outMm] = rings[Math.round(across * (rings.length - 1))];
      const [cos, sin] = [Math.cos(2 * Math.PI * along), Math.sin(2 * Math.PI * along)];
      return [size * cos * (15 + 3.5 * sin), size * 29 * sin, outMm];
    },
    { closed: true },
  );
  const flesh = linearRgb(skin);
  return shell
    .turnZ(-12)
    .turnY(66)
    .move(74, -14, -10)
    .tint([0.8 * flesh[0], 0.64 * flesh[1], 0.62 * flesh[2]]);
}

function neck({ skin, girth }: Look): Bound {
  const radiusM = 0.056 * Math.sqrt(girth);
  const profile: Point2[] = [
    [0.95 * radiusM, 1.45],
    [0.98 * radiusM, 1.5],
    [radiusM, 1.53],
    [radiusM, 1.57],
    [1.12 * radiusM, 1.62],
  ];
  const shape = lathe(profile, 18)
    .move(0, 0, -0.011)
    .tint(skin)
    .paint(([, y, z]) => 0.85 - 0.4 * smoothstep(y + 0.5 * z, 1.52, 1.58));
  return { shape, to: relay(([, y]) => y, 'chest', ['neck', 1.47, 1.53], ['head', 1.54, 1.61]) };
}

function jawShare({ features }: Look, pointM: Point): number {
  const [x, stretchedY, z] = inHeadMm(pointM);
  const y = stretchedY / features.length;
  const softnessMm = 0.7 + 14 * smoothstep(Math.abs(x), 12, 45);
  return smoothstep(y, MOUTH_MM + softnessMm, MOUTH_MM - softnessMm) * smoothstep(z, 0, 60);
}

export function head(look: Look, skin: Material): Bound[] {
  const skull = new Skull(look.features);
  const face = skinOver(scalpAndFace(look, skull), skin);
  const lids = skinOver(eyelids(look, skull), skin).paint((pointM) => {
    const lashes =
      smoothstep(fromEye(look, pointM), 1.5, 1) * (pointM[1] > HEAD_CENTRE_M[1] ? 1 : 0.4);
    return mix([1, 1, 1], [0.1, 0.07, 0.07], lashes);
  });
  const blink = (pointM: Point): number =>
    smoothstep(inHeadMm(pointM)[1], 0, 2.5) * smoothstep(fromEye(look, pointM), 2.5, 1.3);
  const both = (shape: Shape): Shape => onHead(look, join(shape, shape.scale(-1, 1, 1)));
  const eye = (side: Side): Bound => ({
    shape: onHead(look, eyeball(look).move(side * EYE_MM.x, 0, EYE_MM.z)).paint(
      (pointM) => 1 - 0.5 * smoothstep(inHeadMm(pointM)[1], 0, 6),
    ),
    to: limb(side, 'eye'),
  });
  const ears = both(ear(look)).paint((pointM) => {
    const [, y, z] = inHeadMm(pointM);
    return 1 - 0.65 * hill((y + 15) / 13, (z + 10) / 7);
  });
  return [
    {
      shape: onHead(look, face),
      to: relay((pointM) => jawShare(look, pointM), 'head', ['jaw', 0, 1]),
    },
    { shape: both(lids), to: relay(blink, 'head', ['eyelids', 0, 1]) },
    { shape: ears, to: 'head' },
    ...SIGNS.map(eye),
    neck(look),
  ];
}
