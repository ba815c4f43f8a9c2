import { turnDeg } from '../../core/angles';
import { DEPTH } from '../../core/tuning/boat';
import type { Command } from '../../stations/commands';
import type { View } from '../../stations/state';
import { commandsFor } from './conning';
import { nowS, lastAttack, lastEnemyPing, LONG_AGO_S, type Warning } from './situation';

/** What the ace remembers of the hunt for him. */
export interface Evasion {
  /** When the present run of enemy pings began. */
  pingingSinceS: number;
  lastPingAtS: number;
  /** The dodge in progress, and the warning that began it. */
  dodge: { warnedAtS: number; courseDeg: number; depthM: number; decoyAtS: number | null } | null;
}

/** A sweep is over in half a minute; pings that go on longer are a hunt. */
const SWEEP_S = 45;
const PING_GAP_S = 30;
const DODGE_S = 75;
/** A noisemaker is held back until a fish is near, so that it is still alive when that arrives. */
const DECOY_AFTER_S = 12;
const UNDER_LAYER_M = 45;
const DEEP_M = 220;

export function createEvasion(): Evasion {
  return { pingingSinceS: LONG_AGO_S, lastPingAtS: LONG_AGO_S, dodge: null };
}

export const underLayerM = (view: View): number =>
  Math.min(DEEP_M, view.weather.layerDepthM + UNDER_LAYER_M);

export function isHunted(view: View, evasion: Evasion): boolean {
  const pingAtS = lastEnemyPing(view)?.atS ?? LONG_AGO_S;
  if (pingAtS - evasion.lastPingAtS > PING_GAP_S) evasion.pingingSinceS = pingAtS;
  evasion.lastPingAtS = pingAtS;
  return nowS(view) - pingAtS < PING_GAP_S && pingAtS - evasion.pingingSinceS > SWEEP_S;
}

/** Across the line of the threat, by the shorter turn. */
function acrossDeg({ boat }: View, threat: Warning): number {
  return threat.bearingDeg + (turnDeg(threat.bearingDeg, boat.headingDeg) < 0 ? -100 : 100);
}

function beginDodge(
  view: View,
  evasion: Evasion,
  threat: Warning | null,
  depthM: number,
  decoyInS: number,
): void {
  if (threat === null || threat.atS <= (evasion.dodge?.warnedAtS ?? LONG_AGO_S)) return;
  const courseDeg = acrossDeg(view, threat);
  evasion.dodge = { warnedAtS: threat.atS, courseDeg, depthM, decoyAtS: threat.atS + decoyInS };
}

/** A seeker is all but deaf through the layer. */
function acrossLayerM(view: View): number {
  const { layerDepthM } = view.weather;
  const overLayerM = Math.max(DEPTH.periscopeM, layerDepthM - UNDER_LAYER_M);
  return view.boat.depthM > layerDepthM ? overLayerM : underLayerM(view);
}

/** Charges are set for the depth at which she was last held. */
function anotherDepthM(view: View): number {
  return view.boat.depthM < (underLayerM(view) + DEEP_M) / 2 ? DEEP_M : underLayerM(view);
}

/** A sprint across the attack and out of its depth, behind a noisemaker. Null if none is on. */
export function dodge(view: View, evasion: Evasion): Command[] | null {
  beginDodge(view, evasion, lastAttack(view, 'torpedo'), acrossLayerM(view), DECOY_AFTER_S);
  beginDodge(view, evasion, lastAttack(view, 'run'), anotherDepthM(view), 0);
  const { dodge: plan } = evasion;
  if (plan === null || nowS(view) - plan.warnedAtS > DODGE_S) return null;

  const commands = commandsFor(view, {
    courseDeg: plan.courseDeg,
    telegraph: 'full',
    depthM: plan.depthM,
  });
  if (plan.decoyAtS !== null && nowS(view) >= plan.decoyAtS && view.boat.noisemakers > 0) {
    plan.decoyAtS = null;
    commands.push({ kind: 'noisemaker' });
  }
  return commands;
}
