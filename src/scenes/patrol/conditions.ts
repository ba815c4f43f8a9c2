import { turnDeg } from '../../core/angles';
import { isDamaged } from '../../core/boat';
import { sunHeightDeg } from '../../core/light';
import type { Report } from '../../core/reports';
import { atActionStations } from '../../stations/crew/calls';
import type { View } from '../../stations/state';
import type { LightingMode } from '../stage/lighting';
import type { Conditions } from '../stage/stage';

function lightingOf(view: View, isShaken: boolean): LightingMode {
  const { boat, weather, outcome } = view;
  const hasNoPower = outcome?.result === 'lost' || boat.batteryPercent === 0;
  if (isShaken || hasNoPower || isDamaged(boat, 'battery')) return 'emergency';
  const isNight = sunHeightDeg(weather) < 0;
  return isNight || atActionStations(view) ? 'red' : 'day';
}

/** `isShaken` says that a hit has just tripped the mains. */
export function conditionsOf(view: View, scopeBearingDeg: number, isShaken: boolean): Conditions {
  const { boat } = view;
  const isLost = view.outcome?.result === 'lost';
  return {
    pitchDeg: isLost ? -22 : boat.pitchDeg,
    heelDeg: isLost ? 12 : boat.heelDeg,
    lighting: lightingOf(view, isShaken),
    leaks: isLost ? 6 : boat.faults.filter((fault) => fault.system === 'leak').length,
    scopeRaised: boat.masts.scope.raised,
    scopeRelativeBearingDeg: turnDeg(boat.headingDeg, scopeBearingDeg),
  };
}

/** How hard a report shakes the boat, from 0 to 1. */
export function joltOf(report: Report): number {
  if (report.kind === 'damage') return Math.min(1, 0.3 + report.hullLostPercent / 25);
  if (report.kind === 'patrol-over') return report.outcome.result === 'lost' ? 1 : 0;
  if (report.kind === 'notice') return report.notice.what === 'fired' ? 0.12 : 0;
  if (report.kind !== 'transient') return 0;
  const isBlast = report.sound === 'depth-charge' || report.sound === 'detonation';
  return isBlast ? 0.8 * report.loudness ** 2 : 0;
}
