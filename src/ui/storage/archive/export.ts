import { encodeSave, type Playthrough } from '../../../game';
import { messageOf } from '../../menus/plainPages';
import type { StoreName } from '../database';
import { FILE_LIMIT_BYTES, zip } from '../fileText';
import { unfinishedHunts } from '../hunts';
import { journalAfter } from '../journal';
import { rawRecords, type RawRecord } from '../records';
import { replayBytes } from '../replays';
import { openSave } from '../saves';
import type { StoredValue } from '../storedValue';
import { newKey, STORES } from '../stores';
import { UNSTORED } from '../unstored';
import { bytesOf } from '../zipped';
import { archiveText, packed } from './format';
import type { OnScreen } from './onScreen';

/** The most precious come first, so that they are in the first file. */
const ORDER = ['career', 'settings', 'hunts', 'saves', 'replays', 'faults', 'set-aside'] as const;

type Gathered = Record<(typeof ORDER)[number], Map<string, RawRecord>>;

export interface Exported {
  /** More than one only where one would pass the limit on files. Each can be imported by itself. */
  files: Blob[];
  /** What could not be put in, and why. */
  missing: string[];
}

function addValue<Value>(
  gathered: Gathered,
  { records, value, hasUnsaved }: StoredValue<Value>,
): void {
  if (!hasUnsaved) return;
  const key = records.name;
  const stored = gathered[key].get(key);
  if (stored && 'trouble' in records.read(key, stored.record))
    gathered['set-aside'].set(key, stored);
  gathered[key].set(key, { key, record: records.recordOf(value), pieces: [] });
}

async function addPatrol(gathered: Gathered, key: string, playthrough: Playthrough): Promise<void> {
  const { outcome, mission } = playthrough.state.stations;
  const replay = playthrough.recording.replay();
  const heading = { savedAtMs: Date.now(), summary: replay.summary };
  if (outcome && UNSTORED.has(key)) {
    const record = STORES.replays.recordOf({ ...heading, pinned: mission.mode === 'campaign' });
    gathered.replays.set(key, { key, record, pieces: [await replayBytes(replay)] });
    gathered.saves.delete(key);
  } else {
    const file = await bytesOf(await zip(encodeSave(playthrough)));
    const record = STORES.saves.recordOf({ ...heading, revision: newKey(), file });
    gathered.saves.set(key, { key, record, pieces: [] });
  }
}

/** Storage, with what is further on laid over it: journals, and whatever is only in memory. */
async function gather(onScreen: OnScreen, missing: Set<string>): Promise<Gathered> {
  const note = (what: string) => (error: unknown) => {
    missing.add(`${what}: ${messageOf(error)}`);
    return [];
  };
  const gathered = Object.fromEntries(ORDER.map((store) => [store, new Map()])) as Gathered;
  for (const store of ORDER.filter((each) => each !== 'hunts') satisfies StoreName[]) {
    const raw = await rawRecords(store).catch(note('What is in storage'));
    for (const each of raw) gathered[store].set(each.key, each);
  }
  for (const { link } of unfinishedHunts().toReversed())
    gathered.hunts.set(link, { key: link, record: null, pieces: [] });
  addValue(gathered, onScreen.career);
  addValue(gathered, onScreen.settings);
  for (const { key, record } of [...gathered.saves.values()]) {
    const found = STORES.saves.read(key, record);
    if (UNSTORED.has(key) || !('value' in found) || !journalAfter(key, found.value)) continue;
    await openSave(key)
      .then(({ playthrough }) => addPatrol(gathered, key, playthrough))
      .catch(note(`The last moments of ${found.value.summary.title}`));
  }
  for (const [key, { playthrough }] of UNSTORED)
    await addPatrol(gathered, key, playthrough).catch(
      note(playthrough.state.stations.mission.title),
    );
  return gathered;
}

/** Every record, unreadable ones too, since another version may read them. */
export async function exportArchive(
  onScreen: OnScreen,
  limitBytes = FILE_LIMIT_BYTES,
): Promise<Exported> {
  const missing = new Set<string>();
  const gathered = await gather(onScreen, missing);
  const parts: { entries: string[]; bytes: number }[] = [];
  for (const store of ORDER) {
    for (const raw of gathered[store].values()) {
      try {
        const entry = JSON.stringify(await packed(store, raw));
        const bytes = new Blob([entry]).size + 1;
        const part = parts.find((each) => each.bytes + bytes <= limitBytes);
        if (part)
          Object.assign(part, { entries: [...part.entries, entry], bytes: part.bytes + bytes });
        else parts.push({ entries: [entry], bytes: archiveText([]).length + bytes });
      } catch {
        missing.add(`One record of the ${store}: the browser cannot read it.`);
      }
    }
  }
  const texts =
    parts.length > 0 ? parts.map(({ entries }) => archiveText(entries)) : [archiveText([])];
  return { files: await Promise.all(texts.map((text) => zip(text))), missing: [...missing] };
}
