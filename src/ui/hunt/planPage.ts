import { html, nothing, type TemplateResult } from 'lit-html';
import { bearingText } from '../../core/words';
import { AXIS_STEP_DEG, shortage, stocksAfter, turnsLeft, usesBuoys } from '../../hunt/search';
import type { Action } from '../../hunt/search';
import { ACTION_KINDS, ACTIONS, HABIT_IDS, HABITS, HUNT, SENSORS } from '../../hunt/tuning';
import type { ActionKind } from '../../hunt/tuning';
import { lastTurnText, percent, placeText } from '../../hunt/words';
import { button, PICKS, PLANNING } from './controls';
import type { HuntController } from './controller';

const { line, circle, box, dip } = SENSORS;

const USES: Readonly<Record<ActionKind, string>> = {
  line: `${line.lengthNm} nm of buoys that listen for ${line.lifeHours} hours. Lay it across her way, just ahead of the glow.`,
  circle: `Buoys that listen for ${circle.lifeHours} hours. Best on a fresh contact, or on a boat that lingers.`,
  box: `Sweeps ${box.sideNm} nm square for this turn. Wide and vague, but it uses no buoys.`,
  dip: `The sharpest fix, within ${dip.reachFromShipNm} nm of the ship. A shy boat hears it and hides.`,
  move: `Steams at ${ACTIONS.move.speedKt} kt toward the place, listening on the towed array.`,
  sprint: `Steams at ${ACTIONS.sprint.speedKt} kt toward the place, deaf for this turn.`,
  attack: `Hits if she is within ${ACTIONS.attack.radiusNm} nm now. It starts aimed at the best shot.`,
};

function pips(name: string, left: number, had: number, most: number): TemplateResult {
  const stateOf = (pip: number): string => (pip < had ? 'committed' : '');
  const row = Array.from(
    { length: most },
    (_, pip) => html`<i class=${pip < left ? 'left' : stateOf(pip)}></i>`,
  );
  return html`<div>
    <dt>${name}</dt>
    <dd><span class="pips" aria-hidden="true">${row}</span><b>${left}</b></dd>
  </div>`;
}

function odds(name: string, chance: number, className: string, isKnown = false): TemplateResult {
  return html`<div class=${className}>
    <dt>${name}</dt>
    <dd>
      <span class="bar" aria-hidden="true"><i style="width: ${100 * chance}%"></i></span
      ><b>${percent(chance, isKnown)}</b>
    </dd>
  </div>`;
}

function orderText(action: Action): string {
  const axis = action.kind === 'line' ? `, ${bearingText(action.axis * AXIS_STEP_DEG)}°` : '';
  return `${ACTIONS[action.kind].name}, ${placeText(action)}${axis}`;
}

function ordersOrAdvice({ advice, game: { queue } }: HuntController): TemplateResult {
  if (advice && advice !== 'awaited')
    return html`<h2 class="proposal">The adviser proposes</h2>
      <p>${advice.summary}</p>
      <ol>
        ${advice.reasons.map((reason) => html`<li>${reason}</li>`)}
      </ol>`;
  return html`<h2>Orders</h2>
    ${queue.length === 0 ? html`<p class="faint">None yet. Effort that you keep is banked.</p>` : nothing}
    <ol>
      ${queue.map((action) => html`<li>${orderText(action)}</li>`)}
    </ol>`;
}

export function planPad(controller: HuntController): TemplateResult {
  const { search, queue, assessment, hunt } = controller.game;
  const left = stocksAfter(search, queue);
  const turn = HUNT.turns - turnsLeft(search) + 1;
  const consulting = controller.advice === 'awaited' ? 'Thinking…' : 'Take advice';
  return html`<h1>${hunt.setup.habit ? 'Practice' : 'The Hunt'}</h1>
    <p class="when">
      <b>${turn === HUNT.turns ? 'Last turn' : `Turn ${turn} of ${HUNT.turns}`}</b
      ><span>Hour ${search.hour}</span>
    </p>
    <p class="typed" role="status">${lastTurnText(search)}</p>
    <dl>
      ${pips('Effort', left.effort, search.effort, HUNT.mostEffortBanked)}
      ${pips('Buoy patterns', left.buoyPatterns, search.buoyPatterns, HUNT.buoyPatterns)}
      ${pips('Attacks', left.attacks, search.attacks, HUNT.attacks)}
    </dl>
    <h2>The map's odds</h2>
    <dl>
      ${HABIT_IDS.map((habit, index) => odds(HABITS[habit].name, assessment.habits[index], '', search.knownHabit !== null))}
      ${odds('Escapes this turn', assessment.escape, 'grave')}
      ${odds('Best shot hits', assessment.shot.chance, 'grave')}
    </dl>
    <section class="orders" aria-label="Orders" aria-live="polite" tabindex="0">
      ${ordersOrAdvice(controller)}
    </section>
    <div class="buttons">
      ${button(controller, PLANNING.undo, 'Undo', { isUnavailable: queue.length === 0 })}
      ${button(controller, PLANNING.consult, controller.advice ? consulting : 'Ask adviser')}
      ${button(controller, PLANNING.endTurn, 'End turn', { className: 'main' })}
    </div>`;
}

function prompt({ tool, complaint, preview, game }: HuntController): TemplateResult {
  if (complaint) return html`<span class="complaint">${complaint}</span>`;
  if (tool)
    return html`${USES[tool]}<span class="unseen"
        >${preview && `${placeText(preview.action)}: ${preview.text}`}</span
      >`;
  return game.queue.length > 0
    ? html`Add another action, or end the turn to see what is heard.`
    : html`Pick an action below, then a place on the chart. Find her before you attack.`;
}

export function actionBar(controller: HuntController): TemplateResult {
  const { search, queue } = controller.game;
  const actions = ACTION_KINDS.map((kind, index) => {
    const { name, cost } = ACTIONS[kind];
    const price = `${cost > 0 ? `${cost} effort` : 'Free'}${usesBuoys(kind) ? ', 1 pattern' : ''}`;
    return button(controller, PICKS[index], html`${name}<small>${price}</small>`, {
      className: kind,
      isPressed: controller.tool === kind,
      isUnavailable: shortage(search, queue, kind) !== null,
    });
  });
  const turning = html`${button(controller, PLANNING.turnBack, 'Turn left')}${button(controller, PLANNING.turn, 'Turn right')}`;
  return html`<div class="prompt">
      <p role="status">${prompt(controller)}</p>
      ${controller.tool === 'line' ? turning : nothing}
      ${controller.tool ? button(controller, PLANNING.place, 'Place', { isUnavailable: !controller.aim }) : nothing}
    </div>
    <div class="actions" role="group" aria-label="Actions">${actions}</div>`;
}
