import { filter, mergeMap, Subject } from 'rxjs';
import { secondsToTicks, TICK_S, TICKS_PER_SECOND } from '../core/units';
import type { Command } from '../stations/commands';
import { objectivesMet, whyNotHome } from '../stations/conn/mission';
import type { View } from '../stations/state';
import type { Captain } from './captains/captain';
import { startPatrol } from './patrol';
import type { PatrolState } from './patrolState';
import type { Recording } from './recording';

const GO_HOME: Command[] = [{ kind: 'turn-for-home' }];

export interface PatrolSummary {
  outcome: 'lost' | 'home' | 'at-sea';
  simSeconds: number;
  tonnage: number;
  shipsSunk: number;
  torpedoesFired: number;
  wavesCleared: number;
  hull: number;
  objectivesMet: boolean;
}

/** Its sinkings are the true ones, whether or not the boat has heard of them yet. */
function summarise({ stations: view, world }: PatrolState): PatrolSummary {
  const { outcome, tick, score, boat } = view;
  return {
    outcome: outcome?.result ?? 'at-sea',
    simSeconds: tick / TICKS_PER_SECOND,
    tonnage: world.tally.tonnageGrt,
    shipsSunk: world.flag.sinkings.length,
    torpedoesFired: score.torpedoesFired,
    wavesCleared: score.wavesCleared,
    hull: Math.round(boat.hullPercent),
    objectivesMet: objectivesMet(view),
  };
}

/** Sails a patrol as fast as it will go, until it ends, Flag recalls it, or its clock reads `untilS`. */
export function sailHeadless(
  state: PatrolState,
  captain: Captain,
  untilS: number,
  onSecond?: (view: View, timeS: number) => void,
  recording?: Recording,
): PatrolSummary {
  const commands$ = new Subject<Command>();
  const patrol = startPatrol(state, commands$, recording);
  const seconds$ = patrol.view$.pipe(filter((view) => view.tick % TICKS_PER_SECOND === 0));
  seconds$
    .pipe(
      mergeMap((view) => (view.mission.isRecalled && !whyNotHome(view) ? GO_HOME : captain(view))),
    )
    .subscribe(commands$);
  if (onSecond) seconds$.subscribe((view) => onSecond(view, view.tick * TICK_S));

  const lastTick = secondsToTicks(untilS);
  while (patrol.view.tick < lastTick && !patrol.view.outcome) patrol.tick();
  patrol.end();
  return summarise(state);
}
