import { Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { degToRad } from '../../core/angles';
import type { Place } from '../../core/atlas/place';
import type { Position } from '../../core/geometry';
import { lerp, smoothstep } from '../../core/numbers';
import { TABLE } from '../../procedural/table/layout';
import { Terrain } from '../terrain';
import type { ChartMap } from './chartMap';
import { chartMaterial, type ChartShader } from './chartMaterial';
import type { Orbit } from './wardroom';

/** Depth is to scale in this much of the tank. The rest holds all the deeper seabed. */
export const TO_SCALE_M = 0.66 * TABLE.tankDepthM;
const SQUEEZED_M = TABLE.tankDepthM - TO_SCALE_M - 0.01;
/** The highest that land stands above the glass. */
const LAND_M = 0.13;
/** From the side, nearer shoals would hide our boat, so the ground is cut away as far as her. */
const SECTION = { cutBelowDeg: 12, wholeAboveDeg: 30, behindM: 0.015 } as const;
const CELLS = 176;
const CONTOUR_INTERVALS_M = [10, 20, 50, 100, 200];

/**
 * `relief`: the mesh's step, the depth over which the squeeze tightens, and the contours' interval.
 * `section`: the way toward the eye, and how far that way the ground is cut off.
 */
const SEABED_SHADER: ChartShader = {
  name: 'table-seabed',
  attributes: ['normal'],
  uniforms: ['relief', 'section'],
  vertex: `
attribute vec3 normal;
uniform vec3 section;
uniform vec4 relief;
varying vec3 place;
// Slope to the east and north, depth, and how far outside the tank it would lie, in steps.
varying vec4 ground;
float downAt(float depth) {
  if (depth < 0.0) return ${LAND_M} * (exp(max(depth * 2.0 * chart.z / ${LAND_M}, depth / 250.0)) - 1.0);
  float beyond = max(0.0, depth - ${TO_SCALE_M} / chart.w);
  return (depth - beyond) * chart.w + ${SQUEEZED_M} * (1.0 - exp(-beyond / relief.y));
}
void main() {
  place = onTable(vec3(position.xy, 0.0));
  vec2 outside = (abs(place.xz) - HALF_TABLE) / (relief.x * chart.z);
  float nearer = dot(place.xz, section.xy) - section.z;
  ground = vec4(normal.xy, position.z, max(max(outside.x, outside.y), nearer / (1.5 * relief.x * chart.z)));
  place.xz -= max(nearer, 0.0) * section.xy;
  // What lies outside is folded down the tank's sides, so that the ground looks cut from a solid.
  place.xz = clamp(place.xz, 0.003 - HALF_TABLE, HALF_TABLE - 0.003);
  place.y = TOP - (ground.w > 1.0 ? TANK - 0.003 : downAt(position.z));
  gl_Position = viewProjection * vec4(place, 1.0);
}`,
  fragment: `
uniform vec4 relief;
varying vec3 place;
varying vec4 ground;
// Sand waves, which are ornament: a close view would otherwise have nothing to show a surface by.
float sandWaves() {
  vec2 at = (chart.xy + vec2(place.x, -place.z) / chart.z) / 60.0;
  vec2 bent = at + 1.6 * sin(0.31 * at.yx + 1.7 * sin(0.13 * at));
  float phase = bent.x + 1.7 * bent.y;
  return sin(phase) * (0.6 + 0.4 * sin(0.23 * bent.x)) * smoothstep(1.1, 0.3, fwidth(phase));
}
void main() {
  float depth = ground.z;
  bool isLand = depth < 0.0;
  float level = depth / (isLand ? 100.0 : relief.z);
  float perPixel = max(fwidth(level), 1e-5);
  float contour = (1.0 - min(1.0, abs(fract(level + 0.5) - 0.5) / perPixel)) * smoothstep(0.4, 0.12, perPixel);
  float shore = 1.0 - min(1.0, abs(depth) / (1.2 * fwidth(depth) + 1e-4));
  float waves = sandWaves();
  vec3 face = normalize(cross(dFdx(place), dFdy(place)));
  if (ground.w > 2.0) discard;

  vec2 tilt = ground.xy * (isLand ? 1.6 : 600.0 / (relief.z + 10.0));
  tilt *= inversesqrt(1.0 + 0.5 * dot(tilt, tilt));
  float lit = 0.6 + 0.6 * max(0.0, dot(normalize(vec3(-tilt, 1.0)), vec3(-0.55, 0.45, 0.7)));
  vec3 bed = mix(vec3(0.82, 0.74, 0.5), vec3(0.37, 0.37, 0.3), 1.0 - exp(-depth / 110.0));
  bed = mix(bed, vec3(0.27, 0.29, 0.34), smoothstep(150.0, 1400.0, depth));
  vec3 land = mix(vec3(0.33, 0.38, 0.22), vec3(0.6, 0.54, 0.4), smoothstep(0.0, -700.0, depth));
  vec3 colour = isLand ? land * lit * (1.0 - 0.22 * contour) : bed * (lit + 0.11 * waves) + 0.26 * contour;
  colour = mix(colour, vec3(0.9, 0.85, 0.66), 0.7 * shore);
  if (ground.w > 0.0 && abs(face.y) < 0.01) colour = vec3(0.3, 0.24, 0.17) * (0.5 + (place.y - TOP + TANK) / TANK + 0.05 * sin(190.0 * place.y + 3.0 * sin(4.0 * (place.x + place.z))));
  gl_FragColor = vec4(colour * (0.72 + 0.4 * exp(-0.7 * dot(place.xz, place.xz))), 1.0);
}`,
};

/** The ground in the replay's tank, and the land that stands out of it. */
export class Seabed {
  private readonly terrain: Terrain;
  private readonly relief = Vector4.Zero();
  private readonly section = Vector3.Zero();
  readonly contourM: number;

  /** `usualDepthM` is that of the water where the patrol sailed. */
  constructor(
    scene: Scene,
    private readonly map: ChartMap,
    private readonly place: Place,
    private readonly usualDepthM: number,
  ) {
    const material = chartMaterial(scene, map, SEABED_SHADER);
    material.options.needAlphaBlending = false;
    material.setVector4('relief', this.relief).setVector3('section', this.section);
    this.terrain = new Terrain(material, { cells: CELLS, isLandOnly: false });
    this.contourM = CONTOUR_INTERVALS_M.findLast((each) => each <= usualDepthM / 12) ?? 10;
  }

  get toScaleDepthM(): number {
    return TO_SCALE_M / (this.map.scale * this.map.depthExaggeration);
  }

  update({ azimuthDeg, elevationDeg }: Orbit, boat: Position): void {
    const { map, terrain, toScaleDepthM } = this;
    terrain.cover(this.place, map.centre, map.widthM / 2);
    // Never steeper than the scale above it.
    const leastM = (toScaleDepthM * SQUEEZED_M) / TO_SCALE_M;
    const squeezeM = Math.max(leastM, this.usualDepthM - toScaleDepthM);
    this.relief.set(terrain.stepM, squeezeM, this.contourM, 0);

    const [x, z] = [-Math.sin(degToRad(azimuthDeg)), Math.cos(degToRad(azimuthDeg))];
    const boatAt = map.onTable(boat);
    const behindBoatM = map.holds(boat) ? boatAt.x * x + boatAt.z * z - SECTION.behindM : 0;
    const uncut = smoothstep(elevationDeg, SECTION.cutBelowDeg, SECTION.wholeAboveDeg);
    this.section.set(x, z, lerp(behindBoatM, TABLE.widthM, uncut));
  }
}
