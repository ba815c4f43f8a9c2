import type { Career } from '../../../game';
import type { Settings } from '../../settings/settings';
import type { StoredValue } from '../storedValue';

/** The single records as the player sees them, which may be ahead of storage. */
export interface OnScreen {
  career: StoredValue<Career>;
  settings: StoredValue<Settings>;
}
