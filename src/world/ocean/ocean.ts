import type { Mixing } from '../../core/acoustics/profile';
import type { NoisyWaters } from '../../core/acoustics/sonarEquation';
import type { RandomStream } from '../../core/random';
import type { Weather } from '../../core/reports';
import type { WaveComponent } from '../../core/waves';

export type Sky = Pick<Weather, 'seaState' | 'rain' | 'cloud' | 'visibilityM'>;

export interface Ocean extends NoisyWaters {
  weather: Weather;
  /** What the profile was made from. Null in a made-up sea, whose water never changes. */
  mixing: Mixing | null;
  /** It follows from the profile. */
  layerDepthM: number;
  /** These two follow from the weather, and change when it does. */
  waves: WaveComponent[];
  ambientDb: number;
  front: { from: Sky; to: Sky; atS: number } | null;
  /** Null where the weather holds. */
  nextFrontAtS: number | null;
  stream: RandomStream;
}
