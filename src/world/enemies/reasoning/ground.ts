import type { Place } from '../../../core/atlas/place';
import { chartedDepthM } from '../../../core/atlas/seabed';
import { assuredDepthM } from '../../../core/atlas/seaRoom';
import { reweight } from '../../../core/particles/filter';
import { BELIEF } from '../../../core/tuning/reasoning';
import { guessAt, type Belief } from './belief';

/** Not zero, so that a belief which lies wholly ashore is still a belief. */
const ASHORE_CHANCE = 0.001;

/** The escorts have a chart too: she is not ashore, and no deeper than the seabed. */
export function believeChart(belief: Belief, place: Place | null): void {
  if (place === null) return;
  reweight(belief.weights, (index) => {
    const guess = guessAt(belief, index);
    if (guess.depthM <= assuredDepthM(place, guess)) return 1;
    const waterM = chartedDepthM(place, guess);
    if (waterM < BELIEF.shallowestM) return ASHORE_CHANCE;
    belief.columns.depthM[index] = Math.min(guess.depthM, waterM);
    return 1;
  });
}
