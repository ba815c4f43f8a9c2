import { horizontalRangeM } from '../../core/geometry';
import { solveIntercept, type Intercept } from '../../core/intercept';
import { TELEGRAPH_KT } from '../../core/tuning/boat';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { knotsToMps, metresToYards } from '../../core/units';
import { bearingText, countText, knotsText, yardsText } from '../../core/words';
import { solvedTarget } from '../fire-control/autoSolve';
import type { TargetEstimate } from '../fire-control/tdc';
import type { NamedContact } from '../sonar/contacts';
import type { View } from '../state';
import { leadContact, mergedWith, plottedContacts, titleOf } from './logs';
import { cutOffCourseDeg, reportedConvoy } from './reported';
import { plottedSolution } from './solutions';
import { drawingText, spanText } from './tools';

/** About as finely as the eye can read the ends of an ellipse. */
const BY_EYE_YD = 500;

export const givesFigures = (view: View): boolean =>
  DIFFICULTIES[view.difficulty].autoSolve === 'full';

export const chosenContact = (view: View): NamedContact | undefined =>
  leadContact(view, view.plot.chosen);

/** No more than the sheet shows on this difficulty. */
export function contactText(view: View, contact: NamedContact): string {
  const heard = `${contact.lost ? 'lost at' : 'bearing'} ${bearingText(contact.bearingDeg)}`;
  const subject = `${titleOf(view, contact.name)}: ${heard}`;
  const solution = plottedSolution(view, contact);
  if (!solution) return `${subject}.`;
  const doubt = solution.ambiguous ? ' Ambiguous.' : '';
  if (givesFigures(view) && !solution.ambiguous) {
    const now = solvedTarget(solution, view.tick);
    const range = `${yardsText(horizontalRangeM(view.boat, now))} yd`;
    return `${subject}, ${range}, course ${bearingText(now.headingDeg)}, ${knotsText(now.speedMps)} kt.`;
  }
  const nearYd = BY_EYE_YD * Math.floor(metresToYards(solution.rangeLowM) / BY_EYE_YD);
  const farYd = BY_EYE_YD * Math.ceil(metresToYards(solution.rangeHighM) / BY_EYE_YD);
  return `${subject}, ${countText(nearYd)} to ${countText(farYd)} yd.${doubt}`;
}

/** Where the solver gives no figures, an intercept is only as good as the captain's own on the TDC. */
function quarryOf(view: View): { target: TargetEstimate; source: string } | null {
  const contact = chosenContact(view);
  if (!contact) {
    const target = reportedConvoy(view);
    return target && { target, source: "By Flag's report" };
  }
  const solution = givesFigures(view) ? plottedSolution(view, contact) : null;
  if (solution) {
    const source = solution.ambiguous ? 'By a guess' : 'By her solution';
    return { target: solvedTarget(solution, view.tick), source };
  }
  const { target, tdc } = view.fireControl;
  const isOnTdc = target !== null && mergedWith(view, contact.name).includes(target);
  return isOnTdc ? { target: tdc.target, source: 'By the TDC' } : null;
}

export interface InterceptOffer {
  /** Null if there is no course to offer, and the text then says why. */
  courseDeg: number | null;
  meeting: Intercept['meeting'] | null;
  text: string;
}

/** For the chosen contact, or else for Flag's convoy, at the speed that is rung on. */
export function offerIntercept(view: View): InterceptOffer {
  const { boat } = view;
  const none = (text: string): InterceptOffer => ({ courseDeg: null, meeting: null, text });
  const quarry = quarryOf(view);
  if (!quarry)
    return none(
      chosenContact(view)
        ? 'Send her to the TDC for an intercept.'
        : 'Choose a contact to intercept.',
    );
  const speedKt = TELEGRAPH_KT[boat.telegraph];
  if (speedKt === 0) return none('No intercept while we are stopped.');
  const intercept = solveIntercept(boat, quarry.target, knotsToMps(speedKt));
  const courseDeg = cutOffCourseDeg(boat, quarry.target, knotsToMps(speedKt));
  const outcome = intercept
    ? `meets her in ${countText(Math.ceil(intercept.runS / 60))} min`
    : 'cannot catch her, but is nearest';
  const text = `${quarry.source}, ${bearingText(courseDeg)} at ${speedKt} kt ${outcome}.`;
  return { courseDeg, meeting: intercept?.meeting ?? null, text };
}

/** All that is pencilled on the sheet, for a screen reader. */
export function chartText(view: View): string {
  const { plot, boat } = view;
  const lines = [
    ...plottedContacts(view).map((contact) => contactText(view, contact)),
    ...plot.drawings.map((drawing) => drawingText(view, drawing)),
    ...plot.waypoints.map((at, index) => `Waypoint ${index + 1}: ${spanText(boat, at)} from us.`),
  ];
  return lines.join(' ') || 'No contacts.';
}
