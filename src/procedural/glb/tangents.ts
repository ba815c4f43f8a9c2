import { generateTangents } from 'mikktspace';
import type { Part } from '../modelling/merge';
import { dot, perpendicular, pointAt, type Point } from '../modelling/vectors';

const TOLERANCE = 1e-4;

const liesAlongSurface = (tangent: Point, normal: Point): boolean =>
  Math.abs(dot(tangent, normal)) < TOLERANCE && Math.abs(dot(tangent, tangent) - 1) < TOLERANCE;

/** MikkTSpace takes no indices, but each triangle's own three corners. */
function byCorner(values: Float32Array, width: number, indices: Uint32Array): Float32Array {
  const corners = new Float32Array(width * indices.length);
  for (let corner = 0; corner < indices.length; corner++) {
    for (let axis = 0; axis < width; axis++)
      corners[width * corner + axis] = values[width * indices[corner] + axis];
  }
  return corners;
}

/**
 * Per vertex: the direction in which U grows, and the sign that turns the bitangent up the image.
 * Vertices are never split, so one whose triangles disagree follows the first of them.
 */
export function tangentsOf({ positions, normals, uvs, indices }: Part): Float32Array {
  const corners = generateTangents(
    byCorner(positions, 3, indices),
    byCorner(normals, 3, indices),
    byCorner(uvs, 2, indices),
  );
  const tangents = new Float32Array((positions.length / 3) * 4);
  const isSet = (vertex: number): boolean => tangents[4 * vertex + 3] !== 0;
  indices.forEach((vertex, corner) => {
    if (isSet(vertex)) return;
    const tangent: Point = [corners[4 * corner], corners[4 * corner + 1], corners[4 * corner + 2]];
    if (!liesAlongSurface(tangent, pointAt(normals, vertex))) return;
    tangents.set(tangent, 4 * vertex);
    // glTF's V runs down the image, and MikkTSpace's up.
    tangents[4 * vertex + 3] = -corners[4 * corner + 3];
  });
  // Where the picture is squeezed to a line, U has no direction, and any will do.
  for (let vertex = 0; 3 * vertex < positions.length; vertex++) {
    if (!isSet(vertex)) tangents.set([...perpendicular(pointAt(normals, vertex)), 1], 4 * vertex);
  }
  return tangents;
}
