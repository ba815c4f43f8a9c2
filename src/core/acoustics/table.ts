import { powerToDb } from '../decibels';
import { clamp, lerp } from '../numbers';
import { traceLossDb } from './field';
import { absorptionDbPerKm } from './losses';
import type { Medium, Source } from './medium';

const RAYS = 160;
const ROW_M = 10;
const DEEPEST_ROW_M = 300;
/** Column `n` lies `n²` times this far out, so that they are closest where the loss changes fastest. */
const COLUMN_M = 5;
const FIRST_COLUMN = 5;
/** Some sound is scattered into the deepest shadow: it is never this much worse than spreading. */
const DEEPEST_SHADOW_DB = 45;

const columnAt = (rangeM: number): number => Math.sqrt(rangeM / COLUMN_M) - FIRST_COLUMN;

/**
 * The loss from one source to every depth that a boat can reach. It holds only what the loss
 * differs from plain spreading by, which is smooth enough to read between its cells.
 */
export class LossTable {
  private readonly excessDb: Float32Array;
  private readonly columns: number;
  /** The last row lies on the seabed. */
  private readonly rows: number;
  private readonly absorbedDbPerM: number;

  constructor(
    medium: Medium,
    private readonly source: Source,
    reachM: number,
    private readonly seabedM: number,
  ) {
    const waterRows = Math.min(DEEPEST_ROW_M / ROW_M + 1, Math.ceil((seabedM - 2) / ROW_M));
    const depthsM = [...Array.from({ length: waterRows }, (_, row) => row * ROW_M), seabedM - 1];
    this.rows = depthsM.length;
    this.columns = Math.ceil(columnAt(reachM)) + 1;
    this.absorbedDbPerM = absorptionDbPerKm(source.frequencyHz) / 1000;
    const rangesM = Array.from(
      { length: this.columns },
      (_, column) => COLUMN_M * (FIRST_COLUMN + column) ** 2,
    );
    const lossDb = traceLossDb(medium, source, { depthsM, rangesM }, RAYS);
    this.excessDb = new Float32Array(this.rows * this.columns);
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        const plainDb = this.plainLossDb(rangesM[column], depthsM[row] - source.depthM);
        const excessDb = Math.min(DEEPEST_SHADOW_DB, lossDb[row][column] - plainDb);
        this.excessDb[row * this.columns + column] = excessDb;
      }
    }
  }

  /** The source's own depth may differ a little from the one that the table was traced for. */
  lossDb(sourceDepthM: number, depthM: number, rangeM: number): number {
    const at = clamp(depthM / ROW_M, 0, this.rows - 2);
    const row = Math.floor(at);
    const column = columnAt(rangeM);
    const excessDb = lerp(this.readRow(row, column), this.readRow(row + 1, column), at - row);
    return excessDb + this.plainLossDb(rangeM, depthM - sourceDepthM);
  }

  seabedLossDb(rangeM: number): number {
    const plainDb = this.plainLossDb(rangeM, this.seabedM - this.source.depthM);
    return this.readRow(this.rows - 1, columnAt(rangeM)) + plainDb;
  }

  private readRow(row: number, between: number): number {
    const at = clamp(between, 0, this.columns - 1);
    const column = Math.min(Math.floor(at), this.columns - 2);
    const cell = row * this.columns + column;
    return lerp(this.excessDb[cell], this.excessDb[cell + 1], at - column);
  }

  private plainLossDb(rangeM: number, fallM: number): number {
    const squaredM2 = Math.max(1, rangeM * rangeM + fallM * fallM);
    return powerToDb(squaredM2) + this.absorbedDbPerM * rangeM;
  }
}
