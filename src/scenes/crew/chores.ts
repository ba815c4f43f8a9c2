/** What a man does with himself for the next few seconds. */
import { clamp } from '../../core/numbers';
import { drawChance, drawOne, drawUniform, type RandomStream } from '../../core/random';
import type { Look } from '../../procedural/crew/looks';
import { pair, type Habit } from '../../procedural/crew/posture';
import type { Side } from '../../procedural/crew/skeleton';
import type { Point2 } from '../../procedural/modelling';
import type { CrewPost } from '../../procedural/room/layout';
import type { Instrument } from '../../stations/panel';
import type { View } from '../../stations/state';
import { tendedAt, handPlacementOn } from './controls';

export type HandJob = Habit | 'desk' | Instrument;

export interface Chore {
  jobs: readonly [right: HandJob, left: HandJob];
  /** Where on a screen his finger goes. */
  spot: Point2;
  /** How far along the panel he stands, to the right of its centre. */
  rightM: number;
  /** He looks round at the captain, and with `turn` takes a step to do so. */
  attention: 'panel' | 'glance' | 'turn';
  /** An order comes before all else. */
  isOrdered: boolean;
  leftS: number;
}

const ORDER_S = 1.5;
/** A hand works best this far to its own side, and he moves his feet for more than this again. */
const [HAND_OFFSET_M, SIDEWAYS_REACH_M] = [0.16, 0.1];

function working(
  instrument: Instrument,
  { roamM }: CrewPost,
  fromM: number,
  dice: RandomStream,
  view: View,
): Chore {
  // The far half of the chart is out of reach.
  const spot: Point2 = [drawUniform(dice, -0.8, 0.8), drawUniform(dice, -0.9, 0.1)];
  const chore = {
    spot,
    attention: 'panel',
    isOrdered: false,
    leftS: drawUniform(dice, 2.5, 5),
  } as const;
  const acrossM = (side: Side): number => handPlacementOn(instrument, side, spot, view).onPlateM[0];
  if (instrument.kind === 'yoke') {
    return {
      ...chore,
      jobs: [instrument, instrument],
      rightM: (acrossM(1) + acrossM(-1)) / 2,
      leftS: 2 * chore.leftS,
    };
  }
  const hand: Side = acrossM(1) < fromM ? 1 : -1;
  const bestM = acrossM(hand) + hand * HAND_OFFSET_M;
  const other = drawOne(dice, ['desk', 'desk', 'on-hip'] as const);
  return {
    ...chore,
    jobs: pair((side) => (side === hand ? instrument : other)),
    rightM: clamp(clamp(fromM, bestM - SIDEWAYS_REACH_M, bestM + SIDEWAYS_REACH_M), ...roamM),
  };
}

export function orderedChore(
  instrument: Instrument,
  post: CrewPost,
  fromM: number,
  dice: RandomStream,
  view: View,
): Chore {
  return { ...working(instrument, post, fromM, dice, view), isOrdered: true, leftS: ORDER_S };
}

export function idleChore(
  look: Look,
  post: CrewPost,
  fromM: number,
  dice: RandomStream,
  view: View,
): Chore {
  const tended = tendedAt(post.station);
  const yoke = tended.find(({ kind }) => kind === 'yoke');
  if (drawChance(dice, yoke ? 0.85 : 0.62)) {
    const instrument = yoke && drawChance(dice, 0.75) ? yoke : drawOne(dice, tended);
    return working(instrument, post, fromM, dice, view);
  }
  const fidget = look.wears.includes('headphones') ? 'at-ear' : 'rubbing-neck';
  const [attention, first, second] = drawOne(dice, [
    ['panel', 'desk', 'desk'],
    ['panel', fidget, 'hanging'],
    ['glance', 'desk', 'desk'],
    ['turn', 'on-hip', 'hanging'],
    ['panel', 'on-hip', 'on-hip'],
  ] as const);
  return {
    jobs: drawChance(dice, 0.5) ? [first, second] : [second, first],
    spot: [0, 0],
    rightM: drawChance(dice, 0.5) ? fromM : 0,
    attention,
    isOrdered: false,
    leftS: drawUniform(dice, 2.2, 4),
  };
}
