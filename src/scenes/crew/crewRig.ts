import type { AssetContainer } from '@babylonjs/core/assetContainer.js';
import { Quaternion } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { degToRad } from '../../core/angles';
import type { CrewId } from '../../core/stationIds';
import { LOOKS } from '../../procedural/crew/looks';
import type { Posture } from '../../procedural/crew/posture';
import { jointNode, skeletonOf, type JointName } from '../../procedural/crew/skeleton';
import { Solver } from '../../procedural/crew/solver';
import type { Stance } from '../../procedural/room/layout';

/** One man's skeleton and skin, as loaded from the crew's file. */
export class CrewRig {
  private readonly meshes: AbstractMesh[];
  private readonly root: TransformNode;
  private readonly hips: TransformNode;
  private readonly joints: { name: JointName; node: TransformNode }[];
  private readonly solver: Solver;

  constructor(man: CrewId, crew: AssetContainer) {
    const named = (name: string): TransformNode => {
      const found = crew.transformNodes.find((node) => node.name === name);
      if (!found) throw new Error(`The crew has no node named "${name}"`);
      found.rotationQuaternion ??= Quaternion.Identity();
      return found;
    };
    const skeleton = skeletonOf(LOOKS[man]);
    this.solver = new Solver(skeleton);
    this.root = named(man);
    this.hips = named(jointNode(man, 'hips'));
    this.joints = skeleton.map(({ name }) => ({ name, node: named(jointNode(man, name)) }));
    this.meshes = crew.meshes.filter(
      ({ name, skeleton: bones }) => bones && name.startsWith(`${man}:`),
    );
    for (const mesh of this.meshes) {
      // A skin's own bounds stay where it was modelled, so `CrewView` does the culling.
      mesh.alwaysSelectAsActiveMesh = true;
      mesh.isPickable = false;
    }
  }

  show(isShown: boolean): void {
    for (const mesh of this.meshes) mesh.isVisible = isShown;
  }

  pose({ positionM, yawDeg }: Stance, posture: Posture): void {
    const { solver, root } = this;
    solver.solve(posture);
    root.position.fromArray(positionM);
    const halfTurnRad = degToRad(180 - yawDeg) / 2;
    root.rotationQuaternion?.set(0, Math.sin(halfTurnRad), 0, Math.cos(halfTurnRad));
    this.hips.position.fromArray(solver.hipsM);
    for (const { name, node } of this.joints) {
      const turn = solver.turns.get(name);
      if (turn) node.rotationQuaternion?.set(turn[0], turn[1], turn[2], turn[3]);
    }
  }
}
