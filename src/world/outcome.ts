import type { Outcome } from '../core/reports';
import type { WorldEvent } from './events';
import { isDoomed } from './ships/flooding';
import type { Ship } from './ships/ship';
import { sinkShip } from './ships/sinking';
import type { World } from './state';

/** The first end stands: two fatal blows in one tick lose the boat once. */
export function endPatrol(world: World, outcome: Outcome, events: WorldEvent[]): void {
  if (world.outcome !== null) return;
  world.outcome = outcome;
  const afloat = (): Ship[] => world.ships.filter((ship) => ship.sunkAtS === null);
  // A ship that the boat has mortally hurt is hers, whether or not she stays to see it.
  for (const ship of afloat().filter(isDoomed)) sinkShip(world, ship, events);
  const { sinkings, escaped } = world.flag;
  const damaged = [...escaped, ...afloat().filter((ship) => ship.damage !== null)];
  const reckoning = {
    sinkings: sinkings.map((sinking) => ({ ...sinking })),
    damaged: damaged.map(({ name, shipClass }) => ({ name, shipClass })),
  };
  events.push({ kind: 'patrol-over', outcome: { ...outcome }, reckoning });
}
