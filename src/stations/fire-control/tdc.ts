import { wrapDeg } from '../../core/angles';
import type { TorpedoType } from '../../core/boat';
import {
  horizontalRangeM,
  pointAt,
  rangeRateMps,
  trueBearingDeg,
  type Body,
  type Point,
} from '../../core/geometry';
import { solveIntercept, type Intercept } from '../../core/intercept';
import { clamp, roundToStep } from '../../core/numbers';
import { armingDistanceM } from '../../core/torpedoes';
import { TDC_DEFAULTS } from '../../core/tuning/stations';
import { TORPEDOES } from '../../core/tuning/weapons';
import { knotsToMps, metresToYards, mpsToKnots, yardsToMetres } from '../../core/units';

export interface TargetEstimate extends Point {
  headingDeg: number;
  speedMps: number;
}

/** The torpedo data computer. It keeps the target's place, so bearing and range run on by themselves. */
export interface Tdc {
  /** False until a bearing has been marked or cranked in. */
  hasTarget: boolean;
  target: TargetEstimate;
  armingM: number;
  runDepthM: number;
  spreadDeg: number;
}

export const TDC_ROWS = [
  'bearing',
  'range',
  'speed',
  'course',
  'arming',
  'run-depth',
  'spread',
] as const;
export type TdcRow = (typeof TDC_ROWS)[number];

/** Values are in the row's own unit. */
interface RowRule {
  label: string;
  unit: string;
  step: number;
  /** Null for an angle, which goes round. */
  limits: readonly [number, number] | null;
  describesTarget: boolean;
  read(tdc: Tdc, own: Point): number;
  write(tdc: Tdc, own: Point, value: number): void;
}

export const ROW_RULES: Readonly<Record<TdcRow, RowRule>> = {
  bearing: {
    label: 'Bearing',
    unit: '°',
    step: 0.5,
    limits: null,
    describesTarget: true,
    read: (tdc, own) => trueBearingDeg(own, tdc.target),
    write(tdc, own, bearingDeg) {
      Object.assign(tdc.target, pointAt(own, bearingDeg, horizontalRangeM(own, tdc.target)));
    },
  },
  range: {
    label: 'Range',
    unit: 'yd',
    step: 50,
    limits: [200, 22_000],
    describesTarget: true,
    read: (tdc, own) => metresToYards(horizontalRangeM(own, tdc.target)),
    write(tdc, own, rangeYd) {
      const bearingDeg = trueBearingDeg(own, tdc.target);
      Object.assign(tdc.target, pointAt(own, bearingDeg, yardsToMetres(rangeYd)));
    },
  },
  speed: {
    label: 'Speed',
    unit: 'kt',
    step: 0.5,
    limits: [0, 30],
    describesTarget: true,
    read: (tdc) => mpsToKnots(tdc.target.speedMps),
    write(tdc, _own, speedKt) {
      tdc.target.speedMps = knotsToMps(speedKt);
    },
  },
  course: {
    label: 'Course',
    unit: '°',
    step: 2,
    limits: null,
    describesTarget: true,
    read: (tdc) => tdc.target.headingDeg,
    write(tdc, _own, courseDeg) {
      tdc.target.headingDeg = courseDeg;
    },
  },
  arming: {
    label: 'Arming',
    unit: 'yd',
    step: 100,
    limits: [300, 5000],
    describesTarget: false,
    read: (tdc) => metresToYards(tdc.armingM),
    write(tdc, _own, armingYd) {
      tdc.armingM = yardsToMetres(armingYd);
    },
  },
  'run-depth': {
    label: 'Run depth',
    unit: 'm',
    step: 2,
    limits: [2, 300],
    describesTarget: false,
    read: (tdc) => tdc.runDepthM,
    write(tdc, _own, depthM) {
      tdc.runDepthM = depthM;
    },
  },
  spread: {
    label: 'Spread',
    unit: '°',
    step: 0.5,
    limits: [0, 20],
    describesTarget: false,
    read: (tdc) => tdc.spreadDeg,
    write(tdc, _own, spreadDeg) {
      tdc.spreadDeg = spreadDeg;
    },
  },
};

export function createTdc(own: Point & { headingDeg: number }): Tdc {
  const { rangeM, ...settings } = TDC_DEFAULTS;
  const target = { ...pointAt(own, own.headingDeg, rangeM), headingDeg: 0, speedMps: 0 };
  return { hasTarget: false, target, ...settings };
}

export function setRow(tdc: Tdc, own: Point, row: TdcRow, value: number): void {
  const rule = ROW_RULES[row];
  rule.write(tdc, own, rule.limits ? clamp(value, ...rule.limits) : wrapDeg(value));
  tdc.hasTarget ||= rule.describesTarget;
}

export function crankRow(tdc: Tdc, own: Point, row: TdcRow, steps: number): void {
  const { read, step } = ROW_RULES[row];
  setRow(tdc, own, row, roundToStep(read(tdc, own), step) + steps * step);
}

/** Where the estimate puts the target this long from now; negative looks back. */
export function targetAfter(target: TargetEstimate, timeS: number): Point {
  return pointAt(target, target.headingDeg, target.speedMps * timeS);
}

export type Flaw = 'no-target' | 'too-fast' | 'out-of-reach' | 'too-close';

export interface FiringSolution {
  intercept: Intercept | null;
  /** Null when the shot is good. */
  flaw: Flaw | null;
}

export function firingSolution(tdc: Tdc, own: Point, type: TorpedoType): FiringSolution {
  const { speedMps, maxRunM } = TORPEDOES[type];
  if (!tdc.hasTarget) return { intercept: null, flaw: 'no-target' };
  const intercept = solveIntercept(own, tdc.target, speedMps);
  if (!intercept) return { intercept, flaw: 'too-fast' };
  if (intercept.runM > maxRunM) return { intercept, flaw: 'out-of-reach' };
  return {
    intercept,
    flaw: intercept.runM < armingDistanceM(type, tdc.armingM) ? 'too-close' : null,
  };
}

export function isDrawingAway(own: Body, target: TargetEstimate): boolean {
  const { eastM, northM, headingDeg, speedMps } = target;
  return (
    rangeRateMps(own, {
      eastM,
      northM,
      headingDeg,
      speedMps,
      depthM: own.depthM,
      depthRateMps: 0,
    }) > 0
  );
}
