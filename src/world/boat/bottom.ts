import { chartedDepthM, seabedDepthM } from '../../core/atlas/seabed';
import { assuredDepthM, canBottomAt } from '../../core/atlas/seaRoom';
import type { BoatStatus } from '../../core/boat';
import { horizontalRangeM, type Point } from '../../core/geometry';
import { clamp } from '../../core/numbers';
import { DEPTH } from '../../core/tuning/boat';
import { GROUNDING } from '../../core/tuning/seabed';
import type { WorldEvent } from '../events';
import { seawardDeg } from '../ships/seaRoom';
import type { World } from '../state';
import { damageBoat, drawFaults } from './damage';

const orderable = (depthM: number): number => Math.max(DEPTH.shallowestOrderM, Math.round(depthM));

export function beginSettling({ boat, ocean }: World, events: WorldEvent[]): void {
  const { place } = ocean.weather;
  if (!canBottomAt(place, boat)) {
    events.push({ kind: 'refused', refusal: 'too-deep-to-bottom' });
    return;
  }
  boat.isSettling = true;
  boat.blowing = false;
  boat.telegraph = 'stop';
  boat.orderedDepthM = orderable(chartedDepthM(place, boat));
}

/** For any order of depth or speed. `depthM` is the depth ordered, if one was. */
export function leaveBottom({ boat, ocean }: World, events: WorldEvent[], depthM?: number): void {
  if (boat.isSettling) boat.orderedDepthM = depthM ?? orderable(boat.depthM);
  boat.isSettling = false;
  if (!boat.isBottomed) return;
  boat.isBottomed = false;
  const isOrderedUp = depthM !== undefined && depthM < Math.round(boat.depthM);
  boat.orderedDepthM = isOrderedUp ? depthM : orderable(boat.depthM - GROUNDING.liftsM);
  const isBackingOff = boat.depthM - GROUNDING.liftsM < DEPTH.shallowestOrderM;
  if (isBackingOff) boat.orderedCourseDeg = seawardDeg(ocean.weather.place, boat);
  events.push({ kind: 'aboard', notice: { what: 'lifting-off', isBackingOff } });
}

function comeToRest(boat: BoatStatus): void {
  boat.isBottomed = true;
  boat.isSettling = boat.pumping = false;
  boat.telegraph = 'stop';
  boat.speedMps = 0;
  boat.orderedDepthM = orderable(boat.depthM);
}

/** `slope` is the rise of the ground along her track. */
function groundingPercent({ speedMps, depthRateMps }: BoatStatus, slope: number): number {
  const { gentleMps, gentleSinkMps, percentPerMps2, slopeFactor, percentPerSinkMps } = GROUNDING;
  // She gathers a little way in the tick after she has been checked.
  const isFast = speedMps > 1.1 * gentleMps;
  const aheadPercent = percentPerMps2 * speedMps ** 2 * (1 + slopeFactor * clamp(slope, 0, 1));
  const sinkPercent = percentPerSinkMps * Math.max(0, depthRateMps - gentleSinkMps);
  return (isFast ? aheadPercent : 0) + sinkPercent;
}

function takeGround(world: World, from: Point, bedM: number, events: WorldEvent[]): void {
  const { boat } = world;
  const fromBedM = seabedDepthM(world.ocean.weather.place, from);
  const runM = horizontalRangeM(from, boat);
  const percent = groundingPercent(boat, runM > 0 ? (fromBedM - bedM) / runM : 0);
  // She rides up the ground, until there is too little water to float her at all.
  if (bedM >= DEPTH.shallowestOrderM) boat.depthM = bedM;
  else Object.assign(boat, from, { depthM: Math.min(boat.depthM, fromBedM) });
  boat.depthRateMps = Math.min(0, boat.depthRateMps);
  boat.speedMps = Math.min(boat.speedMps, GROUNDING.gentleMps);

  const rests = !boat.blowing && (percent > 0 || boat.telegraph === 'stop');
  if (rests) comeToRest(boat);
  if (percent > 0) damageBoat(world, 'grounding', percent, drawFaults(world, percent), events);
  else if (rests) events.push({ kind: 'aboard', notice: { what: 'bottomed' } });
}

/** Runs every tick, once she has moved from `from`. */
export function meetSeabed(world: World, from: Point, events: WorldEvent[]): void {
  const { boat } = world;
  const { place } = world.ocean.weather;
  if (boat.isSettling && boat.depthM > DEPTH.crushM - 1) {
    // She has carried her way over the edge of the bank.
    leaveBottom(world, events, DEPTH.crushM - GROUNDING.liftsM);
    events.push({ kind: 'aboard', notice: { what: 'no-bottom' } });
  }
  if (boat.isBottomed || boat.depthM < assuredDepthM(place, boat)) return;
  const bedM = seabedDepthM(place, boat);
  if (boat.depthM > bedM) takeGround(world, from, bedM, events);
}
