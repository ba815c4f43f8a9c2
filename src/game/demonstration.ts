import type { Replay } from '../replay/replay';
import { CAPTAINS } from './captains';
import { sailHeadless } from './headless';
import { startRecording } from './recording';
import { BUILT_IN } from './scenarios/builtIn';
import { embark } from './scenarios/embark';

const DEMONSTRATION_S = 2400;

/** The replay of a scripted captain's patrol, for a visitor who has sailed none of his own. */
export function demonstrationReplay(seed: number): Replay {
  // A convoy that comes soon, and close, since a visitor will not wait.
  const waves = { ...BUILT_IN.endless.waves, convoy: { rangeM: 6000, passesM: 1200, speedKt: 9 } };
  const state = embark(
    { ...BUILT_IN.endless, title: 'Demonstration patrol', varied: false, waves },
    { mode: 'scenario', seed },
  );
  const recording = startRecording(state);
  sailHeadless(state, CAPTAINS.ace(), DEMONSTRATION_S, undefined, recording);
  return recording.replay();
}
