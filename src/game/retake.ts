import { slantRangeM, type Position } from '../core/geometry';
import { TICKS_PER_SECOND } from '../core/units';
import type { Replay } from '../replay/replay';
import { poseAt } from '../replay/samples';
import type { World } from '../world';
import type { PatrolState } from './patrolState';
import { rerun } from './rerun';

export interface Retake {
  state: PatrolState;
  atS: number;
  /** The recorded commands did not lead to the recorded patrol, so this is the snapshot before. */
  hasStrayed: boolean;
}

/** Samples are rounded to the metre; anything further off has taken another path. */
const STRAYING_M = 3;
/** Snapshots come every five minutes, so a longer run means that some are missing. */
const LONGEST_RUN_TICKS = 600 * TICKS_PER_SECOND;
const UNREADABLE = "This replay's snapshots cannot be played on by this version of the game.";
const ALTERED = "This replay's snapshots are missing or altered, so it can only be watched.";

function matchesSamples(world: World, replay: Replay): boolean {
  const timeS = world.tick / TICKS_PER_SECOND;
  const bodies: (Position & { id: number })[] = [
    { ...world.boat, id: replay.tracks[0].id },
    ...world.ships,
    ...world.torpedoes,
  ];
  return bodies.every((body) => {
    const track = replay.tracks.find(({ id }) => id === body.id);
    const recorded = track && poseAt(track, timeS);
    return recorded && slantRangeM(recorded, body) < STRAYING_M;
  });
}

/** Runs the recorded commands on to a tick, and says whether that kept to the samples. */
function runOn(state: PatrolState, replay: Replay, untilTick: number): boolean {
  const { world } = state;
  for (const tick of rerun(state, replay.commands, untilTick)) {
    if (world.outcome || (tick % TICKS_PER_SECOND === 0 && !matchesSamples(world, replay)))
      return false;
  }
  return true;
}

/** The patrol as it stood at a moment of its replay, on a whole second and before its end. */
export function takeCommand(replay: Replay, timeS: number): Retake {
  if (replay.snapshots.length === 0) throw new Error(ALTERED);
  const lastS = Math.ceil(replay.summary.endS) - 1;
  const wantedTick = Math.floor(Math.min(timeS, lastS)) * TICKS_PER_SECOND;
  const snapshot =
    replay.snapshots.findLast(({ tick }) => tick <= wantedTick) ?? replay.snapshots[0];
  try {
    const restore = (): PatrolState => JSON.parse(JSON.stringify(snapshot.state));
    const state = restore();
    if (state.world.tick !== snapshot.tick) throw new RangeError();
    // A trial tick shows up a snapshot that the present rules cannot read.
    runOn(restore(), { ...replay, commands: [] }, snapshot.tick + 1);
    const hasArrived =
      wantedTick - snapshot.tick <= LONGEST_RUN_TICKS && runOn(state, replay, wantedTick);
    const reached = hasArrived ? state : restore();
    reached.stations.mission.mode = 'retake';
    return { state: reached, atS: reached.world.tick / TICKS_PER_SECOND, hasStrayed: !hasArrived };
  } catch (cause) {
    throw new Error(UNREADABLE, { cause });
  }
}
