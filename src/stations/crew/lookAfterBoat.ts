import { separationDeg } from '../../core/angles';
import type { BoatStatus } from '../../core/boat';
import type { CrewId } from '../../core/stationIds';
import { DEPTH } from '../../core/tuning/boat';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { bearingText } from '../../core/words';
import { isLayerKnown } from '../sonar/waterAdvice';
import type { Stations, View } from '../state';
import { say } from './calls';
import type { Tone } from './state';

export const LOW_PERCENT = 20;
/** The answer to the order too, so that it is not said twice. */
export const BLOWING = 'Blowing all main ballast!';

/** Something that a man calls out at the moment when it becomes true. */
interface Callout {
  man: CrewId;
  tone: Tone;
  /** Only a crew that gives warnings mentions it. */
  isWarning?: boolean;
  holds(boat: BoatStatus, view: View): boolean;
  text(boat: BoatStatus): string;
}

const CALLOUTS: readonly Callout[] = [
  {
    man: 'helm',
    tone: 'urgent',
    isWarning: true,
    holds: (boat) => boat.cavitating,
    text: () => "We're cavitating, sir! Slow down or go deeper.",
  },
  {
    man: 'helm',
    tone: 'urgent',
    holds: (boat) => boat.broached,
    text: () => "She's broached, sir!",
  },
  {
    man: 'helm',
    tone: 'urgent',
    holds: (boat) => boat.depthM > DEPTH.crushM,
    text: () => 'Passing crush depth!',
  },
  {
    man: 'helm',
    tone: 'routine',
    holds: (boat) =>
      !boat.isSettling && !boat.isBottomed && Math.abs(boat.depthM - boat.orderedDepthM) < 0.5,
    text: (boat) => `On depth, ${boat.orderedDepthM} metres.`,
  },
  {
    man: 'helm',
    tone: 'routine',
    holds: (boat) =>
      boat.orderedCourseDeg !== null && separationDeg(boat.headingDeg, boat.orderedCourseDeg) < 1,
    text: (boat) => `Steady on ${bearingText(boat.orderedCourseDeg ?? boat.headingDeg)}.`,
  },
  {
    man: 'sonar',
    tone: 'routine',
    holds: (boat, view) => boat.depthM > view.water.layerDepthM && isLayerKnown(view),
    text: () => "We're under the layer.",
  },
  {
    man: 'sonar',
    tone: 'routine',
    holds: (boat, view) => boat.depthM <= view.water.layerDepthM && isLayerKnown(view),
    text: () => "We're above the layer.",
  },
  {
    man: 'ballast',
    tone: 'routine',
    holds: (boat) => boat.pumping,
    text: () => 'Too slow for the planes, sir. Pumping: it is slow, and they may hear it.',
  },
  { man: 'ballast', tone: 'urgent', holds: (boat) => boat.blowing, text: () => BLOWING },
  {
    man: 'ballast',
    tone: 'urgent',
    holds: (boat) => boat.batteryPercent < LOW_PERCENT,
    text: () => 'Battery low, sir. We should snorkel.',
  },
  {
    man: 'ballast',
    tone: 'urgent',
    holds: (boat) => boat.batteryPercent === 0,
    text: () => 'The battery is flat! Blow, and snorkel.',
  },
  {
    man: 'ballast',
    tone: 'urgent',
    holds: (boat) => boat.oxygenPercent < LOW_PERCENT,
    text: () => 'The air is going foul, sir. We must snorkel.',
  },
];

export function receiveBoat(stations: Stations, boat: BoatStatus): void {
  const before = stations.boat;
  stations.boat = boat;
  if (!boat.masts.scope.raised) stations.periscope.optics = null;
  for (const callout of CALLOUTS) {
    if (!callout.holds(boat, stations) || callout.holds(before, stations)) continue;
    if (callout.isWarning && !DIFFICULTIES[stations.difficulty].crewWarns) continue;
    say(stations, callout.man, callout.tone, callout.text(boat));
  }
}
