import { html, type TemplateResult } from 'lit-html';
import { chooseFile, picker, slider, tickBox } from '../menus/fields';
import { choiceList } from '../menus/dialogs';
import type { Services } from '../services';
import { exportAll, importAll } from './dataMenu';
import { showKeys } from './keysMenu';
import { LIMITS, type Settings } from './settings';

type Named<Kind> = {
  [Name in keyof Settings]: Settings[Name] extends Kind ? Name : never;
}[keyof Settings];

function fields({ preferences }: Services, redraw: () => void): TemplateResult {
  const { settings } = preferences;
  const set =
    <Name extends keyof Settings>(name: Name) =>
    (value: Settings[Name]): void => {
      void preferences.change({ [name]: value });
      redraw();
    };
  const volume = (label: string, name: Named<number>): TemplateResult =>
    slider(
      label,
      settings[name],
      [...LIMITS.volume, 0.05],
      set(name),
      `${Math.round(100 * settings[name])}%`,
    );
  const tick = (label: string, name: Named<boolean>): TemplateResult =>
    tickBox(label, settings[name], set(name));
  return html`<div class="fields">
    <fieldset>
      <legend>Sound</legend>
      ${volume('All sound', 'master')}
      ${volume('Sonar', 'sonar')}${volume('Effects', 'effects')}${volume('Ambience', 'ambience')}${volume('Voices', 'voices')}
      ${tick("Speak the crew's reports", 'speaksReports')}${tick('Captions for sounds', 'soundCaptions')}
    </fieldset>
    <fieldset>
      <legend>View</legend>
      ${slider('Mouse', settings.sensitivity, [...LIMITS.sensitivity, 0.05], set('sensitivity'), `×${settings.sensitivity.toFixed(2)}`)}
      ${slider('Field of view', settings.fovDeg, [...LIMITS.fovDeg, 1], set('fovDeg'), `${settings.fovDeg}°`)}
      ${tick('Invert the mouse', 'invertsMouse')}
      ${picker('Graphics', settings.quality, { automatic: 'Automatic', high: 'High', low: 'Low' }, set('quality'))}
      ${picker('Motion and flashing', settings.motion, { system: 'As the system', full: 'Full', reduced: 'Reduced' }, set('motion'))}
      ${tick('Large text', 'largeText')}${tick('Colour-blind lamps', 'colourBlindLamps')}
    </fieldset>
  </div>`;
}

export function showSettings(services: Services, onClose: () => void): void {
  const again = (): void => showSettings(services, onClose);
  const back = (): void => {
    onClose();
    services.refreshDisplay();
  };
  const choices = [
    { label: 'Keys', choose: () => showKeys(services, again) },
    { label: 'Export all data', choose: () => void exportAll(services, again) },
    { label: 'Import', choose: () => chooseFile((file) => void importAll(services, file, again)) },
    { label: 'Done', choose: back },
  ];
  services.dialogs.show({
    name: 'settings wide',
    title: 'Settings',
    body: html`${fields(services, again)}${choiceList(choices)}`,
    back,
  });
}
