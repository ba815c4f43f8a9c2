import { horizontalRangeM, slantRangeM, type Point, type Position } from '../core/geometry';
import { lerp } from '../core/numbers';
import { pickParticles } from '../core/particles/filter';
import { createStream } from '../core/random';
import { yardsText } from '../core/words';
import type { World } from '../world';
import type { HuntFrame, Replay } from './replay';
import { poseAt } from './samples';

/** Two of the escorts' ping intervals. */
export const HUNT_FRAME_S = 16;
export const GUESSES = 48;
/** Guesses are kept to the nearest of these, which is finer than the glow is drawn. */
const STEP_M = { along: 25, down: 10 } as const;

/** What the escorts believe now, or null if they are not hunting. */
export function huntFrameOf(world: Readonly<World>, timeS: number): HuntFrame | null {
  const { hunt } = world.radio;
  if (hunt === null || hunt.newsAtS === null) return null;
  const { weights, columns } = hunt.belief;
  // A stream of its own, since drawing on theirs would change the hunt.
  const picked = [...pickParticles(weights, GUESSES, createStream(world.seed, 'glow'))];
  const inSteps = (column: number[], stepM: number): number[] =>
    picked.map((index) => Math.round(column[index] / stepM) | 0);
  const holders = world.ships.filter(
    ({ shipClass, watch }) =>
      shipClass === 'escort' && timeS - (watch.heldAtS ?? -Infinity) < HUNT_FRAME_S,
  );
  return {
    timeS,
    holderIds: holders.map(({ id }) => id),
    east: inSteps(columns.eastM, STEP_M.along),
    north: inSteps(columns.northM, STEP_M.along),
    depth: inSteps(columns.depthM, STEP_M.down),
  };
}

/** A frame in metres: equally likely places for our boat, their middle, and their spread about it. */
export interface Glow {
  guesses: Position[];
  centre: Position;
  spreadM: number;
  holderIds: number[];
}

const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

function summed(guesses: Position[], holderIds: number[]): Glow {
  const centre = {
    eastM: mean(guesses.map(({ eastM }) => eastM)),
    northM: mean(guesses.map(({ northM }) => northM)),
    depthM: mean(guesses.map(({ depthM }) => depthM)),
  };
  const spreadM = Math.sqrt(mean(guesses.map((guess) => horizontalRangeM(guess, centre) ** 2)));
  return { guesses, centre, spreadM, holderIds };
}

/** Halved east and west, then north and south, and so on: two clouds in this order pair up near with near. */
function inPlaceOrder(guesses: Position[], axis: keyof Point = 'eastM'): Position[] {
  if (guesses.length < 2) return guesses;
  const sorted = guesses.toSorted((a, b) => a[axis] - b[axis]);
  const halves = [sorted.slice(0, sorted.length >> 1), sorted.slice(sorted.length >> 1)];
  return halves.flatMap((half) => inPlaceOrder(half, axis === 'eastM' ? 'northM' : 'eastM'));
}

const glows = new WeakMap<HuntFrame, Glow>();

/** It has `GUESSES` guesses, however many a file's frame holds. */
export function glowOf(frame: HuntFrame): Glow {
  const known = glows.get(frame);
  if (known) return known;
  const { east, north, depth, holderIds } = frame;
  const guesses = Array.from({ length: GUESSES }, (_, nth) => {
    const at = Math.floor((nth * east.length) / GUESSES);
    return {
      eastM: east[at] * STEP_M.along,
      northM: north[at] * STEP_M.along,
      depthM: depth[at] * STEP_M.down,
    };
  });
  const glow = summed(inPlaceOrder(guesses), holderIds);
  glows.set(frame, glow);
  return glow;
}

export function positionBetween(from: Position, to: Position, share: number): Position {
  return {
    eastM: lerp(from.eastM, to.eastM, share),
    northM: lerp(from.northM, to.northM, share),
    depthM: lerp(from.depthM, to.depthM, share),
  };
}

/** Each guess travels to its like in the next frame, so that the glow is seen to spread and collapse. */
export function glowBetween(earlier: Glow, later: Glow, share: number): Glow {
  const guesses = earlier.guesses.map((from, at) =>
    positionBetween(from, later.guesses[at], share),
  );
  return summed(guesses, earlier.holderIds);
}

/** The stretches in which some escort held contact. */
export function contactSpells({ hunts, summary }: Replay): { fromS: number; toS: number }[] {
  const spells: { fromS: number; toS: number }[] = [];
  for (const { timeS, holderIds } of hunts) {
    if (holderIds.length === 0) continue;
    const [last, toS] = [spells.at(-1), Math.min(summary.endS, timeS + HUNT_FRAME_S)];
    if (last?.toS === timeS) last.toS = toS;
    else spells.push({ fromS: timeS, toS });
  }
  return spells;
}

/** Frames are too far apart for anything finer. */
function roughlyText(frames: number): string {
  const minutes = (frames * HUNT_FRAME_S) / 60;
  if (minutes < 0.75) return 'under a minute';
  return minutes < 1.5 ? 'a minute' : `${Math.round(minutes)} minutes`;
}

/** For the debrief: how long they hunted, and how near their plot and their charges came. */
export function howCloseTheyCame({ hunts, events, tracks: [own] }: Replay): string[] {
  const offPlotM = hunts.flatMap((frame) => {
    const boat = poseAt(own, frame.timeS);
    return boat ? [horizontalRangeM(boat, glowOf(frame).centre)] : [];
  });
  const offBlastM = events.flatMap((event) => {
    const boat = event.kind === 'blast' && poseAt(own, event.timeS);
    return boat ? [slantRangeM(boat, event)] : [];
  });
  const least = (rangesM: number[]): number => rangesM.reduce((a, b) => Math.min(a, b));
  const lines: string[] = [];
  if (offPlotM.length > 0) {
    const heldFrames = hunts.filter(({ holderIds }) => holderIds.length > 0).length;
    const held =
      heldFrames > 0 ? `and held contact for ${roughlyText(heldFrames)}` : 'but never held contact';
    const nearestM = Math.max(STEP_M.along, least(offPlotM));
    lines.push(
      `The escorts hunted you for ${roughlyText(hunts.length)}, ${held}. Their plot came within ${yardsText(nearestM)} yd of you.`,
    );
  }
  if (offBlastM.length > 0)
    lines.push(`The nearest charge burst ${yardsText(least(offBlastM))} yd away.`);
  return lines;
}
