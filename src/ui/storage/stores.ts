import { z } from 'zod/mini';
import { careerSchema } from '../../game';
import { summarySchema } from '../../replay/replay';
import { momentSchema } from '../../replay/schemas';
import { freshSeed } from '../freshSeed';
import { settingsSchema } from '../settings/settings';
import { Records, type Bytes } from './records';

/** A save's or a replay's text is its pieces and then its `file`, each zipped. */
const zippedSchema = z.object({
  savedAtMs: momentSchema,
  summary: summarySchema,
  // Safari's private windows refuse Blobs, so only version 1 wrote them.
  file: z.optional(z.union([z.custom<Bytes>(ArrayBuffer.isView), z.instanceof(Blob)])),
});

const replaySchema = z.extend(zippedSchema, { pinned: z.boolean() });

/** A write names the revision that it follows, so two tabs never write over each other. */
const saveSchema = z.extend(zippedSchema, { revision: z.string() });

const faultSchema = z.object({
  atMs: z.number(),
  version: z.string(),
  seed: z.nullable(z.number()),
  tick: z.nullable(z.number()),
  stack: z.string(),
  browser: z.string(),
});

export type Zipped = z.infer<typeof zippedSchema>;
export type StoredReplay = z.infer<typeof replaySchema>;
export type Save = z.infer<typeof saveSchema>;
export type FaultReport = z.infer<typeof faultSchema>;

export const STORES = {
  settings: new Records('settings', settingsSchema),
  career: new Records('career', careerSchema),
  saves: new Records('saves', saveSchema),
  replays: new Records('replays', replaySchema),
  faults: new Records('faults', faultSchema),
};

export const newKey = (): string => `${Date.now()}-${freshSeed()}`;

/** Firefox puts the question to the player, so it is asked only once he has something to lose. */
export function askToPersist(): void {
  // It rejects where storage is turned off, which the next write will report.
  globalThis.navigator?.storage?.persist().catch(() => undefined);
}
