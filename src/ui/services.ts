import type { Soundscape } from './audio/soundscape';
import type { Bindings } from './input/bindings';
import type { Dialogs } from './menus/dialogs';
import type { PatrolScene } from './patrolScene';
import type { Preferences } from './settings/preferences';

/** What outlasts any one patrol, and serves each in turn. */
export interface Services {
  canvas: HTMLElement;
  scene: PatrolScene;
  dialogs: Dialogs;
  sound: Soundscape;
  bindings: Bindings;
  preferences: Preferences;
  /** Builds the display again if the graphics setting has changed. A patrol under way goes on in it. */
  refreshDisplay(): void;
}
