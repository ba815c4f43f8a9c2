import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { CAMPAIGN, embark, encodeSave, NEW_CAREER, startRecording } from '../../src/game';
import { FORMAT_VERSION } from '../../src/migrations/chain';
import type { Player } from '../../tools/browser/player';
import { expectAccessible } from './accessibility';
import { useGame } from './game';
import { openFile, sheet, timeOnPatrol } from './sheets';

jest.setTimeout(300_000);
const game = useGame();

const entries = (player: Player) => player.page.locator('.entries .label').allTextContents();

async function importData(player: Player, buffer: Buffer) {
  await openFile(player, 'Import', 'data.json.gz', buffer);
  await player.clickButton('dialog.question button:has-text("Import")');
  return player.page.locator('dialog.message [role=alert]').textContent();
}

async function exportData(player: Player) {
  const [download] = await Promise.all([
    player.page.waitForEvent('download'),
    player.choose('Export all data'),
  ]);
  await sheet(player, 'Settings');
  return readFileSync(await download.path());
}

/** The second click comes once the page has changed under the pointer. */
async function doubleClick({ page }: Player, selector: string, between: () => Promise<unknown>) {
  await page.locator(selector).hover({ force: true });
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    if (clickCount === 1) await between();
  }
}

test('a tab closed under compression loses nothing; an import from its menu leaves one save', async () => {
  const first = await game.open('open=helm');
  await first.press('deeper', 'time-faster', 'time-faster', 'time-faster');
  await first.hud(/ 2[45] m/);
  await first.press('pause');
  // No autosave may come between here and the close, so that only the journal has these moments.
  await first.page.evaluate(() => Object.assign(window, { CompressionStream: undefined }));
  await first.press('pause', 'deeper');
  await first.hud(/ 3\d m/);
  await first.clickButton('.hud button:has-text("Menu")');
  const leftAt = await timeOnPatrol(first);
  await first.page.close();

  const player = await game.open('');
  await player.choose('Continue');
  await player.choose('First attack');
  expect(await timeOnPatrol(player)).toBe(leftAt);
  await player.choose('Settings');
  expect(await importData(player, await exportData(player))).toBe(
    'Nothing was imported. 1 record was here already.',
  );
  await sheet(player, 'Nothing new');
  for (const label of ['Back', 'Done', 'Carry on']) await player.choose(label);
  await player.takeStation('helm', 'key');
  expect(await player.reading('ordered-depth')).toMatch(/35/);
  await player.clickButton('.hud button:has-text("Menu")');
  for (const label of ['Save and leave', 'Continue']) await player.choose(label);
  await sheet(player, 'Continue');
  expect([await entries(player), await player.page.locator('.notice').count()]).toEqual([
    ['First attack'],
    0,
  ]);
});

test('Campaign continues its save; with storage full the win is exported; a double click is one act', async () => {
  const state = embark(CAMPAIGN[0], { mode: 'campaign', seed: 1 });
  state.stations.score.tonnageGrt = 9000;
  const playthrough = { state, recording: startRecording(state) };
  const { summary } = playthrough.recording.replay();
  const file = Buffer.from(encodeSave(playthrough)).toString('base64');
  const records = [
    ['career', 'career', NEW_CAREER],
    ['saves', 'won', { savedAtMs: 1, revision: 'a', summary, file }],
  ].map(([store, key, value]) => ({ store, key, record: { version: FORMAT_VERSION, value } }));
  const archive = { format: 'flaming-datum-data', version: FORMAT_VERSION, records };

  const player = await game.open('');
  const { page } = player;
  await player.choose('Settings');
  expect(await importData(player, Buffer.from(JSON.stringify(archive)))).toBe(
    '2 records were imported.',
  );
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  for (const label of ['Back', 'Done', 'Campaign']) await player.choose(label);
  await page.getByText('Sail afresh').waitFor();
  await expectAccessible(player);
  for (const label of ['Continue', 'Turn for home']) await player.choose(label);
  await player.clickButton('dialog.question button:has-text("Turn for home")');
  await sheet(player, 'Patrol report');

  const refit = page.getByText(/^Fit: /).first();
  await doubleClick(player, 'button:has-text("Choose a refit")', () =>
    refit.hover({ force: true }),
  );
  await player.frames(300);
  expect(await page.getByText(/^Fit: /).count()).toBe(2);

  for (const label of ['Back', 'Settings']) await player.choose(label);
  const exported = JSON.parse(String(gunzipSync(await exportData(player)))).records;
  expect(exported[0]).toMatchObject({
    store: 'career',
    record: { value: { patrolsWon: 1, refits: [] } },
  });
  expect(exported.filter(({ key }: any) => key === 'won')).toMatchObject([{ store: 'replays' }]);
  await player.choose('Done');
  await player.choose('Endless');
  expect(await page.locator('.ledger').textContent()).toMatch(/Shakedown[^]*9,000/);
});

test("another's hunt leaves mine; End turn twice is one turn; a hunt's seed ends with it", async () => {
  const player = await game.open('open=hunt');
  const { page } = player;
  const turnPlayed = () => page.locator('.hunt[aria-busy=false]').waitFor({ state: 'attached' });
  await doubleClick(player, '.hunt button:has-text("End turn")', turnPlayed);
  await player.frames(300);
  await turnPlayed();
  const mine = await player.link();
  expect(mine).toMatch(/moves=\w+\.E&/);

  await player.open(game.urlOf('').replace('seed=1', 'open=hunt&seed=77'));
  await page.keyboard.press('Escape');
  for (const label of ['Back to the title', 'The Hunt', 'Unfinished hunts'])
    await player.choose(label);
  await sheet(player, 'Unfinished hunts');
  await expectAccessible(player);
  expect(await entries(player)).toEqual(['Hunt 77, turn 1', 'Hunt 1, turn 2']);
  await player.choose('Hunt 1');
  await page.locator('.pad').waitFor();
  expect(await player.link()).toBe(mine);

  await page.keyboard.press('Escape');
  for (const label of ['Back to the title', 'Endless', 'Cadet']) await player.choose(label);
  await player.clickButton('.hud button:has-text("Menu")');
  await player.choose('Settings');
  const { records } = JSON.parse(String(gunzipSync(await exportData(player))));
  expect(records.filter(({ store }: any) => store === 'hunts')).toHaveLength(2);
  const { value } = records.find(
    ({ record }: any) => record?.value.summary?.title === 'Endless patrol',
  ).record;
  expect([1, 77]).not.toContain(value.summary.seed);
  expect(String(gunzipSync(Buffer.from(value.file, 'base64')))).toContain('"mode":"endless"');
});
