import { lightShare } from '../../core/light';
import { sightingChance } from '../../core/sighting';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { WATCH } from '../../core/tuning/stations';
import { say } from '../crew/calls';
import { sinceS } from '../elapsed';
import { lastRangeS } from '../fire-control/target';
import { heldContacts } from '../sonar/contacts';
import type { Stations, View } from '../state';

/** The eye can only put a ship in a band of range, each this much further off than the last. */
const BAND_RATIO = 1.3;
/** A look holds good this long, which outlasts a wave over the lens. */
const LOOK_LASTS_S = 10;

const nearEdgeM = (rangeM: number): number =>
  BAND_RATIO ** Math.floor(Math.log(Math.max(1, rangeM)) / Math.log(BAND_RATIO));

/** Notes who is in sight. Any ship that could see us is, so this misses none. */
export function keepLookout({ periscope, tick }: Stations): void {
  if (!periscope.optics?.lensDry) return;
  const watchers = periscope.optics.ships
    .filter(({ sinking, depthM }) => sinking === 0 && depthM === 0)
    .map(({ shipClass, rangeM }) => ({
      // Nothing shows whether an escort is on her guard, so she is taken to be.
      lookout: shipClass === 'escort' ? ('huntingEscort' as const) : ('merchant' as const),
      rangeM: nearEdgeM(rangeM),
    }));
  const fires = periscope.optics.ships.filter(({ stricken }) => stricken && stricken.burntS > 0);
  const nearestFireM = Math.min(...fires.map(({ rangeM }) => rangeM));
  periscope.look = {
    tick,
    watchers,
    fireRangeM: fires.length > 0 ? nearEdgeM(nearestFireM) : null,
  };
}

/** As of the last clear look. */
export const isEscortInSight = ({ periscope }: View): boolean =>
  periscope.look?.watchers.some(({ lookout }) => lookout !== 'merchant') ?? false;

/**
 * The chance of being seen within a minute by any ship, erring on the high side. Null if the boat
 * is showing and nobody has looked to see who is there.
 */
export function exposure(view: View): number | null {
  const { boat, weather, periscope } = view;
  const { scope, snorkel } = boat.masts;
  if (!boat.broached && !scope.raised && !snorkel.raised) return 0;
  if (!periscope.look || sinceS(view, periscope.look.tick) > LOOK_LASTS_S) return null;

  // A wave hides a mast for only a moment of that minute.
  const masts = { scope: { ...scope, dry: true }, snorkel: { ...snorkel, dry: true } };
  const difficulty = DIFFICULTIES[view.difficulty];
  const light = lightShare(weather, periscope.look.fireRangeM);
  let unseen = 1;
  for (const { lookout, rangeM } of periscope.look.watchers)
    unseen *= 1 - sightingChance({ ...boat, masts }, weather, difficulty, rangeM, lookout, light);
  return 1 - unseen ** 60;
}

/** Rounded up, so that only no risk at all reads as none. */
export function exposurePercent(view: View): number | null {
  const chance = exposure(view);
  return chance === null ? null : Math.ceil(100 * chance);
}

function warningOf(view: View): string | null {
  const chance = exposure(view);
  if (chance === null) {
    const isBlind = !view.boat.masts.scope.raised && heldContacts(view.sonar).length > 0;
    return isBlind ? "We're showing, sir, and can't tell who is watching. Take a look." : null;
  }
  // Among merchants alone, the first range is worth the risk of the look.
  const isWorthIt = !isEscortInSight(view) && lastRangeS(view) === undefined;
  if (chance < WATCH.exposureWarning || isWorthIt) return null;
  return "We're showing too much, sir. Lower the masts, or slow down.";
}

export function warnOfExposure(stations: Stations): void {
  // In training the coxswain has his own lesson on it, and does not talk over the others.
  if (!DIFFICULTIES[stations.difficulty].crewWarns || stations.mission.mode === 'training') return;
  const warning = warningOf(stations);
  if (warning) say(stations, 'coxswain', 'routine', warning, WATCH.exposureRepeatS);
}
