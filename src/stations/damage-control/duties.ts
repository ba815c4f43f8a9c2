import type { BoatStatus } from '../../core/boat';
import type { DamageCause, ReportOf } from '../../core/reports';
import { capitalised } from '../../core/words';
import type { DamageCommand } from '../commands';
import { noteThreat, raiseAlert, say } from '../crew/calls';
import type { Duties } from '../duty';
import { printSignal } from '../radio/teleprinter';
import type { Stations } from '../state';
import { SYSTEMS } from './systems';

export const DAMAGE_DUTIES: Duties<DamageCommand> = {
  'repair-first': {
    man: 'damage-control',
    orders: (_view, { system }) => [{ kind: 'repair-first', system }],
    reply: (_view, { system }) => `${capitalised(SYSTEMS[system].name)} first, aye.`,
  },
};

/** A steady cause does its harm a little at a time, for as long as it lasts. */
const CAUSES: Readonly<Record<DamageCause, { call: string; isSteady?: boolean }>> = {
  torpedo: { call: 'Torpedo hit!' },
  'depth-charge': { call: 'Depth charge!' },
  collision: { call: 'Collision!' },
  grounding: { call: "We've struck the bottom!" },
  pressure: { call: 'The hull is failing! Bring her up!', isSteady: true },
  flooding: { call: "We're taking water!", isSteady: true },
  'bent-scope': { call: 'The scope is bent! We were too fast.' },
};

/** Steady harm is told in steps, so that it is not news every second. */
const HULL_STEP_PERCENT = 5;

/** Never 0 while she floats. */
export const hullPercentShown = ({ hullPercent }: BoatStatus): number =>
  hullPercent > 0 ? Math.max(1, Math.round(hullPercent)) : 0;

function hullText(boat: BoatStatus, { cause, hullLostPercent }: ReportOf<'damage'>): string {
  if (CAUSES[cause].isSteady)
    return `Hull under ${HULL_STEP_PERCENT * (Math.floor(boat.hullPercent / HULL_STEP_PERCENT) + 1)}%.`;
  const lostPercent = Math.round(hullLostPercent);
  if (lostPercent === 0) return 'The hull is holding.';
  return `That cost ${lostPercent}% of the hull, and ${hullPercentShown(boat)}% is left.`;
}

export function receiveDamage(stations: Stations, report: ReportOf<'damage'>): void {
  const { boat } = stations;
  const { call, isSteady } = CAUSES[report.cause];
  const faults = report.systems.map((system) => SYSTEMS[system].name).join(', ');
  const news = `${hullText(boat, report)}${faults && ` Damage: ${faults}.`}`;
  say(stations, 'damage-control', 'urgent', `${call} ${news}`);
  // A known leak is no news, and must not keep stopping time while the party works on it.
  if (report.cause !== 'flooding') raiseAlert(stations);
  if (report.cause !== 'grounding') noteThreat(stations);
  if (faults || (!isSteady && report.hullLostPercent >= 1))
    printSignal(stations, 'Damage control', news.replaceAll('%', ' per cent'));
}
