import { seabedDepthM } from '../core/atlas/seabed';
import { clamp } from '../core/numbers';
import { beliefError, type BeliefError } from './beliefError';
import { glowBetween, glowOf, HUNT_FRAME_S, positionBetween, type Glow } from './huntFrames';
import type { Replay, ReplayEvent, Track } from './replay';
import { lastSampleS, poseAt, sampleAt, type Pose } from './samples';

export interface Placed extends Pose {
  track: Track;
  /** 0 afloat, 1 a wreck. */
  sunk: number;
  /** Under a wreck, which goes no deeper. */
  seabedM?: number;
  /** Torpedoed, whether or not she sinks. */
  isHit: boolean;
}

export interface Believed {
  ghost: Pose;
  /** Null when the TDC's target stood for no real ship. */
  real: { track: Track; pose: Pose; error: BeliefError } | null;
}

interface FadingGlow {
  glow: Glow;
  strength: number;
}

/** On the table a ship takes this long to go down. */
const SINKS_IN_S = 60;

/** The index of the first item that is later than a time. */
function firstAfter<Item>(
  items: readonly Item[],
  timeOf: (item: Item) => number,
  timeS: number,
): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (timeOf(items[middle]) <= timeS) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Any moment of a replay, found directly from its samples: nothing is simulated. */
export class Playback {
  /** The events that have something to say, with each miss at its closest pass. */
  readonly story: readonly ReplayEvent[];
  private readonly tracksById: Map<number, Track>;
  /** The framing, the table and the side panel each ask for the same moment in a frame. */
  private lastGlow = { timeS: NaN, glow: null as FadingGlow | null };

  constructor(readonly replay: Replay) {
    this.story = replay.events
      .filter((event) => event.text !== '')
      .map((event) => ({ ...event, timeS: this.clampS(event.passS ?? event.timeS) }))
      .sort((first, second) => first.timeS - second.timeS);
    this.tracksById = new Map(replay.tracks.map((track) => [track.id, track]));
  }

  clampS(timeS: number): number {
    return clamp(timeS, this.replay.summary.startS, this.replay.summary.endS);
  }

  /** Everything in the sea, our own boat first. Wrecks stay where they went down. */
  bodiesAt(timeS: number): Placed[] {
    const placed: Placed[] = [];
    for (const track of this.replay.tracks) {
      if (timeS < track.firstS) continue;
      const isWreck = track.sunkS !== null && timeS > lastSampleS(track);
      const pose = isWreck
        ? { ...sampleAt(track, track.eastM.length - 1), speedMps: 0 }
        : poseAt(track, timeS);
      if (!pose) continue;
      const sunk = track.sunkS === null ? 0 : clamp((timeS - track.sunkS) / SINKS_IN_S, 0, 1);
      const seabedM = sunk > 0 ? seabedDepthM(this.replay.place ?? null, pose) : undefined;
      placed.push({ ...pose, track, sunk, seabedM, isHit: timeS >= (track.hitS ?? Infinity) });
    }
    return placed;
  }

  believedAt(timeS: number): Believed | null {
    const { beliefs, tracks } = this.replay;
    const belief = beliefs[firstAfter(beliefs, ({ firstS }) => firstS, timeS) - 1];
    const ghost = belief && poseAt(belief, timeS);
    if (!ghost) return null;
    const target = belief.targetId === null ? undefined : this.tracksById.get(belief.targetId);
    const [own, pose] = [poseAt(tracks[0], timeS), target && poseAt(target, timeS)];
    return {
      ghost,
      real:
        own && target && pose
          ? { track: target, pose, error: beliefError(own, ghost, pose) }
          : null,
    };
  }

  /** The escorts' belief, which fades after their last frame. Null if they are not hunting. */
  glowAt(timeS: number): FadingGlow | null {
    if (timeS !== this.lastGlow.timeS) this.lastGlow = { timeS, glow: this.blendGlow(timeS) };
    return this.lastGlow.glow;
  }

  /** The middle of the glow and who holds contact, without the cost of blending every guess. */
  glowCentreAt(timeS: number): Pick<Glow, 'centre' | 'holderIds'> | null {
    const around = this.glowsAround(timeS);
    if (!around) return null;
    const { earlier, later = earlier, share } = around;
    const centre = positionBetween(earlier.centre, later.centre, share);
    return { centre, holderIds: earlier.holderIds };
  }

  /** Those after the first time, up to and including the second. */
  eventsBetween(fromS: number, toS: number): ReplayEvent[] {
    const { events } = this.replay;
    const indexAfter = (timeS: number): number => firstAfter(events, (event) => event.timeS, timeS);
    return events.slice(indexAfter(fromS), indexAfter(toS));
  }

  /** How many of the story's events have happened. */
  toldBy(timeS: number): number {
    return firstAfter(this.story, (event) => event.timeS, timeS);
  }

  /** The time of the next or the last event of the story, or else of the replay's end or start. */
  stepS(timeS: number, by: 1 | -1): number {
    const event = this.story[by > 0 ? this.toldBy(timeS) : this.toldBy(timeS - 1) - 1];
    return this.clampS(event?.timeS ?? by * Infinity);
  }

  /** `later` is missing when the hunt breaks off after `earlier`. */
  private glowsAround(timeS: number): { earlier: Glow; later?: Glow; share: number } | null {
    const { hunts } = this.replay;
    const next = firstAfter(hunts, (frame) => frame.timeS, timeS);
    const share = (timeS - (hunts[next - 1]?.timeS ?? -Infinity)) / HUNT_FRAME_S;
    if (share >= 1) return null;
    const goesOn = hunts[next]?.timeS === hunts[next - 1].timeS + HUNT_FRAME_S;
    const later = goesOn ? glowOf(hunts[next]) : undefined;
    return { earlier: glowOf(hunts[next - 1]), later, share };
  }

  private blendGlow(timeS: number): FadingGlow | null {
    const around = this.glowsAround(timeS);
    if (!around) return null;
    const { earlier, later, share } = around;
    return later
      ? { glow: glowBetween(earlier, later, share), strength: 1 }
      : { glow: earlier, strength: 1 - share };
  }
}
