import { REPLAY_FORMAT } from '../replay/replay';
import { postNotice } from './menus/notice';
import { withReplays } from './modes/lazyMenus';
import { openScenario } from './modes/scenarioMenu';
import type { Navigation } from './navigation';
import { importAll } from './settings/dataMenu';
import { ARCHIVE_FORMAT } from './storage/archive/format';
import { textOf } from './storage/fileText';

/** A file says by its first words whether it is a replay, exported data, or else a scenario. */
async function open(navigation: Navigation, file: File): Promise<void> {
  const { services, toTitle } = navigation;
  const text = textOf(file);
  const start = await text.then(
    (whole) => whole.slice(0, 200),
    () => '',
  );
  if (start.includes(REPLAY_FORMAT))
    withReplays(navigation, (replays) => replays.openFile(file, toTitle));
  else if (start.includes(ARCHIVE_FORMAT))
    navigation.toMenu(() => void importAll(services, file, toTitle));
  else navigation.toMenu(() => void openScenario(navigation, `"${file.name}"`, text, toTitle));
}

export function listenForDrops(navigation: Navigation, isOnPatrol: () => boolean): void {
  // Left to itself, the browser would leave the game to show a dropped file.
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    if (isOnPatrol()) postNotice('Save and leave this patrol first, and then drop the file again.');
    else void open(navigation, file);
  });
}
