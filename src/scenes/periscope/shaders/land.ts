import { OPTICAL_EARTH_RADIUS_M } from '../../../core/tuning/sea';
import { FRAGMENT_PRELUDE, VERTEX_PRELUDE, type Shader } from './common';

export const LAND_UNIFORMS = ['standpoint', 'farthest'];

const SHARED = /* glsl */ `
// The lens's east and north, the snow line, and the nearest range that this mesh draws.
uniform vec4 standpoint;
varying vec3 place;
// East, north and height.
varying vec3 ground;
varying vec2 slope;
`;

export const LAND_SHADER: Shader = {
  vertexSource: /* glsl */ `
${VERTEX_PRELUDE}
${SHARED}
attribute vec3 normal;
void main() {
  vec2 away = position.xy - standpoint.xy;
  ground = vec3(position.xy, -position.z);
  slope = normal.xy;
  place = vec3(away.x, ground.z - EYE_HEIGHT - dot(away, away) / ${2 * OPTICAL_EARTH_RADIUS_M}.0, -away.y);
  gl_Position = project(place);
}`,

  fragmentSource: /* glsl */ `
${FRAGMENT_PRELUDE}
${SHARED}
uniform float farthest;

// Seen from the sea a hillside is all height and no plan, so its patterns stand up.
float upright(float across, float up) {
  vec2 facing = slope * slope + 1e-4;
  float height = ground.z / up;
  float sum = facing.x * billows(vec2(ground.y / across, height)) + facing.y * billows(vec2(ground.x / across, height));
  return sum / (facing.x + facing.y) - 0.5;
}

void main() {
  float range = length(place.xz);
  float gullies = 0.8 * upright(2300.0, 3400.0) + 0.6 * upright(610.0, 830.0) + 0.4 * upright(170.0, 150.0);
  float ledges = upright(5200.0, 900.0);
  float patches = upright(3100.0, 1900.0);
  if (ground.z < 0.0 || range < standpoint.w || range > farthest) discard;

  vec2 tilt = 1.5 * slope + 3.0 * gullies * vec2(-slope.y, slope.x);
  vec3 normal = normalize(vec3(-tilt.x, 1.0, tilt.y));
  float steepness = length(slope) + 0.7 * ledges + 1.3 * gullies;
  float aboveSnow = ground.z - standpoint.z;
  vec3 turf = mix(vec3(0.075, 0.115, 0.035), vec3(0.14, 0.11, 0.055), smoothstep(-1100.0, -250.0, aboveSnow + 1200.0 * patches));
  float bare = max(smoothstep(0.55, 0.72, steepness), smoothstep(45.0, 15.0, ground.z + 90.0 * gullies));
  vec3 paint = mix(turf, vec3(0.065, 0.06, 0.058), bare) * (1.0 + 1.2 * ledges + 0.8 * patches);
  float snow = smoothstep(-40.0, 40.0, aboveSnow - 600.0 * gullies + 300.0 * patches);
  paint = mix(paint, vec3(0.82, 0.85, 0.9), snow * (1.0 - 0.92 * smoothstep(0.72, 0.8, steepness)));

  vec3 lit = skylight() * (0.45 + 0.45 * normal.y + 0.4 * OVERCAST) + light.rgb * max(dot(normal, towardLight.xyz), 0.0);
  // Haze lies low, so summits show from further off than ships do. Fog and rain reach higher.
  float thinning = 0.72 * smoothstep(3000.0, 11000.0, VISIBILITY) * (1.0 - 0.2 * exp(-ground.z / 200.0));
  float clear = clearness(range * (1.0 - thinning)) * smoothstep(45000.0, 36000.0, range);
  if (clear < 0.004) discard;
  // Distance turns a hill blue before it fades it.
  vec3 colour = mix(0.5 * skylight(), paint * lit, sqrt(clear));
  gl_FragColor = vec4(developed(mix(air(normalize(place)), colour, clear)), 1.0);
}`,
};
