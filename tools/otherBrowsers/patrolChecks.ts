import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import type { Check, Tab } from './tab';

const VERSION_1_DATA = resolve('tests/stored/version-1/rich.data.json.gz');
const DEEPER_KEY = '.';

const timeOnPatrol = (tab: Tab): Promise<string> =>
  tab.text('dialog.pause .record div', /^Time on patrol/);

async function openMenu(tab: Tab): Promise<string> {
  await tab.click('.hud button', 'Menu');
  return timeOnPatrol(tab);
}

/** Gives the time on patrol at which it was left. */
async function saveAndLeave(tab: Tab): Promise<string> {
  const leftAt = await openMenu(tab);
  await tab.choose('Save and leave');
  await tab.text('dialog.title.ready');
  return leftAt;
}

async function orderedDepth(tab: Tab, pattern?: RegExp): Promise<string> {
  await tab.click('[data-action="go-helm"]');
  return tab.text('[data-instrument="ordered-depth"]', pattern);
}

/** Orders the boat deeper, waits until she has begun to go, and gives the depth ordered. */
async function goDeeper(tab: Tab): Promise<string> {
  const before = await orderedDepth(tab);
  const [depth] = await tab.texts('.hud output span:nth-child(3)');
  await tab.driver.press(DEEPER_KEY);
  const ordered = await tab.text('[data-instrument="ordered-depth"]', otherThan(before));
  for (let doubling = 0; doubling < 3; doubling++) await tab.click('[data-action="time-faster"]');
  await tab.text('.hud output span:nth-child(3)', otherThan(depth));
  return ordered;
}

const otherThan = (text: string): RegExp => new RegExp(`^(?!${text}$)`);

async function expectContinued(tab: Tab, leftAt: string, ordered: string): Promise<void> {
  await tab.choose('Continue', 'Endless patrol');
  assert.equal(await timeOnPatrol(tab), leftAt);
  await tab.choose('Carry on');
  assert.equal(await orderedDepth(tab), ordered);
}

/** Each goes on from where the one before it ends. */
export const PATROL_CHECKS: readonly Check[] = [
  {
    name: 'starts at the title',
    async run(tab) {
      await tab.open('seed=1');
      await tab.text('dialog.title.ready');
    },
  },
  {
    name: 'sails, obeys an order, saves and continues',
    async run(tab) {
      await tab.choose('Endless', 'Cadet');
      const ordered = await goDeeper(tab);
      const leftAt = await saveAndLeave(tab);
      await expectContinued(tab, leftAt, ordered);
    },
  },
  {
    name: 'continues from the moment of a reload',
    async run(tab) {
      // With nothing to zip a save, only the journal can keep what follows.
      await tab.call(() => void Object.assign(window, { CompressionStream: undefined }));
      const ordered = await goDeeper(tab);
      const leftAt = await openMenu(tab);
      await tab.reload();
      await expectContinued(tab, leftAt, ordered);
    },
  },
  {
    name: "imports version 1's data, and sails on from its save",
    async run(tab) {
      await saveAndLeave(tab);
      await tab.choose('Settings', 'Import');
      await tab.text('input[type=file]');
      await tab.driver.giveFile(VERSION_1_DATA);
      await tab.click('dialog.question button', 'Import');
      assert.match(await tab.text('dialog.message [role=alert]'), /^\d+ records were imported\.$/);
      await tab.choose('Back', 'Done', 'Continue', 'Dirty Weather');
      assert.match(await timeOnPatrol(tab), /2:41$/);
      await tab.choose('Carry on');
      await goDeeper(tab);
    },
  },
  {
    name: 'plays a replay',
    async run(tab) {
      await saveAndLeave(tab);
      await tab.choose('Replays', 'Shakedown');
      assert.equal(await tab.text('.table h1'), 'Shakedown');
      await tab.text('.story li.launch');
      await tab.text('.clock', otherThan(await tab.text('.clock')));
    },
  },
];
