import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js';
import { PointLight } from '@babylonjs/core/Lights/pointLight.js';
import { PBRMaterial } from '@babylonjs/core/Materials/PBR/pbrMaterial.js';
import { Color3, Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import { Scene } from '@babylonjs/core/scene.js';
import { degToRad } from '../../core/angles';
import { lerp, smoothstep } from '../../core/numbers';
import { isUpright } from '../../procedural/palette';
import { TABLE, TABLE_LAMP_M } from '../../procedural/table/layout';
import { loadModel } from '../models/loadModel';
import type { Quality } from '../stage/lighting';

/** Where the eye stands round the table. Azimuth 0 looks north; elevation 90 looks straight down. */
export interface Orbit {
  azimuthDeg: number;
  elevationDeg: number;
}

/** The eye stands as far back as the wardroom's walls allow, which is further from above. */
const EYE_DISTANCE_M = { level: 2.95, most: 4.2 } as const;
/** Half of what must stay in view, across and up, at the table's middle. */
const HALF_VIEW_M = { across: 1.9, up: 1.07 } as const;
/** From higher than this, the lamp would come between the eye and the chart. */
const UNDER_LAMP_DEG = 22;
/** From low down the near rim lies across the tank, so it fades, or it would hide a shallow boat. */
const RIM = { faintOpacity: 0.14, faintBelowDeg: 20, solidAboveDeg: 32 } as const;

/** On a phone held upright, the table fills the width, above the panels. */
const UPRIGHT = { shift: [0, 0.2], closeness: 1.28 } as const;

/** The dim wardroom with its plotting table, one lamp, and an eye that circles them. */
export class Wardroom {
  readonly camera: TargetCamera;
  private rim: AbstractMesh[] = [];

  private constructor(readonly scene: Scene) {
    this.camera = new TargetCamera('table-eye', Vector3.Zero(), scene);
    [this.camera.minZ, this.camera.maxZ] = [0.2, 20];
    const lamp = new PointLight(
      'lamplight',
      new Vector3(...TABLE_LAMP_M).addInPlaceFromFloats(0, -0.15, 0),
      scene,
    );
    lamp.diffuse = new Color3(1, 0.8, 0.56);
    lamp.intensity = 11;
    const bounce = new HemisphericLight('bounce', new Vector3(0.2, 0.5, 1), scene);
    bounce.diffuse = new Color3(0.62, 0.66, 0.72);
    bounce.groundColor = new Color3(0.3, 0.24, 0.18);
    bounce.intensity = 0.3;
  }

  static async create(engine: AbstractEngine, quality: Quality): Promise<Wardroom> {
    const scene = new Scene(engine);
    scene.useRightHandedSystem = true;
    scene.clearColor = new Color4(0.02, 0.016, 0.012, 1);
    scene.detachControl();
    const wardroom = new Wardroom(scene);
    const model = await loadModel('plotting-table', scene);
    model.addAllToScene();
    for (const material of model.materials) {
      if (!(material instanceof PBRMaterial)) continue;
      material.environmentBRDFTexture = null;
      // With one lamp and nothing to mirror, true metal would be black.
      material.metallic = Math.min(0.65, material.metallic ?? 0);
      // The lamp's full glare on the near rim would outshine the chart.
      material.specularIntensity = 0.3;
      if (quality === 'low') material.bumpTexture = material.metallicTexture = null;
    }
    for (const mesh of model.meshes) mesh.freezeWorldMatrix();
    scene.getMeshByName('chart-glass')?.setEnabled(false);
    scene.getNodeByName('wardroom')?.setEnabled(quality === 'high');
    wardroom.rim = scene.getNodeByName('rim')?.getChildMeshes() ?? [];
    // A material that is loaded as opaque takes no notice of its mesh's visibility.
    for (const { material } of wardroom.rim) if (material) material.transparencyMode = null;
    return wardroom;
  }

  /**
   * `sideShift` moves the table across and up the view, in shares of it, to clear the side panels.
   * `sideCloseness` enlarges it.
   */
  look(
    { azimuthDeg, elevationDeg }: Orbit,
    sideShift: readonly [number, number],
    sideCloseness: number,
  ): void {
    const { camera, scene } = this;
    const aspect = scene.getEngine().getAspectRatio(camera);
    const shift = isUpright(aspect) ? UPRIGHT.shift : sideShift;
    const closeness = sideCloseness * (isUpright(aspect) ? UPRIGHT.closeness : 1);
    const [azimuthRad, elevationRad] = [degToRad(azimuthDeg), degToRad(elevationDeg)];
    const distanceM = Math.min(EYE_DISTANCE_M.most, EYE_DISTANCE_M.level / Math.cos(elevationRad));
    // From low down, the table's near edge looms, and needs a wider view.
    const halfUpM =
      ((1 + 0.2 * Math.cos(elevationRad) ** 6) / closeness) *
      Math.max(HALF_VIEW_M.up, HALF_VIEW_M.across / aspect);
    camera.fov = 2 * Math.atan(halfUpM / distanceM);
    const right = new Vector3(Math.cos(azimuthRad), 0, Math.sin(azimuthRad));
    const level = new Vector3(-Math.sin(azimuthRad), 0, Math.cos(azimuthRad));
    const back = level
      .scale(Math.cos(elevationRad))
      .addInPlaceFromFloats(0, Math.sin(elevationRad), 0);
    const up = Vector3.Cross(back, right);
    const target = new Vector3(0, TABLE.topM - 0.3 * TABLE.tankDepthM * Math.cos(elevationRad), 0)
      .subtractInPlace(right.scale(2 * shift[0] * halfUpM * aspect))
      .subtractInPlace(up.scale(2 * shift[1] * halfUpM));
    camera.position.copyFrom(target).addInPlace(back.scale(distanceM));
    camera.upVector.copyFrom(up);
    camera.setTarget(target);
    scene.getTransformNodeByName('lamp')?.setEnabled(elevationDeg < UNDER_LAMP_DEG);
    const fading = smoothstep(elevationDeg, RIM.solidAboveDeg, RIM.faintBelowDeg);
    for (const mesh of this.rim) mesh.visibility = lerp(1, RIM.faintOpacity, fading);
  }

  /** In shares of the view, from its top left corner. */
  inView(place: Vector3): [across: number, down: number] {
    const { x, y } = Vector3.TransformCoordinates(place, this.scene.getTransformMatrix());
    return [(x + 1) / 2, (1 - y) / 2];
  }
}
