import { smoothstep } from '../../core/numbers';
import { box, join, MATERIALS, SIGNS, type Point } from '../modelling';
import { Drape, TWILL, type Section } from './drape';
import type { Look } from './looks';
import { BONES_M, HALF_HIPS_M, HEIGHTS_M, limb, type Side } from './skeleton';
import { relay, type Bound } from './skin';
import { TRUNK_JOINTS } from './trunk';

const KNEE_M = HEIGHTS_M.thigh - BONES_M.thigh;
const LEATHER = '#1d1b1a';

const THIGH: readonly Section[] = [
  [0.43, 0.06, 0.066, -0.004, 0.003],
  [0.52, 0.064, 0.07, 0.004, 0.004],
  [0.66, 0.075, 0.083, 0.003, 0.002],
  [0.8, 0.085, 0.097, 0, 0.003],
  [0.9, 0.079, 0.097, -0.002, 0.001],
  [0.975, 0.055, 0.078, 0, 0],
];
const TURN_UPS: readonly Section[] = [
  [0.085, 0.03, 0.04, 0, 0],
  [0.086, 0.056, 0.068, 0.006, 0.002],
  [0.17, 0.055, 0.063, 0, 0.005],
  [0.3, 0.058, 0.066, -0.006, 0.002],
];
const TUCKED_IN: readonly Section[] = [[0.36, 0.05, 0.055, -0.006, 0]];
const SOLE: readonly Section[] = [
  [0, 0.001, 0.001, 0.05, 0],
  [0.001, 0.052, 0.142, 0.055, 0],
  [0.02, 0.053, 0.143, 0.055, 0],
];
const UPPER: readonly Section[] = [
  [0.022, 0.048, 0.137, 0.055, 0],
  [0.05, 0.048, 0.134, 0.053, 0],
  [0.068, 0.044, 0.112, 0.034, 0],
  [0.088, 0.042, 0.078, 0.008, 0],
  [0.13, 0.042, 0.055, -0.004, 0],
];
const BOOT_LEG: readonly Section[] = [
  [0.19, 0.048, 0.057, -0.005, 0.003],
  [0.32, 0.059, 0.066, -0.007, 0.001],
];
/** Sea-boot stockings, turned down over the boots. */
const STOCKING: readonly Section[] = [
  [0.3, 0.055, 0.06, -0.007, 0],
  [0.303, 0.067, 0.074, -0.007, 0],
  [0.37, 0.069, 0.076, -0.007, 0.001],
  [0.385, 0.055, 0.06, -0.007, 0],
];

function leg(look: Look, side: Side): Bound {
  const hasSeaBoots = look.wears.includes('sea-boots');
  const draped = (
    sections: readonly Section[],
    stepM: number,
    stoutness: number,
    squareness = 2,
  ): Drape =>
    new Drape(sections, {
      columns: 10,
      stepM,
      squareness,
      place: ([x, y, z]) => [side * HALF_HIPS_M + x * stoutness, y, z * stoutness],
    });
  const stoutness = look.girth ** 0.75;
  const trousers = draped(
    [...(hasSeaBoots ? TUCKED_IN : TURN_UPS), ...THIGH],
    0.045,
    stoutness,
  ).shape();
  const shape = join(
    trousers
      .of(TWILL, look.trousers)
      .paint((_, [across]) => 1 - 0.4 * smoothstep(-side * across, 0.2, 1)),
    draped([...SOLE, ...UPPER, ...(hasSeaBoots ? BOOT_LEG : [])], 0.07, 1, 2.6)
      .shape()
      .tint(LEATHER),
    hasSeaBoots ? [draped(STOCKING, 1, stoutness).shape().of(MATERIALS.wool, '#b3ab94')] : [],
  );
  return {
    shape,
    to: relay(
      ([, y]) => y,
      limb(side, 'foot'),
      [limb(side, 'shin'), 0.07, 0.15],
      [limb(side, 'thigh'), KNEE_M - 0.05, KNEE_M + 0.05],
      ['hips', 0.8, 0.95],
    ),
  };
}

function seat({ girth, bellyM, trousers, top }: Look): Bound {
  const waist = (yM: number, outM: number): Section => [
    yM,
    0.154 * girth + outM,
    0.108 * girth + 0.36 * bellyM + outM,
    0.004 + 0.36 * bellyM,
    0,
  ];
  const draped = (sections: readonly Section[]): Drape =>
    new Drape(sections, { columns: 16, stepM: 1, squareness: 2.2 });
  const hips = draped([
    [0.81, 0.02, 0.03, 0, 0],
    [0.84, 0.11 * girth, 0.062 * girth, -0.004, 0],
    [0.91, 0.16 * girth, 0.098 * girth, -0.004, 0],
    waist(0.99, 0),
  ]);
  const belt = draped([
    waist(0.985, 0),
    waist(0.987, 0.005),
    waist(1.022, 0.004),
    waist(1.024, -0.006),
  ]);
  const buckleM: Point = belt.at(0, 1.004);
  const belted =
    top === 'shirt'
      ? [
          belt.shape().tint('#22252e'),
          box(0.045, 0.034, 0.008, 0)
            .move(...buckleM)
            .tint('#a9a48e'),
        ]
      : [];
  return {
    shape: join(
      hips
        .shape()
        .of(TWILL, trousers)
        .paint(([, y]) => 0.7 + 0.3 * smoothstep(y, 0.82, 0.92)),
      belted,
    ),
    to: TRUNK_JOINTS,
  };
}

export const legs = (look: Look): Bound[] => [seat(look), ...SIGNS.map((side) => leg(look, side))];
