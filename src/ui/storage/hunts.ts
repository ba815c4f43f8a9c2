// An unfinished hunt is only its link. `localStorage` writes at once, so closing the tab loses no move.
import { LINK_FIELDS } from '../../hunt/link';
import { newKey } from './stores';
import { withWebStorage } from './webStorage';

/** Each hunt's item is this, a full stop and a key; version 1 kept a single hunt, with no key. */
const ITEM_NAME = /^flaming-datum\.hunt(?:\.(\d+)-\d+)?$/;

export interface UnfinishedHunt {
  /** The query of its link. */
  link: string;
  /** Null where that was not noted. */
  playedAtMs: number | null;
}

function items(storage: Storage): (UnfinishedHunt & { name: string })[] {
  const names = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
  return names.flatMap((name) => {
    const match = ITEM_NAME.exec(name);
    const link = match && storage.getItem(name);
    if (!link) return [];
    // Version 1 kept the rest of the page's address with it.
    const query = new URLSearchParams(link);
    const fields = [...query].filter(([field]) => LINK_FIELDS.includes(field));
    return [
      { name, link: String(new URLSearchParams(fields)), playedAtMs: Number(match[1]) || null },
    ];
  });
}

/** The last played comes first. */
export function unfinishedHunts(): UnfinishedHunt[] {
  const hunts = withWebStorage(items) ?? [];
  return hunts.sort((first, second) => (second.playedAtMs ?? 0) - (first.playedAtMs ?? 0));
}

/** Keeps `next` in place of `previous`, and touches no other hunt. Says whether that was stored. */
export function replaceHunt(previous: string | null, next: string | null): boolean {
  const isStored = withWebStorage((storage) => {
    const outdated = items(storage).filter(({ link }) => link === previous || link === next);
    if (next) storage.setItem(`flaming-datum.hunt.${newKey()}`, next);
    for (const { name } of outdated) storage.removeItem(name);
    return true;
  });
  return isStored ?? false;
}

const GUIDE_ITEM = 'flaming-datum.hunt-guide';

export const isGuideDue = (): boolean => !withWebStorage((storage) => storage.getItem(GUIDE_ITEM));

export function noteGuideShown(): void {
  withWebStorage((storage) => storage.setItem(GUIDE_ITEM, 'shown'));
}
