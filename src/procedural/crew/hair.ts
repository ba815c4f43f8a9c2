/** Where hair grows. `round` is millimetres round the head from the nose, and `y` from the eyes up. */
import { smoothstep } from '../../core/numbers';
import type { Point2 } from '../modelling';
import { hill, readOff } from './curves';
import type { Look } from './looks';
import { MOUTH_MM } from './skull';

export const MM_PER_RAD = 90;
export const NAPE_MM = Math.PI * MM_PER_RAD;

const HAIRLINE: readonly Point2[] = [
  [0, 66],
  [30, 67],
  [62, 71],
  [80, 60],
  [92, 38],
  [108, 20],
  [120, -16],
  [137, -19],
  [143, 12],
  [168, 16],
  [186, -18],
  [210, -52],
  [NAPE_MM, -62],
];
const BALD_PATCH: readonly Point2[] = [
  [0, -99],
  [88, -99],
  [96, 40],
  [130, 56],
  [200, 62],
  [NAPE_MM, 50],
];
const BEARD_LINE: readonly Point2[] = [
  [0, -51],
  [16, -50],
  [30, -54],
  [48, -53],
  [80, -42],
  [112, -18],
  [138, -12],
  [146, -60],
  [165, -135],
];

/** From 0 on bare skin to 1 in the thick of it. */
export function scalpCover({ hair }: Look, round: number, y: number): number {
  const cover = smoothstep(y - readOff(HAIRLINE, round), -4, 5);
  return hair === 'balding' ? cover * smoothstep(y - readOff(BALD_PATCH, round), 8, -8) : cover;
}

/** Where he would have to shave. */
export function chinCover(round: number, y: number): number {
  const lips = hill(round / 25, (y - MOUTH_MM + 3.5) / 8.5, 3);
  return smoothstep(y - readOff(BEARD_LINE, round), 4, -6) * (1 - lips);
}

const moustache = (round: number, y: number): number =>
  hill(round / 30, (y + 57.5 + (round * round) / 95) / 7, 3);

export function whiskerCover({ whiskers }: Look, round: number, y: number): number {
  if (whiskers === 'beard') return Math.max(chinCover(round, y), moustache(round, y));
  return whiskers === 'moustache' ? moustache(round, y) : 0;
}

function scalpDepthMm(look: Look, signedRound: number, y: number): number {
  const isCovered = look.wears.some((item) => item.endsWith('-cap'));
  if (look.hair !== 'parted' || isCovered) return 3 + 3 * smoothstep(y, -20, 50);
  const parting = 1 - 0.75 * hill((signedRound - 62) / 13, 0);
  const forelock = 9 * hill((signedRound + 12) / 55, (y - 84) / 16);
  return (3 + 11 * smoothstep(y, -10, 80)) * parting + forelock;
}

/** How far hair and beard stand off the skin. `signedRound` is positive on his left. */
export function hairDepthMm(look: Look, signedRound: number, y: number): number {
  const round = Math.abs(signedRound);
  const locks = 1 + 0.14 * Math.sin(0.33 * signedRound + 0.07 * y);
  const beardMm =
    look.whiskers === 'beard' ? (4 + 12 * smoothstep(y, -65, -108)) * chinCover(round, y) : 0;
  const moustacheMm = whiskerCover(look, round, y) * 5.5 * moustache(round, y);
  return (
    locks *
    (scalpCover(look, round, y) * scalpDepthMm(look, signedRound, y) +
      Math.max(beardMm, moustacheMm))
  );
}
