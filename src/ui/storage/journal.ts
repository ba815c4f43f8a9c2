// A closing page is given no time to zip a save or to reach IndexedDB. It writes down, at once, only
// the commands given since its last save: the simulation is deterministic, so they lead to the same place.
import { z } from 'zod/mini';
import { checksumOf, unaltered } from '../../core/checksum';
import { catchUp, type Playthrough } from '../../game';
import { FORMAT_VERSION, isReadableVersion, liftCommands } from '../../migrations/chain';
import { summarySchema } from '../../replay/replay';
import { momentSchema } from '../../replay/schemas';
import type { Save } from './stores';
import { withWebStorage } from './webStorage';

const journalSchema = z.object({
  version: z.int().check(z.refine(isReadableVersion)),
  /** The revisions of the save that it can follow: the last one stored, and any being written. */
  follows: z.array(z.string()),
  savedAtMs: momentSchema,
  summary: summarySchema,
  tick: z.int(),
  commands: z.array(z.tuple([z.int(), z.unknown()])),
});

export type Journal = z.infer<typeof journalSchema>;

const itemName = (key: string): string => `flaming-datum.journal.${key}`;

export function writeJournal(
  key: string,
  { state, recording }: Playthrough,
  follows: string[],
  sinceTick: number,
): void {
  const { summary, commands } = recording.replay();
  const journal: Journal = {
    version: FORMAT_VERSION,
    follows,
    savedAtMs: Date.now(),
    summary,
    tick: state.stations.tick,
    commands: commands.slice(commands.findLastIndex(([tick]) => tick <= sinceTick) + 1),
  };
  const text = JSON.stringify({ checksum: checksumOf(JSON.stringify(journal)), journal });
  withWebStorage((storage) => storage.setItem(itemName(key), text));
}

/** The journal that carries this save further, if there is one. */
export function journalAfter(key: string, save: Save): Journal | null {
  const journal = withWebStorage((storage) => {
    const item = JSON.parse(storage.getItem(itemName(key)) ?? '');
    return journalSchema.parse(unaltered(item.journal, item.checksum));
  });
  const isFurther =
    journal?.follows.includes(save.revision) && journal.summary.endS > save.summary.endS;
  return isFurther ? journal : null;
}

export function playJournal(playthrough: Playthrough, { commands, version, tick }: Journal): void {
  catchUp(playthrough, liftCommands(commands, version), tick);
}

export function forgetJournal(key: string): void {
  withWebStorage((storage) => storage.removeItem(itemName(key)));
}
