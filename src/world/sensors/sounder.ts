import { seabedDepthM } from '../../core/atlas/seabed';
import { positionOf } from '../bodies';
import type { WorldEvent } from '../events';
import type { World } from '../state';

export function takeSounding({ boat, ocean, bangs, tick }: World, events: WorldEvent[]): void {
  const underKeelM = Math.max(0, seabedDepthM(ocean.weather.place, boat) - boat.depthM);
  bangs.push({ what: 'sounding', ...positionOf(boat), tick });
  events.push({ kind: 'aboard', notice: { what: 'sounded', underKeelM } });
}
