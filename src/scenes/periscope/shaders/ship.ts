import { FRAGMENT_PRELUDE, VERTEX_PRELUDE, type Shader } from './common';

const SHARED = /* glsl */ `
varying vec3 place;
varying vec3 onHull;
varying vec3 facing;
varying vec3 paint;
varying vec4 haze;
// Speed, half her length, how far she has burnt, and height above the sea.
varying vec4 state;
`;

/**
 * The last column of each matrix, which a pose leaves spare, carries her `state`. A
 * broken hull has no speed, and a negative one stands for the angle of its fold.
 */
export const SHIP_SHADER: Shader = {
  vertexSource: /* glsl */ `
${VERTEX_PRELUDE}
${SHARED}
attribute vec3 normal;
attribute vec4 color;
attribute vec4 world0;
attribute vec4 world1;
attribute vec4 world2;
attribute vec4 world3;
void main() {
  mat3 turn = mat3(world0.xyz, world1.xyz, world2.xyz);
  // Each half tips up about the keel amidships.
  float fold = min(world0.w, 0.0) * sign(position.z);
  turn *= mat3(1.0, 0.0, 0.0, 0.0, cos(fold), sin(fold), 0.0, -sin(fold), cos(fold));
  place = turn * position + world3.xyz;
  onHull = position;
  facing = turn * normal;
  paint = color.rgb;
  haze = vec4(air(normalize(place)), clearness(length(place)));
  state = vec4(max(world0.w, 0.0), world1.w, world2.w, place.y - world3.w);
  gl_Position = project(place);
}`,

  fragmentSource: /* glsl */ `
${FRAGMENT_PRELUDE}
${SHARED}

vec3 weathered() {
  float along = onHull.z + 0.7 * onHull.x;
  float runs = billows(vec2(along / 13.0, onHull.y / 160.0));
  float patches = billows(vec2(along, 2.0 * onHull.y) / 70.0);
  vec3 colour = max(paint, 0.0) * (0.72 + 0.56 * patches);
  colour = mix(colour, vec3(0.16, 0.075, 0.035), 0.35 * smoothstep(1.05, 1.5, runs + patches));
  float scorched = state.z * smoothstep(0.9, 0.2, abs(onHull.z / state.y - 0.1) + patches - 0.5);
  return mix(colour, vec3(0.014), 0.9 * scorched);
}

// White water climbs her stem, falls away, and rises again toward the stern.
float wash() {
  float aft = 0.5 + 0.5 * onHull.z / state.y;
  float way = min(state.x / 5.0, 2.0);
  float bow = (aft - 0.07) / 0.07;
  float height = way * (0.3 + 1.25 * exp(-bow * bow) + 0.25 * sin(aft * 22.0) + 0.4 * aft * aft);
  height += 0.22 * WAVE_HEIGHT + 1.2 * state.z;
  float ragged = billows(vec2(onHull.z - state.x * TIME, 2.0 * state.w + TIME) / 22.0);
  return smoothstep(0.1, -0.25, state.w - height * (2.0 * ragged - 0.15));
}

void main() {
  vec3 normal = normalize(facing);
  vec3 toward = normalize(place);
  vec3 around = air(normalize(vec3(normal.x + 0.001, 0.22, normal.z)));
  vec3 lit = (0.55 * around + 0.3 * skylight()) * (0.85 + 0.6 * normal.y + 0.5 * OVERCAST);
  lit += light.rgb * 0.85 * max(dot(normal, towardLight.xyz), 0.0) + firelight(place, normal);
  vec3 colour = weathered() * lit + 0.008 * skylight();
  colour += 0.12 * light.rgb * pow(max(dot(reflect(toward, normal), towardLight.xyz), 0.0), 14.0);
  colour = mix(colour, foamColour(), 0.85 * wash());
  gl_FragColor = vec4(developed(mix(haze.rgb, colour, haze.a)), 1.0);
}`,
};
