import { NEVER } from 'rxjs';
import { checksumOf } from '../core/checksum';
import { startPatrol } from './patrol';
import type { PatrolState } from './patrolState';
import { startRecording, type Recording } from './recording';

/** A patrol under way, and its recording so far. */
export interface Playthrough {
  /** Names its save, its replay and its line in the log. */
  key: string;
  state: PatrolState;
  recording: Recording;
}

export function encodeSave({ key, state, recording }: Playthrough): string {
  const voyage = JSON.stringify({ key, state, memory: recording.memory });
  return `{"checksum":${checksumOf(voyage)},"voyage":${voyage}}`;
}

export function decodeSave(text: string): Playthrough {
  try {
    const { checksum, voyage } = JSON.parse(text);
    const written = JSON.stringify(voyage);
    if (checksum !== checksumOf(written)) throw new RangeError();
    // Sailing a copy for a second shows up a state that the present rules cannot read.
    const copy = JSON.parse(written);
    const trial = startPatrol(copy.state, NEVER, startRecording(copy.state, copy.memory));
    for (let tick = 0; tick < 10; tick++) trial.tick();
    const { key, state, memory } = JSON.parse(written);
    return { key, state, recording: startRecording(state, memory) };
  } catch (cause) {
    throw new Error('the save is damaged.', { cause });
  }
}
