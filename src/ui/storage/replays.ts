import { decodeReplay, encodeReplay } from '../../replay/format';
import type { Replay } from '../../replay/replay';
import { textOf, zip } from './fileText';
import { listingOf, type Entry, type Heading, type Listing } from './listing';
import type { Bytes } from './records';
import { deleteSave, listOpenable, openSave } from './saves';
import { askToPersist, STORES, type StoredReplay } from './stores';
import { bytesOf, storedText } from './zipped';

export const UNPINNED_KEPT = 10;
const SHORTEST_S = 10;

export interface ListedReplay extends Heading {
  pinned: boolean;
  /** It comes from a save or from memory, and goes only when that does. */
  isUnfinished: boolean;
}

export const replayFile = (replay: Replay): Promise<Blob> => zip(encodeReplay(replay));

export const readReplay = async (file: Blob): Promise<Replay> => decodeReplay(await textOf(file));

export const replayBytes = async (replay: Replay): Promise<Bytes> =>
  bytesOf(await replayFile(replay));

/** A very short patrol has nothing to show, and would only push out a real one. */
export const isWorthKeeping = ({ summary }: Replay): boolean =>
  summary.endS - summary.startS >= SHORTEST_S;

/** Retakes have an allowance of their own, so that trying a moment again costs no real patrol. */
function beyondAllowance(found: Entry<StoredReplay>[]): string[] {
  const unpinned = listingOf(found).entries.filter(({ value }) => !value.pinned);
  return [false, true]
    .flatMap((isRetake) =>
      unpinned.filter(({ value }) => value.summary.isRetake === isRetake).slice(UNPINNED_KEPT),
    )
    .map(({ key }) => key);
}

/** Keeps a replay under a key, in place of that patrol's earlier one, and lets the oldest go. */
export async function storeReplay(key: string, replay: Replay, isPinned = false): Promise<void> {
  const savedAtMs = Date.now();
  const { summary } = replay;
  await STORES.replays.update(
    key,
    (old) => ({ savedAtMs, pinned: isPinned || old?.pinned === true, summary }),
    { kept: 0, added: [await replayBytes(replay)] },
  );
  await STORES.replays.prune(beyondAllowance);
}

/** The stored replays, and the recordings of patrols that are saved, or only in memory. */
export async function listReplays(): Promise<Listing<ListedReplay>> {
  const [found, saves] = await Promise.all([STORES.replays.list(), listOpenable()]);
  const { entries, ...troubles } = listingOf(found);
  const listed = new Map<string, ListedReplay>(
    entries.map(({ key, value }) => [key, { ...value, isUnfinished: false }]),
  );
  for (const { key, value } of saves.entries) {
    const stored = listed.get(key);
    if (stored && stored.summary.endS > value.summary.endS) continue;
    listed.set(key, { ...value, pinned: stored?.pinned ?? false, isUnfinished: true });
  }
  return { ...listingOf([...listed].map(([key, value]) => ({ key, value }))), ...troubles };
}

export async function openReplay(key: string): Promise<Replay> {
  const listed = (await listReplays()).entries.find((entry) => entry.key === key);
  if (listed?.value.isUnfinished) return (await openSave(key)).playthrough.recording.replay();
  const found = await STORES.replays.get(key);
  if (!found || !('value' in found)) throw new Error('its replay is no longer kept.');
  return decodeReplay(await storedText(found.value, found.pieces));
}

export async function setPinned(key: string, pinned: boolean): Promise<void> {
  const found = await STORES.replays.get(key);
  if (!found && pinned) await storeReplay(key, await openReplay(key), true);
  if (found && 'value' in found) {
    const file = found.value.file && (await bytesOf(found.value.file));
    await STORES.replays.update(key, (old) => old && { ...old, pinned, file: old.file && file });
  }
  if (pinned) askToPersist();
}

export const deleteReplay = (key: string): Promise<void> => STORES.replays.prune(() => [key]);

/** Deletes a save, and keeps its recording as a replay if it can: the save may be going to make room. */
export async function abandonSave(key: string): Promise<void> {
  const opened = await openSave(key).catch(() => null);
  await deleteSave(key);
  const replay = opened?.playthrough.recording.replay();
  if (replay && isWorthKeeping(replay)) await storeReplay(key, replay).catch(() => undefined);
}
