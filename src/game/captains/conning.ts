import { separationDeg, wrapDeg } from '../../core/angles';
import { TUBES, type Mast, type Telegraph, type TorpedoType } from '../../core/boat';
import type { Command, DirectCommand } from '../../stations/commands';
import { keptOffGroundM } from '../../stations/helm/pilotage';
import { objectionTo } from '../../stations/obey';
import type { View } from '../../stations/state';

/** How a captain wants the boat to be. */
export interface BoatSettings {
  courseDeg: number;
  telegraph: Telegraph;
  depthM: number;
  silent?: boolean;
  scope?: boolean;
  snorkel?: boolean;
}

/** A smaller change of course is not worth an order. */
const COURSE_STEP_DEG = 5;

function mastCommands(view: View, mast: Mast, raised: boolean): Command[] {
  const command = { kind: 'mast', mast, raised } as const;
  const isNeeded = view.boat.masts[mast].raised !== raised;
  return isNeeded && objectionTo(view, command) === null ? [command] : [];
}

/** Gives only the orders that change something, as a player would. */
export function commandsFor(view: View, wanted: BoatSettings): Command[] {
  const { boat } = view;
  const depthM = keptOffGroundM(view, wanted.depthM);
  const { courseDeg, telegraph, silent = false, scope = false, snorkel = false } = wanted;
  const commands = [
    ...mastCommands(view, 'scope', scope),
    ...mastCommands(view, 'snorkel', snorkel),
  ];
  const offDeg = separationDeg(boat.orderedCourseDeg ?? boat.headingDeg, courseDeg);
  if (offDeg > COURSE_STEP_DEG) commands.push({ kind: 'course', courseDeg: wrapDeg(courseDeg) });
  if (boat.telegraph !== telegraph) commands.push({ kind: 'telegraph', setting: telegraph });
  if (boat.orderedDepthM !== depthM && !boat.blowing) commands.push({ kind: 'depth', depthM });
  if (boat.silentRunning !== silent) commands.push({ kind: 'silent-running', on: silent });
  return commands;
}

/** The command, if the crew would take it. */
export const ifPossible = (view: View, command: DirectCommand): Command[] =>
  objectionTo(view, command) === null ? [command] : [];

export function loadTubes(view: View, types: readonly [TorpedoType, TorpedoType]): Command[] {
  return TUBES.filter((tube) => view.boat.tubes[tube].chosen !== types[tube]).flatMap((tube) =>
    ifPossible(view, { kind: 'choose-fish', tubes: [tube], type: types[tube] }),
  );
}
