import { html, type TemplateResult } from 'lit-html';
import { chooseFile, picker, slider, tickBox } from '../menus/fields';
import { choiceList } from '../menus/dialogs';
import { messageOf, messagePage, questionPage } from '../menus/plainPages';
import type { Services } from '../services';
import { exportArchive, importArchive, readArchive } from '../storage/archive';
import { download } from '../storage/download';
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

async function exportAll({ dialogs }: Services, back: () => void): Promise<void> {
  try {
    download('flaming-datum-data.json.gz', await exportArchive());
  } catch (error) {
    dialogs.show(messagePage('Cannot export', `Nothing was exported: ${messageOf(error)}`, back));
  }
}

/** Asks first, since the file's career and settings take the place of this browser's. */
export async function importAll(
  { dialogs, preferences }: Services,
  file: File,
  back: () => void,
): Promise<void> {
  const refuse = (error: unknown): void =>
    dialogs.show(
      messagePage('Cannot import', `Cannot import "${file.name}": ${messageOf(error)}`, back),
    );
  try {
    const archive = await readArchive(file);
    const take = async (): Promise<void> => {
      const { imported, skipped } = await importArchive(archive);
      await preferences.load();
      const left =
        skipped > 0
          ? ` ${skipped} could not be read here, or would have replaced something unreadable, and were left out.`
          : '';
      dialogs.show(messagePage('Imported', `${imported} records were imported.${left}`, back));
    };
    const warning =
      "The file's career and settings will replace yours. Its saves and replays will join yours.";
    dialogs.show(
      questionPage(
        'Import this data?',
        warning,
        ['Keep mine', back],
        ['Import', () => void take().catch(refuse)],
      ),
    );
  } catch (error) {
    refuse(error);
  }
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
