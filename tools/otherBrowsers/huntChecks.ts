import assert from 'node:assert/strict';
import { HuntGame } from '../../src/hunt/game';
import type { Setup } from '../../src/hunt/hunt';
import { playHunt, type PlayerName } from '../../src/hunt/players';
import { adviserEnding, closestChances, endingOf, endingText } from '../../src/hunt/review';
import { truthText, type Ending } from '../../src/hunt/review';
import { percent } from '../../src/hunt/words';
import { writeQuery } from '../../src/ui/huntQuery';
import type { Check, Tab } from './tab';

const HUNTS: readonly [PlayerName, Setup][] = [
  ['barrier', { seed: 1, habit: 'sprinter' }],
  ['chaser', { seed: 2, habit: 'zigzag' }],
  ['planner', { seed: 3, habit: 'shy' }],
  ['random', { seed: 4, habit: 'loiter' }],
  ['greedy', { seed: 5, habit: null }],
];

interface Review {
  endings: string;
  habit: string;
  oddsByHour: string | null | undefined;
  chances: string[];
}

function reviewInNode({ hunt, oddsNearTruth }: HuntGame): Review {
  const [own, advisers] = [endingOf(hunt) as Ending, adviserEnding(hunt.setup)].map(endingText);
  return {
    endings: `You ${own}. On the same seed, the adviser ${advisers}.`,
    habit: truthText(hunt.truth),
    oddsByHour: `By hour: ${oddsNearTruth.map((odds) => percent(odds)).join(', ')}`,
    chances: closestChances(hunt.truth).map(({ hour, text }) => `Hour ${hour}${text}`),
  };
}

async function reviewOnPage(tab: Tab): Promise<Review> {
  // A hunt that has gone another way may not have ended, and then has no review to wait for.
  assert.equal(await tab.text('.pad h1'), 'Review');
  return {
    endings: await tab.text('.pad [role=status]', /On the same seed/),
    habit: await tab.text('.pad h2 + p'),
    oddsByHour: await tab.call(() => document.querySelector('.pad figure svg')?.ariaLabel),
    chances: await tab.texts('.pad [aria-label="Closest chances"] li'),
  };
}

/** Plays each hunt to its end here, so that a browser can be given its link. */
export function huntChecks(): Check[] {
  return HUNTS.map(([player, setup]) => {
    const record = { ...setup, turns: [...playHunt(player, setup).turns, []] };
    const expected = reviewInNode(new HuntGame(record));
    return {
      name: `gives the same hunt from a link, seed ${setup.seed}`,
      async run(tab) {
        await tab.open(writeQuery(record));
        assert.deepEqual(await reviewOnPage(tab), expected);
      },
    };
  });
}
