import type { Comfort } from '../../stations/conn/comfort';
import type { Soundscape } from '../audio/soundscape';
import type { Bindings } from '../input/bindings';
import { StoredValue } from '../storage/storedValue';
import { STORES } from '../storage/stores';
import { DEFAULT_SETTINGS, type Quality, type Settings } from './settings';

/** A device with no more memory than this, in GB, starts on low quality. */
const SMALL_MEMORY_GB = 2;

/** The player's settings, kept in storage and in force. */
export class Preferences {
  readonly comfort = {} as Comfort;
  readonly stored = new StoredValue(STORES.settings, DEFAULT_SETTINGS);
  private readonly systemReducesMotion = matchMedia('(prefers-reduced-motion: reduce)');

  constructor(
    private readonly sound: Soundscape,
    private readonly bindings: Bindings,
  ) {
    this.systemReducesMotion.addEventListener('change', () => this.apply());
  }

  get settings(): Readonly<Settings> {
    return this.stored.value;
  }

  get quality(): Quality {
    const { quality } = this.settings;
    if (quality !== 'automatic') return quality;
    const { deviceMemory = Infinity } = navigator as { deviceMemory?: number };
    const isHandheld = matchMedia('(hover: none) and (pointer: coarse)').matches;
    return isHandheld || deviceMemory <= SMALL_MEMORY_GB ? 'low' : 'high';
  }

  async load(): Promise<void> {
    await this.stored.load();
    this.apply();
  }

  /** In force at once; the promise is for its being stored. */
  change(changes: Partial<Settings>): Promise<void> {
    const storing = this.stored.change((settings) => ({ ...settings, ...changes }));
    this.apply();
    // Storing also takes up what was stored before, by another tab or ahead of a failure.
    return storing.then(() => this.apply());
  }

  private apply(): void {
    const { keys, fovDeg, largeText, colourBlindLamps, motion } = this.settings;
    const { master, sonar, effects, ambience, voices } = this.settings;
    const reducedMotion =
      motion === 'system' ? this.systemReducesMotion.matches : motion === 'reduced';
    Object.assign(this.comfort, { fovDeg, largeText, colourBlindLamps, reducedMotion });
    this.bindings.adopt(keys);
    this.sound.setVolumes({
      sonar: master * sonar,
      effects: master * effects,
      ambience: master * ambience,
      voices: master * voices,
    });
    document.documentElement.classList.toggle('large-text', largeText);
    document.documentElement.classList.toggle('reduced-motion', reducedMotion);
  }
}
