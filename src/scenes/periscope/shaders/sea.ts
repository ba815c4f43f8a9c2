import { OPTICAL_EARTH_RADIUS_M, WAVES } from '../../../core/tuning/sea';
import { SEA_GRID } from '../../../procedural/sea/grid';
import { MOST_FIRES, MOST_TRAILS, RIPPLE_REPEAT_M } from '../seaUniforms';
import { FRAGMENT_PRELUDE, VERTEX_PRELUDE, type Shader } from './common';
import { AURORA } from './sky';

/** The rings spread in proportion to their range, out past the horizon of a surfaced boat. */
const [NEAREST_M, FARTHEST_M] = [0.5, 15_000];
const RING_GROWTH = Math.log(FARTHEST_M / NEAREST_M) / SEA_GRID.rings;

/** At low quality, only one in so many of the grid's rings and columns is drawn. */
export const COARSE_STRIDE = 4;

const SHARED = /* glsl */ `
varying vec3 place;
// Slope along X and Z, height, and how near the wave is to breaking.
varying vec4 swell;
varying float bearing;

// Repeats of a pattern that drifts downwind, with so many to each ${RIPPLE_REPEAT_M} m.
vec2 adrift(vec2 at, float repeats, vec2 speed) {
  vec2 alongWind = vec2(dot(at, wind.xy), at.y * wind.x - at.x * wind.y) + wind.zw;
  return (alongWind - speed * TIME) * repeats / ${RIPPLE_REPEAT_M}.0;
}
`;

export const SEA_SHADER: Shader = {
  // The model's whole disc is fanned across the field of view, so no vertex is wasted astern.
  vertexSource: /* glsl */ `
${VERTEX_PRELUDE}
${SHARED}
void main() {
  float across = float(gl_VertexID % ${SEA_GRID.columns + 1}) / ${SEA_GRID.columns}.0;
  float range = ${NEAREST_M} * exp(${RING_GROWTH} * float(gl_VertexID / ${SEA_GRID.columns + 1}));
  bearing = eye.z + 1.02 * eye.w * (2.0 * across - 1.0);
  vec2 at = range * vec2(sin(bearing), -cos(bearing));
  float spacing = range * ${RING_GROWTH};
#ifndef FINE
  spacing *= ${COARSE_STRIDE}.0;
#endif

  swell = vec4(0.0);
  for (int index = 0; index < ${WAVES.trains.length}; index++) {
    vec4 wave = waves[index];
    float perMetre = length(wave.xy);
    // A wave fades where the rings lie too far apart to carry it.
    float amplitude = wave.w * (1.0 - smoothstep(1.0, 2.6, perMetre * spacing));
    float phase = dot(wave.xy, at) + wave.z;
    swell += amplitude * vec4(wave.xy * cos(phase), sin(phase), perMetre * sin(phase + 0.5));
  }

  float blur = log2(max(1.0, 6.0 * spacing));
  float chop = textureLod(patterns, adrift(at, 37.0, vec2(2.2, 0.3)), blur).b - 0.5;
  float height = swell.z + chop * (0.1 + 0.15 * SEA_STATE);
  swell.w += 0.09 * chop;
  // Only the world may say that the lens is covered.
  height = min(height, EYE_HEIGHT - 0.2 + 0.01 * range * range);
  place = vec3(at.x, height - EYE_HEIGHT - range * range / ${2 * OPTICAL_EARTH_RADIUS_M}.0, at.y);
  gl_Position = project(place);
}`,

  fragmentSource: /* glsl */ `
${FRAGMENT_PRELUDE}
${SHARED}
${AURORA}
uniform sampler2D ripples;

vec2 slopeAt(vec2 at) {
  return (texture2D(ripples, at).xy - 0.502) * vec2(-2.0, 2.0);
}

vec2 rippleSlope() {
  vec2 slope = slopeAt(adrift(place.xz, 37.0, vec2(2.2, 0.3)));
#ifdef FINE
  slope += 0.8 * slopeAt(adrift(place.xz, 131.0, vec2(0.9, -0.35)));
  slope += 0.6 * slopeAt(adrift(place.xz, 419.0, vec2(0.45, 0.2)));
#endif
  return slope.x * wind.xy + slope.y * vec2(-wind.y, wind.x);
}

// From a low eye, far wavelets show their height and not their plan, so a pattern laid flat would
// blur to nothing. This one stands up, in bands that each span a doubling of range. It gives the
// slope away from the eye and across, and the whitecaps.
vec3 wavelets(float octave, float band) {
  float repeats = floor(exp2(0.72 * band + 0.9));
  vec2 at = vec2(octave * 0.6 * (0.5 + 0.25 * EYE_HEIGHT) + 0.37 * band, repeats * bearing / TAU);
  vec2 slope = slopeAt(at + TIME * vec2(0.045, 0.02));
#ifdef FINE
  slope = 0.7 * (slope + slopeAt(at + 0.5 - TIME * vec2(0.03, 0.026)));
  slope += 0.65 * slopeAt(at * vec2(2.7, 4.0) + TIME * vec2(0.12, 0.05));
#endif
  return vec3(slope, billows(at * vec2(2.4, 1.0) + TIME * vec2(0.02, 0.0)) + 0.3 * slope.x);
}

vec3 farWater(float range) {
  float octave = log2(range);
  float even = 2.0 * floor(0.5 * octave + 0.5);
  float odd = 2.0 * floor(0.5 * octave) + 1.0;
  return mix(wavelets(octave, even), wavelets(octave, odd), smoothstep(0.1, 0.9, abs(octave - even)));
}

// Wakes and torpedo tracks, which spread and fade toward their tails.
float churned() {
  float most = 0.0;
  for (int index = 0; index < ${MOST_TRAILS}; index++) {
    if (trailWidths[index] == 0.0) break;
    vec2 fromHead = place.xz - trails[index].xy;
    vec2 run = trails[index].zw - trails[index].xy;
    float along = clamp(dot(fromHead, run) / dot(run, run), 0.0, 1.0);
    float off = length(fromHead - along * run) / (trailWidths[index] * (1.0 + along));
    most = max(most, exp(-2.0 * off * off) * (1.0 - along * along));
  }
  return most;
}

// A fire lays a broken path on the water, as the sun does.
vec3 firePaths(vec3 mirrored, float range) {
  float sum = 0.0;
  for (int index = 0; index < ${MOST_FIRES}; index++) {
    if (fires[index].w == 0.0) break;
    float fireRange = length(fires[index].xz);
    vec2 apart = normalize(mirrored.xz) - fires[index].xz / fireRange;
    float off = length(apart) / (0.008 + 26.0 / fireRange);
    sum += fires[index].w * exp(-off * off - 7.0 * mirrored.y) * step(range, fireRange + 30.0) * min(1.0, 700.0 / fireRange);
  }
  return FLAME * sum * (0.35 + 0.65 * NIGHT);
}

void main() {
  vec3 toward = normalize(place);
  float range = length(place.xz);
  vec2 outward = place.xz / range;
  float rough = 0.2 + 0.075 * SEA_STATE;

  float facing = dot(swell.xy, outward) - toward.y;
  float grazing = smoothstep(8.0, 30.0, range) * (1.0 - smoothstep(0.07, 0.2, facing)) * (1.0 - 0.07 * SEA_STATE);
  vec3 far = farWater(range);
  vec2 slope = swell.xy + rough * rippleSlope() * (1.0 - 0.62 * grazing);
  slope += grazing * rough * (1.45 * far.x * outward + 0.5 * far.y * vec2(-outward.y, outward.x));
  // The slopes that lean away are hidden behind those that face the eye.
  slope += outward * rough * 0.36 * (1.0 - smoothstep(0.0, 0.25, facing));
  vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));

  vec3 mirrored = reflect(toward, normal);
  mirrored.y = abs(mirrored.y);
  float fresnel = 0.02 + 0.9 * pow(1.0 - clamp(-dot(toward, normal), 0.02, 1.0), 5.0);
  vec3 sky = air(mirrored) + firePaths(mirrored, range);
#ifdef FINE
  if (NIGHT > 0.0) sky += aurora(mirrored);
#endif
  float apart = 1.0 - dot(mirrored, towardLight.xyz);
  sky += light.rgb * (1.0 - OVERCAST) * (1.0 + 2.0 * NIGHT) * (14.0 * exp(-1400.0 * apart) + 0.9 * exp(-130.0 * apart));

  // Light comes green through a thin crest.
  float crest = smoothstep(-0.1, 0.75, swell.z / (WAVE_HEIGHT + 1.0));
  vec3 water = mix(vec3(0.018, 0.066, 0.085), vec3(0.04, 0.17, 0.16), crest) * (skylight() + 0.22 * light.rgb);
  water *= 1.0 - clamp(1.5 * dot(slope - swell.xy, outward), -0.5, 0.5);
  vec3 colour = mix(water, sky, fresnel);

  float windy = smoothstep(2.0, 7.0, SEA_STATE);
  float streaks = billows(adrift(place.xz, 17.0, vec2(0.6, 0.0)) * vec2(1.0, 3.0));
  float breaking = smoothstep(0.0, 0.2, swell.w + 0.3 * (streaks - 0.55) - 0.01 * SEA_STATE) * smoothstep(2.0, 4.5, SEA_STATE);
  float trail = churned();
  float froth = max(max(0.56 * breaking, 0.56 * windy * smoothstep(0.3, 0.75, streaks)), 0.78 * sqrt(trail));
  float lacy = lace(adrift(place.xz, 93.0, vec2(0.5, 0.0)) + 0.03 * slope);
#ifdef FINE
  lacy = 0.45 * lacy + 0.35 * lace(adrift(place.xz, 347.0, vec2(0.4, 0.1)));
  lacy += 0.2 * lace(adrift(place.xz, 1301.0, vec2(0.4, 0.0)));
#endif
  float foam = smoothstep(0.0, 0.26, lacy + 0.6 * grazing * far.x + froth - 1.06) * smoothstep(0.0, 0.2, froth);
  float whitecap = smoothstep(0.0, 0.1, far.z - 0.88 + 0.22 * windy) * smoothstep(2.2, 3.5, SEA_STATE);
  foam = max(foam, grazing * whitecap * smoothstep(90.0, 250.0, range));
  colour += vec3(0.03, 0.13, 0.12) * skylight() * (breaking + 2.5 * trail);
  colour = mix(colour, foamColour() * (0.85 + 0.3 * lacy + 0.25 * OVERCAST), 0.9 * foam) + 0.15 * firelight(place, normal);

  gl_FragColor = vec4(developed(mix(air(toward), colour, clearness(range))), 1.0);
}`,
};
