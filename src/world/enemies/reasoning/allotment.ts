import { horizontalRangeM, type Point } from '../../../core/geometry';
import { pickParticles } from '../../../core/particles/filter';
import { ESCORT } from '../../../core/tuning/enemies';
import { GROUP } from '../../../core/tuning/reasoning';
import { knotsToMps } from '../../../core/units';
import type { Ship } from '../../ships/ship';
import type { Belief } from './belief';
import type { Reach } from './reach';

/** The water that one escort is to search. */
export interface Beat extends Point {
  /** Most of what she may find there is in her hull sonar's shadow, so she must stop and dip. */
  isDeep: boolean;
}

/** The probability that a search at one place would find, and where its middle lies. */
interface Haul extends Point {
  shallow: number;
  deep: number;
}

/** For a guess that lies this far from the place searched. */
function wouldFind({ rangeM }: Reach, eastM: number, northM: number): boolean {
  return eastM * eastM + northM * northM < rangeM * rangeM;
}

function haulAt(
  belief: Belief,
  reaches: readonly Reach[],
  place: Point,
  weights: readonly number[],
): Haul {
  const { eastM, northM } = belief.columns;
  const { eastM: fromEastM, northM: fromNorthM } = place;
  let [shallow, deep, total, eastSumM, northSumM] = [0, 0, 0, 0, 0];
  for (let index = 0; index < weights.length; index++) {
    if (!wouldFind(reaches[index], eastM[index] - fromEastM, northM[index] - fromNorthM)) continue;
    if (reaches[index].isDipped) deep += weights[index];
    else shallow += weights[index];
    total += weights[index];
    eastSumM += weights[index] * eastM[index];
    northSumM += weights[index] * northM[index];
  }
  if (total === 0) return { eastM: fromEastM, northM: fromNorthM, shallow, deep };
  return { eastM: eastSumM / total, northM: northSumM / total, shallow, deep };
}

/**
 * Each ship in turn takes the place that offers the most probability for her time. What she will
 * cover is then struck out, so that the next goes elsewhere.
 */
export function allotBeats(
  belief: Belief,
  reachAt: (depthM: number) => Reach,
  ships: readonly Ship[],
  before: Readonly<Record<number, Beat>>,
): Record<number, Beat> {
  const { eastM, northM, depthM } = belief.columns;
  const places = [...pickParticles(belief.weights, GROUP.candidates, belief.stream)].map(
    (index) => ({ eastM: eastM[index], northM: northM[index] }),
  );
  const reaches = depthM.map(reachAt);
  const uncovered = belief.weights.slice();
  const beats: Record<number, Beat> = {};
  for (const ship of ships) {
    const present = before[ship.id];
    let bestRate = -1;
    for (const rough of present ? [present, ...places] : places) {
      // The middle of what lies within reach is a better place to search from.
      const place = haulAt(belief, reaches, rough, uncovered);
      const { shallow, deep } = haulAt(belief, reaches, place, uncovered);
      const timeS = horizontalRangeM(ship, place) / knotsToMps(ESCORT.sprintKt) + GROUP.dwellS;
      const rate = ((rough === present ? GROUP.steadiness : 1) * (shallow + deep)) / timeS;
      if (rate <= bestRate) continue;
      bestRate = rate;
      beats[ship.id] = { eastM: place.eastM, northM: place.northM, isDeep: deep > shallow };
    }
    // Where she is costs no passage, but only a dip will find what her pings have not.
    const { deep } = haulAt(belief, reaches, ship, uncovered);
    if (deep / GROUP.dwellS > bestRate)
      beats[ship.id] = { eastM: ship.eastM, northM: ship.northM, isDeep: true };
    const beat = beats[ship.id];
    for (let index = 0; index < uncovered.length; index++) {
      if (wouldFind(reaches[index], eastM[index] - beat.eastM, northM[index] - beat.northM))
        uncovered[index] = 0;
    }
  }
  return beats;
}
