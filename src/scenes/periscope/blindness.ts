import { isDamaged } from '../../core/boat';
import { MASTS } from '../../core/tuning/boat';
import type { ScopeView } from './scopeFrame';

/**
 * Why the periscope shows nothing, and what to do about it; no lines if it can see, or if only a
 * passing wave covers it. An action's id in braces stands for its key.
 */
export function whyBlind({ boat, periscope: { optics } }: ScopeView): string[] {
  const comeUp = 'Come to periscope depth {periscope-depth}';
  const depth = `${Math.round(boat.depthM)} m`;
  if (optics) {
    const isDrowned = !optics.lensDry && optics.eyeHeightM <= 0;
    return isDrowned ? [`At ${depth} the periscope is under water.`, comeUp] : [];
  }
  if (isDamaged(boat, 'periscope'))
    return ['The periscope is damaged.', 'It cannot be raised until it is repaired.'];
  if (boat.depthM > MASTS.raiseDepthM)
    return [`At ${depth} we are too deep for the periscope.`, `${comeUp} and raise it {scope}`];
  return ['The periscope is down.', 'Raise it {scope}'];
}
