import { decodeReplay, encodeReplay } from '../../replay/format';
import type { Replay } from '../../replay/replay';
import { textOf, zip } from './fileText';
import { listingOf, type Listing } from './records';
import { askToPersist, STORES, type Shelved } from './stores';

export const UNPINNED_KEPT = 10;

export const replayFile = (replay: Replay): Promise<Blob> => zip(encodeReplay(replay));

export const readReplay = async (file: Blob): Promise<Replay> => decodeReplay(await textOf(file));

/** Keeps a replay under a key, in place of that patrol's earlier one, and lets the oldest go. */
export async function shelve(key: string, replay: Replay, isPinned = false): Promise<void> {
  const savedAtMs = Date.now();
  const { summary } = replay;
  const file = await replayFile(replay);
  await STORES.replays.update(key, (old) => ({
    savedAtMs,
    pinned: isPinned || old?.pinned === true,
    summary,
    file,
  }));
  await STORES.replays.prune((found) => {
    const unpinned = listingOf(found).entries.filter(({ value }) => !value.pinned);
    return unpinned.slice(UNPINNED_KEPT).map((entry) => entry.key);
  });
}

export const readShelf = (): Promise<Listing<Shelved>> => STORES.replays.list().then(listingOf);

export async function setPinned(key: string, pinned: boolean): Promise<void> {
  await STORES.replays.update(key, (old) => old && { ...old, pinned });
  if (pinned) askToPersist();
}

export const discard = (key: string): Promise<void> => STORES.replays.prune(() => [key]);
