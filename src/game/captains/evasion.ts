import { turnDeg } from '../../core/angles';
import type { Telegraph } from '../../core/boat';
import { FORECAST } from '../../core/tuning/stations';
import type { Command } from '../../stations/commands';
import { forecastOf } from '../../stations/sonar/forecast';
import type { View } from '../../stations/state';
import { commandsFor, type BoatSettings } from './conning';
import { lastAttack, LONG_AGO_S, nowS } from './situation';

/** What the ace remembers of the hunt for him. */
export interface Evasion {
  /** The dodge in progress, and the warning that began it. */
  dodge: (BoatSettings & { warnedAtS: number; untilS: number; decoyAtS: number | null }) | null;
}

/** A noisemaker is held back until a fish is near, so that it is still alive when that arrives. */
const DODGES = {
  torpedo: { forS: 75, decoyAfterS: 12 },
  run: { forS: 90, decoyAfterS: 0 },
} as const;
const DODGE_M = 70;
/** A hunt can outlast the battery, so he sprints only from torpedoes, and only with this in hand. */
const SPRINT_PERCENT = 15;
/** He keeps so many noisemakers for torpedoes. */
const KEPT_NOISEMAKERS = 2;

export function createEvasion(): Evasion {
  return { dodge: null };
}

/** Across the line of the threat, by the shorter turn. */
function acrossDeg({ boat }: View, bearingDeg: number): number {
  return bearingDeg + (turnDeg(bearingDeg, boat.headingDeg) < 0 ? -100 : 100);
}

/** Charges and torpedoes are set for the depth at which she was last held. */
function anotherDepthM(view: View): number {
  const { depthsM } = forecastOf(view);
  const [deepestM, { depthM }] = [depthsM[depthsM.length - 1], view.boat];
  if (depthM < deepestM - DODGE_M / 2) return Math.round(Math.min(deepestM, depthM + 2 * DODGE_M));
  return Math.min(deepestM, Math.max(FORECAST.underKeelsM, deepestM - DODGE_M));
}

function beginDodge(view: View, evasion: Evasion, kind: keyof typeof DODGES): void {
  const threat = lastAttack(view, kind);
  if (threat === null || threat.atS <= (evasion.dodge?.warnedAtS ?? LONG_AGO_S)) return;
  const { batteryPercent, noisemakers } = view.boat;
  const isTorpedo = kind === 'torpedo';
  const telegraph: Telegraph = isTorpedo && batteryPercent > SPRINT_PERCENT ? 'full' : 'half';
  const hasDecoy = noisemakers > (isTorpedo ? 0 : KEPT_NOISEMAKERS);
  evasion.dodge = {
    courseDeg: acrossDeg(view, threat.bearingDeg),
    depthM: anotherDepthM(view),
    telegraph,
    warnedAtS: threat.atS,
    untilS: threat.atS + DODGES[kind].forS,
    decoyAtS: hasDecoy ? threat.atS + DODGES[kind].decoyAfterS : null,
  };
}

/** A dash across the attack and out of its depth, behind a noisemaker. Null if none is on. */
export function dodge(view: View, evasion: Evasion): Command[] | null {
  beginDodge(view, evasion, 'torpedo');
  beginDodge(view, evasion, 'run');
  const { dodge: plan } = evasion;
  if (plan === null || nowS(view) > plan.untilS) return null;

  const commands = commandsFor(view, plan);
  if (plan.decoyAtS !== null && nowS(view) >= plan.decoyAtS) {
    plan.decoyAtS = null;
    commands.push({ kind: 'noisemaker' });
  }
  return commands;
}
