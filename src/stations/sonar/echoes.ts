import { pointAt } from '../../core/geometry';
import type { ReportOf } from '../../core/reports';
import { ACTIVE, SOUND_SPEED_MPS } from '../../core/tuning/sound';
import { TRACKER } from '../../core/tuning/stations';
import { mpsToKnots, secondsToTicks, TICK_S } from '../../core/units';
import { bearingText, yardsText } from '../../core/words';
import { say } from '../crew/calls';
import { placeTarget } from '../fire-control/target';
import { pencil } from '../plot/plot';
import type { Stations } from '../state';
import { heldContacts, nearestByBearing, observe } from './contacts';
import { logLine } from './log';

/** By then the furthest echo that there can be has come back. */
const ECHO_WAIT_TICKS = secondsToTicks((2 * ACTIVE.maxRangeM) / SOUND_SPEED_MPS + 1);

export function hearOwnPing(stations: Stations): void {
  const { sonar, tick } = stations;
  sonar.pingTick = tick;
  // A second ping does not put off the answer to the first.
  sonar.awaitedEcho ??= { dueTick: tick + ECHO_WAIT_TICKS, others: 0 };
  logLine(stations, 'PING');
}

export function hearEcho(stations: Stations, echo: ReportOf<'echo'>): void {
  const { sonar, fireControl } = stations;
  const fix = pointAt(echo.from, echo.bearingDeg, echo.rangeM);
  pencil(stations, { kind: 'fix', ...fix });

  const contact = nearestByBearing(heldContacts(sonar), echo.bearingDeg, TRACKER.gateDeg);
  const dopplerKt = Math.round(mpsToKnots(echo.dopplerMps));
  const doppler = `${dopplerKt < 0 ? 'OPEN' : 'CLOSE'} ${Math.abs(dopplerKt)}`;
  const range = yardsText(echo.rangeM);
  logLine(stations, `ECHO ${contact?.name ?? bearingText(echo.bearingDeg)} ${range} ${doppler}`);

  if (contact && contact.name === fireControl.target) sonar.awaitedEcho = null;
  else if (sonar.awaitedEcho) sonar.awaitedEcho.others++;

  // Of ships in line on one trace, the first echo is the nearest, and she is the one heard.
  const pingS = (sonar.pingTick ?? 0) * TICK_S;
  const hasEcho = contact?.observations.some((each) => each.rangeM && each.timeS >= pingS);
  if (!contact || hasEcho) return;
  observe(contact, {
    timeS: Math.max(pingS, stations.tick * TICK_S - echo.ageS),
    ownEastM: echo.from.eastM,
    ownNorthM: echo.from.northM,
    bearingDeg: echo.bearingDeg,
    rangeM: echo.rangeM,
  });
  if (contact.name !== fireControl.target) return;
  placeTarget(stations, contact.bearingDeg, echo.rangeM);
  say(stations, 'sonar', 'answer', `Echo on ${contact.name}, ${range} yards. Range set.`);
}

function noRangeText(target: string | null, others: number): string {
  if (others === 0)
    return `No echo${target === null ? '' : ` on ${target}`}, sir. Too far, too faint, or the water bends our ping away.`;
  const logged = others === 1 ? 'One echo is in the log' : `${others} echoes are in the log`;
  return target === null
    ? `${logged}, sir, but no target is marked.`
    : `No echo on ${target}, sir. ${logged}, on other bearings.`;
}

/** Says so when a ping has given the target no range. */
export function giveUpOnEcho(stations: Stations): void {
  const { sonar, fireControl, tick } = stations;
  if (!sonar.awaitedEcho || tick < sonar.awaitedEcho.dueTick) return;
  say(stations, 'sonar', 'answer', noRangeText(fireControl.target, sonar.awaitedEcho.others));
  sonar.awaitedEcho = null;
}
