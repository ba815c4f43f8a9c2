import { PBRMaterial } from '@babylonjs/core/Materials/PBR/pbrMaterial.js';
import { RawCubeTexture } from '@babylonjs/core/Materials/Textures/rawCubeTexture.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import { ReflectionProbe } from '@babylonjs/core/Probes/reflectionProbe.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { uniformAt } from '../../core/random';
import { series, type Point } from '../../procedural/modelling/vectors';
import { isLampLit, LampPlugin, type RoomLight } from './lampPlugin';
import { ENVIRONMENT_EYE_M } from './lampShader';

export type LightingMode = 'day' | 'red' | 'emergency';
export type Quality = 'low' | 'high';

const CHANNELS = ['lampLight', 'bounceLight', 'deskLight', 'panelLight', 'lanternLight'] as const;

/** Linear light. The panels keep some white in every mode, so that their colours can be told. */
const MODES: Record<LightingMode, Record<(typeof CHANNELS)[number], Point>> = {
  day: {
    lampLight: [1.62, 1.3, 0.98],
    bounceLight: [0.115, 0.14, 0.175],
    deskLight: [0.42, 0.31, 0.17],
    panelLight: [0.27, 0.26, 0.23],
    lanternLight: [0, 0, 0],
  },
  red: {
    lampLight: [1.55, 0.07, 0.04],
    bounceLight: [0.05, 0.046, 0.07],
    deskLight: [0.38, 0.17, 0.07],
    panelLight: [0.26, 0.34, 0.3],
    lanternLight: [0, 0, 0],
  },
  emergency: {
    lampLight: [0.2, 0.06, 0.018],
    bounceLight: [0.05, 0.058, 0.075],
    deskLight: [0.05, 0.03, 0.012],
    panelLight: [0.42, 0.4, 0.34],
    lanternLight: [1.25, 1.3, 1.35],
  },
};

const FADE_PER_S = 7;
const FLICKER_HZ = 14;
const ENVIRONMENT_PX = 128;

export class Lighting {
  readonly light: RoomLight = {
    lampLight: new Vector3(...MODES.day.lampLight),
    bounceLight: new Vector3(...MODES.day.bounceLight),
    deskLight: new Vector3(...MODES.day.deskLight),
    panelLight: new Vector3(...MODES.day.panelLight),
    lanternLight: Vector3.Zero(),
    pendantSwing: Vector3.Zero(),
    environment: null,
    isLive: true,
    isPerPixel: true,
  };
  private readonly goal = new Vector3();
  private timeS = 0;

  constructor(
    private readonly scene: Scene,
    quality: Quality,
  ) {
    this.light.isPerPixel = quality === 'high';
  }

  apply(meshes: readonly AbstractMesh[], onPanel: boolean): void {
    for (const { material } of meshes) {
      if (!(material instanceof PBRMaterial) || isLampLit(material)) continue;
      new LampPlugin(material, this.light, onPanel);
      material.environmentBRDFTexture = null;
      this.fitTextures(material);
    }
  }

  /** From now on, light is worked out at each vertex rather than each pixel. */
  lowerQuality(): void {
    this.light.isPerPixel = false;
    for (const material of this.scene.materials) {
      if (!(material instanceof PBRMaterial) || !isLampLit(material)) continue;
      this.fitTextures(material);
      material.markDirty(true);
    }
  }

  private fitTextures(material: PBRMaterial): void {
    const { isPerPixel } = this.light;
    if (!isPerPixel) material.bumpTexture = material.metallicTexture = null;
    for (const texture of material.getActiveTextures())
      texture.anisotropicFilteringLevel = isPerPixel ? 4 : 1;
  }

  /** Photographs the room once from its middle, for metal and gloss to reflect. */
  captureReflections(meshes: readonly AbstractMesh[]): void {
    const probe = new ReflectionProbe('environment', ENVIRONMENT_PX, this.scene);
    probe.position.fromArray(ENVIRONMENT_EYE_M);
    probe.renderList?.push(...meshes);
    probe.cubeTexture.renderParticles = false;
    // A texture cannot be read while it is drawn, so a black one stands in.
    const black = new RawCubeTexture(
      this.scene,
      series(6, () => new Uint8Array(4)),
      1,
    );
    this.light.environment = black;
    this.light.isLive = false;
    probe.cubeTexture.render();
    this.light.isLive = true;
    this.light.environment = probe.cubeTexture;
    black.dispose();
  }

  /** `unrest`, from 0 to 1, is how badly the mains are shaken. */
  update(mode: LightingMode, unrest: number, dtS: number): void {
    this.timeS += dtS;
    const isDipping = uniformAt(0, Math.floor(this.timeS * FLICKER_HZ)) < 0.55 * unrest;
    const share = 1 - Math.exp(-dtS * FADE_PER_S * (isDipping ? 3 : 1));
    for (const channel of CHANNELS) {
      this.goal.fromArray(MODES[mode][channel]);
      if (isDipping && (channel === 'lampLight' || channel === 'deskLight'))
        this.goal.scaleInPlace(0.2);
      Vector3.LerpToRef(this.light[channel], this.goal, share, this.light[channel]);
    }
    // The shader skips the lanterns only when they are wholly out.
    if (mode !== 'emergency' && this.light.lanternLight.x < 0.01) this.light.lanternLight.setAll(0);
  }
}
