import type { DifficultyId } from '../core/tuning/difficulty';
import type { PatrolState } from '../game';
import type { HuntGame } from '../hunt/game';
import type { Replay } from '../replay/replay';
import type { Post } from '../stations/post';
import type { Services } from './services';
import type { Autosave } from './storage/autosave';

/** Each scene by name, with what it takes to open it. */
export interface Destinations {
  /** The control room behind a menu. With a state, it is that patrol's room. */
  menu: { show(): void; state?: PatrolState };
  patrol: {
    autosave: Autosave;
    post?: Post | null;
    /** Sets the same patrol up afresh, for the debrief to offer. */
    again?(): void;
    /** It waits in the pause menu, so that nobody is dropped into an attack unready. */
    isResumed?: boolean;
  };
  replay: { replay: Replay; back(): void };
  hunt: { game: HuntGame; withGuide: boolean };
  models: object;
}

/** What menus and sessions can ask of the game. */
export interface Navigation {
  services: Services;
  go<Name extends keyof Destinations>(name: Name, params: Destinations[Name]): void;
  /** Shows a menu over the live room. */
  toMenu(show: () => void): void;
  toTitle(): void;
  /** `begin` is called once the atlas has loaded. */
  sail(begin: () => PatrolState, again?: () => void): void;
  sailEndless(difficulty: DifficultyId): void;
  /** The address's seed while that holds, and otherwise a fresh one. */
  nextSeed(): number;
}
