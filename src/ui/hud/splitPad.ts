import { html, nothing, type TemplateResult } from 'lit-html';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { SPLIT } from '../../core/tuning/stations';
import { capitalised, yardsText } from '../../core/words';
import { actionById } from '../../stations/actions';
import type { DirectCommand } from '../../stations/commands';
import type { KeyNamer } from '../../stations/conn/presence';
import { bowAngleText, splitPictureText, splitRangeM } from '../../stations/periscope/splitImage';
import type { View } from '../../stations/state';

const stepsOf = (angleDeg: number): number =>
  Math.round(Math.log(angleDeg / SPLIT.leastDeg) / Math.log(SPLIT.stepRatio));

const valueOf = ({ target }: Event): number => (target as HTMLInputElement).valueAsNumber;

/** The stadimeter's knobs, beside the eyepiece. */
export function splitPad(
  view: View,
  keyName: KeyNamer,
  give: (command: DirectCommand) => void,
): TemplateResult {
  const { shipClass, angleDeg, bowAngleDeg } = view.periscope.split;
  const key = (id: string): TemplateResult | typeof nothing =>
    keyName(id) ? html`<kbd>${keyName(id)}</kbd> ` : nothing;
  function button(id: string, label = actionById(id).label): TemplateResult {
    const action = actionById(id);
    const press = (): void => {
      if ('command' in action) give(action.command(view, 1));
    };
    return html`<button type="button" data-action=${id} @click=${press}>
      ${key(id)}${label}
    </button>`;
  }
  const range = `${yardsText(splitRangeM(view))} yd`;
  const slideImage = (event: Event): void =>
    give({ kind: 'set-split', angleDeg: SPLIT.leastDeg * SPLIT.stepRatio ** valueOf(event) });
  const slideBow = (event: Event): void => give({ kind: 'set-split', bowAngleDeg: valueOf(event) });
  return html`<section class="pad stadimeter" aria-label="Stadimeter">
    <h2>Stadimeter</h2>
    ${button('split-class', `${capitalised(shipClass)}, mast ${SHIP_CLASSES[shipClass].mastheadM} m`)}
    <p>Stand the ghost's waterline on her masthead.</p>
    <div class="row">${button('split-down', 'Lower')}${button('split-up', 'Raise')}</div>
    <input
      type="range"
      aria-label="Height of the image"
      aria-valuetext=${range}
      max=${stepsOf(SPLIT.mostDeg)}
      .value=${String(stepsOf(angleDeg))}
      @input=${slideImage}
    />
    <p class="unseen" role="status" data-instrument="split-picture">${splitPictureText(view)}</p>
    ${button('read-split', `Mark ${range}`)}
    <h2>Angle on the bow</h2>
    <div class="row">${button('bow-port', 'Port')}${button('bow-starboard', 'Stbd')}</div>
    <input
      type="range"
      aria-label="Angle on the bow"
      aria-valuetext=${bowAngleText(bowAngleDeg)}
      min="-180"
      max="180"
      step=${SPLIT.bowStepDeg}
      .value=${String(bowAngleDeg)}
      @input=${slideBow}
    />
    ${button('call-bow-angle', `Call ${bowAngleText(bowAngleDeg)}`)}
  </section>`;
}
