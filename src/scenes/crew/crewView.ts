import { BoundingSphere } from '@babylonjs/core/Culling/boundingSphere.js';
import { Frustum } from '@babylonjs/core/Maths/math.frustum.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { CrewId } from '../../core/stationIds';
import type { RoomPoint } from '../../procedural/room/layout';
import type { View } from '../../stations/state';
import type { Stage } from '../stage/stage';
import type { MovableObstacle, Walker } from '../stage/walker';
import { CrewAnimator } from './crewAnimator';
import type { Surroundings } from './crewman';
import { CrewRig } from './crewRig';
import { createShadows } from './shadows';

/** A ball that holds a man, even when he points. */
const [MIDDLE_M, REACH_M] = [1, 1.05];
/** A gliding eye takes the straight way, and a man this near to it is left out. */
const BRUSH_M = 0.45;

/** The men in the control room, as they are seen and bumped into. */
export class CrewView {
  private readonly animator = new CrewAnimator();
  private readonly rigs: CrewRig[];
  private readonly shadows: AbstractMesh[];
  private readonly bounds = new BoundingSphere(Vector3.Zero(), Vector3.Zero());
  private obstacles: MovableObstacle[] = [];

  constructor(private readonly stage: Pick<Stage, 'scene' | 'camera' | 'crew' | 'light'>) {
    const { men } = this.animator;
    this.rigs = men.map(({ id }) => new CrewRig(id, stage.crew));
    this.shadows = createShadows(men.length, stage.scene);
    stage.light(this.shadows);
    this.bounds.radiusWorld = REACH_M;
  }

  obstruct(walker: Walker): void {
    this.obstacles = this.animator.men.map(({ footing }) => walker.addObstacle(footing.positionM));
  }

  /** Each man is in his place from the next frame, without walking to it. */
  reset(view: View): void {
    this.animator.reset(view);
  }

  brace(strength: number): void {
    for (const man of this.animator.men) man.brace(strength);
  }

  point(man: CrewId, atM: RoomPoint): void {
    this.animator.man(man).pointAt(atM);
  }

  /** Call it once the camera is posed. */
  update(around: Surroundings, isEyeGliding: boolean, dtS: number): void {
    const { camera } = this.stage;
    const frustum = Frustum.GetPlanes(
      camera.getViewMatrix().multiply(camera.getProjectionMatrix()),
    );
    this.animator.update(around, dtS).forEach((posture, index) => {
      const { footing } = this.animator.men[index];
      const [xM, , zM] = footing.positionM;
      this.obstacles[index]?.moveTo(footing.positionM);
      this.shadows[index].position.set(xM, 0, zM);
      this.bounds.centerWorld.set(xM, MIDDLE_M, zM);
      const isBrushed =
        isEyeGliding && Math.hypot(xM - around.eyeM[0], zM - around.eyeM[2]) < BRUSH_M;
      const isShown = !isBrushed && this.bounds.isInFrustum(frustum);
      this.rigs[index].show(isShown);
      if (isShown) this.rigs[index].pose(footing, posture);
    });
  }
}
