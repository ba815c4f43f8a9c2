import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { degToRad } from '../../core/angles';
import { lerp } from '../../core/numbers';
import { modelOf, WRECK } from '../../replay/engagement';
import type { Placed } from '../../replay/playback';
import type { Track, TrackKind } from '../../replay/replay';
import { Batch } from '../batch';
import { loadModel } from '../models/loadModel';
import type { ChartMap } from './chartMap';
import { chartMaterial } from './chartMaterial';
import { MODEL_SHADER } from './shaders';

type Rgb = [number, number, number];
const rgb = (hex: string): Rgb => Color3.FromHexString(hex).asArray();

/** From the Okabe–Ito palette, so that the sides can be told apart by any eye. */
const INKS = {
  own: rgb('#7fd0ff'),
  ownWeapon: rgb('#eafcff'),
  merchant: rgb('#f5c15a'),
  warship: rgb('#ff6a3d'),
  neutral: rgb('#43d6a4'),
  ghost: rgb('#f0a5e0'),
} as const;
export const GHOST_INK = INKS.ghost;

export function inkOf({ kind, side }: Pick<Track, 'kind' | 'side'>): Rgb {
  if (side === 'own') return kind === 'own-boat' ? INKS.own : INKS.ownWeapon;
  if (side === 'neutral') return INKS.neutral;
  return kind === 'freighter' || kind === 'tanker' ? INKS.merchant : INKS.warship;
}

/** The least size of each model on the table, per metre of the real thing. */
const SHIP_SCALE = 0.002;
const LEAST_SCALES: Partial<Record<TrackKind, number>> = {
  'own-boat': 0.003,
  submarine: 0.003,
  escort: 0.0025,
  trawler: 0.0024,
  whale: 0.004,
  torpedo: 0.009,
  noisemaker: 0.012,
  'depth-charge': 0.012,
};
/** On a chart wider than this, the tokens shrink, so that a convoy's do not overlap. */
const FULL_SIZE_WIDTH_M = 6000;
/** Drawn over the glass, so that only the sea's colour, and not its smoke, dims a deep model. */
const AFTER_THE_GLASS = 2.5;
const STOUTNESS = 1.45;
const CRIPPLE_TRIM_DEG = 6;
const WRECK_PAINT = [0.2, 0.17, 0.16];

/** Where a body is drawn: a sinking ship goes down through the glass. */
export function shownDepthM({ depthM, sunk, seabedM = Infinity }: Placed): number {
  return Math.min(seabedM, depthM + sunk ** 2 * WRECK.depthM);
}

interface TokenModel {
  batches: Batch[];
  /** In metres: her bow is toward -Z. */
  least: Vector3;
  most: Vector3;
}

/** The small models on the table: one draw call for each part of each kind that is in view. */
export class Tokens {
  private constructor(
    private readonly map: ChartMap,
    private readonly models: Map<string, TokenModel>,
  ) {}

  static async create(scene: Scene, map: ChartMap): Promise<Tokens> {
    const containers = await Promise.all([loadModel('fleet', scene), loadModel('whale', scene)]);
    const material = chartMaterial(scene, map, MODEL_SHADER);
    material.forceDepthWrite = true;
    const models = new Map<string, TokenModel>();
    for (const container of containers) {
      container.addAllToScene();
      for (const mesh of container.meshes) {
        if (!(mesh instanceof Mesh) || mesh.getTotalVertices() === 0) continue;
        const [name] = mesh.name.split('/');
        const model = models.get(name) ?? {
          batches: [],
          least: Vector3.Zero(),
          most: Vector3.Zero(),
        };
        const { minimum, maximum } = mesh.getBoundingInfo();
        model.least.minimizeInPlace(minimum);
        model.most.maximizeInPlace(maximum);
        mesh.alphaIndex = AFTER_THE_GLASS;
        model.batches.push(new Batch(mesh, material));
        models.set(name, model);
      }
    }
    return new Tokens(map, models);
  }

  /** Returns the model's extremes on the table: bow, stern, top and keel. */
  add(body: Placed, isGhost: boolean): Vector3[] {
    const { track, eastM, northM, headingDeg, sunk, isHit } = body;
    const { scale, widthM } = this.map;
    const leastScale =
      (LEAST_SCALES[track.kind] ?? SHIP_SCALE) * Math.min(1, Math.sqrt(FULL_SIZE_WIDTH_M / widthM));
    const isPaintedOver =
      track.kind !== 'freighter' && track.kind !== 'tanker' && track.kind !== 'escort';
    let paint = [...inkOf(track).map((level) => 0.85 * level), isPaintedOver ? 0.8 : 0.08];
    if (sunk > 0 || isHit) paint = [...WRECK_PAINT, 0.4 + 0.4 * sunk];
    if (isGhost) paint = [...GHOST_INK, 1];
    const [size, stoutness] = scale < leastScale ? [leastScale, STOUTNESS] : [scale, 1];
    const [depthM, headingRad] = [shownDepthM(body), degToRad(headingDeg)];
    const pose = [
      headingRad,
      degToRad(lerp(isHit ? CRIPPLE_TRIM_DEG : 0, WRECK.pitchDeg, sunk)),
      isGhost ? 1 : 0,
      stoutness,
    ];
    const middle = this.map.onTable({ eastM, northM, depthM });
    const model = this.models.get(modelOf(track));
    if (!model) return [middle];
    for (const batch of model.batches) batch.add([eastM, northM, depthM, size, ...pose, ...paint]);

    const astern = new Vector3(-Math.sin(headingRad), 0, Math.cos(headingRad));
    return [model.least, model.most].flatMap(({ y, z }) => [
      middle.add(astern.scale(z * size)),
      middle.add(new Vector3(0, y * size * stoutness, 0)),
    ]);
  }

  commit(): void {
    for (const { batches } of this.models.values()) for (const batch of batches) batch.commit();
  }
}
