import { ESCORT } from '../../core/tuning/enemies';
import { pointOf } from '../bodies';
import { sinceS } from '../clock';
import type { WorldEvent } from '../events';
import { fightingEscorts, nearestFirst, type Ship } from '../ships/ship';
import type { World } from '../state';

/** What the senior officer may know. The boat is not in it. */
type Fleet = Pick<World, 'tick' | 'radio' | 'ships'>;

function isWorthGuarding(fleet: Fleet, { mind, damage, sunkAtS, withdrawing }: Ship): boolean {
  if (mind.role !== 'merchant' || withdrawing || damage === null || sunkAtS !== null) return false;
  return sinceS(fleet, damage.hitAtS) < ESCORT.standBy.forS;
}

/** The nearest escort stays with a cripple, even if that leaves the convoy unscreened. */
export function detailStandBy(fleet: Fleet, events: WorldEvent[]): void {
  const { radio, ships } = fleet;
  const cripples = ships.filter((ship) => isWorthGuarding(fleet, ship));
  const ward = cripples.find(({ id }) => id === radio.standBy?.shipId) ?? cripples.at(0);
  const escorts = ward ? fightingEscorts(ships).filter(({ station }) => station !== null) : [];
  if (!ward || escorts.length === 0) {
    radio.standBy = null;
    return;
  }
  const detailed = escorts.find(({ id }) => id === radio.standBy?.escortId);
  const escort = detailed ?? nearestFirst(escorts, ward)[0];
  if (!detailed || radio.standBy?.shipId !== ward.id)
    events.push({ kind: 'standing-by', byId: escort.id, shipId: ward.id });
  radio.standBy = { escortId: escort.id, shipId: ward.id, at: pointOf(ward) };
}
