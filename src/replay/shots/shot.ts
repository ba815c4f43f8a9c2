import { turnDeg } from '../../core/angles';
import type { TorpedoType } from '../../core/boat';
import { horizontalRangeM, targetAngleDeg, trueBearingDeg, type Point } from '../../core/geometry';
import { pathToHullM, type HullSize } from '../../core/hulls';
import { solveIntercept } from '../../core/intercept';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { areScrewsStill, clearanceM, seekerReachM } from '../../core/torpedoes';
import type { World } from '../../world';
import type { Moving } from '../beliefError';

type Ship = World['ships'][number];
type Torpedo = World['torpedoes'][number];

/** The nearest that a fish has come to the ship that it was aimed at. */
export interface Pass {
  timeS: number;
  /** On the chart, from her side. */
  missM: number;
  side: 'ahead' | 'astern';
  /** How far the fish ran under her keel; negative over a submarine. */
  belowM: number;
  wasArmed: boolean;
  /** Where she was then. */
  ship: Point;
  wasSinking: boolean;
  /** Her screws were still. */
  wasStopped: boolean;
}

/** One of our torpedoes, from its launch at a real ship to the end of its run. Plain data. */
export interface Shot {
  torpedoId: number;
  type: TorpedoType;
  targetId: number;
  hull: HullSize;
  firedS: number;
  from: Point;
  speedMps: number;
  /** How far its seeker could hear her, in that sea. */
  hearingM: number;
  /** The target at launch: as the TDC had her, and as she was. */
  believed: Moving;
  real: Moving;
  aim: Point;
  /** From the TDC's course to this fish's own; positive to the right. */
  spreadDeg: number;
  wasSteered: boolean;
  /** Where it was at its pass, or when its seeker took over if that was sooner. */
  unguidedTo: Point;
  /** The first and the last thing that it homed on, and how far it had run when it began. */
  homing: { firstId: number; lastId: number; fromRunM: number; beforePass: boolean } | null;
  pass: Pass;
  isClosing: boolean;
}

const pointOf = ({ eastM, northM }: Point): Point => ({ eastM, northM });

const movingOf = ({ eastM, northM, headingDeg, speedMps }: Moving): Moving => ({
  eastM,
  northM,
  headingDeg,
  speedMps,
});

function passOf(fish: Torpedo, ship: Ship, timeS: number): Pass {
  return {
    timeS,
    missM: pathToHullM(fish, fish, ship, SHIP_CLASSES[ship.shipClass]),
    side: Math.abs(targetAngleDeg(fish, ship)) < 90 ? 'ahead' : 'astern',
    belowM:
      Math.sign(fish.depthM - ship.depthM) *
        clearanceM(fish.depthM, ship.depthM, SHIP_CLASSES[ship.shipClass].draughtM) +
      0,
    wasArmed: fish.phase !== 'running',
    ship: pointOf(ship),
    wasSinking: ship.sunkAtS !== null,
    wasStopped: areScrewsStill(ship.speedMps, ship.damage?.engineShare),
  };
}

export function beginShot(
  fish: Torpedo,
  from: Point,
  believed: Moving,
  ship: Ship,
  timeS: number,
  seaState: number,
): Shot {
  const { lengthM, beamM } = SHIP_CLASSES[ship.shipClass];
  const courseDeg = trueBearingDeg(from, fish.aim);
  const solvedDeg = solveIntercept(from, believed, fish.speedMps)?.courseDeg ?? courseDeg;
  return {
    torpedoId: fish.id,
    type: fish.type,
    targetId: ship.id,
    hull: { lengthM, beamM },
    firedS: timeS,
    from: pointOf(from),
    speedMps: fish.speedMps,
    hearingM: seekerReachM(fish.seekerRangeM, ship.depthM, seaState),
    believed: movingOf(believed),
    real: movingOf(ship),
    aim: pointOf(fish.aim),
    spreadDeg: turnDeg(solvedDeg, courseDeg),
    wasSteered: false,
    unguidedTo: pointOf(fish),
    homing: null,
    pass: passOf(fish, ship, timeS),
    isClosing: true,
  };
}

/** Call after each tick of the fish's run. The ship is undefined once she has gone. */
export function followShot(shot: Shot, fish: Torpedo, ship: Ship | undefined, timeS: number): void {
  if (fish.lockId !== null) {
    const { lockId, runM } = fish;
    shot.homing ??= { firstId: lockId, lastId: lockId, fromRunM: runM, beforePass: false };
    shot.homing.lastId = lockId;
  }
  shot.wasSteered ||= horizontalRangeM(fish.aim, shot.aim) > 0;

  const pass = ship && passOf(fish, ship, timeS);
  shot.isClosing = pass !== undefined && pass.missM < shot.pass.missM;
  if (!pass || !shot.isClosing) return;
  shot.pass = pass;
  if (shot.homing) shot.homing.beforePass = true;
  else shot.unguidedTo = pointOf(fish);
}
