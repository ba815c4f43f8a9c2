import { z } from 'zod/mini';
import { CHARTED } from '../core/atlas/place';
import { DIFFICULTY_IDS } from '../core/tuning/difficulty';

export const REPLAY_FORMAT = 'flaming-datum-replay';

const HULL_KINDS = ['own-boat', 'freighter', 'tanker', 'escort', 'submarine', 'trawler'] as const;
const TRACK_KINDS = [...HULL_KINDS, 'whale', 'torpedo', 'noisemaker', 'depth-charge'] as const;
const EVENT_KINDS = [
  'wave',
  'ping',
  'launch',
  'hit',
  'miss',
  'sinking',
  'detection',
  'decoy',
  'charges',
  'blast',
  'damage',
  'end',
] as const;

export const FURTHEST_M = 10_000_000;

const metres = z.number().check(z.minimum(-FURTHEST_M), z.maximum(FURTHEST_M));
const count = z.int().check(z.nonnegative());
const name = z.string().check(z.maxLength(200));

const within = (least: number, most: number): z.ZodMiniNumber =>
  z.number().check(z.minimum(least), z.maximum(most));
const place = z.object({
  latDeg: within(CHARTED.southDeg, CHARTED.northDeg),
  lonDeg: within(CHARTED.westDeg, CHARTED.eastDeg),
});

/** Checked in one pass, since a long replay holds millions. */
const integers = z.custom<number[]>(
  (value) => Array.isArray(value) && value.every(Number.isSafeInteger),
  'Expected a list of whole numbers',
);

/** One value a second from `firstS`, in whole units, so that a steady ship's hardly change. */
const samples = z.object({
  firstS: z.int(),
  eastM: integers,
  northM: integers,
  depthDm: integers,
  headingDeg: integers,
  speedDmps: integers,
});

const track = z.extend(samples, {
  id: count,
  kind: z.enum(TRACK_KINDS),
  side: z.enum(['own', 'enemy', 'neutral']),
  name,
  variant: count,
  sunkS: z.nullable(z.number().check(z.nonnegative())),
  /** When a ship was first torpedoed, if she was. */
  hitS: z.optional(z.number().check(z.nonnegative())),
});

/** A stretch in which the TDC's target stood for one real ship. */
const belief = z.extend(samples, { targetId: z.nullable(z.int()) });

/** Some of the escorts' guesses at our boat, all equally likely, and who held contact. */
const huntFrame = z.object({
  timeS: z.int(),
  holderIds: integers,
  east: integers,
  north: integers,
  depth: integers,
});

const event = z.object({
  timeS: z.number(),
  kind: z.enum(EVENT_KINDS),
  /** The track that did it, or that it befell. */
  trackId: count,
  eastM: metres,
  northM: metres,
  depthM: metres,
  /** What happened and why, in words; empty for a ping or a single blast. */
  text: z.string().check(z.maxLength(2000)),
  /** A miss is known only when the run ends. This is the earlier time of its closest pass. */
  passS: z.optional(z.number()),
});

export const summarySchema = z.object({
  title: name,
  difficulty: z.enum(DIFFICULTY_IDS),
  seed: z.int(),
  /** Taken over from another replay, and so not a score of its own. */
  isRetake: z.boolean(),
  outcome: z.enum(['lost', 'home', 'at-sea']),
  startS: z.int32().check(z.nonnegative()),
  endS: z.number(),
  /** Below zero, if neutrals were sunk. */
  tonnageGrt: z.number(),
  shipsSunk: count,
});

export const replaySchema = z.object({
  summary: summarySchema,
  startHour: z.number().check(z.minimum(0), z.maximum(24)),
  /** September, if absent. */
  month: z.optional(z.int().check(z.minimum(1), z.maximum(12))),
  /** Where the origin lies. Null or absent for a made-up sea. */
  place: z.optional(z.nullable(place)),
  layerDepthM: metres,
  /** Our own boat's comes first. */
  tracks: z.array(track).check(z.minLength(1)),
  beliefs: z.array(belief),
  hunts: z.array(huntFrame),
  events: z.array(event),
  // Only the game's rules can read these two, and only taking command needs them.
  commands: z.array(z.tuple([z.int(), z.unknown()])),
  snapshots: z.array(z.object({ tick: z.int(), state: z.unknown() })),
});

export type Samples = z.infer<typeof samples>;
export type Track = z.infer<typeof track>;
export type TrackKind = Track['kind'];
export type HuntFrame = z.infer<typeof huntFrame>;
export type ReplayEvent = z.infer<typeof event>;
export type ReplaySummary = z.infer<typeof summarySchema>;
export type Replay = z.infer<typeof replaySchema>;

export const isHull = ({ kind }: Track): boolean => HULL_KINDS.some((each) => each === kind);

export const OUTCOME_NAMES: Readonly<Record<ReplaySummary['outcome'], string>> = {
  lost: 'Lost',
  home: 'Home',
  'at-sea': 'Still at sea',
};
