import { readFileSync } from 'node:fs';
import { expectAccessible } from './accessibility';
import { useGame } from './game';
import { openFile, sheet } from './sheets';
import { untilSavedSince, untilStored } from './stored';

jest.setTimeout(400_000);
const game = useGame();

test('a killed page loses nothing that was autosaved: Continue resumes mid-attack', async () => {
  const first = await game.open('open=sonar');
  await first.reading('sonar-log', /S\d.*S\d.*S\d/);
  await first.press('contact-left', 'mark', 'ping');
  await first.hear(/Echo on/);
  await first.press('salvo');
  await first.hear(/Tube 2 fired/);
  await untilSavedSince(first, Date.now());
  // Closing the page would save once more; a crash gives it no such chance.
  const session = await first.page.context().newCDPSession(first.page);
  session.send('Page.crash').catch(() => undefined);
  await first.page.waitForEvent('crash');

  const player = await game.open('');
  await player.choose('Continue');
  await sheet(player, 'Continue');
  await expectAccessible(player);
  await player.choose('First attack');
  await sheet(player, 'Stand easy');
  await expectAccessible(player);
  await player.choose('Carry on');
  await player.takeStation('fire-control', 'key');
  expect([await player.reading('racks-homing'), await player.reading('tma-plot')]).toEqual([
    '2',
    expect.stringMatching(/^\d+ bearings/),
  ]);
});

test('every menu passes axe-core; keys rebind, and the key card, the boat and the next visit follow', async () => {
  const player = await game.open('');
  const { page } = player;
  await sheet(player, 'Flaming Datum');
  await expectAccessible(player);
  for (const label of ['Training', 'Campaign', 'Endless', 'Replays', 'Scenarios']) {
    await player.choose(label);
    await sheet(player, label);
    await expectAccessible(player);
    await page.keyboard.press('Escape');
  }
  await player.choose('Settings');
  await expectAccessible(player);
  await page.getByLabel('Captions for sounds').check({ force: true });
  await player.choose('Keys');
  await expectAccessible(player);
  await player.clickButton('[data-binding="ping"]');
  await page.keyboard.press('F12');
  expect(await page.getByRole('status').textContent()).toMatch(/F12 cannot be bound/);
  await page.keyboard.press('KeyF');
  expect(await page.getByRole('status').textContent()).toBe('Swapped with: Fire salvo.');
  await untilStored(player, 'settings', (settings) =>
    /"ping":"KeyF"/.test(JSON.stringify(settings)),
  );

  await player.open(game.urlOf('open=sonar'));
  await page.keyboard.press('KeyF');
  await page.locator('.aims .heard', { hasText: '[Our ping]' }).waitFor();
  await player.press('key-card');
  expect(await page.locator('dialog div:has(> dt:text-is("Fire salvo")) kbd').textContent()).toBe(
    'Space',
  );
  await expectAccessible(player);
});

test('exported data imports, and its career sails on', async () => {
  const player = await game.open('');
  await player.choose('Settings');
  await openFile(
    player,
    'Import',
    'data.json.gz',
    readFileSync('tests/stored/version-1/plain.data.json.gz'),
  );
  await player.clickButton('dialog.question button:has-text("Import")');
  await sheet(player, 'Imported');
  await player.choose('Back');
  await player.choose('Keys');
  await player.choose('Reset all');
  await player.choose('Done');
  await sheet(player, 'Settings');
  await player.choose('Done');
  await player.choose('Campaign');
  expect(await player.page.locator('.career').textContent()).toMatch(
    /Lieutenant[^]*Amp-Hours[^]*Extra racks[^]*Shakedown/,
  );
  // The file also holds a save of this patrol.
  await player.choose('Sail afresh');
  await player.clickButton('dialog.question button:has-text("Sail afresh")');
  expect(await player.page.locator('.aims').textContent()).toMatch(/Sink 4,000 tons: 0 of 4,000/);
  await player.takeStation('fire-control', 'key');
  expect([await player.reading('racks'), await player.reading('racks-homing')]).toEqual(['8', '2']);
});

test('a quick battle travels as a link; typing fires nothing, and markup stays text', async () => {
  const title = '<img src=x> F1';
  const player = await game.open('');
  const { page } = player;
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.choose('Scenarios');
  await openFile(
    player,
    'Open a file',
    'mine.json',
    Buffer.from('{"title": "Mine", "ships": [{"shipClass": "yacht"}]}'),
  );
  expect(await page.getByRole('alert').textContent()).toMatch(
    /Cannot open "mine.json": ships\[0\].shipClass should be one of/,
  );
  await player.choose('Back');
  await player.choose('Quick battle');
  await expectAccessible(player);
  await page.keyboard.press('Control+KeyA');
  await page.keyboard.type(title);
  await player.choose('To the briefing');
  await expectAccessible(player);
  await player.choose('Copy a link');
  await page.getByText('The link is copied.').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.close();

  const friend = await game.newPlayer();
  await friend.open(game.urlOf('') + new URL(link).hash);
  await sheet(friend, title);
  await friend.choose('Sail');
  await friend.clickButton('.hud button:has-text("Menu")');
  await friend.choose('Turn for home');
  expect(await friend.page.locator('.question').textContent()).toMatch(/objectives are not met/);
  await friend.choose('Turn for home');
  await sheet(friend, 'Patrol report');
  await expectAccessible(friend);
  await friend.choose('See what really happened');
  expect(await friend.page.locator('.table h1').textContent()).toBe(title);
  expect(await friend.page.locator('img').count()).toBe(0);
});
