import { decodeSave, encodeSave, type Playthrough } from '../../game';
import { textOf, zip } from './fileText';
import { askToPersist, STORES, type Save } from './stores';

export const newKey = (): string =>
  `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;

const THIS_TAB = newKey();

/** Returns false, having written nothing, if another tab has taken this patrol up. */
export async function writeSave(playthrough: Playthrough): Promise<boolean> {
  const { summary } = playthrough.recording.replay();
  const save = {
    savedAtMs: Date.now(),
    owner: THIS_TAB,
    summary,
    file: await zip(encodeSave(playthrough)),
  };
  return (
    (await STORES.saves.update(playthrough.key, (old) =>
      old && old.owner !== THIS_TAB ? undefined : save,
    )) !== undefined
  );
}

export async function takeUpSave(key: string, save: Save): Promise<Playthrough> {
  // The list may be older than the save, if another tab is still playing. With storage full, the claim can wait.
  const latest = await STORES.saves
    .update(key, (old) => old && { ...old, owner: THIS_TAB })
    .catch(() => undefined);
  askToPersist();
  return { ...decodeSave(await textOf((latest ?? save).file)), key };
}

/** A patrol's end takes its save away, unless another tab is playing on from it. */
export function retireSave(key: string): Promise<void> {
  return STORES.saves.prune((found) =>
    found.filter((each) => each.key === key && each.value.owner === THIS_TAB).map(() => key),
  );
}
