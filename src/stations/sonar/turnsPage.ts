import { clamp } from '../../core/numbers';
import { BLADE_COUNTS } from '../../core/recognition';
import { nearestByPitch } from '../../core/spectrum';
import { ANALYSER } from '../../core/tuning/narrowband';
import type { View } from '../state';
import { peaksNow } from './analyser';
import { findingsText } from './findings';
import { loudestOf } from './matching';
import { nextOf, nextPeak, type Page } from './page';
import type { Sonar } from './state';

const NUDGE_TURNS = 0.5;
const FEWEST_TURNS = 3;
const LEAST_DOUBT_SHARE = 0.005;

export function setComb({ analyser }: Sonar, turnsPerMinute: number): void {
  analyser.comb.turnsPerMinute = clamp(turnsPerMinute, FEWEST_TURNS, 60 * ANALYSER.fastestBeatHz);
}

/** How far the comb's blade tooth lies from any beat, as a share. */
function misfitShare(sonar: Sonar): number {
  const { turnsPerMinute, blades } = sonar.analyser.comb;
  const toothHz = (blades * turnsPerMinute) / 60;
  const beat = nearestByPitch(peaksNow(sonar).beats, toothHz, Infinity);
  return beat ? Math.abs(beat.hz / toothHz - 1) : 1;
}

function combText({ sonar }: View): string {
  const { turnsPerMinute, blades } = sonar.analyser.comb;
  return `Comb on ${turnsPerMinute.toFixed(1)} turns, ${blades} blades.`;
}

function beatsText(sonar: Sonar): string {
  const { beats } = peaksNow(sonar);
  const loudest = loudestOf(beats);
  const rates = beats.map(
    (beat) => `${Math.round(60 * beat.hz)}${beat === loudest ? ' (loudest)' : ''}`,
  );
  return loudest ? `Beats at ${rates.join(', ')} a minute.` : 'No beat.';
}

export const TURNS_PAGE: Page = {
  title: 'turn count',
  stepSetting({ analyser: { comb } }) {
    comb.blades = nextOf<number>(BLADE_COUNTS, comb.blades);
  },
  settingText: combText,
  reading: (view) => `Turn count. ${combText(view)} ${beatsText(view.sonar)}`,
  cursor: {
    nudge: (sonar, steps) =>
      setComb(sonar, sonar.analyser.comb.turnsPerMinute + NUDGE_TURNS * steps),
    hop(sonar, by) {
      const shaftHz = sonar.analyser.comb.turnsPerMinute / 60;
      const beat = nextPeak(peaksNow(sonar).beats, shaftHz, by, ANALYSER.resolutionHz.beats);
      if (beat) setComb(sonar, 60 * beat.hz);
    },
    text: combText,
    objection: ({ sonar }) => (peaksNow(sonar).beats.length > 0 ? null : 'No beat to count, sir.'),
    enter({ sonar, tick }, contact) {
      const { turnsPerMinute, blades } = sonar.analyser.comb;
      const doubtShare = Math.max(LEAST_DOUBT_SHARE, misfitShare(sonar));
      contact.turns = { turnsPerMinute, blades, doubtShare, by: 'captain', tick };
    },
    enteredText: findingsText,
  },
};
