import { degToRad, turnDeg, wrapDeg } from '../../core/angles';
import { isDamaged, type BoatStatus } from '../../core/boat';
import { approach, clamp } from '../../core/numbers';
import { DEPTH, HANDLING, MAX_RUDDER_DEG, TELEGRAPH_KT } from '../../core/tuning/boat';
import { CRIPPLED, LEAKS } from '../../core/tuning/damage';
import { GROUNDING } from '../../core/tuning/seabed';
import { knotsToMps, mpsToKnots, TICK_S } from '../../core/units';
import { advance } from '../bodies';
import { countLeaks } from './damage';

/** Nearer her orders than these, she is on them. */
const ON_COURSE_DEG = 0.02;
const ON_DEPTH_M = 0.02;
/** She drifts the last of the way to her depth. */
const PUMPS_STOP_M = 0.5;

const hasPower = (boat: BoatStatus): boolean => boat.batteryPercent > 0;

function drive(boat: BoatStatus): void {
  let orderedKt = hasPower(boat) ? TELEGRAPH_KT[boat.telegraph] : 0;
  if (isDamaged(boat, 'motors')) orderedKt = Math.min(orderedKt, CRIPPLED.motorsKt);
  boat.speedMps = approach(boat.speedMps, knotsToMps(orderedKt), HANDLING.shaftMps2 * TICK_S);
}

function steadyOnCourse(boat: BoatStatus, courseDeg: number): void {
  if (Math.abs(turnDeg(boat.headingDeg, courseDeg)) < ON_COURSE_DEG) boat.headingDeg = courseDeg;
  const rudderDeg = HANDLING.helmGain * turnDeg(boat.headingDeg, courseDeg);
  boat.orderedRudderDeg = clamp(rudderDeg, -MAX_RUDDER_DEG, MAX_RUDDER_DEG);
}

function steer(boat: BoatStatus): void {
  if (boat.orderedCourseDeg !== null) steadyOnCourse(boat, boat.orderedCourseDeg);
  boat.rudderDeg = approach(boat.rudderDeg, boat.orderedRudderDeg, HANDLING.rudderDegPerS * TICK_S);

  const steerage = Math.min(1, mpsToKnots(boat.speedMps) / HANDLING.steerageKt);
  const health = isDamaged(boat, 'rudder') ? CRIPPLED.turnRateShare : 1;
  const turnDegPerS = (boat.rudderDeg / MAX_RUDDER_DEG) * HANDLING.turnDegPerS * steerage * health;
  boat.headingDeg = wrapDeg(boat.headingDeg + turnDegPerS * TICK_S);
  // Adding zero turns -0 into 0, which is what JSON would store.
  boat.heelDeg = HANDLING.heelDegPerMps2 * degToRad(turnDegPerS) * boat.speedMps + 0;
}

/** What her speed lets the planes do. */
function planesRateMps(boat: BoatStatus): number {
  const { planesMps, planesBiteKt, planesFullKt } = HANDLING;
  const bite = (mpsToKnots(boat.speedMps) - planesBiteKt) / (planesFullKt - planesBiteKt);
  const health = isDamaged(boat, 'planes') ? CRIPPLED.diveRateShare : 1;
  return planesMps * clamp(bite, 0, 1) * health;
}

function isPumping(boat: BoatStatus): boolean {
  if (boat.isSettling) return false;
  const isOffDepth = Math.abs(boat.orderedDepthM - boat.depthM) > PUMPS_STOP_M;
  return isOffDepth && !boat.blowing && hasPower(boat) && planesRateMps(boat) < HANDLING.pumpsMps;
}

function plannedRateMps(boat: BoatStatus): number {
  if (boat.isSettling) return boat.speedMps > GROUNDING.gentleMps ? 0 : GROUNDING.settlesMps;
  const diveMps = hasPower(boat) ? Math.max(HANDLING.pumpsMps, planesRateMps(boat)) : 0;
  const leaks = countLeaks(boat);
  const speedKt = mpsToKnots(boat.speedMps);
  const lift = leaks === 0 ? 1 : (speedKt - LEAKS.noLiftKt) / (LEAKS.fullLiftKt - LEAKS.noLiftKt);
  const wantedMps = (boat.orderedDepthM - boat.depthM) / HANDLING.levelOffS;
  return clamp(wantedMps, -diveMps * clamp(lift, 0, 1), diveMps) + leaks * LEAKS.sinkMps;
}

function dive(boat: BoatStatus): void {
  const goalMps = boat.blowing ? -HANDLING.blowMps : plannedRateMps(boat);
  const rateMps2 = boat.blowing ? HANDLING.blowMps2 : HANDLING.planesMps2;
  boat.depthRateMps = approach(boat.depthRateMps, goalMps, rateMps2 * TICK_S);
  boat.depthM += boat.depthRateMps * TICK_S;

  const surfaced = boat.depthM <= DEPTH.shallowestOrderM;
  const levelled = !boat.isSettling && Math.abs(boat.depthM - boat.orderedDepthM) < ON_DEPTH_M;
  if (surfaced || (levelled && Math.abs(boat.depthRateMps) < ON_DEPTH_M)) {
    boat.depthM = surfaced ? DEPTH.shallowestOrderM : boat.orderedDepthM;
    boat.depthRateMps = 0;
    boat.blowing = false;
  }
  boat.pumping = isPumping(boat);
  boat.broached = boat.depthM < DEPTH.broachedM;
}

function trim(boat: BoatStatus): void {
  const { pitchDegPerMps, maxPitchDeg, pitchDegPerS } = HANDLING;
  const pitchDeg = clamp(0 - boat.depthRateMps * pitchDegPerMps, -maxPitchDeg, maxPitchDeg);
  boat.pitchDeg = approach(boat.pitchDeg, pitchDeg, pitchDegPerS * TICK_S);
}

export function moveBoat(boat: BoatStatus): void {
  drive(boat);
  steer(boat);
  if (!boat.isBottomed) dive(boat);
  trim(boat);
  advance(boat);
}
