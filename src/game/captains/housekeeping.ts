import { torpedoesLeft } from '../../core/boat';
import { horizontalRangeM, targetAngleDeg } from '../../core/geometry';
import { DEPTH, TELEGRAPH_KT } from '../../core/tuning/boat';
import { WATCH } from '../../core/tuning/stations';
import { TORPEDOES } from '../../core/tuning/weapons';
import { knotsToMps } from '../../core/units';
import type { Command } from '../../stations/commands';
import { whyHunted } from '../../stations/conn/danger';
import { cutOffCourseDeg, reportedConvoy } from '../../stations/plot/reported';
import { loudestEnemyDb } from '../../stations/sonar/contacts';
import { forecastOf } from '../../stations/sonar/forecast';
import type { View } from '../../stations/state';
import { commandsFor, ifPossible, loadTubes } from './conning';

const FLAT_PERCENT = 25;
const CHARGED_PERCENT = 80;
const UNDER_LAYER_M = 45;
const GONE_BY_M = 5000;

/**
 * What even a careless captain does: he breaks off when he has shot his bolt, and comes up for
 * Flag, the tender and air. Null while none of that is needed.
 */
export function keepHouse(view: View, isFinished: boolean): Command[] | null {
  const { boat } = view;
  const levelPercent = Math.min(boat.batteryPercent, boat.oxygenPercent);
  const snorkel = levelPercent < (boat.masts.snorkel.raised ? CHARGED_PERCENT : FLAT_PERCENT);
  const isBetweenWaves = reportedConvoy(view) === null;
  const isLeaving =
    isFinished && whyHunted(view) === null && loudestEnemyDb(view.sonar) < WATCH.clearDb;
  if (!snorkel && !isBetweenWaves && !isLeaving) return null;
  const breakingOff = isLeaving && !isBetweenWaves ? ifPossible(view, { kind: 'break-off' }) : [];
  const settings = {
    courseDeg: boat.headingDeg,
    telegraph: 'slow',
    depthM: DEPTH.periscopeM,
    snorkel,
  } as const;
  return [
    ...breakingOff,
    ...ifPossible(view, { kind: 'take-stores' }),
    ...commandsFor(view, settings),
  ];
}

/** Homing fish from under the layer, and when they are gone, as deep as a straight-runner allows. */
export function lurk(view: View, courseDeg: number): Command[] {
  const hasHoming = torpedoesLeft(view.boat, 'homing') > 0;
  const wantedM = hasHoming
    ? view.water.layerDepthM + UNDER_LAYER_M
    : TORPEDOES.straight.deepestLaunchM - 5;
  const depthM = Math.min(wantedM, ...forecastOf(view).depthsM.slice(-1));
  return [
    ...loadTubes(view, ['homing', 'homing']),
    ...commandsFor(view, { courseDeg, telegraph: 'slow', depthM }),
  ];
}

export function courseForReportDeg(view: View): number {
  const convoy = reportedConvoy(view);
  const speedMps = knotsToMps(TELEGRAPH_KT.slow);
  return convoy ? cutOffCourseDeg(view.boat, convoy, speedMps) : view.boat.headingDeg;
}

/** By Flag's report, the convoy is well past. */
export function hasGoneBy(view: View): boolean {
  const convoy = reportedConvoy(view);
  if (convoy === null) return false;
  const isAstern = Math.abs(targetAngleDeg(view.boat, convoy)) > 120;
  return isAstern && horizontalRangeM(view.boat, convoy) > GONE_BY_M;
}
