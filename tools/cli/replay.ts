import path from 'node:path';
import { DIFFICULTIES } from '../../src/core/tuning/difficulty';
import { countText, durationText } from '../../src/core/words';
import { replayAcmi } from '../../src/replay/acmi';
import { tracksCsv } from '../../src/replay/csv';
import { engagementOf } from '../../src/replay/engagement';
import { decodeReplay } from '../../src/replay/format';
import { Playback } from '../../src/replay/playback';
import { OUTCOME_NAMES, type Replay } from '../../src/replay/replay';
import { printable } from '../table';
import { printJson } from './output';
import { consoleBeside, prepareOutputs } from './outputFiles';
import { readAs } from './readText';

const EXPORTS = {
  acmi: replayAcmi,
  csv: tracksCsv,
  async glb(recorded: Replay): Promise<Uint8Array> {
    const { engagementGlb } = await import('../../src/procedural/table/engagement');
    const { nodeContext } = await import('../nodeModelling');
    return engagementGlb(engagementOf(recorded), nodeContext());
  },
};

type Options = Partial<Record<keyof typeof EXPORTS, string>> & { json?: boolean };

function printStory({ replay: { summary }, story }: Playback): void {
  const { title, difficulty, seed, outcome, startS, endS, shipsSunk, tonnageGrt } = summary;
  const lines = [
    `${title}: ${DIFFICULTIES[difficulty].name}, seed ${seed}.`,
    `${OUTCOME_NAMES[outcome]} after ${durationText(endS - startS)}. Sunk: ${shipsSunk}, of ${countText(tonnageGrt)} GRT.`,
    '',
    ...story.map(({ timeS, text }) => `${durationText(timeS)}  ${text}`),
  ];
  console.log(lines.map(printable).join('\n'));
}

export async function replay(file: string, { json, ...asked }: Options): Promise<void> {
  const wanted = Object.entries(asked) as [keyof typeof EXPORTS, string][];
  const files = wanted.map(([, output]) => output);
  const recorded = await readAs(file, decodeReplay);
  const outputs = await prepareOutputs(files, { inputs: [file] });
  for (const [index, [kind]] of wanted.entries()) {
    await outputs[index].write(await EXPORTS[kind](recorded));
  }

  const playback = new Playback(recorded);
  const events = playback.story.map(({ timeS, kind, text }) => ({ timeS, kind, text }));
  const written = files.map((output) => path.resolve(output));
  const report = consoleBeside(outputs);
  const tracks = recorded.tracks.length;
  if (json) printJson({ ...recorded.summary, tracks, events, written }, report);
  else if (written.length > 0) report.log(written.join('\n'));
  else printStory(playback);
}
