import { classNamed } from '../../core/recognition';
import { LINES } from '../../core/tuning/narrowband';
import { knotsToMps } from '../../core/units';
import { knotsText } from '../../core/words';
import type { Contact, Identity } from './state';

/** The wrong class of the right kind gives a speed that is out by about this share. */
const WRONG_CLASS_SHARE = 0.25;

export interface CountedSpeed {
  speedMps: number;
  /** One standard error: of the count, of her difference from her sisters, and of her class. */
  doubtMps: number;
  /** When her turns were counted. */
  tick: number;
}

/** Her turns, over the turns per knot of the class that she is taken for. Null until both are known. */
export function countedSpeed({ identity, turns }: Contact): CountedSpeed | null {
  if (!identity || !turns) return null;
  const speedMps = knotsToMps(turns.turnsPerMinute / classNamed(identity.name).turnsPerKt);
  const classShare = WRONG_CLASS_SHARE * Math.sqrt(1 - identity.confidence);
  const doubtShare = Math.hypot(turns.doubtShare, LINES.sisterTurnsShare, classShare);
  return { speedMps, doubtMps: doubtShare * speedMps, tick: turns.tick };
}

/** Nobody is ever quite sure. */
const surenessText = ({ by, confidence }: Identity): string =>
  by === 'captain' ? 'by you' : `${Math.min(99, Math.round(100 * confidence))}% sure`;

const speedText = ({ speedMps, doubtMps }: CountedSpeed): string =>
  `${knotsText(speedMps)} knots, give or take ${knotsText(doubtMps)}`;

export function findingsText(contact: Contact): string {
  const { identity, turns } = contact;
  const speed = countedSpeed(contact);
  const parts = [
    identity ? `${identity.name} class, ${surenessText(identity)}` : 'class unknown',
    turns
      ? `${Math.round(turns.turnsPerMinute)} turns, ${turns.blades} blades`
      : 'turns not counted',
  ];
  if (speed) parts.push(speedText(speed));
  return `${contact.name}: ${parts.join('; ')}.`;
}
