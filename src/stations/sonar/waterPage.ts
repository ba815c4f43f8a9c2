import { roundToStep } from '../../core/numbers';
import { metresToYards } from '../../core/units';
import { countText } from '../../core/words';
import type { View } from '../state';
import { coverageOf } from './coverage';
import { forecastOf } from './forecast';
import type { WaterView } from './state';
import {
  bestDepthM,
  bestDepthText,
  layerText,
  surenessText,
  type DepthPurpose,
} from './waterAdvice';

/** The questions that the water page answers, and the best depth that each bears on. */
export const QUESTIONS: Readonly<Record<WaterView, { title: string; purpose: DepthPurpose }>> = {
  pinged: { title: 'An escort pings us', purpose: 'hide' },
  heard: { title: 'An escort hears us', purpose: 'hide' },
  hearing: { title: 'We hear a merchant', purpose: 'listen' },
};

/** The forecast is too rough to promise that there is no such water at all. */
const LEAST_YD = 100;

/** The picture's point: the reach at the boat's depth, beside that at the best one. */
export function reachText(view: View): string {
  const { title, purpose } = QUESTIONS[view.sonar.waterView];
  const { reachM } = coverageOf(forecastOf(view), view.sonar.waterView);
  const yardsAt = (depthM: number): string =>
    `${countText(Math.max(LEAST_YD, roundToStep(metresToYards(reachM(depthM)), LEAST_YD)))} yd`;
  const [ownM, bestM] = [Math.round(view.boat.depthM), bestDepthM(view, purpose)];
  const atBest = ownM === bestM ? '' : `, and ${yardsAt(bestM)} at ${bestM} m`;
  return `${title} across about ${yardsAt(ownM)} at our depth${atBest}.`;
}

export function waterPageReading(view: View): string {
  const best = bestDepthText(view, QUESTIONS[view.sonar.waterView].purpose);
  return `The water. ${layerText(view)}. ${reachText(view)} ${best} ${surenessText(view)}`;
}
