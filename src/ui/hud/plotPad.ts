import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { pointAt } from '../../core/geometry';
import { PLOT } from '../../core/tuning/stations';
import { metresToYards, yardsToMetres } from '../../core/units';
import type { DirectCommand } from '../../stations/commands';
import { givenName, plottedContacts } from '../../stations/plot/logs';
import { chosenContact, contactText, offerIntercept } from '../../stations/plot/readings';
import { TOOLS } from '../../stations/plot/state';
import { promptOf, TOOL_NAMES } from '../../stations/plot/tools';
import type { NamedContact } from '../../stations/sonar/contacts';
import type { View } from '../../stations/state';
import { onSubmit, padButton } from './padControls';

const FURTHEST_YD = Math.round(metresToYards(Math.max(...PLOT.widthsM)));

/** The plotter's pad: all that can be done on the chart, as plain buttons and fields. */
export class PlotPad {
  /** The contact that waits for another to be merged with. */
  private merging: string | null = null;

  constructor(private readonly give: (command: DirectCommand) => void) {}

  page(view: View): TemplateResult {
    const chosen = chosenContact(view);
    if (chosen?.name !== this.merging) this.merging = null;
    return html`<section class="pad plotters" aria-label="Plotting tools">
      ${this.contacts(view, chosen)}${this.intercept(view)}${this.tools(view)}
    </section>`;
  }

  private order(label: string, command: DirectCommand, isOn?: boolean): TemplateResult {
    return padButton(label, () => this.give(command), isOn);
  }

  private choose(name: string, isChosen: boolean): void {
    if (this.merging) this.give({ kind: 'merge-contacts', name: this.merging, other: name });
    else this.give({ kind: 'choose-contact', name: isChosen ? null : name });
    this.merging = null;
  }

  private contacts(view: View, chosen: NamedContact | undefined): TemplateResult {
    const contacts = plottedContacts(view);
    const chip = (contact: NamedContact): TemplateResult =>
      padButton(
        contact.lost ? `${contact.name} lost` : contact.name,
        () => this.choose(contact.name, contact === chosen),
        contact === chosen,
      );
    return html`<h2>Contacts</h2>
      <div class="row chips">${repeat(contacts, ({ name }) => name, chip)}</div>
      ${contacts.length === 0 ? html`<p>Sonar holds none.</p>` : nothing}
      ${chosen ? this.chosen(view, chosen) : nothing}`;
  }

  private chosen(view: View, contact: NamedContact): TemplateResult {
    const { name } = contact;
    const rename = onSubmit((fields) =>
      this.give({ kind: 'name-contact', name, text: String(fields.get('name')) }),
    );
    const field = html`<input
      name="name"
      aria-label="Her name"
      autocomplete="off"
      maxlength=${PLOT.longestName}
      .value=${givenName(view, name) ?? ''}
    />`;
    return html`<p data-instrument="chosen">
        ${this.merging ? `Choose the contact that is also ${name}.` : contactText(view, contact)}
      </p>
      <div class="row">
        ${this.order('To TDC', { kind: 'send-contact', name })}
        ${padButton('Merge', () => (this.merging = this.merging ? null : name), this.merging !== null)}
        ${this.order('Part', { kind: 'part-contact', name })}
      </div>
      <form class="row" @submit=${rename}>${keyed(name, field)}<button>Name</button></form>`;
  }

  private intercept(view: View): TemplateResult {
    const { courseDeg, text } = offerIntercept(view);
    return html`<h2>Intercept</h2>
      <div class="row offer">
        <p data-instrument="intercept">${text}</p>
        ${courseDeg === null ? nothing : this.order('Steer', { kind: 'course', courseDeg })}
      </div>`;
  }

  private tools(view: View): TemplateResult {
    const { plot } = view;
    const place = onSubmit((fields) => {
      const rangeM = yardsToMetres(Number(fields.get('yards')));
      this.give({
        kind: 'plot-point',
        at: pointAt(view.boat, Number(fields.get('bearing')), rangeM),
      });
    });
    const steer = this.order('Steer route', { kind: 'steer-route' }, plot.isOnRoute);
    const route = html`${steer}${this.order('Clear route', { kind: 'clear-route' })}`;
    return html`<h2>Tools</h2>
      <div class="row tools">
        ${TOOLS.map((tool) => this.order(TOOL_NAMES[tool], { kind: 'plot-tool', tool }, tool === plot.tool))}
      </div>
      <p role="status">${promptOf(view)} Click the chart, or type its bearing and range from us.</p>
      <form class="row" aria-label="A point, from us" @submit=${place}>
        <label
          >Bearing<input name="bearing" type="number" min="0" max="360" step="any" placeholder="0"
        /></label>
        <label
          >Yards<input
            name="yards"
            type="number"
            min="0"
            max=${FURTHEST_YD}
            step="any"
            placeholder="0"
        /></label>
        <button>Point</button>
      </form>
      <div class="row">
        ${this.order('Rub out', { kind: 'rub-out' })}${plot.waypoints.length > 0 ? route : nothing}
      </div>`;
  }
}
