import { loadAtlas } from '../../core/atlas/atlas';
import type { HuntMenus } from '../hunt/huntMenus';
import { messageOf, messagePage } from '../menus/plainPages';
import type { Navigation } from '../navigation';
import type { ReplayMenus } from '../replay/replayMenus';

function apologise(navigation: Navigation, what: string, error: unknown): void {
  const page = messagePage(`Cannot open ${what}`, messageOf(error), navigation.toTitle);
  navigation.toMenu(() => navigation.services.dialogs.show(page));
}

export function withAtlas(navigation: Navigation, use: () => unknown): void {
  loadAtlas()
    .then(use)
    .catch((error) => apologise(navigation, 'the patrol', error));
}

export function withReplays(navigation: Navigation, use: (menus: ReplayMenus) => unknown): void {
  Promise.all([import('../replay/replayMenus'), loadAtlas()])
    .then(([module]) => use(new module.ReplayMenus(navigation)))
    .catch((error) => apologise(navigation, 'the plot', error));
}

export function withHunt(navigation: Navigation, use: (menus: HuntMenus) => unknown): void {
  import('../hunt/huntMenus')
    .then((module) => use(new module.HuntMenus(navigation)))
    .catch((error) => apologise(navigation, 'the Hunt', error));
}
