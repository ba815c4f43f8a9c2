import type { HuntMenus } from '../hunt/huntMenus';
import { messageOf, messagePage } from '../menus/plainPages';
import type { Navigation } from '../navigation';
import type { ReplayMenus } from '../replay/replayMenus';

function apologise(navigation: Navigation, what: string, error: unknown): void {
  const page = messagePage(`Cannot open ${what}`, messageOf(error), navigation.toTitle);
  navigation.toMenu(() => navigation.services.dialogs.show(page));
}

export function withReplays(navigation: Navigation, use: (menus: ReplayMenus) => unknown): void {
  import('../replay/replayMenus')
    .then((module) => use(new module.ReplayMenus(navigation)))
    .catch((error) => apologise(navigation, 'the plot', error));
}

export function withHunt(navigation: Navigation, use: (menus: HuntMenus) => unknown): void {
  import('../hunt/huntMenus')
    .then((module) => use(new module.HuntMenus(navigation)))
    .catch((error) => apologise(navigation, 'the Hunt', error));
}
