/** The weighted least-squares system of one Gauss–Newton step, solved by Cholesky's method. */
export class NormalEquations {
  /** The derivatives of the next row to add. */
  readonly row: Float64Array;
  private readonly matrix: Float64Array;
  private readonly gradient: Float64Array;

  constructor(readonly size: number) {
    this.row = new Float64Array(size);
    this.matrix = new Float64Array(size * size);
    this.gradient = new Float64Array(size);
  }

  clear(): void {
    this.matrix.fill(0);
    this.gradient.fill(0);
  }

  add(residual: number, weight: number): void {
    const { row, matrix, gradient, size } = this;
    for (let i = 0; i < size; i++) {
      // A zig's unknowns do not bear on the bearings taken after it.
      if (row[i] === 0) continue;
      const weighted = weight * row[i];
      gradient[i] += weighted * residual;
      for (let j = 0; j <= i; j++) matrix[i * size + j] += weighted * row[j];
    }
  }

  /** A row that bears on one unknown alone. */
  addPrior(index: number, residual: number, weight: number): void {
    this.matrix[index * this.size + index] += weight;
    this.gradient[index] += weight * residual;
  }

  /** Call once, after the last row. Returns the logarithm of the factor's determinant. */
  factorise(): number {
    const { matrix, size } = this;
    let determinant = 1;
    for (let i = 0; i < size; i++) {
      for (let j = 0; j <= i; j++) {
        let sum = matrix[i * size + j];
        for (let k = 0; k < j; k++) sum -= matrix[i * size + k] * matrix[j * size + k];
        // Rounding can push a barely determined pivot below zero.
        matrix[i * size + j] =
          i === j ? Math.sqrt(Math.max(sum, 1e-9)) : sum / matrix[j * size + j];
      }
      determinant *= matrix[i * size + i];
    }
    return Math.log(determinant);
  }

  /** The best step, and how much it should lower the sum of squares. */
  step(): { change: number[]; gain: number } {
    const change = this.solve(this.gradient);
    return { change, gain: change.reduce((sum, value, i) => sum + value * this.gradient[i], 0) };
  }

  /** The covariance of one unknown with each. */
  covariance(index: number): number[] {
    this.row.fill(0);
    this.row[index] = 1;
    return this.solve(this.row);
  }

  private solve(rightSide: Float64Array): number[] {
    const { matrix, size } = this;
    const result: number[] = [];
    for (let i = 0; i < size; i++) {
      let sum = rightSide[i];
      for (let k = 0; k < i; k++) sum -= matrix[i * size + k] * result[k];
      result.push(sum / matrix[i * size + i]);
    }
    for (let i = size - 1; i >= 0; i--) {
      for (let k = i + 1; k < size; k++) result[i] -= matrix[k * size + i] * result[k];
      result[i] /= matrix[i * size + i];
    }
    return result;
  }
}
