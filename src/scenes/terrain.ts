import type { Material } from '@babylonjs/core/Materials/material.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Place } from '../core/atlas/place';
import type { Point } from '../core/geometry';
import { drawWith } from './batch';
import { RollingSurvey, type Patch, type SurveyPlan } from './survey';

/**
 * The ground round a moving point, in one draw call. A vertex's `position` is its east, north and
 * depth in metres, and its `normal` is how fast the ground rises to the east and to the north.
 */
export class Terrain {
  readonly mesh: Mesh;
  private readonly survey: RollingSurvey;

  constructor(material: Material, plan: SurveyPlan) {
    this.mesh = drawWith(new Mesh(material.name, material.getScene()), material);
    // One triangle, so that the shader is compiled with the scene's others.
    this.lay({
      positions: new Float32Array(9),
      slopes: new Float32Array(9),
      indices: Uint16Array.of(0, 1, 2),
    });
    this.mesh.isVisible = false;
    this.survey = new RollingSurvey(plan);
  }

  /** Between one vertex and the next. */
  get stepM(): number {
    return this.survey.latest?.stepM ?? 0;
  }

  /**
   * Call on each frame. The ground then reaches at least this far from the centre, every way, or
   * soon will if it is out of view.
   */
  cover(place: Place, centre: Point, reachM: number, isInView = true): void {
    const patch = this.survey.advance(place, centre, reachM, isInView);
    if (!patch) return;
    this.mesh.isVisible = patch.indices.length > 0;
    if (this.mesh.isVisible) this.lay(patch);
  }

  private lay(patch: Pick<Patch, 'positions' | 'slopes' | 'indices'>): void {
    this.mesh.setVerticesData('position', patch.positions);
    this.mesh.setVerticesData('normal', patch.slopes);
    this.mesh.setIndices(patch.indices);
  }
}
