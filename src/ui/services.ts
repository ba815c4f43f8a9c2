import type { Passage } from '../core/engagement';
import type { Career } from '../game';
import type { Soundscape } from './audio/soundscape';
import type { Bindings } from './input/bindings';
import type { Dialogs } from './menus/dialogs';
import type { Preferences } from './settings/preferences';
import type { StoredValue } from './storage/storedValue';

/** What lasts as long as the page, and serves every menu and session. */
export interface Services {
  dialogs: Dialogs;
  sound: Soundscape;
  bindings: Bindings;
  preferences: Preferences;
  career: StoredValue<Career>;
  engagementGlb(passages: Passage[]): Promise<Uint8Array>;
  /** Builds the display again if the graphics setting has changed. The scene goes on in it. */
  refreshDisplay(): void;
}
