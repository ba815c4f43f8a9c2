import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, BrowserContext, Page } from 'playwright-core';
import { withholdDrawing } from '../../tools/browser/frameMeter';
import { launchChromium, TEST_FLAGS } from '../../tools/browser/launch';
import { Player } from '../../tools/browser/player';
import { serveSite, type Site } from '../../tools/serveSite';
import { limitFrameRate } from './frameRate';

jest.setTimeout(400_000);

let [root, folder] = ['', ''];
let browser: Browser;
let context: BrowserContext;
let site: Site;
let faults: string[];

beforeEach(async () => {
  root = mkdtempSync(join(tmpdir(), 'flaming-datum-'));
  folder = join(root, 'games', 'datum');
  cpSync('dist/web', folder, { recursive: true });
  site = await serveSite(root, 0);
  browser = await launchChromium(TEST_FLAGS);
  context = await browser.newContext({ viewport: { width: 640, height: 360 } });
  context.setDefaultTimeout(120_000);
  faults = [];
  context.on('weberror', (failure) => faults.push(String(failure.error().stack)));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await withholdDrawing(context);
});

afterEach(async () => {
  await browser.close();
  await site.close();
  rmSync(root, { recursive: true });
  expect(faults).toEqual([]);
});

async function visit(query: string) {
  const player = new Player(await context.newPage());
  await player.open(`${site.url}games/datum/${query}`);
  return player;
}

async function until(page: Page, isSo: () => Promise<unknown>) {
  for (let tries = 0; !(await page.evaluate(isSo)); tries++) {
    if (tries === 300) throw new Error(`Never so: ${isSo}`);
    await page.waitForTimeout(200);
  }
}

const isStored = async () => navigator.serviceWorker.controller !== null;

/** Stops the server for a while, as a lost network would. */
async function unplugged(work: () => Promise<void>) {
  const { port } = new URL(site.url);
  await site.close();
  await work().finally(async () => (site = await serveSite(root, Number(port))));
}

/** A release whose page has another title, and whose main script has another name. */
function publishNewRelease() {
  const oldMain = readdirSync(folder).find((name) => /^main\..*\.js$/.test(name))!;
  renameSync(join(folder, oldMain), join(folder, 'main.next.js'));
  const edit = (name: string, change: (text: string) => string) => {
    const text = readFileSync(join(folder, name), 'utf8').replaceAll(oldMain, 'main.next.js');
    writeFileSync(join(folder, name), change(text));
  };
  edit('index.html', (text) => text.replace('<title>', '<title>Next '));
  edit('offline.js', (text) => text.replaceAll(/('revision':')/g, '$1next'));
  return oldMain;
}

test('one visit to a sub-path makes an app that installs, and plays every scene offline', async () => {
  const { page } = await visit('');
  await until(page, isStored);
  const devTools = await context.newCDPSession(page);
  const { errors, data } = await devTools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data!)).toMatchObject({ name: 'Flaming Datum', display: 'standalone' });
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  // A test's profile is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await page.close();

  await unplugged(async () => {
    const player = await visit('index.html?open=periscope&seed=1');
    await player.hear(/New contact/);
    await player.page.close();
    for (const scene of ['hunt', 'replay', 'models'])
      await (await visit(`?open=${scene}`)).page.close();
  });
});

test('a new release shows at the next visit, spares an open game, and replaces the stored one', async () => {
  const old = await visit('?quality=low');
  await until(old.page, isStored);
  const oldMain = publishNewRelease();

  const { page } = await visit('?quality=low');
  expect(await page.title()).toBe('Next Flaming Datum');
  await until(page, async () => Boolean((await navigator.serviceWorker.ready).waiting));
  const storedFiles = (from: Page) =>
    from.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url.split('/').at(-1));
    });
  expect(await storedFiles(old.page)).toContain(oldMain);
  await old.page.close();
  await page.close();

  // The waiting worker comes in some time after the last page has gone. One outside its scope can watch.
  const onlooker = await context.newPage();
  await onlooker.route(site.url, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await onlooker.goto(site.url);
  await until(onlooker, async () => {
    const [{ waiting, active }] = await navigator.serviceWorker.getRegistrations();
    return waiting === null && active?.state === 'activated';
  });

  await unplugged(async () => {
    const { page: offline } = await visit('?quality=low');
    expect(await offline.title()).toBe('Next Flaming Datum');
    expect(await storedFiles(offline)).not.toContain(oldMain);
  });
});

test('on a slow graphics card the picture gets smaller and then plainer, and play goes on', async () => {
  await limitFrameRate(context, 10);
  const player = new Player(await context.newPage());
  const { page } = player;
  await page.setViewportSize({ width: 1600, height: 900 });
  await player.open(`${site.url}games/datum/?open=periscope&seed=1`);
  await until(page, async () => performance.getEntriesByName('lightened').length > 0);
  await page.waitForFunction(() => document.querySelector('canvas')!.height === 720);

  await player.takeStation('helm', 'mouse');
  await player.click('telegraph', [0, -100]);
  expect(await player.reading('telegraph', /half/i)).toMatch(/half/i);
});
