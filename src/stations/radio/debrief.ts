import { bearingText, countText, durationText } from '../../core/words';
import type { View } from '../state';
import { isClaimOf, openClaims, type KnownSinking, type Score } from './score';

export interface DebriefRow {
  ship: string;
  /** What the boat knew, and what was so. */
  aboard: string;
  truth: string;
}

function knownText({ claims }: Score, sinking: KnownSinking): string {
  if (sinking.knownBy === 'sight') return 'Sank in sight';
  if (sinking.knownBy === 'flag') return 'Confirmed by Flag';
  return claims.some((claim) => isClaimOf(claim, sinking)) ? 'Claimed' : 'Not known';
}

/** The boat's claims beside the truth. */
export function debriefRows({ score }: View): DebriefRow[] {
  return [
    ...score.sinkings.map((sinking) => ({
      ship: `${sinking.name}, ${sinking.shipClass}`,
      aboard: knownText(score, sinking),
      truth: `${countText(sinking.tonnageGrt)} tons`,
    })),
    ...score.damaged.map(({ name, shipClass }) => ({
      ship: `${name}, ${shipClass}`,
      aboard: 'Not confirmed',
      truth: 'Hit, and afloat',
    })),
    ...openClaims(score).map(({ atS, bearingDeg }) => ({
      ship: `Noises at ${durationText(atS)}, on ${bearingText(bearingDeg)}`,
      aboard: 'Claimed',
      truth: 'Only a bulkhead',
    })),
  ];
}
