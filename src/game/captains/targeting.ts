import { horizontalRangeM, trueBearingDeg } from '../../core/geometry';
import { solveIntercept } from '../../core/intercept';
import { refusalOf } from '../../core/refusals';
import type { SoundClass } from '../../core/reports';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { solveTma } from '../../core/tma/solve';
import type { TmaSolution } from '../../core/tma/types';
import { TORPEDO } from '../../core/tuning/weapons';
import { metresToYards, mpsToKnots } from '../../core/units';
import type { Command } from '../../stations/commands';
import { progressOf } from '../../stations/conn/mission';
import { solvedTarget } from '../../stations/fire-control/autoSolve';
import { targetObservations } from '../../stations/fire-control/target';
import type { TargetEstimate } from '../../stations/fire-control/tdc';
import { heldContacts, type NamedContact } from '../../stations/sonar/contacts';
import type { View } from '../../stations/state';
import { nowS, LONG_AGO_S, loudest } from './situation';

/** What a captain keeps in his head about the target. */
export interface Targeting {
  /** When he last put the dial on each contact to learn what it was. */
  triedAtS: Map<string, number>;
  solution: TmaSolution | null;
  solvedAtS: number;
  firedAtS: number;
}

const LISTEN_S = 3;
const TRY_AGAIN_S = 90;
/** Another merchant must be this much louder to be worth starting a new plot on. */
const SWITCH_DB = 7;
/** A solution whose last bearing is older than this is no longer fired on. */
const STALE_S = 60;
/** The seeker wakes this far short of the target, so that the screen does not draw it off. */
const ARM_SHORT_M = 1400;
/** Wide enough for the two seekers to wake on different ships. */
const SPREAD_DEG = 10;

export function createTargeting(): Targeting {
  return { triedAtS: new Map(), solution: null, solvedAtS: LONG_AGO_S, firedAtS: LONG_AGO_S };
}

export function heldTarget(view: View): NamedContact | undefined {
  return heldContacts(view.sonar).find(({ name }) => name === view.fireControl.target);
}

/** Merchants, unless his orders name a warship or a submarine and he can hear one. */
function quarryOf(view: View): SoundClass {
  const named = view.mission.objectives.flatMap((objective) => {
    const { done, needed } = progressOf(objective, view);
    return objective.kind === 'sink' && done < needed
      ? SHIP_CLASSES[objective.shipClass].sound
      : [];
  });
  return named.find((sound) => loudest(view, sound)) ?? 'merchant';
}

function bestTarget(view: View): NamedContact | undefined {
  const held = heldTarget(view);
  const quarry = quarryOf(view);
  const rival = loudest(view, quarry);
  if (held?.sound !== quarry) return rival;
  return rival !== undefined && rival.excessDb > held.excessDb + SWITCH_DB ? rival : held;
}

/** Listens to each new contact until it has a class, and otherwise holds the best target. */
export function workSonar(view: View, targeting: Targeting): Command[] {
  const timeS = nowS(view);
  const triedAgoS = (name: string): number => timeS - (targeting.triedAtS.get(name) ?? LONG_AGO_S);
  const unknown = heldContacts(view.sonar).filter(({ sound }) => sound === null);
  if (unknown.some(({ name }) => triedAgoS(name) < LISTEN_S)) return [];

  const untried = unknown.find(({ name }) => triedAgoS(name) > TRY_AGAIN_S);
  if (untried !== undefined) {
    targeting.triedAtS.set(untried.name, timeS);
    return [{ kind: 'lock-contact', name: untried.name }];
  }
  const target = bestTarget(view);
  if (target === undefined) return [];
  const lock = { kind: 'lock-contact', name: target.name } as const;
  if (target.name === view.fireControl.target)
    return view.sonar.locked === target.name ? [] : [lock];
  targeting.solution = null;
  return [lock, { kind: 'mark' }];
}

/** The solver stands in for a practised hand on the cranks, so it serves on every difficulty. */
export function workPlot(view: View, targeting: Targeting, everyS: number): void {
  if (nowS(view) - targeting.solvedAtS < everyS || heldTarget(view) === undefined) return;
  targeting.solvedAtS = nowS(view);
  targeting.solution = solveTma(targetObservations(view));
}

export function plottedTarget(view: View, { solution }: Targeting): TargetEstimate | null {
  if (solution === null || nowS(view) - solution.timeS > STALE_S) return null;
  return solvedTarget(solution, view.tick);
}

function hasFishReady({ boat }: View): boolean {
  return ([0, 1] as const).some(
    (tube) => refusalOf({ kind: 'fire', tube, aim: boat, armingM: 0, runDepthM: 0 }, boat) === null,
  );
}

/** Cranks the solution in and fires a salvo, if the run is no longer than this. */
export function shoot(view: View, targeting: Targeting, longestRunM: number): Command[] {
  const { boat } = view;
  const target = plottedTarget(view, targeting);
  const intercept = target && solveIntercept(boat, target, TORPEDO.speedMps);
  if (!target || !intercept || intercept.runM > longestRunM || !hasFishReady(view)) return [];
  targeting.firedAtS = nowS(view);
  return [
    { kind: 'tdc-set', row: 'range', value: metresToYards(horizontalRangeM(boat, target)) },
    { kind: 'tdc-set', row: 'bearing', value: trueBearingDeg(boat, target) },
    { kind: 'tdc-set', row: 'course', value: target.headingDeg },
    { kind: 'tdc-set', row: 'speed', value: mpsToKnots(target.speedMps) },
    { kind: 'tdc-set', row: 'arming', value: metresToYards(intercept.runM - ARM_SHORT_M) },
    { kind: 'tdc-set', row: 'spread', value: SPREAD_DEG },
    { kind: 'salvo' },
  ];
}
