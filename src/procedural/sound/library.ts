import type { SoundClass } from '../../core/reports';
import { SCREWS } from './hydrophone';
import { LOOPS, ONE_SHOTS, takesOf, type Loop, type OneShot } from './recipes';
import { synthesizeLoop, synthesizeOneShot, synthesizeVoice } from './recipes';
import type { Samples } from './samples';

/** Names one buffer: a loop, a take of a one-shot, or a part of a hydrophone voice. */
export type SoundKey = Loop | `${OneShot} ${number}` | `${SoundClass} ${'wash' | 'machinery'}`;

const makers = {} as Record<SoundKey, () => Samples>;
for (const name of Object.keys(LOOPS) as Loop[]) makers[name] = () => synthesizeLoop(name);
for (const name of Object.keys(ONE_SHOTS) as OneShot[]) {
  for (let take = 0; take < takesOf(name); take++) {
    makers[`${name} ${take}`] = () => synthesizeOneShot(name, take);
  }
}
for (const sound of Object.keys(SCREWS) as SoundClass[]) {
  makers[`${sound} wash`] = () => synthesizeVoice(sound, 'wash');
  makers[`${sound} machinery`] = () => synthesizeVoice(sound, 'machinery');
}

/** Roughly in the order in which a patrol needs them. */
export const SOUND_KEYS = Object.keys(makers) as SoundKey[];

export const synthesize = (key: SoundKey): Samples => makers[key]();
