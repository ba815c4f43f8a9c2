import { faded, INKS, Marks } from '../../hunt/chart/marks';
import { drawAction, drawHelicopterReach, drawHistory } from '../../hunt/chart/pencil';
import { TABLE_WIDTH_PX, type ChartFrame } from '../../hunt/chart/view';
import { ACTIONS, SUBMARINE } from '../../hunt/tuning';
import { BURST_S, type HuntController } from './controller';

/** How far from the action's middle its slip is written, in miles, to clear its outline. */
const SLIP_CLEARANCE_NM = { line: 22, circle: 15, box: 32, dip: 8, move: 4, sprint: 4, attack: 11 };
const LEAST_SHOT_MARKED = 0.25;

function drawPlans(marks: Marks, controller: HuntController, nmPerPx: number): void {
  const { game, advice, preview, tool } = controller;
  const { search, queue, assessment } = game;
  if (tool === 'dip') drawHelicopterReach(marks, search.ship);
  if (tool === 'attack' || assessment.shot.chance >= LEAST_SHOT_MARKED)
    marks.ring(assessment.shot, ACTIONS.attack.radiusNm, {
      ink: [1, 1, 1, 0.8],
      widthPx: 1,
      dashPx: 2,
    });
  for (const action of queue) drawAction(marks, search, action, 'queued');
  if (advice && advice !== 'awaited')
    for (const action of advice.actions) drawAction(marks, search, action, 'previewed');
  if (!preview) return;
  const { action, isAllowed, text } = preview;
  drawAction(marks, search, action, isAllowed ? 'previewed' : 'refused');
  marks.dot(action, 2, INKS.ship);
  // It goes on the side toward the table's middle, where there is room.
  const side = action.yNm < controller.view.framing.centre.yNm ? -1 : 1;
  const downPx = side * (Math.min(110, SLIP_CLEARANCE_NM[action.kind] / nmPerPx) + 22);
  const ink = isAllowed ? INKS.ship : INKS.danger;
  marks.labels.unshift({ spot: action, text, style: 'slip', ink, downPx });
}

function drawBurst(marks: Marks, { aims, leftS }: HuntController['burst']): void {
  const left = leftS / BURST_S;
  for (const aim of leftS > 0 ? aims : []) {
    marks.ring(aim, ACTIONS.attack.radiusNm, { ink: faded(INKS.ship, left), widthPx: 2 }, 1);
    const reachNm = SUBMARINE.boltsFromMissWithinNm * (1 - left ** 2);
    marks.ring(aim, reachNm, { ink: faded(INKS.ship, left), widthPx: 3 }, 0.15);
  }
}

/** All that the table is to show at this moment. */
export function chartFrame(controller: HuntController, dtS: number): ChartFrame {
  const { game, hour, isReviewing } = controller;
  const framing = controller.view.advance(dtS);
  const nmPerPx = framing.widthNm / TABLE_WIDTH_PX;
  const marks = new Marks();
  drawHistory(marks, game, hour, nmPerPx, isReviewing ? game.hunt.truth : null);
  // What was drawn last matters most, and has first claim on the room for its label.
  marks.labels.reverse();
  drawBurst(marks, controller.burst);
  if (!isReviewing && !controller.isRunning) drawPlans(marks, controller, nmPerPx);
  const [earlier, later] = [Math.floor(hour), Math.ceil(hour)].map((at) => game.plots[at].glow);
  return { framing, glows: [earlier, later], share: hour % 1, marks };
}
