import { FRAGMENT_PRELUDE, VERTEX_PRELUDE, type Shader } from './common';

/** The northern lights, which the sea reflects too. */
export const AURORA = /* glsl */ `
vec3 aurora(vec3 toward) {
  float around = atan(toward.x, -toward.z);
  float hem = 0.055 + 0.1 * around * around + 0.022 * sin(5.0 * around + 0.05 * TIME)
    + 0.009 * sin(17.0 * around - 0.13 * TIME);
  float above = toward.y - hem;
  float rays = textureLod(patterns, vec2(2.2 * around + 0.3 * above + 0.004 * TIME, 0.003 * TIME), 0.0).r;
  float curtain = smoothstep(-0.012, 0.014, above) * exp(-max(above, 0.0) * (24.0 - 22.0 * rays));
  vec3 colour = mix(vec3(0.03, 0.26, 0.12), vec3(0.09, 0.07, 0.2), smoothstep(0.02, 0.2, above));
  return colour * curtain * (0.2 + 1.6 * rays * rays) * smoothstep(0.2, 0.9, -toward.z) * NIGHT * (1.0 - OVERCAST);
}
`;

export const SKY_SHADER: Shader = {
  vertexSource: /* glsl */ `
${VERTEX_PRELUDE}
varying vec3 place;
void main() {
  place = position;
  gl_Position = project(position);
  gl_Position.z = 0.9999 * gl_Position.w;
}`,

  fragmentSource: /* glsl */ `
${FRAGMENT_PRELUDE}
${AURORA}
varying vec3 place;

// One star at most to a cell, and no larger at high power.
vec3 stars(vec3 toward) {
  vec2 at = vec2(atan(toward.x, -toward.z), toward.y) * 70.0;
  vec2 cell = floor(at);
  vec2 off = fract(at) - 0.2 - 0.6 * vec2(hash(cell + 17.0), hash(cell + 43.0));
  float size = length(off) * aim.w * 5.5;
  return vec3(0.8, 0.88, 1.0) * pow(hash(cell), 14.0) * exp(-size * size) * smoothstep(0.01, 0.1, toward.y);
}

// Half as large again as life, as the low sun and moon seem to be.
vec3 sunOrMoon(vec3 toward) {
  vec3 off = (toward - towardLight.xyz) / 0.007;
  float inside = 1.0 - smoothstep(0.93, 1.05, length(off));
  float seas = smoothstep(0.35, 0.6, textureLod(patterns, 0.17 * vec2(off.x + off.z, off.y), 1.0).r);
  float across = dot(off.xz, normalize(vec2(-towardLight.z, towardLight.x)));
  float lit = smoothstep(-0.1, 0.0, across - (1.0 - 2.0 * MOON) * sqrt(max(0.0, 1.0 - off.y * off.y)));
  vec3 face = mix(9.0 * light.rgb, vec3(1.25, 1.2, 1.05) * (0.55 + 0.45 * seas) * lit, NIGHT);
  return face * inside * (1.0 - OVERCAST);
}

float cloudDepth(vec3 toward) {
  vec2 at = 0.16 * toward.xz / (toward.y + 0.17) - wind.xy * TIME * 0.0004 * (1.0 + SEA_STATE);
  float depth = 0.72 * billows(at) + 0.1 * billows(13.7 * at);
  return depth + 0.18 * billows(4.3 * at + 0.37);
}

vec4 clouds(vec3 toward, vec3 behind) {
  float depth = cloudDepth(toward);
  float edge = 0.7 - 0.3 * CLOUD - 0.16 * OVERCAST;
  float cover = smoothstep(edge, edge + 0.09, depth);
  float thick = smoothstep(edge, edge + 0.2 + 0.3 * OVERCAST, depth);
#ifdef FINE
  float sunlit = clamp(0.5 + 9.0 * (depth - cloudDepth(toward + vec3(0.0, 0.007, 0.0) + 0.008 * towardLight.xyz)), 0.0, 1.0);
#else
  float sunlit = 0.5;
#endif
  float silver = exp(-9.0 * (1.0 - dot(toward, towardLight.xyz)));
  vec3 shade = mix(0.6 * behind + 0.5 * skylight(), (0.62 - 0.14 * OVERCAST) * skylight(), thick) * (1.0 + 0.6 * OVERCAST * (sunlit - 0.4));
  vec3 colour = shade + light.rgb * (0.42 * sunlit * (1.0 - 0.6 * thick) + (0.7 + 0.8 * NIGHT) * silver * (1.0 - thick));
  return vec4(colour, cover);
}

void main() {
  vec3 toward = normalize(place);
  toward.y = max(toward.y, 0.0);
  vec3 haze = air(toward);
  vec3 colour = haze;
  if (NIGHT > 0.0) colour += NIGHT * (1.0 - OVERCAST) * stars(toward) + aurora(toward);
  float throughHaze = 1.0 - exp(-toward.y * VISIBILITY * VISIBILITY * 2.2e-7 - toward.y * 4.0);
  colour += sunOrMoon(toward) * (0.2 + 0.8 * throughHaze);
  vec4 cloud = clouds(toward, haze);
  // Only an overcast quite hides the sun or the moon.
  cloud.a *= 1.0 - 0.6 * (1.0 - OVERCAST) * exp(-900.0 * (1.0 - dot(toward, towardLight.xyz)));
  gl_FragColor = vec4(developed(mix(colour, cloud.rgb, cloud.a * throughHaze)), 1.0);
}`,
};
