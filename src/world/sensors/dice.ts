import { hashKey } from '../../core/random';
import type { World } from '../state';

const SENSORS = {
  passive: 0,
  spectrum: 1,
  echo: 2,
  transient: 3,
  lookout: 4,
  stadimeter: 5,
  track: 6,
  narrowband: 7,
} as const;

export type Sensor = keyof typeof SENSORS;

const SENSOR_SLOTS = 8;

/**
 * The key to one sensor's errors on one source at one tick. Nothing is drawn from a stream, so
 * no contact can shift another's dice.
 */
export function sensorKey(
  { seed, tick }: Pick<World, 'seed' | 'tick'>,
  sensor: Sensor,
  observerId: number,
  sourceId: number,
): number {
  return hashKey(seed, tick, observerId * SENSOR_SLOTS + SENSORS[sensor], sourceId);
}
