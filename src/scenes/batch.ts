import type { Material } from '@babylonjs/core/Materials/material.js';
import { CreatePlane } from '@babylonjs/core/Meshes/Builders/planeBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';

const FLOATS = 16;
const FIRST_CAPACITY = 64;

/** For a mesh that its shader places, so that Babylon's bounds say nothing about what is in view. */
export function drawWith(mesh: Mesh, material: Material): Mesh {
  mesh.material = material;
  mesh.hasVertexAlpha = false;
  mesh.alwaysSelectAsActiveMesh = mesh.doNotSyncBoundingInfo = true;
  return mesh;
}

/** Copies of one mesh in one draw call. Each has sixteen numbers, read as `world0` to `world3`. */
export class Batch {
  private numbers = new Float32Array(FIRST_CAPACITY * FLOATS);
  private count = 0;

  /** Copies beyond the `limit` are left out. */
  constructor(
    private readonly mesh: Mesh,
    material: Material,
    private readonly limit = Infinity,
  ) {
    drawWith(mesh, material).isVisible = false;
    mesh.thinInstanceSetBuffer('matrix', this.numbers, FLOATS, false);
  }

  /** Of squares from -1 to 1. Those with a higher `order` are drawn later. */
  static ofQuads(material: Material, order: number, limit?: number): Batch {
    const mesh = CreatePlane(material.name, { size: 2 }, material.getScene());
    mesh.alphaIndex = order;
    return new Batch(mesh, material, limit);
  }

  add(numbers: ArrayLike<number>): void {
    if (this.count >= this.limit) return;
    if (this.count * FLOATS === this.numbers.length) this.grow();
    this.numbers.set(numbers, FLOATS * this.count++);
  }

  /** Shows what has been added since the last call, in place of what was showing. */
  commit(): void {
    const { mesh, count } = this;
    this.count = 0;
    mesh.isVisible = count > 0;
    if (count === 0) return;
    mesh.thinInstanceCount = count;
    mesh.thinInstanceBufferUpdated('matrix');
  }

  private grow(): void {
    const larger = new Float32Array(2 * this.numbers.length);
    larger.set(this.numbers);
    this.numbers = larger;
    this.mesh.thinInstanceSetBuffer('matrix', larger, FLOATS, false);
  }
}
