import { html, type TemplateResult } from 'lit-html';
import type { Action } from '../../stations/action';
import { ACTIONS_BY_POST, keyContexts } from '../../stations/actions';
import { wheelGroupOf } from '../../stations/conn/wheel';
import { SPLIT_ACTIONS } from '../../stations/periscope/actions';
import { LOOK_IDS, WALK_IDS, type Bindings } from '../input/bindings';
import { choiceList, type Page } from './dialogs';

type Row = readonly [label: string, keys: readonly string[]];

const { sonar, helm, ballast, radio, plot, periscope, conn, ...others } = ACTIONS_BY_POST;

const isGoing = (action: Action): boolean => (wheelGroupOf(action) ?? 'Watch') !== 'Watch';

/** In an order that fills four columns evenly. */
const SECTIONS: readonly (readonly [string, readonly Action[]])[] = [
  ['Helm', helm],
  ['Go to', conn.filter(isGoing)],
  ['Watch', conn.filter((action) => !isGoing(action))],
  ['Sonar', sonar.filter(({ borrows }) => !borrows)],
  ['Boat', [...ballast, ...others['damage-control'], ...radio, ...plot]],
  ['Fire control', others['fire-control']],
  // The stadimeter's pad, like each of sonar's cursor pages, names its own keys.
  ['Periscope', periscope.filter((action) => !SPLIT_ACTIONS.includes(action))],
];

function section(title: string, rows: readonly Row[]): TemplateResult {
  const lines = rows.map(
    ([label, keys]) =>
      html`<div>
        <dt>${label}</dt>
        <dd>${keys.map((key) => html`<kbd>${key}</kbd>`)}</dd>
      </div>`,
  );
  return html`<section>
    <h2>${title}</h2>
    <dl>${lines}</dl>
  </section>`;
}

export function keyCardPage(bindings: Bindings, back: () => void): Page {
  const keysOf = (ids: readonly string[]): string[] => ids.map((id) => bindings.keyName(id) ?? '');
  const walking: Row[] = [
    ['Walk', keysOf(WALK_IDS)],
    ['Look', keysOf(LOOK_IDS)],
    ['Look by mouse', ['Click']],
  ];
  const rowOf = (action: Action): Row[] => {
    const key = bindings.keyName(action.id);
    const mark = keyContexts(action).includes('walking') ? '' : ' *';
    return key ? [[action.label + mark, [key]]] : [];
  };
  return {
    name: 'key-card',
    title: 'Key card',
    body: html`<div class="columns">
        ${section('Walking', walking)}${SECTIONS.map(([title, actions]) => section(title, actions.flatMap(rowOf)))}
      </div>
      <footer>
        <p class="typed">
          * Not while walking. Away from its station, a key is an order to that station's man. The
          right mouse button opens the order wheel too.
        </p>
        ${choiceList([{ label: 'Close', choose: back }])}
      </footer>`,
    back,
    backKeys: ['F1'],
  };
}
