import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type BrowserContext } from 'playwright-core';
import { withholdDrawing } from '../../tools/browser/frameMeter';
import { launchOptions, TEST_FLAGS } from '../../tools/browser/launch';
import { Player } from '../../tools/browser/player';
import { serveSite } from '../../tools/serveSite';

/** A profile keeps its models by origin, so the browser is told to find this one at any port. */
const HOST = 'game.localhost';
export const ORIGIN = `http://${HOST}`;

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

/** A profile of its own: empty, or a copy of one that has the models and compiled scripts. */
export async function openProfile(isWarm: boolean): Promise<Profile> {
  const folder = mkdtempSync(join(tmpdir(), 'flaming-datum-'));
  if (isWarm) cpSync(WARM_PROFILE, folder, { recursive: true });
  const { context, close } = await launchOn(folder);
  const remove = () => rmSync(folder, { recursive: true, maxRetries: 5 });
  return { context, close: () => close().finally(remove) };
}

/** Jest runs this before the browser tests. It does its work once for each build. */
export default async function warmProfile(): Promise<void> {
  const buildId = readFileSync('dist/build-id.txt', 'utf8');
  if (existsSync(WARMED_FOR) && readFileSync(WARMED_FOR, 'utf8') === buildId) return;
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
  writeFileSync(WARMED_FOR, buildId);
}
