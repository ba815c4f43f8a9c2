import { degToRad } from '../../core/angles';

/** A model's triangles, as a mesh gives them. */
export interface Triangles {
  positions: ArrayLike<number>;
  normals: ArrayLike<number>;
  /** Linear, with three or four numbers to a vertex. */
  colours: ArrayLike<number>;
  indices: ArrayLike<number>;
}

export interface PictureLayout {
  widthPx: number;
  heightPx: number;
  pxPerM: number;
  /** The height in the model that lies on the picture's bottom edge. */
  waterlineM: number;
}

/** Printers' inks are duller than paint, and even white must show against the paper. */
const INK = { darkest: 22, range: 185 } as const;

/**
 * A ship seen level from her starboard side, at an angle on the bow, as RGBA pixels. It is drawn
 * once and by hand, since the manual's 84 views would be too much to render in every frame.
 */
export function drawShip(
  model: Triangles,
  angleDeg: number,
  layout: PictureLayout,
): Uint8ClampedArray<ArrayBuffer> {
  const { positions, normals, colours, indices } = model;
  const { widthPx, heightPx, pxPerM, waterlineM } = layout;
  const [sin, cos] = [Math.sin(degToRad(angleDeg)), Math.cos(degToRad(angleDeg))];
  const count = positions.length / 3;
  const [xs, ys, nears] = [0, 1, 2].map(() => new Float32Array(count));
  for (let vertex = 0; vertex < count; vertex++) {
    const [xM, zM] = [positions[3 * vertex], positions[3 * vertex + 2]];
    xs[vertex] = widthPx / 2 - (xM * cos + zM * sin) * pxPerM;
    ys[vertex] = heightPx - (positions[3 * vertex + 1] - waterlineM) * pxPerM;
    nears[vertex] = xM * sin - zM * cos;
  }

  const pixels = new Uint8ClampedArray(4 * widthPx * heightPx);
  const nearest = new Float32Array(widthPx * heightPx).fill(-Infinity);
  function ink(pixel: number, vertex: number): void {
    const facing = normals[3 * vertex] * sin - normals[3 * vertex + 2] * cos;
    const rightward = -(normals[3 * vertex] * cos + normals[3 * vertex + 2] * sin);
    const lit = Math.max(
      0.2,
      0.5 + 0.3 * facing + 0.3 * rightward + 0.25 * normals[3 * vertex + 1],
    );
    for (let channel = 0; channel < 3; channel++) {
      const colour = colours[(colours.length / count) * vertex + channel];
      pixels[4 * pixel + channel] = INK.darkest + INK.range * Math.sqrt(colour * lit);
    }
    pixels[4 * pixel + 3] = 255;
  }

  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [indices[at], indices[at + 1], indices[at + 2]];
    const area = (xs[b] - xs[a]) * (ys[c] - ys[a]) - (xs[c] - xs[a]) * (ys[b] - ys[a]);
    if (area >= 0) continue;
    const left = Math.max(0, Math.ceil(Math.min(xs[a], xs[b], xs[c])));
    const right = Math.min(widthPx - 1, Math.max(xs[a], xs[b], xs[c]));
    const bottom = Math.min(heightPx - 1, Math.max(ys[a], ys[b], ys[c]));
    for (let y = Math.max(0, Math.ceil(Math.min(ys[a], ys[b], ys[c]))); y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const ofB = ((x - xs[a]) * (ys[c] - ys[a]) - (xs[c] - xs[a]) * (y - ys[a])) / area;
        const ofC = ((xs[b] - xs[a]) * (y - ys[a]) - (x - xs[a]) * (ys[b] - ys[a])) / area;
        if (ofB < 0 || ofC < 0 || ofB + ofC > 1) continue;
        const near = nears[a] + ofB * (nears[b] - nears[a]) + ofC * (nears[c] - nears[a]);
        if (near <= nearest[y * widthPx + x]) continue;
        nearest[y * widthPx + x] = near;
        ink(y * widthPx + x, a);
      }
    }
  }
  return pixels;
}
