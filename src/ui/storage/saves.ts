import { loadAtlas } from '../../core/atlas/atlas';
import { decodeSave, NOTHING_SAVED } from '../../game';
import { forgetJournal, journalAfter, playJournal } from './journal';
import { listingOf, type Heading, type Listing } from './listing';
import type { Found } from './records';
import { STORES, type Save } from './stores';
import { UNSTORED, type Checkpoint, type OpenPatrol } from './unstored';
import { storedText } from './zipped';

export const NO_CHECKPOINT: Readonly<Checkpoint> = {
  revision: null,
  tick: -1,
  mark: NOTHING_SAVED,
};

/** A save is listed as it will open: with its journal played. */
function asLeft(found: Found<Save>): Found<Heading> {
  if (!('value' in found)) return found;
  const { savedAtMs, summary } = journalAfter(found.key, found.value) ?? found.value;
  return { key: found.key, value: { savedAtMs, summary } };
}

/** Every patrol that `openSave` can give. With storage denied, only those in memory are left. */
export async function listOpenable(): Promise<Listing<Heading>> {
  const stored = await STORES.saves.list().catch(() => []);
  const inMemory = [...UNSTORED].map(([key, { playthrough }]) => ({
    key,
    value: { savedAtMs: Date.now(), summary: playthrough.recording.replay().summary },
  }));
  return listingOf([...inMemory, ...stored.filter(({ key }) => !UNSTORED.has(key)).map(asLeft)]);
}

/** Those to continue: not one whose end this page has already shown. */
export async function listSaves(): Promise<Listing<Heading>> {
  const listing = await listOpenable();
  const isOver = (key: string): boolean =>
    Boolean(UNSTORED.get(key)?.playthrough.state.stations.outcome);
  return { ...listing, entries: listing.entries.filter(({ key }) => !isOver(key)) };
}

/** It writes nothing, so it works with storage full. */
export async function openSave(key: string): Promise<OpenPatrol> {
  const inMemory = UNSTORED.get(key);
  if (inMemory) return inMemory;
  const found = await STORES.saves.get(key);
  if (!found) throw new Error('it has been finished or deleted in another tab.');
  if (!('value' in found))
    throw new Error(
      found.trouble === 'newer' ? 'a newer version of the game saved it.' : 'the save is damaged.',
    );
  const { mark, ...playthrough } = decodeSave(await storedText(found.value, found.pieces));
  const checkpoint = {
    revision: found.value.revision,
    tick: playthrough.state.stations.tick,
    // An export may hold a save in one part, and then there are no pieces to add to.
    mark: mark.pieces === found.pieces.length ? mark : NOTHING_SAVED,
  };
  const journal = journalAfter(key, found.value);
  if (journal) {
    await loadAtlas();
    playJournal(playthrough, journal);
  }
  return { playthrough, checkpoint };
}

/** Given a revision, it leaves a save that another tab has played on from. */
export async function deleteSave(key: string, revision?: string | null): Promise<void> {
  await STORES.saves.prune((found) => {
    const save = found.find((each) => each.key === key)?.value;
    return save && (revision === undefined || save.revision === revision) ? [key] : [];
  });
  forgetJournal(key);
  UNSTORED.delete(key);
}
