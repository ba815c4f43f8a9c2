import { DEPTH } from '../../core/tuning/boat';
import { contactNamed } from '../../stations/sonar/contacts';
import { hidesWell } from '../../stations/sonar/waterAdvice';
import type { View } from '../../stations/state';
import type { Deed, Evidence, Step } from './exercise';

export const gave =
  (kind: Deed) =>
  (_view: View, evidence: Evidence): boolean =>
    evidence.given(kind);
export const fired = (_view: View, evidence: Evidence): boolean => evidence.fired > 0;
export const sunk = (_view: View, evidence: Evidence): boolean => evidence.sunk > 0;
/** A trace that drifts under a resting dial locks by itself, and that is no deed. */
export const hasLocked = ({ sonar }: View, { hasGiven }: Evidence): boolean =>
  sonar.locked !== null && hasGiven('lock-contact', 'next-contact', 'set-dial', 'train-dial');
export const lockedSound = ({ sonar }: View): string | null | undefined =>
  contactNamed(sonar, sonar.locked)?.sound;
export const isRanged = ({ sonar, fireControl }: View): boolean =>
  contactNamed(sonar, fireControl.target)?.observations.some(
    ({ rangeM }) => rangeM !== undefined,
  ) ?? false;
/** Under the layer, deep enough for it to help, and staying there. */
export function isHiding(view: View): boolean {
  const { depthM, orderedDepthM } = view.boat;
  return (
    hidesWell(view, orderedDepthM) && hidesWell(view, depthM) && depthM > view.water.layerDepthM
  );
}
const isAtPeriscopeDepth = ({ boat }: View): boolean =>
  Math.abs(boat.depthM - DEPTH.periscopeM) < 1 && boat.orderedDepthM === DEPTH.periscopeM;

export const toPeriscopeDepth = (id: string): Step => ({
  id,
  text: 'Come to periscope depth {periscope-depth}.',
  post: 'helm',
  glow: 'periscope-depth',
  inTurn: true,
  done: isAtPeriscopeDepth,
});
