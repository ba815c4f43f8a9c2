import type { Playthrough } from './game';
import { loadFonts } from './procedural/modelling/fonts';
import type { Quality } from './scenes/stage/lighting';
import { readAddress, type Address } from './ui/address';
import { createSoundscape } from './ui/audio/soundscape';
import { reportFault } from './ui/faults';
import { Bindings } from './ui/input/bindings';
import { readLayout } from './ui/input/keyNames';
import { Dialogs } from './ui/menus/dialogs';
import { messageOf } from './ui/menus/plainPages';
import { loadingPage, troublePage } from './ui/menus/titlePages';
import { keepForOffline } from './ui/offline';
import type { Services } from './ui/services';
import { Preferences } from './ui/settings/preferences';
import { Shell } from './ui/shell';
import { applyTheme } from './ui/theme';

const NO_WEBGL =
  'Flaming Datum draws its boat with WebGL 2, which this browser does not offer. Turn on ' +
  'hardware acceleration in its settings, or use a current Chrome, Edge, Firefox or Safari.';

/** What outlasts a display. */
type Fixtures = Pick<Services, 'dialogs' | 'sound' | 'bindings' | 'preferences'>;

function announceReady(): void {
  document.body.dataset.ready = '';
  performance.mark('ready');
  // Only now, so that the rest of the site does not compete with what the first scene needs.
  keepForOffline();
}

/**
 * Builds a display and runs the game in it. A lost WebGL context, or a change of quality, builds
 * another, and the patrol under way goes on there.
 */
async function run(
  fixtures: Fixtures,
  address: Address,
  begin: (shell: Shell) => void,
): Promise<void> {
  const { dialogs, preferences } = fixtures;
  const qualityNow = (): Quality => address.quality ?? preferences.quality;
  const quality = qualityNow();
  dialogs.show(loadingPage(0));
  const [{ createDisplay }, { createPatrolScene }] = await Promise.all([
    import('./scenes/display'),
    import('./scenes/patrol/patrolScene'),
  ]);
  const isAutomatic = (): boolean =>
    !address.quality && preferences.settings.quality === 'automatic';
  const display = createDisplay(quality, () => isAutomatic() || quality === 'low');
  const { canvas, engine, governor } = display;
  let isLightened = false;
  const tableQuality = (): Quality => (isLightened ? 'low' : quality);
  const scene = await createPatrolScene(engine, { quality, view: address.view }, (share) =>
    dialogs.show(loadingPage(share)),
  );

  const shell = new Shell({ ...fixtures, canvas, scene, refreshDisplay }, address, {
    createTable: async (playback) =>
      (await import('./scenes/table/replayTable')).createReplayTable(
        engine,
        tableQuality(),
        playback,
      ),
    createHuntTable: async (print) =>
      (await import('./scenes/hunt/huntTable')).createHuntTable(engine, tableQuality(), print),
    createGallery: async () =>
      (await import('./scenes/gallery/galleryScene')).createGalleryScene(display.engine),
    engagementGlb: async (passages) =>
      (await import('./scenes/models/generateInWorker')).generateInWorker(passages),
  });
  const listening = new AbortController();

  function stop(): Playthrough | undefined {
    const { playthrough } = shell;
    listening.abort();
    engine.stopRenderLoop();
    shell.dispose();
    return playthrough;
  }

  function rebuild(): void {
    const playthrough = stop();
    display.dispose();
    run(fixtures, address, (next) =>
      playthrough ? next.resume(playthrough) : next.toTitle(),
    ).catch((error) => reportFault(dialogs, error, playthrough));
  }

  function refreshDisplay(): void {
    if (qualityNow() !== quality || (isLightened && !isAutomatic())) rebuild();
  }

  /** Cheaper shading for a graphics card that cannot keep up, with no break in play. */
  function lighten(): void {
    isLightened = true;
    scene.lighten();
    governor.retry();
    performance.mark('lightened');
  }

  const { signal } = listening;
  canvas.addEventListener('webglcontextlost', rebuild, { signal });
  window.addEventListener('error', ({ error }) => error && reportFault(dialogs, error, stop()), {
    signal,
  });
  window.addEventListener(
    'unhandledrejection',
    ({ reason }) => reportFault(dialogs, reason, stop()),
    { signal },
  );
  begin(shell);
  display.run((dtS) => {
    if (governor.isOverwhelmed && quality === 'high' && !isLightened) lighten();
    const isDrawn = shell.frame(dtS);
    if (isDrawn && !('ready' in document.body.dataset)) announceReady();
    return isDrawn;
  });
}

async function start(): Promise<void> {
  applyTheme();
  const dialogs = new Dialogs();
  if (!document.createElement('canvas').getContext('webgl2'))
    return dialogs.show(troublePage('No WebGL 2', NO_WEBGL));
  try {
    const address = readAddress(location.search);
    dialogs.show(loadingPage(0));
    const sound = createSoundscape();
    for (const name of ['pointerdown', 'keydown']) window.addEventListener(name, sound.unlock);
    const bindings = new Bindings(await readLayout());
    const preferences = new Preferences(sound, bindings);
    await Promise.all([preferences.load(), loadFonts()]);
    await run({ dialogs, sound, bindings, preferences }, address, (shell) => shell.open());
  } catch (error) {
    dialogs.show(troublePage('Cannot sail', messageOf(error)));
  }
}

void start();
