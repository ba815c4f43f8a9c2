import { gzipSync } from 'node:zlib';
import type { CDPSession } from 'playwright-core';
import { BUILT_IN, embark, encodeSave, startRecording } from '../../src/game';
import { CAPTAINS } from '../../src/game/captains';
import { sailHeadless } from '../../src/game/headless';
import { FORMAT_VERSION } from '../../src/migrations/chain';
import { ARCHIVE_FORMAT } from '../../src/ui/storage/archive/format';
import { withMeteredGame } from '../browser/meteredGame';
import type { Player } from '../browser/player';
import { buildIfStale } from '../project/bundle';
import type { Figure } from './figure';

const HOURS = [1, 5, 16];
const SAVES_TIMED = 3;

interface TraceEvent {
  name: string;
  tid: number;
  ts: number;
  /** Microseconds by the clock, and of the thread's own processor time. */
  dur?: number;
  tdur?: number;
}

/** Exports of one endless patrol, as it stood at each of the hours. */
function longPatrols(): Buffer[] {
  for (let seed = 1; ; seed++) {
    const state = embark({ ...BUILT_IN.endless, difficulty: 'cadet' }, { mode: 'endless', seed });
    const recording = startRecording(state);
    const captain = CAPTAINS.ace();
    const files = HOURS.map((hours) => {
      sailHeadless(state, captain, hours * 3600, undefined, recording);
      const { summary } = recording.replay();
      const file = gzipSync(encodeSave({ state, recording })).toString('base64');
      const record = {
        version: FORMAT_VERSION,
        value: { savedAtMs: Date.now(), revision: '', summary, file },
      };
      const records = [{ store: 'saves', key: `${hours}`, record }];
      return gzipSync(JSON.stringify({ format: ARCHIVE_FORMAT, version: FORMAT_VERSION, records }));
    });
    if (!state.world.outcome) return files;
  }
}

async function continueFrom(player: Player, buffer: Buffer, hours: number): Promise<void> {
  await player.choose('Settings');
  const [chooser] = await Promise.all([
    player.page.waitForEvent('filechooser'),
    player.choose('Import'),
  ]);
  await chooser.setFiles({ name: 'long.json.gz', mimeType: 'application/gzip', buffer });
  await player.clickButton('dialog.question button:has-text("Import")');
  for (const label of ['Back', 'Done', 'Continue']) await player.choose(label);
  // The earlier hours' saves are listed too.
  await player.clickButton(`dialog.saves button:has-text(" ${hours * 60}:00 ")`);
  await player.choose('Carry on');
}

/** The longest task of the page's main thread, frames apart, over several autosaves. */
async function longestTaskMs(player: Player, devTools: CDPSession): Promise<number> {
  const events: TraceEvent[] = [];
  const collect = ({ value }: { value: object[] }): number =>
    events.push(...(value as TraceEvent[]));
  devTools.on('Tracing.dataCollected', collect);
  await devTools.send('Tracing.start', {
    categories: 'devtools.timeline,disabled-by-default-devtools.timeline',
  });
  await player.frames(SAVES_TIMED * 10_000 + 2000);
  const complete = new Promise((resolve) => devTools.once('Tracing.tracingComplete', resolve));
  await devTools.send('Tracing.end');
  await complete;
  devTools.off('Tracing.dataCollected', collect);
  const frames = events.filter(({ name }) => name === 'FireAnimationFrame');
  const others = events.filter(
    ({ name, tid, ts, dur = 0 }) =>
      name === 'RunTask' &&
      tid === frames[0].tid &&
      !frames.some((frame) => frame.ts >= ts && frame.ts <= ts + dur),
  );
  return others.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur / 1000), 0);
}

export async function autosaveFigures(): Promise<Figure[]> {
  await buildIfStale();
  const files = longPatrols();
  return withMeteredGame(async ({ player, open }) => {
    const devTools = await player.page.context().newCDPSession(player.page);
    const figures: Figure[] = [];
    for (const [nth, hours] of HOURS.entries()) {
      await open('');
      await continueFrom(player, files[nth], hours);
      // The periscope's sea loads in the first seconds, in tasks of its own.
      await player.press('go-periscope');
      await player.frames(8000);
      await player.press('go-helm');
      const value = await longestTaskMs(player, devTools);
      figures.push({
        name: `Longest task between frames, ${hours} h in`,
        value,
        unit: 'ms',
        target: { atMost: 8 },
      });
      await player.clickButton('.hud button:has-text("Menu")');
      await player.choose('Save and leave');
    }
    return figures;
  });
}
