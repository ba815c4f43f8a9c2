import fc from 'fast-check';
import { IDBObjectStore } from 'fake-indexeddb';
import {
  closeTab,
  contentOf,
  denyStorage,
  fillStorage,
  goHome,
  midAttack,
  notices,
  sailed,
  sailOn,
  savedTimes,
  useEmptyStorage,
} from './harness';
import {
  beginTraining,
  BUILT_IN,
  decodeSave,
  draftSave,
  embark,
  encodeSave,
  FIRST_WATCH,
  NOTHING_SAVED,
  planOf,
} from '../../src/game';
import { CAPTAINS } from '../../src/game/captains';
import { Autosave } from '../../src/ui/storage/autosave';
import { abandonSave, listReplays, openReplay } from '../../src/ui/storage/replays';
import { openSave } from '../../src/ui/storage/saves';
import { STORES } from '../../src/ui/storage/stores';
import { createTrainee } from '../modes/trainee';

useEmptyStorage();

const endless = (seed: number) => embark(BUILT_IN.endless, { mode: 'endless', seed });
// She lies stopped beside the boat's track, since Flag recalls a boat that has no quarry near.
const ships = [
  { shipClass: 'tanker', eastM: 3000, northM: 4000, headingDeg: 0, speedKt: 0 } as const,
];
const quietSea = () => embark(planOf({ title: 'Quiet', ships }), { mode: 'scenario', seed: 1 });
const inCareer = async () => true;

async function reopened(key: string) {
  closeTab();
  const { playthrough, checkpoint } = await openSave(key);
  return new Autosave(playthrough, key, checkpoint);
}

async function saved(playthrough = midAttack()) {
  const autosave = new Autosave(playthrough);
  await autosave.save();
  return autosave;
}

test.each([
  ['mid-attack', midAttack],
  ['in training', () => sailed(beginTraining(FIRST_WATCH, 1), createTrainee(), 330)],
])('a patrol saved %s goes on identically, waterfall and recording included', (_name, make) => {
  const both = [make(), decodeSave(encodeSave(make()))];
  expect(both[1].state.stations.sonar.waterfall.rolls[0].lines).toHaveLength(200);
  for (const playthrough of both) sailOn(playthrough, 700);
  expect(contentOf(both[1])).toEqual(contentOf(both[0]));
});

test.each(['', '{}', '{"state": {"world": {}, "stations": {}}}', '{"checksum": 0}'])(
  'the save %j is called damaged',
  (text) => expect(() => decodeSave(text)).toThrow('the save is damaged.'),
);

test('a save that has lost a line, or has two out of order, is called damaged', () => {
  const lines = encodeSave(midAttack()).split('\n');
  for (const damaged of [lines.toSpliced(5, 1), lines.toSpliced(5, 2, lines[6], lines[5])])
    expect(() => decodeSave(damaged.join('\n'))).toThrow('the save is damaged.');
});

test('however saves fall, and though the patrol goes on while each is drafted, it is the patrol as it was', () => {
  const gapsS = fc.array(fc.integer({ min: 1, max: 4000 }), { minLength: 8, maxLength: 8 });
  let pieces = 0;
  const property = fc.property(fc.nat(1000), gapsS, (seed, gaps) => {
    const captain = CAPTAINS.ace();
    const playthrough = sailed(endless(seed), captain, 300);
    const advance = (ticks: number) =>
      sailOn(playthrough, (playthrough.state.world.tick + ticks) / 10, captain);
    let [mark, stored] = [NOTHING_SAVED, ''];
    for (const gap of gaps) {
      advance(gap);
      if (playthrough.state.world.outcome) break;
      const expected = contentOf(playthrough);
      const steps = draftSave(playthrough, mark);
      let step = steps.next();
      for (; !step.done; step = steps.next()) advance(3);
      stored += step.value.piece.join('');
      mark = step.value.mark;
      expect(contentOf(decodeSave(stored + step.value.ending.join('')))).toEqual(expected);
    }
    pieces += mark.pieces;
  });
  fc.assert(property, { numRuns: 2, seed: 1, endOnFailure: true });
  expect(pieces).toBeGreaterThan(2);
});

test('an autosave writes only what is new, as bytes, also after Continue', async () => {
  const captain = CAPTAINS.idle();
  const first = await saved(sailed(quietSea(), captain, 3600));
  const { pieces } = (await STORES.saves.get(first.key))!;
  const autosave = await reopened(first.key);
  sailOn(autosave.playthrough, 3610, captain);
  const put = jest.spyOn(IDBObjectStore.prototype, 'put');
  await autosave.save();
  expect(pieces).toHaveLength(1);
  expect(put.mock.calls).toMatchObject([[{ value: { file: expect.any(Uint8Array) } }, first.key]]);
  expect(contentOf((await reopened(first.key)).playthrough)).toEqual(
    contentOf(autosave.playthrough),
  );
});

describe('a closed tab', () => {
  /** Only what is done before the handler returns can be counted on. */
  function close(autosave: Autosave) {
    autosave.saveBeforeClosing();
    autosave.abandon();
    closeTab();
  }

  test('loses nothing since the last autosave, orders included', async () => {
    const captain = CAPTAINS.ace();
    const autosave = await saved(
      sailed(embark(BUILT_IN.convoy, { mode: 'scenario', seed: 3 }), captain, 7),
    );
    sailOn(autosave.playthrough, 934.4, captain);
    close(autosave);
    expect(await savedTimes()).toEqual([934.4]);
    const again = await reopened(autosave.key);
    expect(again.playthrough.state.stations.score.torpedoesFired).toBeGreaterThan(0);
    expect(contentOf(again.playthrough)).toEqual(contentOf(autosave.playthrough));

    sailOn(again.playthrough, 940);
    close(again);
    expect(contentOf((await reopened(autosave.key)).playthrough)).toEqual(
      contentOf(again.playthrough),
    );
  });

  test('loses nothing if a save lands after its journal was written', async () => {
    const autosave = await saved();
    sailOn(autosave.playthrough, 120);
    const landing = autosave.save();
    await Promise.resolve();
    sailOn(autosave.playthrough, 130, CAPTAINS.reckless());
    close(autosave);
    await landing;
    expect(await STORES.saves.list()).toMatchObject([{ value: { summary: { endS: 120 } } }]);
    expect(contentOf((await reopened(autosave.key)).playthrough)).toEqual(
      contentOf(autosave.playthrough),
    );
  });

  test("does not undo the patrol's end", async () => {
    const autosave = await saved();
    goHome(autosave.playthrough);
    close(autosave);
    expect((await reopened(autosave.key)).playthrough.state.stations.outcome).toEqual({
      result: 'home',
    });
  });

  test('whose journal is altered, or which stopped on an error, goes back to the last autosave', async () => {
    const [altered, broken] = [await saved(), await saved()];
    for (const { playthrough } of [altered, broken]) sailOn(playthrough, 150);
    broken.abandon();
    [altered, broken].forEach(close);
    const name = localStorage.key(0)!;
    localStorage.setItem(name, localStorage.getItem(name)!.replace('1500', '1600'));
    expect(await savedTimes()).toEqual([100, 100]);
  });
});

test('a patrol is saved from its first tick, and its recording is among the replays', async () => {
  const { key } = await saved(sailed(endless(1), CAPTAINS.idle(), 0));
  closeTab();
  expect(await savedTimes()).toEqual([0.1]);
  expect((await openReplay(key)).summary).toMatchObject({ outcome: 'at-sea', seed: 1 });
});

test("a patrol's end takes its save and its pieces away, and leaves its replay", async () => {
  const autosave = await saved(sailed(quietSea(), CAPTAINS.idle(), 3600));
  expect((await STORES.saves.get(autosave.key))!.pieces).toHaveLength(1);
  const slow = autosave.save();
  sailOn(autosave.playthrough, 4000, () => [{ kind: 'turn-for-home' }]);
  await Promise.all([slow, autosave.finish(inCareer)]);
  expect([await savedTimes(), localStorage.length]).toEqual([[], 0]);
  expect((await listReplays()).entries).toMatchObject([
    { value: { summary: { outcome: 'home' } } },
  ]);
  await STORES.saves.update(autosave.key, () => ({}) as any);
  expect((await STORES.saves.get(autosave.key))!.pieces).toEqual([]);
});

test("a patrol's save stays until its result is in the career, and then goes by itself", async () => {
  const autosave = await saved();
  goHome(autosave.playthrough);
  const answers = [false, true];
  await autosave.finish(async () => answers.shift()!);
  expect(await STORES.saves.list()).toHaveLength(1);
  await jest.advanceTimersByTimeAsync(10_000);
  await autosave.save();
  expect(await STORES.saves.list()).toEqual([]);
});

test('a deleted save leaves its replay', async () => {
  const { key } = await saved();
  closeTab();
  await abandonSave(key);
  expect(await savedTimes()).toEqual([]);
  expect((await openReplay(key)).summary.endS).toBe(100);
});

describe('two tabs on one save', () => {
  async function twoTabs() {
    const first = await saved();
    return [first, await reopened(first.key)];
  }

  test('are one save while only one plays', async () => {
    const [first, second] = await twoTabs();
    sailOn(first.playthrough, 150);
    await Promise.all([first.save(), second.save()]);
    closeTab();
    expect([await savedTimes(), notices()]).toEqual([[150], []]);
  });

  test('are kept apart once both play, and the later is told', async () => {
    const tabs = await twoTabs();
    tabs.forEach(({ playthrough }, nth) => sailOn(playthrough, 150 + nth));
    await Promise.all(tabs.map((each) => each.save()));
    closeTab();
    expect((await savedTimes()).sort()).toEqual([150, 151]);
    expect(notices()).toEqual([expect.stringMatching(/changed in another tab/)]);
  });

  test("do not end each other's patrol", async () => {
    const [first, second] = await twoTabs();
    sailOn(first.playthrough, 150);
    await first.save();
    goHome(second.playthrough);
    expect(await second.claimKey()).not.toBe(first.key);
    await second.finish(inCareer);
    expect(await savedTimes()).toEqual([150]);
  });
});

test.each([
  ['full', fillStorage, /storage is full/],
  ['denied', denyStorage, /not letting the game use its storage/],
])(
  'with storage %s, nothing claims to be saved, and the old save stays',
  async (_name, fail, cause) => {
    const autosave = await saved();
    const failure = fail();
    sailOn(autosave.playthrough, 150);
    expect([await autosave.save(), await autosave.save()]).toEqual([false, false]);
    expect(notices()).toEqual([expect.stringMatching(cause)]);
    expect(await savedTimes()).toEqual([150]);
    failure.mockRestore();
    closeTab();
    expect(await savedTimes()).toEqual([100]);
  },
);

test('a piece that cannot be stored takes its whole save with it', async () => {
  const autosave = await saved();
  const before = contentOf(autosave.playthrough);
  sailOn(autosave.playthrough, 1500);
  const { put } = IDBObjectStore.prototype;
  jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: any, ...given) {
    if (this.name === 'pieces') throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, given);
  });
  expect(await autosave.save()).toBe(false);
  expect(contentOf((await reopened(autosave.key)).playthrough)).toEqual(before);
});

test('a patrol continued with storage full is still one save once there is room', async () => {
  const { key } = await saved();
  const full = fillStorage();
  const autosave = await reopened(key);
  sailOn(autosave.playthrough, 150);
  await autosave.save();
  full.mockRestore();
  await autosave.save();
  closeTab();
  expect(await savedTimes()).toEqual([150]);
  expect(notices().join()).not.toMatch(/another tab/i);
});

test('a patrol too long to be opened again does not replace its last save', async () => {
  const autosave = await saved();
  sailOn(autosave.playthrough, 110);
  autosave.playthrough.recording.memory.contact = 'x'.repeat(64 * 2 ** 20);
  expect(await autosave.save()).toBe(false);
  expect(notices().join()).toMatch(/not being saved: it is larger than the limit/);
  expect((await reopened(autosave.key)).playthrough.state.world.tick).toBe(1000);
});
