import { separationDeg } from '../core/angles';
import { horizontalRangeM, trueBearingDeg } from '../core/geometry';
import type { World } from '../world';
import type { Moving } from './beliefError';

type Ship = World['ships'][number];

/** The TDC's target, and the sonar contact that it was marked on. */
export interface Estimate {
  target: Moving;
  contact: string | null;
  /** Where sonar hears that contact; null while it does not. */
  heardDeg: number | null;
}

/** A ship this near a contact's bearing may be the one that is heard. */
const SAME_TRACE_DEG = 2;
/** With nothing heard, an estimate stands for a ship that lies this near it in bearing. */
const SAME_SHIP_DEG = 15;
/** Cranked this far from the contact's bearing, the TDC is no longer about her. */
const ANOTHER_SHIP_DEG = 35;
/** Of ships in line, a kilometre off the estimate counts for as much as a degree off in bearing. */
const DEG_PER_M = 0.001;
/** Another ship must fit this much better to take the place of the one last meant. */
const STEADYING_DEG = 0.7;

/**
 * The real ship that an estimate stands for. It keeps to the ship that sonar hears, or else to the
 * one last meant, so that a drifting estimate shows as a growing error.
 */
export function shipMeantBy(
  { boat, ships }: Readonly<World>,
  { target, contact, heardDeg }: Estimate,
  last: { shipId: number | null; contact: string | null },
): Ship | undefined {
  const afloat = ships.filter((ship) => ship.sunkAtS === null);
  const isSameContact = contact === last.contact;
  const lastMeant = isSameContact ? afloat.find(({ id }) => id === last.shipId) : undefined;

  function bestNear(bearingDeg: number, withinDeg: number): Ship | undefined {
    const offDeg = (ship: Ship): number => separationDeg(trueBearingDeg(boat, ship), bearingDeg);
    const misfitDeg = (ship: Ship): number =>
      offDeg(ship) +
      DEG_PER_M * horizontalRangeM(ship, target) -
      (ship === lastMeant ? STEADYING_DEG : 0);
    return afloat
      .filter((ship) => offDeg(ship) < withinDeg)
      .sort((first, second) => misfitDeg(first) - misfitDeg(second))
      .at(0);
  }

  const tdcDeg = trueBearingDeg(boat, target);
  if (heardDeg !== null && separationDeg(heardDeg, tdcDeg) > ANOTHER_SHIP_DEG)
    return bestNear(tdcDeg, SAME_SHIP_DEG);
  const heard = heardDeg === null ? undefined : bestNear(heardDeg, SAME_TRACE_DEG);
  if (heard) return heard;
  // A contact that has been sunk does not turn into her neighbour.
  if (contact !== null && isSameContact) return lastMeant;
  return bestNear(tdcDeg, SAME_SHIP_DEG);
}
