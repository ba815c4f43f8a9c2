import { DIRECTOR } from '../../src/core/tuning/director';
import { createPatrolState, decodeSave, encodeSave, takeCommand } from '../../src/game';
import { CAPTAINS, type CaptainId } from '../../src/game/captains';
import type { Captain } from '../../src/game/captains/captain';
import { sailHeadless, type PatrolSummary } from '../../src/game/headless';
import type { PatrolState } from '../../src/game/patrolState';
import type { Recording } from '../../src/game/recording';
import { decodeReplay, encodeReplay } from '../../src/replay/format';
import type { View } from '../../src/stations/state';
import type { World, WorldSetup } from '../../src/world';

const CHECK_EVERY_S = 300;
/** The director looks once a second. */
const GRACE_S = 2;
/** A minute after the second snapshot. */
const RETAKE_AT_S = 360;

/** The path of the first thing that JSON would not bring back the same, or that appears twice. */
export function findImpurity(
  value: unknown,
  path = 'state',
  seen = new Set<object>(),
): string | null {
  if (typeof value === 'number')
    return Number.isFinite(value) && !Object.is(value, -0) ? null : path;
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return null;
  if (typeof value !== 'object' || seen.has(value)) return path;
  if (!Array.isArray(value) && value.constructor.name !== 'Object') return path;
  seen.add(value);
  for (const [key, item] of Object.entries(value)) {
    const found = findImpurity(item, `${path}.${key}`, seen);
    if (found !== null) return found;
  }
  return null;
}

/** The stations may hold one report in two places, but never a number that JSON would lose. */
function findNonNumber(stations: View): string | null {
  let found: string | null = null;
  JSON.stringify(stations, (key, value) => {
    if (typeof value === 'number' && !Number.isFinite(value)) found ??= `${key} is ${value}`;
    return value;
  });
  return found;
}

function findStall({ director }: World, timeS: number): string | null {
  const { running, plan, sailed, nextWaveAtS } = director;
  if (running !== null) {
    return timeS - running.startedAtS > DIRECTOR.longestWaveS + GRACE_S
      ? 'a wave never ended'
      : null;
  }
  return sailed !== plan.count && timeS > nextWaveAtS + GRACE_S ? 'a wave never began' : null;
}

function findImpossibility({ world, stations }: PatrolState): string | null {
  const { boat, tally } = world;
  const percents = [boat.hullPercent, boat.batteryPercent, boat.oxygenPercent, ...boat.airPercent];
  if (percents.some((percent) => percent < 0 || percent > 100)) return 'a gauge is off its scale';
  if (Math.min(boat.racks.straight, boat.racks.homing, boat.noisemakers) < 0)
    return 'the stores are overdrawn';
  if (boat.hullPercent === 0 && world.outcome === null) return 'a wreck sails on';
  const awaited = world.flag.waiting.map(({ signal }) =>
    signal.what === 'sinking' && !world.outcome ? signal.sinking.tonnageGrt : 0,
  );
  const dueGrt = awaited.reduce((sum, grt) => sum + grt, stations.score.tonnageGrt);
  return tally.tonnageGrt === dueGrt ? null : 'the score is not the truth';
}

export interface Soak extends PatrolSummary {
  /** The first broken invariant. */
  fault: string | null;
}

function findUnreadable(
  state: PatrolState,
  recording: Recording,
  mustRerun: boolean,
): string | null {
  try {
    const replay = decodeReplay(encodeReplay(recording.replay()));
    decodeSave(encodeSave({ state, recording }));
    const { hasStrayed } = takeCommand(replay, Math.min(replay.summary.endS, RETAKE_AT_S));
    return hasStrayed && mustRerun ? 'its commands do not give the same patrol again' : null;
  } catch (error) {
    return `its save or replay does not open: ${error}`;
  }
}

/** Sails on, checking the invariants as it goes, and at its end that what it recorded opens. */
export function soakState(
  state: PatrolState,
  captain: Captain,
  untilS: number,
  recording?: Recording,
  /** False for a recording that was begun under an earlier release's rules. */
  mustRerun = true,
): Soak {
  let fault: string | null = null;
  const check = (timeS: number): void => {
    fault ??=
      findImpurity(state.world) ??
      findNonNumber(state.stations) ??
      findStall(state.world, timeS) ??
      findImpossibility(state);
  };
  const onSecond = (_: View, timeS: number): void => {
    if (Math.round(timeS) % CHECK_EVERY_S === 0) check(timeS);
  };
  const summary = sailHeadless(state, captain, untilS, onSecond, recording);
  check(summary.simSeconds);
  if (recording) fault ??= findUnreadable(state, recording, mustRerun);
  return { ...summary, fault };
}

export function soak(setup: WorldSetup, captain: CaptainId, untilS: number): Soak {
  return soakState(createPatrolState(setup), CAPTAINS[captain](), untilS);
}
