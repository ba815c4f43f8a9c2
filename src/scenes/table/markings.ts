import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Position } from '../../core/geometry';
import { METRES_PER_NAUTICAL_MILE } from '../../core/units';
import type { Glow } from '../../replay/huntFrames';
import type { Believed, Placed, Playback } from '../../replay/playback';
import type { Replay, ReplayEvent, Track } from '../../replay/replay';
import { cornerIndices, sampleAt } from '../../replay/samples';
import { shownLayerM } from '../../replay/tableView';
import { Batch } from '../batch';
import type { ChartMap } from './chartMap';
import { chartMaterial } from './chartMaterial';
import { DISC_SHADER, LINE_SHADER, PANE_SHADER } from './shaders';
import { GHOST_INK, inkOf, shownDepthM } from './tokens';

const GRID_STEPS_NM = [0.1, 0.25, 0.5, 1, 2, 5, 10, 20];
const CHART_TINT = [0.03, 0.16, 0.19, 0.5];
const LAYER_TINT = [0.08, 0.42, 0.5, 0.16];
const FLASH = [1, 0.72, 0.32];
const EMBER = [1, 0.82, 0.5];
const SCORCH = [0.35, 0.06, 0];
const CONTACT = [1, 0.42, 0.24];
const SPRAY = [0.85, 0.95, 1];
/** The puffs of a hit's plume, from the bottom up, and its height on the table. */
const PLUME = {
  puffs: [[1, 0.5, 0.12], [1, 0.7, 0.25], [1, 0.93, 0.7], SPRAY, SPRAY, SPRAY, SPRAY],
  heightM: 0.24,
};
/** Shallower than this, a thing counts as on the chart. */
const AWASH_M = 1;
const PING_REACH_M = 3500;
const TRAIL_FADES_S = { hull: 900, weapon: 300 } as const;

/** The chart's grid: the finest that leaves no more than ten squares across. */
export function gridStepNm(widthM: number): number {
  return GRID_STEPS_NM.find((stepNm) => widthM / METRES_PER_NAUTICAL_MILE / stepNm <= 10) ?? 50;
}

const numbersOf = ({ eastM, northM, depthM }: Position, last: number): number[] => [
  eastM,
  northM,
  depthM,
  last,
];

/** All that is drawn on the table rather than placed on it: glass, trails, stalks, rings and bursts. */
export class Markings {
  private readonly lineMaterial: ShaderMaterial;
  private readonly layer: Batch;
  private readonly glass: Batch;
  private readonly trails: Batch;
  private readonly lines: Batch;
  private readonly discs: Batch;

  constructor(
    private readonly scene: Scene,
    private readonly map: ChartMap,
  ) {
    const panes = chartMaterial(scene, map, PANE_SHADER);
    this.lineMaterial = chartMaterial(scene, map, LINE_SHADER);
    this.layer = Batch.ofQuads(panes, 1);
    this.glass = Batch.ofQuads(panes, 2);
    this.trails = Batch.ofQuads(this.lineMaterial, 3);
    this.lines = Batch.ofQuads(this.lineMaterial, 4);
    this.discs = Batch.ofQuads(chartMaterial(scene, map, DISC_SHADER), 5);
  }

  /** Whole trails go to the GPU once, and its shader hides their future. So a seek costs nothing. */
  layTrails({ tracks }: Replay): void {
    for (const track of tracks) {
      if (track.kind !== 'depth-charge' && track.kind !== 'noisemaker') this.layTrail(track);
    }
    this.trails.commit();
  }

  /** The escorts' guesses, each at its own depth; their middle; and a line from each ship in contact. */
  addHunt(glow: Glow, strength: number, bodies: readonly Placed[], timeS: number): void {
    for (const guess of glow.guesses) this.disc(guess, 0.0055, [...EMBER, 0.9 * strength], 'glow');
    const middle = { ...glow.centre, depthM: 0 };
    this.line(glow.centre, middle, [...EMBER, 0.7 * strength], 1.6, timeS);
    this.disc(middle, 0.012, [...SCORCH, strength], 'ring');
    for (const body of bodies) {
      if (!glow.holderIds.includes(body.track.id)) continue;
      this.line(body, bodies[0], [...CONTACT, 0.3], 9, timeS);
      this.line(body, bodies[0], [...EMBER, 1], 2.2, timeS);
    }
  }

  /** `spreadS` is how long, in the patrol's time, a ring or a burst takes to spread and fade. */
  draw(
    playback: Playback,
    bodies: readonly Placed[],
    believed: Believed | null,
    timeS: number,
    spreadS: number,
  ): void {
    const camera = this.scene.activeCamera;
    this.lineMaterial.setFloat('now', timeS);
    this.lineMaterial.setFloat(
      'aspect',
      camera ? this.scene.getEngine().getAspectRatio(camera) : 1,
    );
    const gridM = gridStepNm(this.map.widthM) * METRES_PER_NAUTICAL_MILE;
    const layerM = shownLayerM(playback.replay);
    if (layerM !== null) this.layer.add([layerM, gridM, 0, 0, ...LAYER_TINT]);
    this.glass.add([0, gridM, 1, 0, ...CHART_TINT]);

    for (const body of bodies) this.markBody(body, timeS);
    if (believed?.real)
      this.line(
        believed.ghost,
        { ...believed.real.pose, depthM: 0 },
        [...GHOST_INK, 0.8],
        1.6,
        timeS,
      );
    for (const event of playback.eventsBetween(timeS - spreadS, timeS)) {
      this.markEvent(event, (timeS - event.timeS) / spreadS);
    }
    for (const batch of [this.layer, this.glass, this.lines, this.discs]) batch.commit();
  }

  private layTrail(track: Track): void {
    const isWeapon = track.kind === 'torpedo';
    const fadeS = isWeapon ? TRAIL_FADES_S.weapon : TRAIL_FADES_S.hull;
    const hasCurtain = track.kind === 'own-boat' || track.kind === 'submarine';
    const ink = inkOf(track);
    const ends = cornerIndices(track).map((index) =>
      numbersOf(sampleAt(track, index), track.firstS + index),
    );
    for (let at = 1; at < ends.length; at++) {
      const leg = [...ends[at - 1], ...ends[at]];
      if (hasCurtain) this.trails.add([...leg, ...ink, 0.3, 0, fadeS, 0, 0]);
      this.trails.add([...leg, ...ink, 1, hasCurtain ? 4.2 : 3, fadeS, 0, 0]);
    }
  }

  private markBody(body: Placed, timeS: number): void {
    const { track, sunk } = body;
    const shown = { ...body, depthM: shownDepthM(body) };
    const above = { ...body, depthM: 0 };
    const ink = inkOf(track);
    const isSmall = ['torpedo', 'noisemaker', 'depth-charge'].includes(track.kind);
    const radiusM = isSmall ? 0.008 : 0.02;
    if (shown.depthM < AWASH_M) {
      if (!isSmall) this.disc(above, 0.11, [...ink, 0.16]);
    } else {
      const strength = sunk > 0 ? 0.5 : 0.9;
      this.line(shown, above, [...ink, strength], isSmall ? 1.3 : 2, timeS);
      this.disc(above, 1.5 * radiusM, [0, 0, 0, 0.6]);
      this.disc(above, radiusM, [...ink, strength], 'ring');
    }
    if (sunk > 0 && sunk < 1)
      this.disc(
        above,
        0.05 + 0.008 * Math.sin(3 * timeS),
        [1, 0.42, 0.12, 0.75 * (1 - sunk)],
        'glow',
      );
    if (track.kind === 'torpedo') this.disc(shown, 0.02, [...ink, 0.55], 'glow');
  }

  private markEvent(event: ReplayEvent, spread: number): void {
    const left = 1 - spread;
    if (event.kind === 'ping') {
      const ink = inkOf({
        kind: event.trackId === 0 ? 'own-boat' : 'escort',
        side: event.trackId === 0 ? 'own' : 'enemy',
      });
      this.disc(
        { ...event, depthM: 0 },
        spread * PING_REACH_M * this.map.scale,
        [...ink, 0.7 * left ** 2],
        'ring',
      );
    }
    if (event.kind !== 'hit' && event.kind !== 'blast') return;
    const [ink, sizeM] = event.kind === 'hit' ? [FLASH, 0.13] : [SPRAY, 0.05];
    this.disc(event, sizeM * (0.4 + 0.6 * Math.sqrt(spread)), [...ink, left], 'glow');
    this.disc({ ...event, depthM: 0 }, 1.6 * sizeM * Math.sqrt(spread), [...ink, left], 'ring');
    if (event.kind === 'hit') this.raisePlume(event, spread);
  }

  private raisePlume(at: Position, spread: number): void {
    const { scale, depthExaggeration } = this.map;
    const topM = (PLUME.heightM * Math.sqrt(spread)) / (scale * depthExaggeration);
    PLUME.puffs.forEach((ink, index) => {
      const share = (index + 1) / PLUME.puffs.length;
      const radiusM = 0.055 - 0.036 * share;
      this.disc({ ...at, depthM: -share * topM }, radiusM, [...ink, 1 - spread ** 2], 'glow');
    });
  }

  private line(from: Position, to: Position, ink: number[], width: number, timeS: number): void {
    this.lines.add([...numbersOf(from, timeS), ...numbersOf(to, timeS), ...ink, width, 1e6, 0, 0]);
  }

  private disc(
    at: Position,
    radiusM: number,
    ink: number[],
    form: 'spot' | 'ring' | 'glow' = 'spot',
  ): void {
    this.discs.add([
      ...numbersOf(at, radiusM),
      ...ink,
      form === 'ring' ? 1 : 0,
      form === 'glow' ? 1 : 0,
    ]);
  }
}
