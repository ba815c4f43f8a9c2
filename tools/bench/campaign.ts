import { lerp } from '../../src/core/numbers';
import { REFIT_IDS } from '../../src/core/tuning/refits';
import { CAMPAIGN, embark } from '../../src/game';
import { CAPTAINS } from '../../src/game/captains';
import { sailHeadless, type PatrolSummary } from '../../src/game/headless';
import type { Figure } from './figure';

const SEEDS = 30;
/** His wins are to fall evenly, give or take two standard errors of so few seeds. */
const aimPercent = (index: number): number => lerp(100, 40, index / (CAMPAIGN.length - 1));
const SLACK_PERCENT = 17;
const LONGEST_S = 6 * 3600;

/** The ace sails a patrol with one refit for each that comes before it, a different run for each seed. */
export function sailCampaignPatrol(index: number, seed: number): PatrolSummary {
  const refits = Array.from(
    { length: index },
    (_, nth) => REFIT_IDS[(seed + nth) % REFIT_IDS.length],
  );
  return sailHeadless(
    embark(CAMPAIGN[index], { mode: 'campaign', seed, refits }),
    CAPTAINS.ace(),
    LONGEST_S,
  );
}

export const isWon = ({ outcome, objectivesMet }: PatrolSummary): boolean =>
  outcome === 'home' && objectivesMet;

export function campaignFigures(): Figure[] {
  return CAMPAIGN.map(({ title }, index) => {
    const wins = Array.from({ length: SEEDS }, (_, seed) =>
      sailCampaignPatrol(index, seed + 1),
    ).filter(isWon);
    return {
      name: `${index + 1}. ${title}: the ace wins, of ${SEEDS} seeds`,
      value: (100 * wins.length) / SEEDS,
      unit: '%',
      target: {
        atLeast: aimPercent(index) - SLACK_PERCENT,
        atMost: Math.min(100, aimPercent(index) + SLACK_PERCENT),
      },
    };
  });
}
