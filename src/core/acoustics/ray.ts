import { bottomReflectance, roughReflectance } from './losses';
import type { Slice } from './slice';

/** A ray is dropped once its bounces have left it this share of its power. */
const SPENT_SHARE = 3e-4;
/** Or once the water has taken 200 dB of it. */
const SPENT_NEPERS = 46;
/** No ray is quite level, since several formulas divide by its sine. */
const LEAST_SINE = 1e-5;
/** A ray that hugs a kink in the profile, or chatters in a wedge, could otherwise go on for ever. */
const MOST_ARCS = 20_000;

const offLevel = (sine: number): number => (Math.abs(sine) < LEAST_SINE ? LEAST_SINE : sine);

type ArcEnd = 'top' | 'foot' | 'corner' | 'seabed';

/**
 * One ray, which stands for a thin fan of its neighbours. In each stratum it is an arc of a
 * circle, along which its sine changes evenly with range. Angles are positive downward.
 */
export class Ray {
  rangeM = 0;
  depthM = 0;
  sine = 0;
  cosine = 0;
  /** What its bounces have left it, and what the water has taken on the way. */
  share = 0;
  absorbedNepers = 0;
  /** The depths between which refraction or the surface keeps it. */
  shallowestM = 0;
  deepestM = 0;

  /** The arc ahead: at `x` metres on, the ray is `slope·x + sag·x²` deeper. */
  runM = 0;
  slope = 0;
  sag = 0;
  nepersPerM = 0;
  /** At `x` metres on, the fan is `spreadM + spreadPerM·x` deep, give or take the sign. */
  spreadM = 0;
  spreadPerM = 0;

  /** Snell's constant: the cosine over the speed. Only a sloping seabed changes it. */
  private slowness = 0;
  /** How much the fan's rays differ in that constant, as a share, and in range at one depth. */
  private slownessSpread = 0;
  private rangeSpreadM = 0;
  private lostNepersPerM = 0;
  private stratum = 0;
  private stretch = 0;
  private arcs = 0;
  private endsAt: ArcEnd = 'top';
  private endSine = 0;
  private endCosine = 0;

  constructor(
    private readonly slice: Slice,
    private readonly mostArcs = MOST_ARCS,
  ) {}

  /** It was given up while it still had power, and somewhere to go. */
  get isCutShort(): boolean {
    return this.arcs > this.mostArcs;
  }

  launch(depthM: number, angleRad: number, fanRad: number): void {
    const { depthsM } = this.slice;
    this.rangeM = this.absorbedNepers = this.rangeSpreadM = this.stretch = this.arcs = 0;
    this.depthM = depthM;
    this.share = 1;
    this.stratum = 0;
    while (this.stratum < depthsM.length - 2 && depthsM[this.stratum + 1] <= depthM) this.stratum++;
    this.aim(offLevel(Math.sin(angleRad)), Math.cos(angleRad));
    this.slownessSpread = Math.abs(this.sine / this.cosine) * fanRad;
    this.planArc();
  }

  /** Runs to the end of this arc and plans the next. False once there is no more of the ray. */
  advance(): boolean {
    const { depthsM, bedRangesM, waveRoughnessM, bubblesPassShare, wavelengthM } = this.slice;
    const { runM, endsAt } = this;
    this.rangeSpreadM += (this.slownessSpread * runM) / (this.sine * this.endSine);
    this.absorbedNepers += this.nepersPerM * runM;
    this.rangeM += runM;
    this.sine = this.endSine;
    this.cosine = this.endCosine;
    if (endsAt === 'foot') {
      this.depthM = depthsM[++this.stratum];
      if (this.stratum === depthsM.length - 1) return false;
    } else if (endsAt === 'top' && this.stratum > 0) {
      this.depthM = depthsM[this.stratum--];
    } else if (endsAt === 'top') {
      this.depthM = 0;
      this.sine = -this.sine;
      this.share *= bubblesPassShare * roughReflectance(waveRoughnessM, wavelengthM, this.sine);
    } else {
      this.depthM += runM * (this.slope + this.sag * runM);
      if (endsAt === 'seabed') this.bounce();
      else if (++this.stretch === bedRangesM.length - 1) return false;
    }
    if (this.share < SPENT_SHARE || this.absorbedNepers > SPENT_NEPERS) return false;
    if (++this.arcs > this.mostArcs) return false;
    this.planArc();
    return true;
  }

  private gradient(): number {
    const { depthsM, speedsMps } = this.slice;
    const top = this.stratum;
    return (speedsMps[top + 1] - speedsMps[top]) / (depthsM[top + 1] - depthsM[top]);
  }

  private speedMps(): number {
    const { depthsM, speedsMps } = this.slice;
    return speedsMps[this.stratum] + this.gradient() * (this.depthM - depthsM[this.stratum]);
  }

  private bedSlope(): number {
    const { bedRangesM, bedDepthsM } = this.slice;
    const from = this.stretch;
    return (bedDepthsM[from + 1] - bedDepthsM[from]) / (bedRangesM[from + 1] - bedRangesM[from]);
  }

  private aim(sine: number, cosine: number): void {
    const { absorbedNepersPerM, leak } = this.slice;
    this.sine = sine;
    this.cosine = cosine;
    this.slowness = cosine / this.speedMps();
    this.shallowestM = this.turningDepthM(this.stratum, -1);
    this.deepestM = this.turningDepthM(this.stratum + 1, 1);
    const isInDuct = this.deepestM <= leak.floorM;
    this.lostNepersPerM = absorbedNepersPerM + (isInDuct ? leak.nepersPerM : 0);
  }

  /** Where it runs level, going up or down from an edge; or the last edge, if it never does. */
  private turningDepthM(firstEdge: number, step: 1 | -1): number {
    const { depthsM, speedsMps } = this.slice;
    const levelMps = 1 / this.slowness;
    let edge = firstEdge;
    for (; edge >= 0 && edge < depthsM.length; edge += step) {
      if (speedsMps[edge] < levelMps) continue;
      const before = edge - step;
      const share = (levelMps - speedsMps[before]) / (speedsMps[edge] - speedsMps[before]);
      return depthsM[before] + share * (depthsM[edge] - depthsM[before]);
    }
    return depthsM[edge - step];
  }

  private planArc(): void {
    const { depthsM, speedsMps, bedRangesM } = this.slice;
    const { sine, cosine, slowness, stratum } = this;
    const turns = slowness * speedsMps[sine > 0 ? stratum + 1 : stratum] >= 1;
    const leavesByFoot = sine > 0 !== turns;
    const edge = leavesByFoot ? stratum + 1 : stratum;
    const endCosine = slowness * speedsMps[edge];
    const endSize = Math.max(LEAST_SINE, Math.sqrt(Math.max(0, 1 - endCosine * endCosine)));
    const endSine = leavesByFoot ? endSize : -endSize;
    const fallM = depthsM[edge] - this.depthM;
    const runM = turns
      ? (sine - endSine) / (slowness * this.gradient())
      : (fallM * (cosine + endCosine)) / (sine + endSine);

    this.endsAt = leavesByFoot ? 'foot' : 'top';
    this.endSine = endSine;
    this.endCosine = endCosine;
    this.runM = runM;
    this.slope = sine / cosine;
    // So slight an arc is a parabola to within centimetres, and a parabola needs no roots.
    this.sag = runM > 0 ? (fallM - this.slope * runM) / (runM * runM) : 0;
    this.nepersPerM = this.lostNepersPerM / cosine;
    this.spreadM = this.rangeSpreadM * this.slope;
    this.spreadPerM = this.slownessSpread / (sine * cosine) + 2 * this.sag * this.rangeSpreadM;

    const toCornerM = bedRangesM[this.stretch + 1] - this.rangeM;
    if (toCornerM <= runM) this.cutArc(toCornerM, 'corner');
    const toSeabedM = this.runToSeabedM();
    if (toSeabedM <= this.runM) this.cutArc(toSeabedM, 'seabed');
  }

  private cutArc(runM: number, endsAt: ArcEnd): void {
    this.runM = runM;
    this.endsAt = endsAt;
    this.endSine = offLevel(this.sine - this.slowness * this.gradient() * runM);
    this.endCosine = Math.sqrt(1 - this.endSine * this.endSine);
  }

  private runToSeabedM(): number {
    const { depthsM, bedRangesM, bedDepthsM } = this.slice;
    const from = this.stretch;
    const footM = depthsM[this.stratum + 1];
    if (footM < bedDepthsM[from] && footM < bedDepthsM[from + 1]) return Infinity;
    const bedSlope = this.bedSlope();
    const bedM = bedDepthsM[from] + bedSlope * (this.rangeM - bedRangesM[from]);
    const gapM = Math.max(0, bedM - this.depthM);
    const closing = this.slope - bedSlope;
    const discriminant = closing * closing + 4 * this.sag * gapM;
    if (discriminant < 0) return Infinity;
    // Each of the quadratic's two forms is exact where the other would cancel to nothing.
    if (closing > 0) return (2 * gapM) / (closing + Math.sqrt(discriminant));
    return this.sag > 0 ? (Math.sqrt(discriminant) - closing) / (2 * this.sag) : Infinity;
  }

  private bounce(): void {
    const { bottom, wavelengthM } = this.slice;
    const bedSlope = this.bedSlope();
    const bedCosine = 1 / Math.sqrt(1 + bedSlope * bedSlope);
    const bedSine = bedSlope * bedCosine;
    const grazing = Math.max(LEAST_SINE, this.sine * bedCosine - this.cosine * bedSine);
    const along = Math.sqrt(1 - grazing * grazing);
    const sine = offLevel(along * bedSine - grazing * bedCosine);
    const cosine = along * bedCosine + grazing * bedSine;
    if (cosine < LEAST_SINE) {
      // It has been turned back toward the source.
      this.share = 0;
      return;
    }
    this.share *=
      bottomReflectance(bottom, this.speedMps(), grazing) *
      roughReflectance(bottom.roughnessM ?? 0, wavelengthM, grazing) *
      (this.cosine / cosine);
    // A mirror keeps the fan's width and the angle between its rays.
    const steepening = Math.abs((sine * this.cosine) / (cosine * this.sine));
    this.slownessSpread *= steepening;
    this.rangeSpreadM /= steepening;
    if (bedSlope === 0) this.sine = sine;
    else this.aim(sine, cosine);
  }
}
