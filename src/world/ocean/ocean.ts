import type { RandomStream } from '../../core/random';
import type { Weather } from '../../core/reports';
import type { WaveComponent } from '../../core/waves';

export type Sky = Pick<Weather, 'seaState' | 'rain' | 'cloud' | 'visibilityM'>;

export interface Ocean {
  weather: Weather;
  /** These two follow from the weather, and change when it does. */
  waves: WaveComponent[];
  ambientDb: number;
  /** The share of a sound's amplitude that crosses the layer. */
  layerPasses: number;
  front: { from: Sky; to: Sky; atS: number } | null;
  /** Null where the weather holds. */
  nextFrontAtS: number | null;
  stream: RandomStream;
}
