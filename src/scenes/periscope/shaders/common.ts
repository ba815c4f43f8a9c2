import { createSeaUniforms, MOST_FIRES } from '../seaUniforms';
import { WIRE_DROP } from '../field';

export interface Shader {
  vertexSource: string;
  fragmentSource: string;
}

/** Names for the numbers that `seaUniforms.ts` packs, and what any stage may need. */
const ELEMENTS = /* glsl */ `
precision highp float;
${createSeaUniforms().declarations}
#define TIME eye.x
#define EYE_HEIGHT eye.y
#define SEA_STATE weather.x
#define CLOUD weather.y
#define RAIN weather.z
#define VISIBILITY weather.w
#define NIGHT towardSun.w
#define OVERCAST towardLight.w
#define MOON zenith.w
#define WAVE_HEIGHT light.w
#define TAU 6.2831853
uniform sampler2D patterns;

float hash(vec2 cell) {
  vec3 mixed = fract(cell.xyx * vec3(0.1031, 0.1097, 0.0973));
  mixed += dot(mixed, mixed.yzx + 31.7);
  return fract((mixed.x + mixed.y) * mixed.z);
}

// What falls from the whole sky.
vec3 skylight() {
  return 0.55 * zenith.rgb + 0.35 * horizon.rgb + 0.1 * glow.rgb;
}

// The sky without its clouds, which is also the colour of haze.
vec3 air(vec3 toward) {
  float sunward = 0.5 + 0.5 * dot(normalize(toward.xz), normalize(towardSun.xz));
  vec3 low = mix(horizon.rgb, glow.rgb, sunward * sunward * sunward);
  vec3 colour = mix(zenith.rgb, low, exp(-7.5 * max(toward.y, 0.0)));
  float apart = 1.0 - dot(toward, towardLight.xyz);
  return colour + light.rgb * (0.1 * exp(-22.0 * apart) + 0.3 * exp(-500.0 * apart));
}

// A twentieth of a ship's contrast is left at the limit of visibility.
float clearness(float range) {
  float share = range / VISIBILITY;
  return exp(-share * (0.3 + 2.7 * share));
}

const vec3 FLAME = vec3(1.0, 0.36, 0.07);

vec3 firelight(vec3 place, vec3 normal) {
  float sum = 0.0;
  for (int index = 0; index < ${MOST_FIRES}; index++) {
    vec3 toFire = fires[index].xyz - place;
    float facing = 0.55 + 0.45 * dot(normal, normalize(toFire));
    sum += fires[index].w * facing * 420.0 / (300.0 + dot(toFire, toFire));
  }
  return FLAME * sum;
}
`;

export const VERTEX_PRELUDE = /* glsl */ `
${ELEMENTS}
attribute vec3 position;

// Depth is logarithmic, to part a porthole from its plating five miles off.
vec4 project(vec3 place) {
  float ahead = place.x * aim.x - place.z * aim.y;
  float right = place.x * aim.y + place.z * aim.x;
  float depth = log2(max(ahead, 0.0) + 1.0) / 8.0 - 1.0;
  return vec4(right * aim.z, place.y * aim.w - ${WIRE_DROP} * ahead, depth * ahead, ahead);
}
`;

export const FRAGMENT_PRELUDE = /* glsl */ `
${ELEMENTS}

// Rolls off the highlights, and dithers so that a night sky shows no bands.
vec3 developed(vec3 colour) {
  vec3 rolled = max(colour, 0.0) * inversesqrt(1.0 + 0.75 * colour * colour);
  return pow(rolled, vec3(1.0 / 2.2)) + (hash(gl_FragCoord.xy) - 0.5) / 200.0;
}

float billows(vec2 at) {
  return texture2D(patterns, at).r;
}

float lace(vec2 at) {
  return texture2D(patterns, at).g;
}

vec3 foamColour() {
  return 1.25 * skylight() + 0.3 * light.rgb + 0.25 * horizon.rgb;
}
`;
