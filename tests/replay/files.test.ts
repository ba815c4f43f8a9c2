import { gzipSync } from 'node:zlib';
import { encodeReplay } from '../../src/replay/format';
import { fileNameOf } from '../../src/ui/replay/exports';
import { readReplay } from '../../src/ui/storage/replays';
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
      edited((each) => (each.version = 99)),
      /version 99 replay, from a newer game/,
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
});
