import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { openDB } from 'idb';
import { takeCommand } from '../../src/game';
import { encodeReplay } from '../../src/replay/format';
import { Playback } from '../../src/replay/playback';
import { fileNameOf } from '../../src/ui/replay/exports';
import { readReplay, readShelf, replayFile, setPinned, shelve } from '../../src/ui/storage/replays';
import { sail } from './sail';

const { replay } = sail({ minutes: 2 });
const text = encodeReplay(replay);
const edited = (edit: (document: any) => unknown) => {
  const document = JSON.parse(text);
  edit(document);
  return JSON.stringify(document);
};

describe('a replay file', () => {
  test.each([
    ['zipped', gzipSync(text)],
    ['unzipped', text],
    [
      'reformatted, with a byte order mark and Windows line ends',
      `\uFEFF${JSON.stringify(JSON.parse(text), null, 1).replaceAll('\n', '\r\n')}`,
    ],
    ['saved as UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ])('opens %s', async (_name, content) => {
    expect(JSON.parse(encodeReplay(await readReplay(new Blob([content]))))).toEqual(
      JSON.parse(text),
    );
  });

  test.each([
    ['a cut zip', gzipSync(text).subarray(0, 900), /cut short or damaged, and cannot be unzipped/],
    ['cut text', text.slice(0, 900), /the replay is cut short or damaged/],
    ['an empty file', '', /not a Flaming Datum replay/],
    ["another program's JSON", '{"version": 1}', /not a Flaming Datum replay/],
    [
      'a newer version',
      edited((each) => (each.version = 2)),
      /version 2 replay, from a newer game/,
    ],
    [
      'a wrong field',
      edited((each) => (each.tracks[1].eastM[3] = 'x')),
      /damaged at "tracks.1.eastM"/,
    ],
    ['a short column', edited((each) => each.tracks[1].northM.pop()), /lost some of its samples/],
    [
      'an endless patrol',
      edited((each) => (each.summary.endS = 1e12)),
      /does not cover the patrol/,
    ],
    [
      'a zip that swells',
      gzipSync(Buffer.alloc(65 * 2 ** 20)),
      /unzipped, it is larger than the limit of 64 MB/,
    ],
    ['a huge file', Buffer.alloc(65 * 2 ** 20), /^it is larger than the limit of 64 MB/],
  ])('is refused as %s', async (_name, content, message) => {
    await expect(readReplay(new Blob([content]))).rejects.toThrow(message);
  });

  test("takes a safe name from anyone's title", () => {
    expect(
      fileNameOf({ ...replay, summary: { ...replay.summary, title: '../<b>Ægir: 2</b>' } }, 'csv'),
    ).toBe('b-ægir-2-b-3.csv');
  });

  test('stored in version 1 still opens, plays, and can be taken over', async () => {
    const stored = await readReplay(
      new Blob([readFileSync('tests/replay/version-1.replay.json.gz')]),
    );
    expect(stored.summary).toMatchObject({ title: 'First attack, sailed by reckless', endS: 240 });
    expect(new Playback(stored).bodiesAt(1).map(({ track }) => track.kind)).toEqual([
      'own-boat',
      'freighter',
      'tanker',
      'freighter',
    ]);
    expect(takeCommand(stored, 60).state.world.ships).toHaveLength(3);
  });
});

describe('the shelf', () => {
  let nowMs = 0;
  beforeEach(() => {
    globalThis.indexedDB = new IDBFactory();
    jest.spyOn(Date, 'now').mockImplementation(() => ++nowMs);
  });
  afterEach(() => jest.restoreAllMocks());
  const keys = async () => (await readShelf()).entries.map(({ key }) => key);

  test('keeps the last ten, and those that are pinned', async () => {
    await shelve('first', replay);
    await setPinned('first', true);
    await shelve('first', replay);
    for (let patrol = 1; patrol <= 12; patrol++) await shelve(`${patrol}`, replay);
    expect(await keys()).toEqual(['12', '11', '10', '9', '8', '7', '6', '5', '4', '3', 'first']);
    const { file } = (await readShelf()).entries[0].value;
    expect(await file.arrayBuffer()).toEqual(await (await replayFile(replay)).arrayBuffer());
  });

  test('reports damaged and newer records, loads the rest, and never touches them', async () => {
    await shelve('sound', replay);
    const database = await openDB('flaming-datum');
    const strangers = {
      damaged: { version: 1, value: 'rubbish' },
      newer: { version: 2, value: {} },
    };
    for (const [key, record] of Object.entries(strangers))
      await database.put('replays', record, key);
    expect(await readShelf()).toMatchObject({ damaged: 1, newer: 1, entries: [{ key: 'sound' }] });

    for (const key of ['damaged', 'newer', ...'abcdefghijkl']) await shelve(key, replay);
    for (const [key, record] of Object.entries(strangers))
      expect(await database.get('replays', key)).toEqual(record);
    database.close();
  });

  test('says when storage is full, and loses nothing that it held', async () => {
    await shelve('old', replay);
    jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    await expect(shelve('new', replay)).rejects.toThrow(/storage is full/);
    expect(await keys()).toEqual(['old']);
  });

  test('loses neither of two patrols that end at once in two tabs', async () => {
    await Promise.all([shelve('left', replay), shelve('right', replay)]);
    expect((await keys()).sort()).toEqual(['left', 'right']);
  });
});
