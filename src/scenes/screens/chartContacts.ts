import { series } from '../../procedural/modelling/vectors';
import { solvedTarget } from '../../stations/fire-control/autoSolve';
import type { PlateMm } from '../../stations/panel';
import { plottedContacts, titleOf } from '../../stations/plot/logs';
import { chosenContact, givesFigures } from '../../stations/plot/readings';
import { plottedSolution } from '../../stations/plot/solutions';
import type { NamedContact } from '../../stations/sonar/contacts';
import type { View } from '../../stations/state';
import { boxAbout } from './chartLabels';
import { LIGHT_PENCIL, PENCIL, type ChartWriter } from './chartWriter';
import { toward, type Pen } from './pen';
import { paintEllipse, type PlanView } from './planView';

export const BEARING_LINE_M = 15_000;
/** On a sheet so wide that a bearing line is shorter than this, the contacts are left off. */
const LEAST_REACH_MM = 100;
const HULL_MM = 20;
const FAINT_PENCIL = 'rgba(47, 49, 54, 0.22)';
const CHOSEN_WASH = 'rgba(214, 160, 40, 0.25)';

/** Returns where she is, if the plot has pinned her down. */
function paintSolved(
  pen: Pen,
  plan: PlanView,
  view: View,
  contact: NamedContact,
  isChosen: boolean,
): PlateMm | null {
  const solution = plottedSolution(view, contact);
  if (!solution) return null;
  const style = solution.ambiguous ? { colour: FAINT_PENCIL, dashMm: 5 } : { colour: PENCIL };
  const centreMm = paintEllipse(
    pen,
    plan,
    solution,
    view.tick,
    isChosen ? { colour: PENCIL, widthMm: 2, fill: CHOSEN_WASH } : style,
  );
  if (solution.ambiguous) return null;
  if (!givesFigures(view)) return centreMm;
  const now = solvedTarget(solution, view.tick);
  pen.hull(plan.at(now), now.headingDeg, HULL_MM, { colour: PENCIL, widthMm: 1.8 });
  return plan.at(now);
}

/** Each contact's ellipse, and her name beside her or else somewhere along her bearing. */
export function paintContacts(pen: Pen, plan: PlanView, view: View, writer: ChartWriter): void {
  const ownMm = plan.at(view.boat);
  const reachMm = Math.min(pen.heightMm * 0.36, BEARING_LINE_M * plan.mmPerM);
  if (reachMm < LEAST_REACH_MM) return;
  const chosen = view.plot.isPadOut ? chosenContact(view) : undefined;
  const rank = (contact: NamedContact): number =>
    Number(contact === chosen) + Number(contact.name === view.fireControl.target);
  const shown = plottedContacts(view)
    .filter((contact) => !contact.lost || contact === chosen)
    .sort((first, second) => rank(second) - rank(first))
    .map((contact) => ({
      contact,
      placeMm: paintSolved(pen, plan, view, contact, contact === chosen),
    }));
  for (const { placeMm } of shown)
    if (placeMm) writer.taken.push(boxAbout(placeMm, [HULL_MM, HULL_MM]));

  for (const { contact, placeMm } of shown) {
    const writing = { text: titleOf(view, contact.name), sizeMm: 26 };
    const beside = placeMm
      ? writer.around(writing, placeMm, HULL_MM / 2 + 1, contact.bearingDeg - 90)
      : [];
    const along = series(24, (step) => {
      const outMm = (step % 2 === 0 ? -1 : 1) * 15 * Math.ceil(step / 2);
      return toward(ownMm, contact.bearingDeg, reachMm + outMm);
    });
    const atMm = writer.fit(writing, [...beside, ...along], PENCIL);
    if (atMm && beside.includes(atMm)) continue;
    pen.line([ownMm, atMm ?? along[0]], { colour: LIGHT_PENCIL, widthMm: 1 });
  }
}
