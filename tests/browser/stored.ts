import type { Player } from '../../tools/browser/player';

/** Runs in the page. A save's file is left behind, since it is long and no test reads it here. */
function valuesIn(store: string) {
  return new Promise<any[]>((resolve) => {
    indexedDB.open('flaming-datum').onsuccess = ({ target }: any) => {
      target.result.transaction(store).objectStore(store).getAll().onsuccess = (all: any) => {
        target.result.close();
        resolve(all.target.result.map(({ value }: any) => ({ ...value, file: undefined })));
      };
    };
  });
}

/** Waits until one of a store's records passes a test. */
export async function untilStored(player: Player, store: string, passes: (value: any) => boolean) {
  while (!(await player.page.evaluate(valuesIn, store)).some(passes)) await player.frames(250);
}

export const untilSavedSince = (player: Player, sinceMs: number) =>
  untilStored(player, 'saves', ({ savedAtMs }) => savedAtMs > sinceMs);
