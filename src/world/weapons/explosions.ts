import type { Position } from '../../core/geometry';
import { OPTICS } from '../../core/tuning/sea';
import { pointOf, positionOf } from '../bodies';
import { nowS } from '../clock';
import type { World } from '../state';

/** Makes the noise that enemies may hear, and the column of water that the periscope may see. */
export function explode(
  world: World,
  what: 'hit' | 'explosion' | 'depth-charge',
  at: Position,
): void {
  world.bangs.push({ what, ...positionOf(at), tick: world.tick });
  if (at.depthM > OPTICS.burstDepthM) return;
  const cause = what === 'depth-charge' ? what : 'torpedo';
  world.bursts.push({ ...pointOf(at), cause, atS: nowS(world), handle: 0 });
}
