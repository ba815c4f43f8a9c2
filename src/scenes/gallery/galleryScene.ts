import type { AssetContainer } from '@babylonjs/core/assetContainer.js';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { Plane } from '@babylonjs/core/Maths/math.plane.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Viewport } from '@babylonjs/core/Maths/math.viewport.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Scene } from '@babylonjs/core/scene.js';
import { degToRad } from '../../core/angles';
import { clamp, lerp } from '../../core/numbers';
import type { ModelName } from '../../procedural/catalogue';
import type { Point, Progress } from '../../procedural/modelling';
import { isUpright } from '../../procedural/palette';
import { loadGlb } from '../models/loadGlb';
import { modelBytes } from '../models/loadModel';
import { createPlinth, lightStudio } from './studio';

interface Exhibit {
  bytes: Uint8Array;
  sizeM: Point;
  triangles: number;
  clips: string[];
}

/** These are seen from above, with all that is higher than this cut away. */
const CUT_AWAY_M: Partial<Record<ModelName, number>> = { 'control-room': 1.95 };
/** What the list leaves of the view: it lies to the left, or below on a phone held upright. */
const STAGE = { beside: new Viewport(0.3, 0, 0.7, 1), above: new Viewport(0, 0.45, 1, 0.55) };
const FOV_DEG = 30;
const SPIN_DEG_PER_S = 12;
/** After a drag the turntable waits this long. */
const REST_S = 4;
const CLOSEST_ZOOM = 7;
const NO_TURN = { turnDeg: -40, tiltDeg: 13, zoom: 1 };

function boundsOf({ meshes, skeletons }: AssetContainer): [Vector3, Vector3] {
  for (const skeleton of skeletons) skeleton.prepare(true);
  const [low, high] = [new Vector3().setAll(Infinity), new Vector3().setAll(-Infinity)];
  for (const mesh of meshes.filter((each) => each.getTotalVertices() > 0)) {
    mesh.computeWorldMatrix(true);
    if (mesh.skeleton) mesh.refreshBoundingInfo({ applySkeleton: true });
    mesh.alwaysSelectAsActiveMesh = true;
    const { minimumWorld, maximumWorld } = mesh.getBoundingInfo().boundingBox;
    low.minimizeInPlace(minimumWorld);
    high.maximizeInPlace(maximumWorld);
  }
  return [low, high];
}

/** One model at a time on a turntable, scaled to fit a ball of radius 1. */
class GalleryScene {
  private readonly scene: Scene;
  private readonly camera: TargetCamera;
  private readonly turntable: TransformNode;
  private readonly stand: TransformNode;
  private readonly plinth: TransformNode;
  private shown: AssetContainer | null = null;
  private asked = 0;
  private view = { ...NO_TURN };
  /** The heights that the camera looks at, from afar and from close to. */
  private aims = { far: 0, near: 0 };
  private restS = 0;

  constructor(engine: AbstractEngine) {
    const scene = (this.scene = new Scene(engine));
    scene.useRightHandedSystem = true;
    scene.detachControl();
    lightStudio(scene);
    this.camera = new TargetCamera('visitor', Vector3.Zero(), scene);
    [this.camera.fov, this.camera.minZ, this.camera.maxZ] = [degToRad(FOV_DEG), 0.1, 30];
    this.turntable = new TransformNode('turntable', scene);
    this.stand = new TransformNode('stand', scene);
    this.plinth = createPlinth(scene);
    this.stand.parent = this.plinth.parent = this.turntable;
  }

  /** Null if another model was asked for meanwhile, or the page was left. */
  async show(name: ModelName, onProgress: Progress): Promise<Exhibit | null> {
    const request = ++this.asked;
    const bytes = await modelBytes(name, onProgress);
    if (request !== this.asked) return null;
    const model = await loadGlb(bytes, this.scene);
    if (request !== this.asked) {
      model.dispose();
      return null;
    }
    this.shown?.dispose();
    this.shown = model;
    model.addAllToScene();
    const sizeM = this.mount(model, CUT_AWAY_M[name]);
    this.play(0);
    return {
      bytes,
      sizeM,
      triangles: model.meshes.reduce((sum, mesh) => sum + mesh.getTotalIndices() / 3, 0),
      clips: model.animationGroups.map((clip) => clip.name),
    };
  }

  play(clip: number): void {
    for (const group of this.shown?.animationGroups ?? []) group.stop();
    this.shown?.animationGroups[clip]?.start(true);
  }

  turn(rightDeg: number, downDeg: number): void {
    this.view.turnDeg += rightDeg;
    this.view.tiltDeg = clamp(this.view.tiltDeg + downDeg, -5, 85);
    this.restS = REST_S;
  }

  zoom(factor: number): void {
    this.view.zoom = clamp(this.view.zoom * factor, 0.7, CLOSEST_ZOOM);
  }

  draw(dtS: number): boolean {
    const { view, camera, scene } = this;
    if ((this.restS -= dtS) < 0) view.turnDeg += SPIN_DEG_PER_S * dtS;
    this.turntable.rotation.y = degToRad(view.turnDeg);
    const engine = scene.getEngine();
    camera.viewport = isUpright(engine.getScreenAspectRatio()) ? STAGE.above : STAGE.beside;
    const narrowness = Math.min(1, engine.getAspectRatio(camera));
    const range = 1.12 / Math.sin(camera.fov / 2) / narrowness / view.zoom;
    const aim = new Vector3(0, lerp(this.aims.near, this.aims.far, Math.min(1, 1 / view.zoom)), 0);
    const tiltRad = degToRad(view.tiltDeg);
    camera.position.set(0, aim.y + range * Math.sin(tiltRad), range * Math.cos(tiltRad));
    camera.setTarget(aim);
    scene.render();
    return this.shown !== null && scene.isReady(false);
  }

  dispose(): void {
    this.asked++;
    this.shown?.dispose();
    this.scene.dispose();
  }

  /** Stands a model on the middle of the plinth, and returns its true size. */
  private mount(model: AssetContainer, cutM?: number): Point {
    const [low, high] = boundsOf(model);
    const size = high.subtract(low);
    const scale = 2 / size.length();
    for (const root of model.rootNodes) root.parent = this.stand;
    this.stand.scaling.setAll(scale);
    this.stand.position
      .set(-(low.x + high.x) / 2, -low.y, -(low.z + high.z) / 2)
      .scaleInPlace(scale);
    const radius = Math.max(0.4, 0.52 * scale * Math.hypot(size.x, size.z));
    this.plinth.scaling.set(radius, 1, radius);
    this.scene.clipPlane = cutM ? new Plane(0, 1, 0, -scale * (cutM - low.y)) : null;

    const height = scale * (cutM ? cutM - low.y : size.y);
    const isTall = size.y > 1.5 * size.z;
    // Closing in on a man leads to his face rather than to his belt.
    this.aims = { far: 0.45 * height, near: (isTall ? 1.02 : 0.35) * height };
    this.view = {
      ...NO_TURN,
      ...(!isTall && { tiltDeg: cutM ? 42 : 20, zoom: cutM ? 1.35 : 1.15 }),
    };
    // A ship's bow is toward -Z.
    if (size.z > 3 * size.x) this.view = { turnDeg: 112, tiltDeg: 16, zoom: 1.35 };
    return [size.x, size.y, size.z];
  }
}

export function createGalleryScene(engine: AbstractEngine): GalleryScene {
  return new GalleryScene(engine);
}
