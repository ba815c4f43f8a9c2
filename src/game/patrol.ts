import { BehaviorSubject, Subject, type Observable } from 'rxjs';
import type { Order } from '../core/orders';
import type { Report } from '../core/reports';
import type { Command } from '../stations/commands';
import type { CrewCall } from '../stations/crew/state';
import { obey } from '../stations/obey';
import { receive } from '../stations/receive';
import type { View } from '../stations/state';
import { stepWorld } from '../world';
import type { PatrolState } from './patrolState';
import type { Recording } from './recording';
import { advanceTraining } from './training/coxswain';

/** A running patrol, as the operator's side may see it. */
export interface Patrol {
  orders$: Observable<Order>;
  reports$: Observable<Report>;
  calls$: Observable<CrewCall>;
  /** Gives the present view at once, and again after each tick. */
  view$: Observable<View>;
  view: View;
  /** Runs one tick. Whoever owns the clock calls it. */
  tick(): void;
  /** Completes the streams. */
  end(): void;
}

/** Commands wait for the next tick and outputs follow it, so no subscriber can re-enter it. */
export function startPatrol(
  state: PatrolState,
  commands$: Observable<Command>,
  recording?: Recording,
): Patrol {
  const { world, stations } = state;
  const orders$ = new Subject<Order>();
  const reports$ = new Subject<Report>();
  const calls$ = new Subject<CrewCall>();
  const view$ = new BehaviorSubject<View>(stations);
  const queued: Command[] = [];
  const listening = commands$.subscribe((command) => queued.push(command));
  // A new patrol's first calls were made before anyone could subscribe.
  let callsPublished = stations.tick <= 1 ? 0 : stations.crew.callsMade;

  function publishCalls(): void {
    const { calls, callsMade } = stations.crew;
    if (callsMade === callsPublished) return;
    const fresh = calls.filter((call) => call.serial > callsPublished);
    callsPublished = callsMade;
    for (const call of fresh) calls$.next(call);
  }

  function tick(): void {
    if (stations.outcome) return;
    const commands = queued.splice(0);
    const staged = state.training ? advanceTraining(state, state.training, commands) : undefined;
    const orders = obey(stations, commands);
    recording?.recordOrders(orders);
    const { reports, events } = stepWorld(world, orders, staged);
    receive(stations, reports);
    recording?.recordTick(commands, events);

    for (const order of orders) orders$.next(order);
    for (const report of reports) reports$.next(report);
    publishCalls();
    view$.next(stations);
  }

  function end(): void {
    listening.unsubscribe();
    for (const stream of [orders$, reports$, calls$, view$]) stream.complete();
  }

  return { orders$, reports$, calls$, view$, view: stations, tick, end };
}
