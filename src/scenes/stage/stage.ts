import type { AssetContainer } from '@babylonjs/core/assetContainer.js';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import type { PBRMaterial } from '@babylonjs/core/Materials/PBR/pbrMaterial.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { SubMesh } from '@babylonjs/core/Meshes/subMesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Scene } from '@babylonjs/core/scene.js';
import { approachDeg, degToRad } from '../../core/angles';
import { approach } from '../../core/numbers';
import { STATION_IDS } from '../../core/stationIds';
import type { Progress } from '../../procedural/modelling';
import {
  CONN,
  PENDANT_DROP_M,
  PENDANT_HOOKS_M,
  PERISCOPE_TRAVEL_M,
  type Eye,
} from '../../procedural/room/layout';
import { loadModel } from '../models/loadModel';
import { Debris } from './debris';
import { createHalos } from './halos';
import { cullHiddenFaces } from './hiddenFaces';
import { Lighting, type LightingMode, type Quality } from './lighting';
import { Motion } from './motion';

export interface Conditions {
  /** Positive with the bow up. */
  pitchDeg: number;
  /** Positive with the starboard side down. */
  heelDeg: number;
  lighting: LightingMode;
  /** For players whom flicker troubles. */
  hasSteadyLight?: boolean;
  /** How many flanges spray. */
  leaks: number;
  scopeRaised: boolean;
  scopeRelativeBearingDeg: number;
}

/** The control room as a place: its model, light and motion, and the camera in it. */
export interface Stage {
  scene: Scene;
  camera: TargetCamera;
  room: AssetContainer;
  /** The seven figures, for `CrewView` to pose. */
  crew: AssetContainer;
  /** In the room's frame. It tilts as the boat does. */
  gravity: Vector3;
  /** `sway`, from 0 to 1, is how much of the boat's tilt and shaking the view takes up. */
  setEye(eye: Eye, sway: number): void;
  update(conditions: Conditions, dtS: number): void;
  /** A blow to the hull, from 0 to 1. */
  jolt(strength: number): void;
  /**
   * The scene has no lights of the engine's: a PBR material that is made or cloned later must come
   * through here. Those lit as `panel` stay readable in any light.
   */
  light(meshes: readonly AbstractMesh[], as?: 'room' | 'panel'): void;
  /** Changes to low quality's shading. The fittings stay, so that nothing vanishes in view. */
  lowerQuality(): void;
  dispose(): void;
}

const EMERGENCY_UNREST = 0.25;
const HOIST_MPS = 0.45;
const HANDLE_FOLD_M = 0.25;
const TRAINING_DEG_PER_S = 240;
/** The hull and deck lie behind everything else, so drawing them last saves shading them. */
const BACKDROP = /^structure\/room-(hull|lino)$/;

function nodeNamed(scene: Scene, name: string): TransformNode {
  const found = scene.getTransformNodeByName(name) ?? scene.getMeshByName(name);
  if (!found) throw new Error(`The control room has no node named "${name}"`);
  return found;
}

function addRoom(scene: Scene, room: AssetContainer, quality: Quality): void {
  room.addAllToScene();
  for (const name of ['structure', 'trim']) {
    for (const mesh of nodeNamed(scene, name).getChildMeshes()) {
      cullHiddenFaces(mesh as Mesh);
      mesh.freezeWorldMatrix();
      mesh.isPickable = false;
    }
  }
  nodeNamed(scene, 'trim').setEnabled(quality === 'high');
  const backdrop = new Set(room.meshes.filter(({ name }) => BACKDROP.test(name)));
  const order = (part: SubMesh): number =>
    backdrop.has(part.getMesh()) ? Number.MAX_SAFE_INTEGER : (part.getMaterial()?.uniqueId ?? 0);
  scene.setRenderingOrder(0, (first, second) => order(first) - order(second));
}

/** Returns the function that moves the room's own moving parts and lights its bulbs. */
function animateFittings(
  scene: Scene,
  motion: Motion,
  { light }: Lighting,
): (conditions: Conditions, dtS: number) => void {
  const periscope = nodeNamed(scene, 'attack-periscope');
  const pendants = PENDANT_HOOKS_M.map((_, index) => nodeNamed(scene, `pendant:${index}`));
  const [bulb, lantern] = ['room-bulb', 'room-lantern'].map(
    (name) => scene.getMaterialByName(name) as PBRMaterial,
  );
  const [left, right] = ['left', 'right'].map((side) =>
    nodeNamed(scene, `periscope-handle:${side}`),
  );
  for (const part of [periscope, left, right, ...pendants]) part.rotationQuaternion = null;
  let bearingDeg = 0;
  let isFirst = true;

  return ({ scopeRaised, scopeRelativeBearingDeg }, dtS) => {
    const elapsedS = isFirst ? Infinity : dtS;
    isFirst = false;
    periscope.position.y = approach(
      periscope.position.y,
      scopeRaised ? 0 : -PERISCOPE_TRAVEL_M,
      HOIST_MPS * elapsedS,
    );
    bearingDeg = approachDeg(bearingDeg, scopeRelativeBearingDeg, TRAINING_DEG_PER_S * elapsedS);
    periscope.rotation.y = -degToRad(bearingDeg);
    // The handles fold up to clear the well.
    left.rotation.z = (Math.PI / 2) * Math.max(0, 1 + periscope.position.y / HANDLE_FOLD_M);
    right.rotation.z = -left.rotation.z;
    const { swingM } = motion;
    for (const { rotation } of pendants)
      rotation.set(-swingM.z / PENDANT_DROP_M, 0, swingM.x / PENDANT_DROP_M);
    light.pendantSwing.copyFrom(swingM);
    // A filament burns whiter than the light that its glass lets out.
    const { x: red, y: green, z: blue } = light.lampLight;
    bulb.emissiveColor.set(red, green + 0.12 * red, blue + 0.07 * red);
    lantern.emissiveColor.set(light.lanternLight.x, light.lanternLight.y, light.lanternLight.z);
  };
}

async function loadStage(scene: Scene, quality: Quality, onProgress?: Progress): Promise<Stage> {
  const camera = new TargetCamera('eye', Vector3.Zero(), scene);
  [camera.minZ, camera.maxZ] = [0.05, 20];
  const rotation = (camera.rotationQuaternion = Quaternion.Identity());
  camera.updateUpVectorFromRotation = true;

  const [room, crew] = await Promise.all([
    loadModel('control-room', scene, (share) => onProgress?.(0.9 * share)),
    loadModel('crew', scene),
  ]);
  addRoom(scene, room, quality);
  crew.addAllToScene();
  const lighting = new Lighting(scene, quality);
  for (const station of STATION_IDS)
    lighting.apply(nodeNamed(scene, `panel:${station}`).getChildMeshes(), true);
  lighting.apply([...room.meshes, ...crew.meshes], false);
  const motion = new Motion();
  const debris = new Debris(scene, lighting.light);
  const moveFittings = animateFittings(scene, motion, lighting);
  if (quality === 'high') createHalos(scene, lighting.light);

  const stage: Stage = {
    scene,
    camera,
    room,
    crew,
    gravity: motion.gravity,
    setEye(eye, sway) {
      motion.poseEye(eye, sway, camera.position, rotation);
      camera.fov = degToRad(eye.fovDeg);
    },
    update(conditions, dtS) {
      motion.update(conditions.pitchDeg, conditions.heelDeg, dtS);
      const unrest = Math.max(
        motion.shake,
        conditions.lighting === 'emergency' ? EMERGENCY_UNREST : 0,
      );
      lighting.update(conditions.lighting, conditions.hasSteadyLight ? 0 : unrest, dtS);
      debris.update(conditions.leaks, motion.gravity);
      moveFittings(conditions, dtS);
    },
    jolt(strength) {
      motion.jolt(strength);
      debris.shakeDown(strength);
    },
    light: (meshes, as = 'room') => lighting.apply(meshes, as === 'panel'),
    lowerQuality: () => lighting.lowerQuality(),
    dispose: () => scene.dispose(),
  };
  stage.setEye(CONN, 0);
  await scene.whenReadyAsync();
  if (quality === 'high')
    lighting.captureReflections(nodeNamed(scene, 'structure').getChildMeshes());
  onProgress?.(1);
  return stage;
}

export async function createStage(
  engine: AbstractEngine,
  { quality }: { quality: Quality },
  onProgress?: Progress,
): Promise<Stage> {
  const scene = new Scene(engine);
  scene.useRightHandedSystem = true;
  scene.clearColor = new Color4(0.02, 0.02, 0.02, 1);
  scene.skipPointerMovePicking = true;
  try {
    return await loadStage(scene, quality, onProgress);
  } catch (error) {
    scene.dispose();
    throw error;
  }
}
