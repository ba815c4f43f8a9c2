import { horizontalRangeM, pointAt, type Point } from '../core/geometry';
import type { Placed, Playback } from './playback';
import { isHull } from './replay';

/** Nothing further from our boat than this is part of the action, unless it is the nearest enemy. */
const REACH_M = 7000;
/** The view takes in enemies this near our boat or her target, and this much of a wide glow. */
const CLOSE_M = { toUs: 3000, toTarget: 1200, toGuess: 1500 } as const;
/** The view opens toward a hit before it comes, and stays with it for as long after. */
const FORESIGHT_S = 75;
/** With a hunter this near, the fight is the story, and the TDC's target is not. */
const DUEL_M = 1800;

const isWarship = ({ track }: Placed): boolean =>
  track.kind === 'escort' || track.kind === 'submarine';

/** The places that the table should show at a moment: our boat, and whatever she has to do with. */
export function actionAt(playback: Playback, bodies: readonly Placed[], timeS: number): Point[] {
  const [own] = bodies;
  const rangeM = (place: Point): number => horizontalRangeM(own, place);
  const enemies = bodies
    .filter(({ track, sunk }) => track.side === 'enemy' && isHull(track) && sunk < 1)
    .sort((a, b) => rangeM(a) - rangeM(b));
  const doomedIds = playback
    .eventsBetween(timeS - FORESIGHT_S, timeS + FORESIGHT_S)
    .flatMap(({ kind, trackId }) => (kind === 'hit' ? [trackId] : []));
  const glow = playback.glowAt(timeS)?.glow;
  const isDuel =
    glow && enemies.some((enemy) => enemy.track.kind === 'escort' && rangeM(enemy) < DUEL_M);
  const believedId = isDuel ? undefined : playback.believedAt(timeS)?.real?.track.id;
  const targets = enemies.filter(
    ({ track, sunk }) => sunk > 0 || track.id === believedId || doomedIds.includes(track.id),
  );
  const involved = enemies.filter(
    (enemy) =>
      (rangeM(enemy) < CLOSE_M.toUs && (!isDuel || isWarship(enemy))) ||
      targets.some((target) => horizontalRangeM(target, enemy) < CLOSE_M.toTarget),
  );
  const glowEdges = glow
    ? [0, 90, 180, 270].map((bearingDeg) =>
        pointAt(glow.centre, bearingDeg, Math.min(glow.spreadM, CLOSE_M.toGuess)),
      )
    : [];
  const others = [...involved, ...glowEdges];
  const nearest = enemies.slice(0, 1).filter((enemy) => rangeM(enemy) < 2 * REACH_M);
  return [own, ...nearest, ...others.filter((place) => rangeM(place) < REACH_M)];
}
