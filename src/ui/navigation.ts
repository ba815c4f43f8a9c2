import type { Career, PatrolState, Playthrough } from '../game';
import type { Choice } from './menus/dialogs';
import type { Services } from './services';
import type { ReplayMenus } from './replay/replayMenus';
import type { StoredValue } from './storage/storedValue';

/** What the menus of the modes can ask of the game. */
export interface Navigation {
  services: Services;
  career: StoredValue<Career>;
  nextSeed(): number;
  /** `again` sets the same patrol up afresh, for the debrief to offer. */
  sail(state: PatrolState, again?: Choice['choose']): void;
  resume(playthrough: Playthrough): void;
  withReplays(go: (replays: ReplayMenus) => Promise<void>): void;
  /** Puts the live room back behind the menus. */
  showBackdrop(): void;
  toTitle(): void;
}
