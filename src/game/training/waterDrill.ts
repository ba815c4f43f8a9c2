import { AREAS, placeOf } from '../../core/tuning/areas';
import { FASTER } from '../../stations/advice/rule';
import { isWaterKnown } from '../../stations/sonar/waterAdvice';
import { gave, isHiding } from './checks';
import type { Exercise } from './exercise';

export const READING_THE_WATER: Exercise = {
  scenario: { place: placeOf(AREAS.icelandBasin), month: 9 },
  steps: [
    {
      id: 'water-page',
      text: 'The sea bends sound, and differently each day. At sonar {go-sonar}, turn to the water page {sonar-page}.',
      post: 'sonar',
      glow: 'sonar-page',
      done: ({ sonar }) => sonar.page === 'water',
    },
    {
      id: 'probe',
      text: "In the red, an escort's ping would find us. So far that is the almanac's guess. Measure today's water with a probe {probe}.",
      post: 'sonar',
      glow: 'probe',
      done: isWaterKnown,
    },
    {
      id: 'water-view',
      text: 'Probes are few, but diving draws the same trace. Now see where we hear a merchant: click that tab, or press {waterfall-speed} twice.',
      post: 'sonar',
      glow: 'waterfall-speed',
      done: ({ sonar }) => sonar.waterView === 'hearing',
    },
    {
      id: 'hide',
      text: 'LISTEN and HIDE mark the best depths, and a click on either orders it. Hide now: one key does it anywhere {under-layer}.',
      post: 'sonar',
      inTurn: true,
      done: gave('best-depth'),
    },
    {
      id: 'hidden',
      text: `Watch US sink to HIDE. If it does not, order it again {under-layer}. Close in, she may still get an echo. ${FASTER}`,
      post: 'sonar',
      inTurn: true,
      isWait: true,
      done: isHiding,
    },
  ],
};
