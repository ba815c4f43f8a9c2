import { z } from 'zod/mini';

export const LIMITS = { volume: [0, 1], sensitivity: [0.25, 3], fovDeg: [50, 90] } as const;

const within = ([least, most]: readonly [number, number]): z.ZodMiniNumber =>
  z.number().check(z.minimum(least), z.maximum(most));
const volume = within(LIMITS.volume);

export const settingsSchema = z.object({
  /** By action, the keys that differ from the defaults. */
  keys: z.record(z.string(), z.string()),
  /** Scales the other four. */
  master: z._default(volume, 1),
  sonar: volume,
  effects: volume,
  ambience: volume,
  voices: volume,
  speaksReports: z.boolean(),
  sensitivity: within(LIMITS.sensitivity),
  invertsMouse: z.boolean(),
  fovDeg: within(LIMITS.fovDeg),
  quality: z.enum(['automatic', 'high', 'low']),
  largeText: z.boolean(),
  colourBlindLamps: z.boolean(),
  soundCaptions: z.boolean(),
  motion: z.enum(['system', 'full', 'reduced']),
});

export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  keys: {},
  master: 1,
  sonar: 1,
  effects: 1,
  ambience: 1,
  voices: 1,
  speaksReports: false,
  sensitivity: 1,
  invertsMouse: false,
  fovDeg: 62,
  quality: 'automatic',
  largeText: false,
  colourBlindLamps: false,
  soundCaptions: false,
  motion: 'system',
};

export type Quality = Exclude<Settings['quality'], 'automatic'>;
