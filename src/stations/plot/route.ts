import { wrapDeg } from '../../core/angles';
import {
  horizontalRangeM,
  relativeBearingDeg,
  trueBearingDeg,
  type Point,
} from '../../core/geometry';
import type { Order } from '../../core/orders';
import { PLOT } from '../../core/tuning/stations';
import { secondsToTicks } from '../../core/units';
import { bearingText, yardsText } from '../../core/words';
import { raiseAlert, say } from '../crew/calls';
import type { Stations, View } from '../state';

const STEER_TICKS = secondsToTicks(1);

export function addWaypoint(stations: Stations, at: Point): void {
  const { plot, boat } = stations;
  const from = plot.waypoints.at(-1) ?? boat;
  plot.waypoints.push(at);
  plot.isOnRoute = true;
  const leg = `${bearingText(trueBearingDeg(from, at))} for ${yardsText(horizontalRangeM(from, at))} yards`;
  say(stations, 'helm', 'answer', `Waypoint ${plot.waypoints.length}: ${leg}, aye.`);
}

/** One that lies inside her turning circle counts once it is abeam, or she would circle it for ever. */
function hasReached({ boat }: View, waypoint: Point): boolean {
  const rangeM = horizontalRangeM(boat, waypoint);
  const isAbaft = Math.abs(relativeBearingDeg(boat, waypoint)) > 80;
  return rangeM < (isAbaft ? PLOT.passedWithinM : PLOT.reachedWithinM);
}

/** Any steering order of the captain's own takes the helm off the route, which stays on the plot. */
export function leaveRoute(stations: Stations, { kind }: Order): void {
  if (!stations.plot.isOnRoute || (kind !== 'course' && kind !== 'rudder')) return;
  stations.plot.isOnRoute = false;
  say(stations, 'helm', 'answer', 'Leaving the route, sir.');
}

/** The course that the route needs now, if the helm is not steering it already. */
export function steerRoute(stations: Stations): Order | null {
  const { plot, boat, tick } = stations;
  if (!plot.isOnRoute || tick % STEER_TICKS !== 0) return null;
  const isNewLeg = hasReached(stations, plot.waypoints[0]);
  if (isNewLeg) plot.waypoints.shift();
  if (plot.waypoints.length === 0) {
    plot.isOnRoute = false;
    say(stations, 'helm', 'routine', 'End of the route, sir. Holding this course.');
    raiseAlert(stations);
    return null;
  }
  const courseDeg = wrapDeg(Math.round(trueBearingDeg(boat, plot.waypoints[0])));
  if (isNewLeg)
    say(stations, 'helm', 'routine', `Waypoint, sir. Coming to ${bearingText(courseDeg)}.`);
  return courseDeg === boat.orderedCourseDeg ? null : { kind: 'course', courseDeg };
}
