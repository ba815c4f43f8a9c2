import { checksumOf, unaltered } from '../../core/checksum';
import { FORMAT_VERSION, isReadableVersion, lift, liftRerunnable } from '../../migrations/chain';
import type { RecorderMemory } from '../../replay/recorder';
import type { PatrolState } from '../patrolState';
import type { Playthrough } from '../playthrough';
import { startRecording } from '../recording';
import { NOTHING_SAVED, type SaveMark } from './encode';
import { applyPatch } from './patches';

interface SaveDocument {
  version: unknown;
  state: unknown;
  memory: RecorderMemory;
  mark: SaveMark;
}

function documentIn(text: string): SaveDocument {
  const lines = text.split('\n');
  const seal = JSON.parse(lines.pop() ?? '');
  // Version 1 was a single line.
  if ('voyage' in seal) return { ...unaltered(seal.voyage, seal.checksum), version: 1 };
  const checksum = lines.reduce((before, line) => checksumOf(line, before), 0);
  if (checksum !== seal.checksum) throw new RangeError('The checksum does not match.');
  const document = {};
  for (const line of lines) applyPatch(document, JSON.parse(line));
  return document as SaveDocument;
}

function liftMemory({ record, ...rest }: RecorderMemory, version: number): RecorderMemory {
  return {
    ...(lift('recorder', rest, version) as typeof rest),
    record: {
      ...(lift('recording', record, version) as typeof record),
      ...liftRerunnable(record, version),
    },
  };
}

/** The text is a save's pieces and its ending, joined. */
export function decodeSave(text: string): Playthrough & { mark: SaveMark } {
  try {
    const document = documentIn(text);
    const { version } = document;
    if (!isReadableVersion(version)) throw new RangeError('The version is not known.');
    const state = lift('state', document.state, version) as PatrolState;
    const recording = startRecording(state, liftMemory(document.memory, version));
    // Pieces of two versions are never mixed, so an older save is written again whole.
    return { state, recording, mark: version === FORMAT_VERSION ? document.mark : NOTHING_SAVED };
  } catch (cause) {
    throw new Error('the save is damaged.', { cause });
  }
}
