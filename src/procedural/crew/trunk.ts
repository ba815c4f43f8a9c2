/** The jersey or shirt, without its sleeves. */
import { lerp, smoothstep } from '../../core/numbers';
import {
  box,
  join,
  lathe,
  MATERIALS,
  SIGNS,
  sphere,
  spread,
  surface,
  type Material,
  type Point,
  type Point2,
  type Shape,
} from '../modelling';
import { TAPE_UV } from './complexion';
import { Drape, TWILL, type Section } from './drape';
import { GOLD } from './headgear';
import type { Look } from './looks';
import { relay, type Bound } from './skin';

export const fabricOf = (look: Look): Material => (look.top === 'shirt' ? TWILL : MATERIALS.wool);

/** Trunk, trousers and all that is sewn to them bend alike, so that none shows through another. */
export const TRUNK_JOINTS = relay(
  ([, y]) => y,
  'hips',
  ['spine', 0.99, 1.14],
  ['chest', 1.16, 1.34],
);

function sectionsOf({ top, girth, shoulders, bellyM }: Look): Section[] {
  const body = (
    yM: number,
    widthM: number,
    depthM: number,
    paunch: number,
    creaseM: number,
  ): Section => [
    yM,
    widthM * girth,
    depthM * girth + paunch * bellyM * 0.6,
    0.004 + paunch * bellyM * 0.6,
    creaseM,
  ];
  const hem: Section[] =
    top === 'shirt'
      ? [body(1, 0.148, 0.104, 0.6, 0), body(1.04, 0.165, 0.119, 0.9, 0.005)]
      : [
          body(0.905, 0.16, 0.11, 0.2, 0),
          body(0.907, 0.179, 0.124, 0.2, 0),
          body(0.955, 0.175, 0.122, 0.5, 0),
          body(0.975, 0.183, 0.131, 0.7, 0.004),
          body(1.04, 0.175, 0.126, 1, 0.005),
        ];
  return [
    ...hem,
    body(1.13, 0.164, 0.119, 1, 0.004),
    body(1.22, 0.17, 0.123, 0.55, 0.002),
    [1.31, 0.179 * shoulders, 0.126 * girth, 0.004, 0.001],
    [1.38, 0.196 * shoulders, 0.114 * girth, -0.002, 0.001],
    [1.425, 0.212 * shoulders, 0.1 * girth, -0.01, 0],
    [1.457, 0.186 * shoulders, 0.08 * girth, -0.016, 0],
    [1.486, 0.128 * shoulders, 0.068 * girth, -0.019, 0],
    [1.512, 0.072, 0.056, -0.02, 0],
    [1.52, 0.04, 0.04, -0.02, 0],
  ];
}

function knittedCollar({ top, girth, topColour }: Look): Bound {
  const roll: Point2[] = [
    [0.052, -0.02],
    [0.069, 0.008],
    [0.078, 0.011],
    [0.082, 0.03],
    [0.078, 0.052],
    [0.07, 0.06],
    [0.054, 0.054],
  ];
  const welt: Point2[] = [
    [0.082, -0.01],
    [0.083, 0.018],
    [0.07, 0.038],
    [0.054, 0.034],
  ];
  const shape = lathe(top === 'roll-neck' ? roll : welt, 18)
    .scale(Math.sqrt(girth), 1, Math.sqrt(girth))
    .turnX(15)
    .move(0, 1.486, -0.018);
  return {
    shape: shape
      .of(MATERIALS.wool, topColour)
      .paint((_, [, up]) => 0.92 - 0.5 * smoothstep(up, -0.1, -0.8)),
    to: relay(([, y]) => y, 'chest', ['neck', 1.48, 1.58]),
  };
}

/** It stands at the nape, turns down, and lies open in two points on the chest. */
function shirtCollar(): Shape {
  return surface(16, 3, (along, across) => {
    const roundRad = lerp(0.3, 2 * Math.PI - 0.3, along);
    const front = smoothstep(Math.cos(roundRad), 0.1, 1);
    const ring = (radiusM: number, yM: number, dropM: number, openRad = 0): Point => {
      const atRad = roundRad + openRad * front * Math.sign(Math.PI - roundRad);
      return [
        radiusM * Math.sin(atRad),
        yM - dropM * front,
        -0.012 + (radiusM + 0.5 * dropM * front) * Math.cos(atRad),
      ];
    };
    return [
      ring(0.093, 1.503, 0.062, 0.3),
      ring(0.073, 1.541, 0.042),
      ring(0.066, 1.545, 0.042),
      ring(0.058, 1.5, 0.042),
    ][across * 3];
  });
}

function shirtFront(look: Look, trunk: Drape, skin: Material): Shape {
  const pockets = SIGNS.map((side) => {
    const roundRad: Point2 = side > 0 ? [0.26, 0.78] : [-0.78, -0.26];
    return join(
      trunk.patch(roundRad, [1.225, 1.33], 0.004).tint(0.82),
      trunk.patch(roundRad, [1.302, 1.308], 0.006).tint(0.35),
      trunk.patch(roundRad, [1.308, 1.338], 0.008),
    );
  });
  const placket = join(
    trunk.patch([-0.1, 0.1], [1.02, 1.44], 0.003).tint(0.5),
    trunk.patch([-0.08, 0.08], [1.02, 1.44], 0.005),
  );
  const button = (roundRad: number, yM: number): Shape =>
    sphere(0.0058, 5)
      .scale(1, 1, 0.5)
      .move(...trunk.at(roundRad, yM, 0.008))
      .tint('#1f2636');
  const vest = surface(2, 3, (along, across) =>
    trunk.at((2 * along - 1) * 0.4 * across, lerp(1.435, 1.505, across), 0.006),
  );
  return join(
    join(pockets, placket, shirtCollar().tint(1.12)).of(TWILL, look.topColour),
    vest.of(TWILL, '#d8d6cc'),
    spread(1.08, 1.38, 4).map((yM) => button(0, yM)),
    trunk.patch([0.24, 0.8], [1.348, 1.374], 0.005, TAPE_UV).of(skin, 0.75),
  );
}

/** A lieutenant's two stripes. */
function shoulderBoards({ shoulders }: Look): Shape {
  const stripes = [0.016, 0.034].map((xM) =>
    box(0.01, 0.008, 0.05, 0).move(xM, 0.001, 0).tint(GOLD),
  );
  const board = join(
    box(0.1, 0.007, 0.048, 0).tint('#15171f'),
    stripes,
    sphere(0.006, 5).move(-0.036, 0.004, 0).tint(GOLD),
  );
  const left = board.turnZ(-21).move(0.138 * shoulders, 1.488, -0.017);
  return join(left, left.scale(-1, 1, 1));
}

/** The submariner's badge: two dolphins and a crown. */
function dolphins(trunk: Drape): Shape {
  const fish = SIGNS.map((side) =>
    sphere(1, 5)
      .scale(0.015, 0.005, 0.003)
      .move(side * 0.016, 0, 0)
      .turnZ(side * 12),
  );
  return join(fish, sphere(1, 5).scale(0.006, 0.011, 0.004))
    .turnY(12)
    .move(...trunk.at(0.5, 1.36, 0.003))
    .tint(GOLD);
}

export function trunk(look: Look, skin: Material): Bound[] {
  const drape = new Drape(sectionsOf(look), { columns: 22, stepM: 0.03, squareness: 2.2 });
  // The arms shade the flanks, and the head the shoulders.
  const shade = ([x, y, z]: Point, [across]: Point): number =>
    1 -
    0.4 *
      smoothstep(Math.abs(across), 0.6, 1) *
      smoothstep(y, 1.05, 1.3) *
      smoothstep(y, 1.46, 1.4) -
    0.45 * smoothstep(Math.hypot(x, y - 1.5, z + 0.01), 0.135, 0.085);
  const body = drape.shape().of(fabricOf(look), look.topColour).paint(shade);
  const trimmings = [
    look.top === 'shirt' ? shirtFront(look, drape, skin) : dolphins(drape),
    ...(look.wears.includes('stripes') ? [shoulderBoards(look)] : []),
  ];
  return [
    { shape: join(body, trimmings), to: TRUNK_JOINTS },
    ...(look.top === 'shirt' ? [] : [knittedCollar(look)]),
  ];
}
