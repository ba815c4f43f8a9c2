import type { Preferences } from './preferences';
import type { Quality } from './settings';

/** How finely one display draws: as the address or the setting asks, or plainer if it cannot keep up. */
export class GraphicsChoice {
  /** What the display is built with. */
  readonly built: Quality;
  private isLightened = false;

  constructor(
    private readonly preferences: Pick<Preferences, 'quality' | 'settings'>,
    private readonly byAddress: Quality | null,
  ) {
    this.built = this.asked;
  }

  /** For a scene that is made now. */
  get current(): Quality {
    return this.isLightened ? 'low' : this.built;
  }

  /** Whether slow frames may give up pixels. */
  get mayShrink(): boolean {
    return this.isAutomatic || this.built === 'low';
  }

  /** Whether the player now asks for what only a new display can give. */
  get isOutdated(): boolean {
    return this.asked !== this.built || (this.isLightened && !this.isAutomatic);
  }

  /** Changes to plainer shading, and says whether that is a change. */
  lighten(): boolean {
    if (this.current === 'low') return false;
    this.isLightened = true;
    return true;
  }

  private get asked(): Quality {
    return this.byAddress ?? this.preferences.quality;
  }

  private get isAutomatic(): boolean {
    return !this.byAddress && this.preferences.settings.quality === 'automatic';
  }
}
