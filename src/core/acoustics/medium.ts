/** Straight between its points, which ascend, and level beyond its ends. */
export type Curve = readonly (readonly [at: number, value: number])[];

/** A fluid half-space. */
export interface Bottom {
  speedMps: number;
  densityRatio: number;
  lossDbPerWavelength: number;
  /** The root mean square height of its ripples. Smooth if absent. */
  roughnessM?: number;
}

/** A slice of the sea, outward from a source. */
export interface Medium {
  /** Metres down, and metres a second. */
  soundSpeed: Curve;
  /** Metres out, and metres down. */
  seabed: Curve;
  bottom: Bottom;
  /** It roughens the surface, which is smooth if this is absent. */
  windMps?: number;
  /** Whether a surface duct loses the wavelengths too long for it. Pure ray theory keeps them. */
  ductLeaks?: boolean;
}

export interface Source {
  depthM: number;
  frequencyHz: number;
}

/** Both ascend, and no range is zero. */
export interface Receivers {
  depthsM: readonly number[];
  rangesM: readonly number[];
}

export function readCurve(curve: Curve, at: number): number {
  const next = curve.findIndex(([pointAt]) => pointAt > at);
  if (next === 0) return curve[0][1];
  if (next < 0) return curve[curve.length - 1][1];
  const [[fromAt, from], [toAt, to]] = [curve[next - 1], curve[next]];
  return from + ((to - from) * (at - fromAt)) / (toAt - fromAt);
}
