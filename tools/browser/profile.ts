import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type BrowserContext } from 'playwright-core';
import { serveSite } from '../serveSite';
import { withholdDrawing } from './frameMeter';
import { launchOptions, TEST_FLAGS } from './launch';
import { Player } from './player';

/** A profile keeps its models by origin, so the browser is told to find this one at any port. */
const HOST = 'game.localhost';
export const ORIGIN = `http://${HOST}`;

const BUILD_ID = 'dist/build-id.txt';
const WARM_PROFILE = 'node_modules/.cache/browser-profile';
const WARMED_FOR = join(WARM_PROFILE, 'build-id.txt');

export interface Profile {
  context: BrowserContext;
  close(): Promise<void>;
}

/** Starts a browser on a profile's folder, with the production build at `${ORIGIN}/web/`. */
async function launchOn(folder: string): Promise<Profile> {
  const site = await serveSite('dist', 0);
  const hostRule = `--host-resolver-rules=MAP ${HOST} ${new URL(site.url).host}`;
  const context = await chromium.launchPersistentContext(folder, {
    ...launchOptions([...TEST_FLAGS, hostRule]),
    viewport: { width: 640, height: 360 },
    // site.test.ts tries offline play, on profiles of its own.
    serviceWorkers: 'block',
  });
  context.setDefaultTimeout(90_000);
  return { context, close: () => context.close().finally(site.close) };
}

function isWarmProfileCurrent(): boolean {
  return existsSync(WARMED_FOR) && readFileSync(WARMED_FOR).equals(readFileSync(BUILD_ID));
}

/** A profile of its own: a copy of the warm one, if that is wanted and fits this build, or else new. */
export async function openProfile(isWarm: boolean): Promise<Profile> {
  const folder = mkdtempSync(join(tmpdir(), 'flaming-datum-'));
  if (isWarm && isWarmProfileCurrent()) cpSync(WARM_PROFILE, folder, { recursive: true });
  const { context, close } = await launchOn(folder);
  const remove = (): void => rmSync(folder, { recursive: true, maxRetries: 5 });
  return { context, close: () => close().finally(remove) };
}

/** Once for each build, makes a profile that holds the game's models and compiled scripts. */
export async function warmProfile(): Promise<void> {
  if (isWarmProfileCurrent()) return;
  rmSync(WARM_PROFILE, { recursive: true, force: true });
  const { context, close } = await launchOn(WARM_PROFILE);
  try {
    await withholdDrawing(context);
    const [page] = context.pages();
    // Between them these load every model of the game's own scenes.
    for (const scene of ['periscope', 'replay'])
      await new Player(page).open(`${ORIGIN}/web/?quality=low&seed=1&open=${scene}`);
    // The player's own data goes, from a page on which the game cannot save it again.
    await page.goto(`${ORIGIN}/build-id.txt`);
    await page.evaluate(
      () => new Promise((done) => (indexedDB.deleteDatabase('flaming-datum').onsuccess = done)),
    );
    await page.evaluate(() => localStorage.clear());
  } finally {
    await close();
  }
  cpSync(BUILD_ID, WARMED_FOR);
}
