import { NEVER } from 'rxjs';
import { PatrolClock, startPatrol, type PatrolState } from '../game';
import type { PatrolScene } from './patrolScene';
import type { Session } from './router';
import type { Services } from './services';

/** The room behind the menus, where a watch goes on with nobody in command. */
export class Backdrop implements Session {
  private readonly clock: PatrolClock;

  constructor(
    { bindings, preferences }: Services,
    private readonly room: PatrolScene,
    private readonly state: PatrolState,
  ) {
    const patrol = startPatrol(state, NEVER);
    this.clock = new PatrolClock(patrol);
    room.follow(patrol, bindings.keyName, preferences.comfort);
  }

  get isUnderWay(): boolean {
    return this.state.stations.outcome === null;
  }

  frame(dtS: number): boolean {
    this.clock.advance(dtS);
    return this.room.draw(null, dtS, this.clock.sinceTickS);
  }
}
