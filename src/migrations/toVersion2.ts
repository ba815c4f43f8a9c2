import type { Migration } from './migration';

/** A save belonged to the tab that had last claimed it. Now each write names the one that it follows. */
function giveSaveARevision({ owner, ...save }: { owner: string; savedAtMs: number }): object {
  return { ...save, revision: `${owner} ${save.savedAtMs}` };
}

export const TO_VERSION_2: Migration = {
  saves: [giveSaveARevision],
};
