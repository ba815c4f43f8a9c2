import { html } from 'lit-html';
import { choiceList } from '../menus/dialogs';
import { messageOf, messagePage, questionPage, waitingPage } from '../menus/plainPages';
import type { Services } from '../services';
import { exportArchive, type Exported } from '../storage/archive/export';
import { readArchive } from '../storage/archive/format';
import { importArchive, type Imported } from '../storage/archive/import';
import type { OnScreen } from '../storage/archive/onScreen';
import { download } from '../storage/download';

const REFUSALS_SHOWN = 5;

const onScreen = ({ career, preferences }: Services): OnScreen => ({
  career,
  settings: preferences.stored,
});

const fileName = (index: number): string =>
  `flaming-datum-data${index === 0 ? '' : `-${index + 1}`}.json.gz`;

function showRemainder(
  { dialogs }: Services,
  { files, missing }: Exported,
  back: () => void,
): void {
  const words = [
    files.length > 1 &&
      `Your data passes the limit of 64 MB a file, so it is in ${files.length}. The first is saved. Save the rest, and import each in any order.`,
    missing.length > 0 && `The export is not complete. It lacks: ${missing.join(' ')}`,
  ].filter((line) => line !== false);
  const rest = files
    .map((file, index) => ({
      label: `Save file ${index + 1}`,
      choose: () => download(fileName(index), file),
    }))
    .slice(1);
  const body = html`<p class="typed" role="alert">${words.join(' ')}</p>
    ${choiceList([...rest, { label: 'Back', choose: back }])}`;
  dialogs.show({ name: 'exported', title: 'Exported', body, back });
}

export async function exportAll(services: Services, back: () => void): Promise<void> {
  const { dialogs } = services;
  dialogs.show(waitingPage('Making the file'));
  try {
    const exported = await exportArchive(onScreen(services));
    download(fileName(0), exported.files[0]);
    if (exported.files.length > 1 || exported.missing.length > 0)
      showRemainder(services, exported, back);
    else back();
  } catch (error) {
    dialogs.show(messagePage('Cannot export', `Nothing was exported: ${messageOf(error)}`, back));
  }
}

const recordsText = (count: number): string =>
  count === 1 ? '1 record was' : `${count} records were`;

function importedTitle({ imported, refused }: Imported): string {
  if (imported === 0) return refused.length > 0 ? 'Cannot import' : 'Nothing new';
  return refused.length > 0 ? 'Not all imported' : 'Imported';
}

function importedText({ imported, alreadyHere, refused }: Imported): string {
  const unnamed = refused.length - REFUSALS_SHOWN;
  return [
    imported > 0 ? `${recordsText(imported)} imported.` : 'Nothing was imported.',
    alreadyHere > 0 && `${recordsText(alreadyHere)} here already.`,
    refused.length > 0 && `${recordsText(refused.length)} left out, and replaced nothing of yours.`,
    ...refused.slice(0, REFUSALS_SHOWN),
    unnamed > 0 && `And ${unnamed} more.`,
  ]
    .filter((line) => line !== false)
    .join(' ');
}

/** Asks first, since the file's career and settings take the place of this browser's. */
export async function importAll(services: Services, file: File, back: () => void): Promise<void> {
  const { dialogs, preferences } = services;
  try {
    const entries = await readArchive(file);
    const take = async (): Promise<void> => {
      dialogs.show(waitingPage('Importing'));
      const report = await importArchive(entries, onScreen(services));
      await preferences.load();
      dialogs.show(messagePage(importedTitle(report), importedText(report), back));
    };
    const replaced = ['career', 'settings'].filter((name) =>
      entries.some(({ store }) => store === name),
    );
    const warning = [
      replaced.length > 0 && `The file's ${replaced.join(' and ')} will replace yours.`,
      'Its saves, replays and hunts will join yours.',
    ].filter((line) => line !== false);
    dialogs.show(
      questionPage(
        'Import this data?',
        warning.join(' '),
        ['Keep mine', back],
        ['Import', () => void take()],
      ),
    );
  } catch (error) {
    dialogs.show(
      messagePage('Cannot import', `Cannot import "${file.name}": ${messageOf(error)}`, back),
    );
  }
}
