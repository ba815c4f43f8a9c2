import { Subject } from 'rxjs';
import type { TimedCommand } from '../migrations/chain';
import type { Command } from '../stations/commands';
import { startPatrol } from './patrol';
import type { PatrolState } from './patrolState';
import type { Playthrough } from './playthrough';
import type { Recording } from './recording';

/** Gives a patrol its recorded commands again, each at its tick, and yields each tick once it has run. */
export function* rerun(
  state: PatrolState,
  commands: readonly TimedCommand[],
  untilTick: number,
  recording?: Recording,
): Generator<number> {
  const { world } = state;
  const commands$ = new Subject<Command>();
  const patrol = startPatrol(state, commands$, recording);
  let next = commands.findIndex(([tick]) => tick > world.tick);
  for (let tick = world.tick + 1; tick <= untilTick; tick++) {
    for (; commands[next]?.[0] === tick; next++) commands$.next(commands[next][1] as Command);
    patrol.tick();
    yield tick;
  }
  patrol.end();
}

/** Brings a saved patrol on to where it was left, by the commands that were given after the save. */
export function catchUp(
  { state, recording }: Playthrough,
  commands: readonly TimedCommand[],
  untilTick: number,
): void {
  const ticks = rerun(state, commands, untilTick, recording);
  while (!state.world.outcome && !ticks.next().done);
}
