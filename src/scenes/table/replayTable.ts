import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { degToRad } from '../../core/angles';
import { seabedDepthM } from '../../core/atlas/seabed';
import { TABLE } from '../../procedural/table/layout';
import type { Placed, Playback } from '../../replay/playback';
import { shownLayerM, type TableFrame, type TableSight } from '../../replay/tableView';
import type { Box } from '../../replay/tagLayout';
import type { Quality } from '../stage/lighting';
import { ChartMap } from './chartMap';
import { HuntGlow } from './huntGlow';
import { gridStepNm, Markings } from './markings';
import { Seabed, TO_SCALE_M } from './seabed';
import { Tokens } from './tokens';
import { Wardroom } from './wardroom';

/** The table stands left of the story and above the timeline. */
const SHIFT = [-0.118, 0.04] as const;
/** Seen aslant, the far ships' masts and tags need room above them. */
const SLANT_DROP = 0.06;
/** Seen aslant, the glass is foreshortened, and the eye can lean further in. */
const CLOSENESS = { least: 1.08, aslant: 0.46 } as const;
/** Round a model's extremes, for her beam, as a share of the view's height. */
const MARGIN = 0.009;
/** A ring or a burst lasts at least this long in the patrol's time, and in the viewer's. */
const SPREAD_S = { patrol: 7, viewer: 0.9 } as const;
/** The tank always holds this depth to scale. */
const LEAST_DEPTH_M = 60;

/** A replay on the plotting table. It lasts for one viewing, and takes its scene with it. */
class ReplayTable {
  private readonly markings: Markings;
  private readonly glow: HuntGlow;
  private readonly seabed: Seabed | null;
  private readonly deepestM: number;
  private isReady = false;

  constructor(
    private readonly wardroom: Wardroom,
    private readonly map: ChartMap,
    private readonly tokens: Tokens,
    private readonly playback: Playback,
  ) {
    const { replay } = playback;
    this.markings = new Markings(wardroom.scene, map);
    this.markings.layTrails(replay);
    this.glow = new HuntGlow(wardroom.scene, map);
    const deepestDm = replay.tracks.reduce(
      (most, { depthDm }) => depthDm.reduce((a, b) => Math.max(a, b), most),
      0,
    );
    this.deepestM = 1.08 * Math.max(LEAST_DEPTH_M, shownLayerM(replay) ?? 0, deepestDm / 10);
    const { place } = replay;
    const [start] = playback.bodiesAt(replay.summary.startS);
    this.seabed = place ? new Seabed(wardroom.scene, map, place, seabedDepthM(place, start)) : null;
  }

  draw({ timeS, pace, bodies, framing, showsBelief, showsHunt }: TableFrame): TableSight {
    const { map, tokens, wardroom } = this;
    map.centre = framing.centre;
    map.widthM = framing.widthM;
    // All that moves stays where depth is to scale, however close the view.
    const roomM = this.seabed ? TO_SCALE_M : TABLE.tankDepthM;
    map.depthExaggeration = Math.min(framing.exaggeration, roomM / (this.deepestM * map.scale));
    this.seabed?.update(framing, bodies[0]);
    const slant = Math.sin(degToRad(2 * framing.elevationDeg)) ** 2;
    wardroom.look(
      framing,
      [SHIFT[0], SHIFT[1] - SLANT_DROP * slant],
      CLOSENESS.least + CLOSENESS.aslant * slant,
    );

    const believed = showsBelief ? this.playback.believedAt(timeS) : null;
    const shown = bodies
      .filter((body) => map.holds(body))
      .map((body) => ({ body, isGhost: false }));
    if (believed && map.holds(believed.ghost)) {
      const track = believed.real?.track ?? { ...bodies[0].track, kind: 'freighter' };
      const ghost: Placed = { ...believed.ghost, track, sunk: 0, isHit: false };
      shown.push({ body: ghost, isGhost: true });
    }
    const outlines = shown.map(({ body, isGhost }) => tokens.add(body, isGhost));
    tokens.commit();
    const hunt = showsHunt ? this.playback.glowAt(timeS) : null;
    if (hunt) {
      this.glow.show(hunt.glow, hunt.strength);
      this.markings.addHunt(hunt.glow, hunt.strength, bodies, timeS);
    } else this.glow.hide();
    this.markings.draw(
      this.playback,
      bodies,
      believed,
      timeS,
      Math.max(SPREAD_S.patrol, SPREAD_S.viewer * pace),
    );
    const wasReady = (this.isReady ||= wardroom.scene.isReady(false));
    wardroom.scene.render();

    const guess = hunt && map.holds(hunt.glow.centre) ? hunt.glow.centre : null;
    return {
      isReady: wasReady,
      gridStepNm: gridStepNm(map.widthM),
      exaggeration: map.depthExaggeration,
      seabed: this.seabed && {
        contourM: this.seabed.contourM,
        toScaleDepthM: this.seabed.toScaleDepthM,
      },
      waterDepthM: seabedDepthM(this.playback.replay.place ?? null, bodies[0]),
      places: shown.map((each, at) => ({ ...each, box: this.boxRound(outlines[at]) })),
      theirGuess: guess && {
        box: this.boxRound([map.onTable({ ...guess, depthM: 0 })], 4 * MARGIN),
        depthM: guess.depthM,
      },
    };
  }

  dispose(): void {
    this.wardroom.scene.dispose();
  }

  private boxRound(places: readonly Vector3[], margin = MARGIN): Box {
    const inView = places.map((place) => this.wardroom.inView(place));
    const xsPx = inView.map(([across]) => across * innerWidth);
    const ysPx = inView.map(([, down]) => down * innerHeight);
    const marginPx = margin * innerHeight;
    return {
      left: Math.min(...xsPx) - marginPx,
      top: Math.min(...ysPx) - marginPx,
      right: Math.max(...xsPx) + marginPx,
      bottom: Math.max(...ysPx) + marginPx,
    };
  }
}

export async function createReplayTable(
  engine: AbstractEngine,
  quality: Quality,
  playback: Playback,
): Promise<ReplayTable> {
  const wardroom = await Wardroom.create(engine, quality);
  const map = new ChartMap();
  return new ReplayTable(wardroom, map, await Tokens.create(wardroom.scene, map), playback);
}
