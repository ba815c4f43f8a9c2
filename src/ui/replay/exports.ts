import type { Passage } from '../../core/engagement';
import { replayAcmi } from '../../replay/acmi';
import { tracksCsv } from '../../replay/csv';
import { engagementOf } from '../../replay/engagement';
import type { Replay } from '../../replay/replay';
import { fileStem } from '../storage/download';
import { replayFile } from '../storage/replays';

export type EngagementMaker = (passages: Passage[]) => Promise<Uint8Array>;

interface Export {
  label: string;
  note: string;
  ending: string;
  make(replay: Replay, engagementGlb: EngagementMaker): Promise<Blob>;
}

export const EXPORTS: readonly Export[] = [
  {
    label: 'Replay file',
    note: 'Opens in this game, for anyone.',
    ending: 'replay.json.gz',
    make: replayFile,
  },
  {
    label: 'Animated model',
    note: 'A .glb that plays in Blender or any glTF viewer.',
    ending: 'glb',
    make: async (replay, engagementGlb) =>
      new Blob([(await engagementGlb(engagementOf(replay))) as Uint8Array<ArrayBuffer>]),
  },
  {
    label: 'Tacview',
    note: 'ACMI 2.2 text.',
    ending: 'txt.acmi',
    make: async (replay) => new Blob([replayAcmi(replay)]),
  },
  {
    label: 'Tracks',
    note: 'CSV, a row for each second of each track.',
    ending: 'csv',
    make: async (replay) => new Blob([...tracksCsv(replay)]),
  },
];

export function fileNameOf({ summary }: Replay, ending: string): string {
  return `${fileStem(summary.title)}-${summary.seed}.${ending}`;
}
