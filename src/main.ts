import { NEW_CAREER } from './game';
import { loadFonts } from './procedural/modelling/fonts';
import { readAddress, type Address } from './ui/address';
import { createSoundscape } from './ui/audio/soundscape';
import { checkBrowser } from './ui/browserNeeds';
import type { Display } from './ui/display';
import { DisplayManager } from './ui/displayManager';
import { onOwnError, reportFault } from './ui/faultReport';
import { listenForDrops } from './ui/fileDrops';
import { Bindings } from './ui/input/bindings';
import { guardAgainstDoubleClicks } from './ui/input/doubleClicks';
import { readLayout } from './ui/input/keyNames';
import { Dialogs } from './ui/menus/dialogs';
import { messageOf } from './ui/menus/plainPages';
import { badAddressPage, loadingPage, troublePage } from './ui/menus/titlePages';
import { Navigator } from './ui/navigator';
import type { Services } from './ui/services';
import { GraphicsChoice } from './ui/settings/graphicsChoice';
import { Preferences } from './ui/settings/preferences';
import { StoredValue } from './ui/storage/storedValue';
import { STORES } from './ui/storage/stores';
import { applyTheme } from './ui/theme';

async function run(dialogs: Dialogs, address: Address): Promise<void> {
  checkBrowser();
  dialogs.show(loadingPage(0));
  const sound = createSoundscape();
  for (const name of ['pointerdown', 'keydown']) window.addEventListener(name, sound.unlock);
  const bindings = new Bindings(await readLayout());
  const preferences = new Preferences(sound, bindings);
  await Promise.all([preferences.load(), loadFonts()]);

  let graphics = new GraphicsChoice(preferences, address.quality);
  async function createDisplay(): Promise<Display | null> {
    const { openDisplay } = await import('./scenes/openDisplay');
    graphics = new GraphicsChoice(preferences, address.quality);
    return openDisplay(graphics, address.view);
  }

  const services: Services = {
    dialogs,
    sound,
    bindings,
    preferences,
    career: new StoredValue(STORES.career, NEW_CAREER),
    engagementGlb: async (passages) =>
      (await import('./scenes/models/generateInWorker')).generateInWorker(passages),
    refreshDisplay: () => graphics.isOutdated && displays.rebuild(),
  };
  const navigator = new Navigator(services, address);
  const displays = new DisplayManager(createDisplay, navigator.router, dialogs, stopOnError);

  let hasStopped = false;
  function stopOnError(error: unknown): void {
    if (hasStopped) return;
    hasStopped = true;
    navigator.patrol?.abandon();
    displays.stop();
    reportFault(dialogs, error, navigator.patrol);
  }

  onOwnError((error, event) =>
    displays.isReplacing ? event.preventDefault() : stopOnError(error),
  );
  listenForDrops(navigator, () => navigator.patrol !== null);
  window.addEventListener('hashchange', () => navigator.openScenarioLink());
  displays.rebuild();
  navigator.open();
}

function start(): void {
  applyTheme();
  guardAgainstDoubleClicks();
  const dialogs = new Dialogs();
  try {
    run(dialogs, readAddress(location.search)).catch((error) =>
      dialogs.show(troublePage('Cannot sail', messageOf(error))),
    );
  } catch (error) {
    dialogs.show(badAddressPage(messageOf(error)));
  }
}

start();
