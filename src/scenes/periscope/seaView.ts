import type { AssetContainer } from '@babylonjs/core/assetContainer.js';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { PBRMaterial } from '@babylonjs/core/Materials/PBR/pbrMaterial.js';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Scene } from '@babylonjs/core/scene.js';
import { degToRad, radToDeg } from '../../core/angles';
import type { Optics, Weather } from '../../core/reports';
import type { ModelName } from '../../procedural/catalogue';
import { SEA_GRID, SEA_NODES } from '../../procedural/sea/grid';
import { SILHOUETTES, type ShipModelName } from '../../procedural/ships/names';
import { drawWith } from '../batch';
import { loadGlb } from '../models/loadGlb';
import type { Quality } from '../stage/lighting';
import { focalLength } from './field';
import { Land } from './land';
import { Lens, type StadimeterMark } from './lens';
import { ScopeFrame, type ScopeView } from './scopeFrame';
import { createSeaUniforms, setSea, setSky } from './seaUniforms';
import type { Shader } from './shaders/common';
import { LAND_SHADER, LAND_UNIFORMS } from './shaders/land';
import { PUFF_SHADER } from './shaders/puff';
import { COARSE_STRIDE, SEA_SHADER } from './shaders/sea';
import { SHIP_SHADER } from './shaders/ship';
import { SKY_SHADER } from './shaders/sky';
import { Sightings } from './sightings';

export type ModelSource = (name: ModelName) => Promise<Uint8Array>;

export interface SeaDrawOptions {
  bearingDeg: number;
  sinceTickS: number;
  mark: StadimeterMark | null;
}

const PUFF_DETAIL: Readonly<Record<Quality, number>> = { low: 0.4, high: 1 };
const ANISOTROPY: Readonly<Record<Quality, number>> = { low: 1, high: 8 };

/** Moves one mesh of a model into the scene. */
function take(model: AssetContainer, name: string): Mesh {
  const mesh = model.meshes.find((each) => each.name === name) as Mesh | undefined;
  if (!mesh) throw new Error(`The model has no mesh called ${name}`);
  mesh.parent = null;
  model.scene.addMesh(mesh);
  return mesh;
}

function coarseIndices(): number[] {
  const [across, outward] = [COARSE_STRIDE, COARSE_STRIDE * (SEA_GRID.columns + 1)];
  const indices: number[] = [];
  for (let ring = 0; ring < SEA_GRID.rings; ring += COARSE_STRIDE) {
    for (let column = 0; column < SEA_GRID.columns; column += COARSE_STRIDE) {
      const at = ring * (SEA_GRID.columns + 1) + column;
      indices.push(at, at + across, at + outward, at + across, at + across + outward, at + outward);
    }
  }
  return indices;
}

/** The world through the periscope, drawn from optical reports alone. */
export class SeaView {
  readonly ships: ReadonlyMap<ShipModelName, Mesh>;
  private readonly seaUniforms = createSeaUniforms();
  private readonly backdrop: Mesh[];
  private readonly textures: Record<'patterns' | 'ripples', BaseTexture>;
  private readonly sightings: Sightings;
  private readonly land: Land;
  private readonly lens: Lens;
  private weather: Weather | null = null;

  constructor(
    private readonly scene: Scene,
    sea: AssetContainer,
    fleet: AssetContainer,
    private readonly quality: Quality,
  ) {
    const [water, sky] = [take(sea, SEA_NODES.water), take(sea, SEA_NODES.sky)];
    const { metallicTexture, bumpTexture } = water.material as PBRMaterial;
    if (!metallicTexture || !bumpTexture) throw new Error('The water has lost its textures');
    this.textures = { patterns: metallicTexture, ripples: bumpTexture };
    bumpTexture.anisotropicFilteringLevel = ANISOTROPY[quality];
    metallicTexture.anisotropicFilteringLevel = ANISOTROPY[quality];
    if (quality === 'low') water.setIndices(coarseIndices());

    // Materials draw in the order of their making, so the sky fills only what is left.
    const ship = this.material('ship', SHIP_SHADER, ['normal', 'color']);
    ship.backFaceCulling = true;
    this.land = new Land(() => this.material('land', LAND_SHADER, ['normal']), quality);
    this.backdrop = [
      drawWith(water, this.material('sea', SEA_SHADER)),
      drawWith(sky, this.material('sky', SKY_SHADER)),
    ];
    const puff = this.material('puff', PUFF_SHADER);
    puff.options.needAlphaBlending = true;
    puff.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;

    this.ships = new Map(SILHOUETTES.map(({ name }) => [name, take(fleet, name)]));
    this.sightings = new Sightings(
      this.ships,
      { ship, puff },
      this.seaUniforms,
      PUFF_DETAIL[quality],
    );
    const camera = new TargetCamera('periscope', Vector3.Zero(), scene);
    this.lens = new Lens(camera, this.seaUniforms, metallicTexture, quality);
  }

  draw(view: ScopeView, optics: Optics, { bearingDeg, sinceTickS, mark }: SeaDrawOptions): void {
    const { seaUniforms, scene } = this;
    const engine = scene.getEngine();
    const focalUp = focalLength(view.periscope.highPower);
    const focalAcross = (focalUp * engine.getRenderHeight()) / engine.getRenderWidth();
    const [bearingRad, halfWidthRad] = [degToRad(bearingDeg), Math.atan(1 / focalAcross)];
    const frame = new ScopeFrame(view, optics, sinceTickS, bearingDeg, radToDeg(halfWidthRad));

    seaUniforms.set('aim', [Math.sin(bearingRad), Math.cos(bearingRad), focalAcross, focalUp]);
    seaUniforms.set('eye', [frame.timeS, frame.eyeHeightM, bearingRad, halfWidthRad]);
    if (view.weather !== this.weather) setSky(seaUniforms, (this.weather = view.weather));
    setSea(seaUniforms, frame);
    for (const mesh of this.backdrop) mesh.isVisible = optics.lensDry;
    this.land.show(frame);
    this.sightings.show(frame);
    this.lens.show(frame, mark);
    scene.render();
  }

  prepare(view: ScopeView): void {
    this.land.prepare(view);
  }

  dispose(): void {
    this.scene.dispose();
  }

  private material(name: string, shader: Shader, attributes: string[] = []): ShaderMaterial {
    const material = new ShaderMaterial(name, this.scene, shader, {
      attributes: ['position', ...attributes],
      uniforms: [...this.seaUniforms.names, ...LAND_UNIFORMS],
      samplers: Object.keys(this.textures),
      defines: this.quality === 'high' ? ['#define FINE'] : [],
    });
    material.backFaceCulling = false;
    for (const [sampler, texture] of Object.entries(this.textures))
      material.setTexture(sampler, texture);
    this.seaUniforms.giveTo(material);
    return material;
  }
}

/** Resolves once its shaders are compiled, so that the first look through it does not stall. */
export async function createSeaView(
  engine: AbstractEngine,
  quality: Quality,
  bytesOf: ModelSource,
): Promise<SeaView> {
  const files = await Promise.all([bytesOf('periscope-sea'), bytesOf('fleet')]);
  const scene = new Scene(engine);
  scene.useRightHandedSystem = true;
  scene.detachControl();
  const [sea, fleet] = await Promise.all(files.map((bytes) => loadGlb(bytes, scene)));
  const view = new SeaView(scene, sea, fleet, quality);
  await scene.whenReadyAsync(true);
  return view;
}
