import { html, nothing, type TemplateResult } from 'lit-html';
import { horizontalRangeM } from '../../core/geometry';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { metresToYards } from '../../core/units';
import { countText, yardsText } from '../../core/words';
import type { Glow } from '../../replay/huntFrames';
import type { Playback } from '../../replay/playback';
import { poseAt } from '../../replay/samples';
import { roundLimitYd, stripChart, stripTimesS } from './stripChart';

/** How long after an escort takes a noisemaker for us she is said to be following it. */
const FOOLED_S = 90;

function stateOfHunt(playback: Playback, { holderIds }: Glow, timeS: number): string {
  const { tracks } = playback.replay;
  const holders = tracks.filter(({ id }) => holderIds.includes(id));
  if (holders.length > 1) return `${holders.length} escorts hold contact`;
  if (holders.length > 0) return `${holders[0].name} holds contact`;
  const isEscort = (trackId: number): boolean =>
    tracks.some(({ id, kind }) => id === trackId && kind === 'escort');
  const isFooled = playback
    .eventsBetween(timeS - FOOLED_S, timeS)
    .some(({ kind, trackId }) => kind === 'decoy' && isEscort(trackId));
  return isFooled ? 'Led astray by a noisemaker' : 'Searching, with no contact';
}

/** How far the middle of their belief lies from our boat, and whether any escort holds her. */
function plotAt(playback: Playback, timeS: number): { offM: number; isHeld: boolean } | null {
  const belief = playback.glowCentreAt(timeS);
  const boat = poseAt(playback.replay.tracks[0], timeS);
  if (!belief || !boat) return null;
  return { offM: horizontalRangeM(boat, belief.centre), isHeld: belief.holderIds.length > 0 };
}

function missChart(playback: Playback, timeS: number): TemplateResult | typeof nothing {
  const plots = stripTimesS(timeS).map((atS) => plotAt(playback, atS));
  if (plots.every((plot) => plot === null)) return nothing;
  const missesYd = plots.map((plot) => plot && metresToYards(plot.offM));
  const limitYd = roundLimitYd(missesYd);
  return stripChart({
    title: 'Their error; contact shaded',
    scale: `0 to ${countText(limitYd)} yd`,
    values: missesYd,
    range: [0, limitYd],
    shaded: plots.map((plot) => plot?.isHeld ?? false),
  });
}

function withoutBelief({ replay }: Playback): string {
  const { name, escortsReason } = DIFFICULTIES[replay.summary.difficulty];
  return escortsReason
    ? 'No escort is hunting us.'
    : `On ${name}, escorts search by drill and keep no map.`;
}

/** How far out the escorts' belief is, and who holds contact, now and over the last minutes. */
export function theirBelief(playback: Playback, timeS: number): TemplateResult {
  const now = plotAt(playback, timeS);
  const glow = playback.glowAt(timeS)?.glow;
  const words =
    now && glow
      ? html`<b>${stateOfHunt(playback, glow, timeS)}</b><br />${yardsText(now.offM)} yd out, and
          unsure by ${yardsText(glow.spreadM)} yd`
      : withoutBelief(playback);
  return html`<p class="verdict theirs">${words}</p>
    ${missChart(playback, timeS)}`;
}
