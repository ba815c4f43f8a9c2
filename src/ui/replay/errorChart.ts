import { html, type TemplateResult } from 'lit-html';
import { metresToYards, mpsToKnots } from '../../core/units';
import { countText, yardsText } from '../../core/words';
import type { BeliefError } from '../../replay/beliefError';
import type { Playback } from '../../replay/playback';
import { roundLimitYd, stripChart, stripTimesS } from './stripChart';

function errorWords({ rangeM, courseDeg, speedMps }: BeliefError): string {
  const speedKt = Math.abs(mpsToKnots(speedMps)).toFixed(1);
  const yards = yardsText(Math.abs(rangeM));
  const range = yards === '0' ? 'range right' : `${yards} yd ${rangeM > 0 ? 'long' : 'short'}`;
  const speed = `${speedKt} kt ${speedMps > 0 ? 'fast' : 'slow'}`;
  return `${range}, ${Math.round(courseDeg)}° off, ${Number(speedKt) === 0 ? 'speed right' : speed}`;
}

/** How far the TDC's range and course were from the truth, now and over the last minutes. */
export function errorChart(playback: Playback, timeS: number): TemplateResult {
  const errors = stripTimesS(timeS).map((atS) => playback.believedAt(atS)?.real?.error);
  const rangesYd = errors.map((error) => (error ? metresToYards(error.rangeM) : null));
  const limitYd = roundLimitYd(rangesYd);
  const now = playback.believedAt(timeS);
  const idle = now ? 'The TDC is following no real ship.' : 'The TDC has no target.';
  return html`<p class="verdict">
      ${now?.real ? html`<b>${now.real.track.name}</b><br />${errorWords(now.real.error)}` : idle}
    </p>
    ${stripChart({
      title: 'Range error, last 8 min',
      scale: `±${countText(limitYd)} yd`,
      values: rangesYd,
      range: [-limitYd, limitYd],
    })}
    ${stripChart({
      title: 'Course error',
      scale: '0 to 180°',
      values: errors.map((error) => error?.courseDeg ?? null),
      range: [0, 180],
    })}`;
}
