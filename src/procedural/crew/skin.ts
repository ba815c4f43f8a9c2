import { smoothstep } from '../../core/numbers';
import { join, type Material, type Point, type Point2, type Shape } from '../modelling';
import { mergeByMaterial, type Part } from '../modelling/merge';
import { pointAt } from '../modelling/vectors';
import type { JointName } from './skeleton';

/** Up to four joints that move a point, with shares that add up to 1. */
type Shares = readonly (readonly [JointName, number])[];
export type Weigher = (pointM: Point) => Shares;

/** A shape in the figure's frame, and the joint or joints that it follows. */
export interface Bound {
  shape: Shape;
  to: JointName | Weigher;
}

/** Hands a point on from joint to joint, each taking over between two values of some measure. */
export function relay(
  measure: (pointM: Point) => number,
  first: JointName,
  ...handovers: readonly (readonly [JointName, from: number, to: number])[]
): Weigher {
  return (pointM) => {
    const value = measure(pointM);
    let shares: Shares = [[first, 1]];
    for (const [joint, from, to] of handovers) {
      const taken = smoothstep(value, from, to);
      shares = [
        ...shares.map(([name, share]) => [name, share * (1 - taken)] as const),
        [joint, taken],
      ];
    }
    return shares;
  };
}

/**
 * Merges a figure into one part for each material. Shapes that have only a tint show a blank spot
 * of `plain`, which saves them a draw call.
 */
export function bindSkin(
  bounds: readonly Bound[],
  joints: readonly JointName[],
  plain: { material: Material; uv: Point2 },
): Part[] {
  const pieces = bounds.flatMap(({ shape, to }) => shape.pieces.map((piece) => ({ piece, to })));
  const whole = join(bounds.map(({ shape }) => shape)).of(plain.material);
  return mergeByMaterial(whole).map((part) => {
    const slots = (4 * part.positions.length) / 3;
    const influences = { joints: new Uint8Array(slots), weights: new Float32Array(slots) };
    let vertex = 0;
    for (const { piece, to } of pieces) {
      if ((piece.material ?? plain.material) !== part.material) continue;
      for (const end = vertex + piece.geometry.vertexCount; vertex < end; vertex++) {
        if (!piece.material) part.uvs.set(plain.uv, 2 * vertex);
        const shares: Shares =
          typeof to === 'string' ? [[to, 1]] : to(pointAt(part.positions, vertex));
        let slot = 4 * vertex;
        for (const [joint, share] of shares) {
          if (share < 1e-9) continue;
          influences.joints[slot] = joints.indexOf(joint);
          influences.weights[slot++] = share;
        }
      }
    }
    return { ...part, influences };
  });
}
