import type { SoundClass } from '../../core/reports';
import { SHIP_CLASSES } from '../../core/shipClasses';
import type { TmaSolution } from '../../core/tma/types';
import type { Command } from '../../stations/commands';
import { progressOf } from '../../stations/conn/mission';
import { solvedTarget } from '../../stations/fire-control/autoSolve';
import { solveForTarget } from '../../stations/fire-control/target';
import type { TargetEstimate } from '../../stations/fire-control/tdc';
import { heldContacts, type NamedContact } from '../../stations/sonar/contacts';
import type { View } from '../../stations/state';
import { LONG_AGO_S, loudest, nowS } from './situation';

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
export function createTargeting(): Targeting {
  return { triedAtS: new Map(), solution: null, solvedAtS: LONG_AGO_S, firedAtS: LONG_AGO_S };
}

export function heldTarget(view: View): NamedContact | undefined {
  return heldContacts(view.sonar).find(({ name }) => name === view.fireControl.target);
}

/** Merchants, unless his orders name a warship or a submarine and he can hear one. */
export function quarryOf(view: View): SoundClass {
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
  targeting.solution = solveForTarget(view);
}

export function plottedTarget(view: View, { solution }: Targeting): TargetEstimate | null {
  if (solution === null || nowS(view) - solution.timeS > STALE_S) return null;
  return solvedTarget(solution, view.tick);
}
