import { html, svg, type TemplateResult } from 'lit-html';
import { ACTIONS, HABIT_IDS, HABITS, HUNT, SENSORS, type Habit } from '../../hunt/tuning';
import { choiceList, type Page } from '../menus/dialogs';

export const HABIT_HINTS: Readonly<Record<Habit, string>> = {
  sprinter: 'Loud for an hour, then creeps for three. Once she is heard, catch her in the drift.',
  zigzag: 'Steady and quiet, swinging from side to side. Lay a line across her course.',
  shy: 'Hides from the ship and the helicopter. Use buoys and the aircraft, which she cannot hear.',
  loiter: 'Makes for a patrol point and circles it. Put buoy circles near the point.',
};

const { line, circle, box, dip } = SENSORS;

/** Each with a sketch of how it looks on the chart, in a square 24 wide. */
const TOOLS = [
  {
    kind: 'line',
    sketch: svg`<path class="buoys" d="M4 17 21 7" />`,
    words: `${line.lengthNm} nm of floating hydrophones, which may hear her cross. Lasts ${line.lifeHours} hours.`,
  },
  {
    kind: 'circle',
    sketch: svg`<circle class="buoys" cx="12" cy="12" r="7.5" />`,
    words: `The same buoys in a patch ${2 * circle.radiusNm} nm wide, for ${circle.lifeHours} hours.`,
  },
  {
    kind: 'box',
    sketch: svg`<path d="M4 4h16v16H4z" />`,
    words: `One vague sweep, ${box.sideNm} nm square.`,
  },
  {
    kind: 'dip',
    sketch: svg`<circle cx="12" cy="12" r="5" />`,
    words: `One sharp listen, within ${dip.reachFromShipNm} nm of your ship, which moves free.`,
  },
  {
    kind: 'attack',
    sketch: svg`<circle cx="12" cy="12" r="6" /><path d="M12 3v18M3 12h18" />`,
    words: `Wins if she is within ${ACTIONS.attack.radiusNm} nm.`,
  },
] as const;

function tool({ kind, sketch, words }: (typeof TOOLS)[number]): TemplateResult {
  const { name, cost } = ACTIONS[kind];
  return html`<div class=${kind}>
    <dt>
      <svg viewBox="0 0 24 24" aria-hidden="true">${sketch}</svg>${name}
      <small>${cost} effort</small>
    </dt>
    <dd>${words}</dd>
  </div>`;
}

export function guidePage(label: string, back: () => void): Page {
  const body = html`<p class="typed">
      A submarine, last reported at the datum, is making for the Atlantic. You have ${HUNT.turns}
      turns of ${HUNT.turnHours} hours, and ${HUNT.attacks} attacks, to hit her. The orange glow
      shows where she may be: it moves as she would, gathers round a contact, and thins wherever you
      listen and hear nothing. Each turn brings ${HUNT.effortEachTurn} points of effort to spend on
      the search, and you have buoys for ${HUNT.buoyPatterns} patterns in all.
    </p>
    <div class="columns">
      <section>
        <h2>What effort buys</h2>
        <dl class="tools">${TOOLS.map(tool)}</dl>
      </section>
      <section>
        <h2>Trade-offs</h2>
        <dl>
          <dt>Wide, then sharp</dt>
          <dd>Lines and the aircraft find her roughly. Circles and the helicopter pin her down.</dd>
          <dt>Spend, or save</dt>
          <dd>
            The glow spreads every hour, so search early. But effort banks up to
            ${HUNT.mostEffortBanked}, and a contact is wasted if you have nothing left to pounce
            with.
          </dd>
          <dt>Be sure before you attack</dt>
          <dd>
            One contact may be false. Watch the best shot's odds: a near miss makes her bolt,
            loudly, and a second miss loses.
          </dd>
        </dl>
      </section>
      <section>
        <h2>Her habit is one of these</h2>
        <dl>
          ${HABIT_IDS.map(
            (habit) =>
              html`<dt>${HABITS[habit].name}</dt>
                <dd>${HABIT_HINTS[habit]}</dd>`,
          )}
        </dl>
      </section>
    </div>
    <p class="keys">
      Click an action and then the chart; by touch, tap to preview and again to place. Or:
      <kbd>1</kbd>–<kbd>7</kbd> pick, arrows aim (finely with <kbd>Shift</kbd>), <kbd>R</kbd> turns
      a line, <kbd>Enter</kbd> places, <kbd>Backspace</kbd> undoes, <kbd>E</kbd> ends the turn. Only
      the coasts and depths are real.
    </p>
    ${choiceList([{ label, choose: back }])}`;
  return { name: 'hunt-guide', title: 'How to hunt', body, back, backKeys: ['KeyG'] };
}
