import { smoothstep } from '../../core/numbers';
import { hashKey, uniformAt } from '../../core/random';

/** A square of values, row by row, that tiles without a seam. */
export type Field = Float32Array;

function addOctave(
  field: Field,
  size: number,
  key: number,
  columns: number,
  rows: number,
  weight: number,
): void {
  const lattice = new Float32Array(columns * rows).map((_, index) => uniformAt(key, index) - 0.5);
  const stretched = new Float32Array(size * rows);
  for (let x = 0; x < size; x++) {
    const column = Math.floor((x * columns) / size);
    const share = smoothstep((x * columns) / size - column);
    for (let row = 0; row < rows; row++) {
      const left = lattice[row * columns + column];
      stretched[row * size + x] =
        left + (lattice[row * columns + ((column + 1) % columns)] - left) * share;
    }
  }
  for (let y = 0; y < size; y++) {
    const row = Math.floor((y * rows) / size);
    const share = smoothstep((y * rows) / size - row);
    const above = row * size;
    const below = ((row + 1) % rows) * size;
    for (let x = 0; x < size; x++) {
      field[y * size + x] +=
        weight * (stretched[above + x] * (1 - share) + stretched[below + x] * share);
    }
  }
}

/** Fractal value noise, mostly within ±0.5. Unequal cell counts give streaks. */
export function noiseField(
  size: number,
  seed: number,
  columns: number,
  octaves = 1,
  rows = columns,
): Field {
  const field = new Float32Array(size * size);
  for (let octave = 0; octave < octaves; octave++) {
    addOctave(
      field,
      size,
      hashKey(seed, octave),
      columns << octave,
      rows << octave,
      0.8 * 0.6 ** octave,
    );
  }
  return field;
}

/** Short straight scratches: up to 1 on them, and 0 elsewhere. */
export function scratchField(size: number, seed: number, count: number): Field {
  const field = new Float32Array(size * size);
  for (let scratch = 0; scratch < count; scratch++) {
    const [x, y, turn, reach, depth] = [0, 1, 2, 3, 4].map((nth) =>
      uniformAt(hashKey(seed, scratch), nth),
    );
    const lengthPx = 4 + reach ** 3 * size * 0.2;
    for (let step = 0; step < lengthPx; step++) {
      const column = Math.round((x + 1) * size + step * Math.cos(turn * 2 * Math.PI)) % size;
      const row = Math.round((y + 1) * size + step * Math.sin(turn * 2 * Math.PI)) % size;
      field[row * size + column] = depth * Math.sin((Math.PI * step) / lengthPx);
    }
  }
  return field;
}
