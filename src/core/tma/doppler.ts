import { degToRad } from '../angles';
import type { Velocity } from '../geometry';
import { SOUND_SPEED_MPS } from '../tuning/sound';
import { noiseOf, splitIntoRuns, wildLimit, withoutWild, type Sampled } from './series';
import type { Line, Tone } from './track';
import type { BearingObservation } from './types';

/** About 0.03 Hz in 300 Hz. */
const TYPICAL_NOISE_MPS = 0.15;
/** The fit takes Doppler to the first order in speed, which is out by about this much. */
const LEAST_NOISE_MPS = 0.03;
/** No manoeuvre shifts a line this far between two readings, so such a reading is of another line. */
const SAME_LINE_SHARE = 0.02;
const MAX_LINES = 4;
const MIN_TONES = 4;

interface Heard {
  frequencyHz: number;
  series: Sampled<Tone>[];
}

/** Own velocity on the way to or from a bearing. Null at either end of the log. */
function legOf(ordered: readonly BearingObservation[], index: number, by: 1 | -1): Velocity | null {
  const here = ordered[index];
  // An echo may share its moment with a bearing.
  const there = [ordered[index + by], ordered[index + 2 * by]].find(
    (each) => each && each.timeS !== here.timeS,
  );
  if (!there) return null;
  const timeS = there.timeS - here.timeS;
  return {
    eastMps: (there.ownEastM - here.ownEastM) / timeS,
    northMps: (there.ownNorthM - here.ownNorthM) / timeS,
  };
}

/** Its value is the speed at which she herself comes toward us, plus the line's unknown constant. */
function toneAt(
  ordered: readonly BearingObservation[],
  index: number,
  frequencyHz: number,
): Sampled<Tone> | null {
  const { timeS, ownEastM, ownNorthM, bearingDeg } = ordered[index];
  const last = ordered[ordered.length - 1];
  const [from, to] = [legOf(ordered, index, -1), legOf(ordered, index, 1)];
  const [before, after] = [from ?? to, to ?? from];
  if (!before || !after) return null;
  const [sine, cosine] = [Math.sin(degToRad(bearingDeg)), Math.cos(degToRad(bearingDeg))];
  const [beforeMps, afterMps] = [before, after].map(
    (leg) => leg.eastMps * sine + leg.northMps * cosine,
  );
  const reading = {
    timeS: timeS - last.timeS,
    eastM: ownEastM - last.ownEastM,
    northM: ownNorthM - last.ownNorthM,
    ownEastMps: (before.eastMps + after.eastMps) / 2,
    ownNorthMps: (before.northMps + after.northMps) / 2,
    ownDoubtMps: Math.abs(afterMps - beforeMps) / 2,
    closingMps: SOUND_SPEED_MPS * Math.log(frequencyHz),
    count: 1,
  };
  return { reading, value: reading.closingMps - (beforeMps + afterMps) / 2 };
}

function average(run: readonly Sampled<Tone>[]): Sampled<Tone> {
  const mean = (field: keyof Tone): number =>
    run.reduce((sum, { reading }) => sum + reading[field], 0) / run.length;
  const reading = {
    timeS: mean('timeS'),
    eastM: mean('eastM'),
    northM: mean('northM'),
    ownEastMps: mean('ownEastMps'),
    ownNorthMps: mean('ownNorthMps'),
    ownDoubtMps: mean('ownDoubtMps'),
    closingMps: mean('closingMps'),
    count: run.length,
  };
  return { reading, value: run.reduce((sum, { value }) => sum + value, 0) / run.length };
}

function condenseLine({ series }: Heard): Line {
  const limitMps = wildLimit(series, TYPICAL_NOISE_MPS);
  const tame = withoutWild(series, limitMps);
  const averages = splitIntoRuns(tame, ({ reading }) => reading.timeS).map(average);
  const noiseMps = noiseOf(tame, averages, TYPICAL_NOISE_MPS, limitMps);
  return {
    tones: averages.map(({ reading }) => reading),
    noiseMps: Math.max(noiseMps, LEAST_NOISE_MPS),
  };
}

/** Sorts the frequencies into lines, the latest first, and condenses each as the bearings are. */
export function linesOf(ordered: readonly BearingObservation[]): Line[] {
  const heard: Heard[] = [];
  for (let index = ordered.length - 1; index >= 0; index--) {
    const { frequencyHz = 0 } = ordered[index];
    const tone =
      frequencyHz > 0 && Number.isFinite(frequencyHz) && toneAt(ordered, index, frequencyHz);
    if (!tone) continue;
    const line = heard.find(
      (each) => Math.abs(each.frequencyHz / frequencyHz - 1) < SAME_LINE_SHARE,
    );
    if (line) {
      line.series.push(tone);
      line.frequencyHz = frequencyHz;
    } else {
      // Stray readings make way, so that they cannot crowd out a real line.
      const stray = heard.findIndex(({ series }) => series.length < MIN_TONES);
      if (heard.length === MAX_LINES && stray >= 0) heard.splice(stray, 1);
      if (heard.length < MAX_LINES) heard.push({ frequencyHz, series: [tone] });
    }
  }
  for (const { series } of heard) series.reverse();
  return heard.filter(({ series }) => series.length >= MIN_TONES).map(condenseLine);
}
