import { TUBES } from '../../core/boat';
import type { ShipClass } from '../../core/reports';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { countText } from '../../core/words';
import { objectiveText } from '../../stations/conn/mission';
import { fleetOfRung } from '../../world';
import type { Plan } from './schema';

/** What a decoder puts in place of bytes that are not UTF-8. */
const LOST_LETTER = '\ufffd';

/** Ships that may turn up. A convoy's merchant may be of either class, at its greatest tonnage. */
interface Quarry {
  classes: readonly ShipClass[];
  count: number;
  tonnageGrt: number;
}

function quarryOf(classes: readonly ShipClass[], count: number, givenGrt?: number): Quarry {
  const mostGrt = Math.max(...classes.map((each) => SHIP_CLASSES[each].tonnageGrt.most));
  return { classes, count, tonnageGrt: classes.includes('trawler') ? 0 : (givenGrt ?? mostGrt) };
}

function convoyQuarry({ count, firstRung }: Plan['waves']): Quarry[] {
  const fleets = Array.from({ length: count ?? 0 }, (_, wave) => fleetOfRung(firstRung + wave));
  const total = (kind: keyof (typeof fleets)[number]): number =>
    count === null ? Infinity : fleets.reduce((sum, fleet) => sum + fleet[kind], 0);
  return [
    quarryOf(['freighter', 'tanker'], total('merchants')),
    quarryOf(['escort'], total('escorts')),
    quarryOf(['submarine'], total('submarines')),
    quarryOf(['trawler'], count ?? Infinity),
  ];
}

/** Stores are refilled as each wave ends, and a scenario's own ships may make one. */
function mostTorpedoes({ boat, waves }: Plan): number {
  const refills = waves.resupply ? (waves.count ?? Infinity) + 1 : 0;
  return (TUBES.length + boat.reloads) * (1 + refills);
}

function mostTonnageGrt(quarry: readonly Quarry[], torpedoes: number): number {
  let [totalGrt, left] = [0, torpedoes];
  for (const { count, tonnageGrt } of quarry.toSorted((a, b) => b.tonnageGrt - a.tonnageGrt)) {
    const sunk = Math.min(count, left);
    if (sunk === Infinity) return Infinity;
    totalGrt += sunk * tonnageGrt;
    left -= sunk;
  }
  return totalGrt;
}

/** Null unless even a hit with every torpedo would fall short. */
function whyImpossible(objective: Plan['objectives'][number], plan: Plan): string | null {
  if (objective.kind === 'survive') return null;
  const torpedoes = mostTorpedoes(plan);
  const quarry = [
    ...plan.ships.map(({ shipClass, tonnageGrt }) => quarryOf([shipClass], 1, tonnageGrt)),
    ...convoyQuarry(plan.waves),
  ];
  if (objective.kind === 'tonnage') {
    const mostGrt = mostTonnageGrt(quarry, torpedoes);
    return objective.grt > mostGrt ? `at most ${countText(mostGrt)} tons can be sunk` : null;
  }
  const afloat = quarry
    .filter(({ classes }) => classes.includes(objective.shipClass))
    .reduce((sum, { count }) => sum + count, 0);
  if (objective.count > afloat) return afloat === 0 ? 'none sails' : `at most ${afloat} will sail`;
  return objective.count > torpedoes ? `the boat will have only ${torpedoes} torpedoes` : null;
}

/** What is wrong with a plan that can still be sailed, for its briefing. */
export function caveatsOf(plan: Plan): string[] {
  const caveats = plan.objectives.flatMap((objective) => {
    const why = whyImpossible(objective, plan);
    return why === null
      ? []
      : [`The objective "${objectiveText(objective)}" cannot be met: ${why}.`];
  });
  const texts = [plan.title, plan.briefing, ...plan.ships.map(({ name }) => name)];
  if (texts.some((text) => text?.includes(LOST_LETTER))) {
    caveats.push(
      'Some letters could not be read, because the file was not saved as UTF-8. Save it again as UTF-8.',
    );
  }
  return caveats;
}
