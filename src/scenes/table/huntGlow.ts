import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Vector4 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { clamp } from '../../core/numbers';
import { TABLE } from '../../procedural/table/layout';
import { GUESSES, type Glow } from '../../replay/huntFrames';
import type { ChartMap } from './chartMap';
import { chartMaterial, type ChartShader } from './chartMaterial';

/** Each guess is spread as far as this share of the way to its nth neighbour, in metres of table. */
const BLUR = { neighbour: 9, share: 0.62, leastM: 0.03, reachSigmas: 3.5 } as const;
/** The odds are summed at the corners of a net, so that the cost does not grow with the screen. */
const NET_CELLS = 72;
/** Over the glass, and under the models. */
const DRAWN_AT = 2.2;

/** `guesses` hold x, z and blur on the table; `bounds` the net's corners, x and z of each. */
const GLOW_SHADER: ChartShader = {
  name: 'table-glow',
  uniforms: ['guesses', 'bounds', 'strength'],
  vertex: `
uniform vec3 guesses[${GUESSES}];
uniform vec4 bounds;
varying float level;
void main() {
  vec2 spot = mix(bounds.xy, bounds.zw, position.xz + 0.5);
  float odds = 0.0;
  for (int at = 0; at < ${GUESSES}; at++) {
    vec2 off = (spot - guesses[at].xy) / guesses[at].z;
    odds += exp(-0.5 * dot(off, off)) / (guesses[at].z * guesses[at].z);
  }
  // On a log scale, so that a guess a mile wide still shows, and a sharp one is white hot.
  level = log(1.0 + odds / ${GUESSES}.0) / log(900.0);
  gl_Position = viewProjection * vec4(spot.x, TOP, spot.y, 1.0);
}`,
  fragment: `
uniform float strength;
varying float level;
void main() {
  vec3 flame = mix(vec3(0.8, 0.14, 0.06), vec3(1.0, 0.46, 0.07), smoothstep(0.1, 0.55, level));
  flame = mix(flame, vec3(1.0, 0.9, 0.55), smoothstep(0.55, 1.0, level));
  float steps = 8.0 * level;
  float contour = step(0.5, steps) * (1.0 - min(1.0, abs(fract(steps + 0.5) - 0.5) / max(fwidth(steps), 1e-4)));
  float body = 0.86 * sqrt(smoothstep(0.0, 0.8, level));
  gl_FragColor = vec4(flame + contour * vec3(0.2, 0.22, 0.14), strength * max(body, 0.55 * contour));
}`,
};

/** The odds that the escorts give our boat's place, as a contoured heat map on the glass. */
export class HuntGlow {
  private readonly material: ShaderMaterial;
  private readonly net: Mesh;

  constructor(
    scene: Scene,
    private readonly map: ChartMap,
  ) {
    this.material = chartMaterial(scene, map, GLOW_SHADER);
    this.net = CreateGround('glow', { width: 1, height: 1, subdivisions: NET_CELLS }, scene);
    this.net.material = this.material;
    this.net.alphaIndex = DRAWN_AT;
    this.net.alwaysSelectAsActiveMesh = true;
  }

  hide(): void {
    this.net.isVisible = false;
  }

  show({ guesses }: Glow, strength: number): void {
    const spots = guesses.map((guess) => this.map.onTable(guess));
    const blurred = spots.map(({ x, z }) => {
      const gapsM = spots.map((other) => Math.hypot(other.x - x, other.z - z));
      const gapM = gapsM.sort((a, b) => a - b)[BLUR.neighbour];
      return { x, z, blurM: Math.hypot(BLUR.leastM, BLUR.share * gapM) };
    });
    const span = (axis: 'x' | 'z', halfM: number): number[] => {
      const edgesM = blurred.flatMap((spot) =>
        [-1, 1].map((side) => spot[axis] + side * BLUR.reachSigmas * spot.blurM),
      );
      return [Math.min(...edgesM), Math.max(...edgesM)].map((atM) => clamp(atM, -halfM, halfM));
    };
    const [[left, right], [far, near]] = [
      span('x', TABLE.widthM / 2),
      span('z', TABLE.lengthM / 2),
    ];
    this.material.setArray3(
      'guesses',
      blurred.flatMap(({ x, z, blurM }) => [x, z, blurM]),
    );
    this.material.setVector4('bounds', new Vector4(left, far, right, near));
    this.material.setFloat('strength', strength);
    this.net.isVisible = true;
  }
}
