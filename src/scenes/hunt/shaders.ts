import { METRES_PER_NAUTICAL_MILE } from '../../core/units';
import { CONTOURS_M } from '../../hunt/chart/depths';
import { TABLE_WIDTH_PX } from '../../hunt/chart/view';
import { GLOW_SHEET } from '../../hunt/glow';
import { SHEET } from '../../hunt/sea';
import type { ChartShader } from '../table/chartMaterial';

/** Places are in nautical miles, and widths in the pixels of a view 720 high. */
const NAUTICAL_GLSL = `
const float NM = ${METRES_PER_NAUTICAL_MILE}.0;
vec3 onChart(vec2 spot) { return onTable(vec3(spot * NM, 0.0)); }
vec2 spotAt(vec3 place) { return (chart.xy + vec2(place.x, -place.z) / chart.z) / NM; }
float nmPerPx() { return 2.0 * HALF_TABLE.x / chart.z / NM / ${TABLE_WIDTH_PX}.0; }
float lamplight(vec3 place) { return 0.72 + 0.4 * exp(-0.7 * dot(place.xz, place.xz)); }
float dashed(float alongPx, float dashPx) {
  return dashPx == 0.0 ? 1.0 : clamp(0.5 + 0.5 * dashPx - abs(mod(alongPx, 2.0 * dashPx) - dashPx), 0.0, 1.0);
}
vec2 onSheet(vec2 spot) {
  return (spot - vec2(${SHEET.leftNm}, ${SHEET.bottomNm})) / vec2(${SHEET.widthNm}, ${SHEET.heightNm});
}`;

/** The sea, tinted by its depth, and the glow. `blend` holds the hour's drift and its share. */
export const SEA_SHADER: ChartShader = {
  name: 'hunt-sea',
  uniforms: ['blend'],
  vertex: `
varying vec3 place;
void main() {
  place = vec3(position.x * HALF_TABLE.x, TOP, position.y * HALF_TABLE.y);
  gl_Position = viewProjection * vec4(place, 1.0);
}`,
  fragment: `
${NAUTICAL_GLSL}
const float CONTOURS[] = float[](${CONTOURS_M.map((depthM) => depthM.toFixed(1)).join(', ')});
uniform sampler2D depths;
uniform sampler2D earlier;
uniform sampler2D later;
uniform vec3 blend;
varying vec3 place;
// Four taps half a cell apart round off the corners that plain interpolation leaves.
float glowAt(sampler2D glow, vec2 spot) {
  vec2 cell = (spot - vec2(${GLOW_SHEET.leftNm}, ${GLOW_SHEET.bottomNm})) / ${GLOW_SHEET.cellNm}.0;
  float sum = 0.0;
  for (int tap = 0; tap < 4; tap++)
    sum += texture2D(glow, (cell + 0.6 * vec2(tap / 2, tap % 2) - 0.3) / ${GLOW_SHEET.cells}.0).r;
  return sum / 4.0;
}
float contour(float value) { return 1.0 - min(1.0, abs(fract(value + 0.5) - 0.5) / max(fwidth(value), 1e-4)); }
void main() {
  vec2 spot = spotAt(place);
  float depth = texture2D(depths, onSheet(spot)).r;
  float perPixel = max(fwidth(depth), 0.01);
  float deepness = 0.0;
  float line = 0.0;
  for (int index = 0; index < CONTOURS.length(); index++) {
    float offPx = (depth - CONTOURS[index]) / perPixel;
    deepness += clamp(0.5 + offPx, 0.0, 1.0) / float(CONTOURS.length());
    line = max(line, 1.0 - abs(offPx));
  }
  vec3 colour = mix(vec3(0.1, 0.27, 0.32), vec3(0.022, 0.075, 0.135), pow(deepness, 0.7)) + 0.07 * line;
  vec2 toEdge = HALF_TABLE - abs(place.xz);
  colour *= lamplight(place) * (1.0 - 0.5 * exp(-min(toEdge.x, toEdge.y) / 0.02));

  float level = mix(glowAt(earlier, spot - blend.xy * blend.z), glowAt(later, spot + blend.xy * (1.0 - blend.z)), blend.z);
  vec3 flame = mix(vec3(0.85, 0.22, 0.04), vec3(0.93, 0.42, 0.06), smoothstep(0.3, 0.85, level));
  flame = mix(flame, vec3(1.0, 0.66, 0.22), smoothstep(0.82, 1.04, level));
  colour = mix(colour, flame, 0.9 * smoothstep(0.08, 0.9, level));
  colour += vec3(0.16, 0.13, 0.07) * contour(5.0 * level + 0.5) * smoothstep(0.15, 0.25, level);
  gl_FragColor = vec4(colour, 1.0);
}`,
};

/** Its vertices are places on the chart. The grain is ornament, and no survey. */
export const LAND_SHADER: ChartShader = {
  name: 'hunt-land',
  vertex: `
${NAUTICAL_GLSL}
varying vec3 place;
void main() {
  place = onChart(position.xy);
  gl_Position = viewProjection * vec4(place, 1.0);
}`,
  fragment: `
${NAUTICAL_GLSL}
varying vec3 place;
float speck(vec2 cell) { return fract(sin(dot(cell, vec2(12.99, 78.23))) * 4375.85); }
float mottle(vec2 at) {
  vec2 cell = floor(at);
  vec2 part = smoothstep(0.0, 1.0, fract(at));
  return mix(mix(speck(cell), speck(cell + vec2(1, 0)), part.x), mix(speck(cell + vec2(0, 1)), speck(cell + 1.0), part.x), part.y);
}
void main() {
  if (isOffTable(place)) discard;
  vec2 spot = spotAt(place) * mat2(0.8, 0.6, -0.6, 0.8);
  float grain = 0.5 * mottle(spot / 19.0) + 0.3 * mottle(spot / 7.0) + 0.2 * mottle(spot / 2.3);
  gl_FragColor = vec4(mix(vec3(0.47, 0.45, 0.31), vec3(0.68, 0.62, 0.43), grain) * lamplight(place), 1.0);
}`,
};

/**
 * A stroke with round ends, or a ring. world0: its ends, which for a ring are both its centre.
 * world1: ink. world2: width, dash, and a ring's radius in miles and in pixels. world3.x: its fill.
 */
export const MARK_SHADER: ChartShader = {
  name: 'hunt-mark',
  vertex: `
${NAUTICAL_GLSL}
varying vec3 place;
varying vec4 ink;
varying vec4 shape;
varying vec3 offset;
void main() {
  vec2 run = world0.zw - world0.xy;
  vec2 along = normalize(run + vec2(1e-5, 0.0));
  float halfPx = 0.5 * length(run) / nmPerPx();
  float radiusPx = world2.z / nmPerPx() + world2.w;
  vec2 px = position.xy * (vec2(halfPx, 0.0) + radiusPx + 0.5 * world2.x + 2.0);
  place = onChart(world0.xy + 0.5 * run + (px.x * along + px.y * vec2(-along.y, along.x)) * nmPerPx());
  ink = world1;
  shape = vec4(world2.xy, radiusPx, halfPx);
  offset = vec3(px, world3.x);
  gl_Position = viewProjection * vec4(place, 1.0);
}`,
  fragment: `
${NAUTICAL_GLSL}
varying vec3 place;
varying vec4 ink;
varying vec4 shape;
varying vec3 offset;
void main() {
  float pixel = 0.7 * length(fwidth(offset.xy));
  if (isOffTable(place)) discard;
  float outPx = length(vec2(max(abs(offset.x) - shape.w, 0.0), offset.y)) - shape.z;
  float alongPx = shape.z > 0.0 ? shape.z * atan(offset.y, offset.x) : offset.x;
  float beyondPx = abs(outPx) - 0.5 * shape.x;
  float dash = dashed(alongPx, shape.y);
  float inked = max(dash * clamp(0.5 - beyondPx / pixel, 0.0, 1.0), offset.z * step(outPx, 0.0));
  // A dark edge keeps a mark clear against the glow. Past a stroke's ends it would smudge the next.
  float beside = shape.z > 0.0 ? 1.0 : step(abs(offset.x), shape.w);
  float shaded = 0.55 * beside * dash * smoothstep(2.0, 0.6, beyondPx) * (1.0 - inked);
  gl_FragColor = vec4(ink.rgb * inked / max(inked + shaded, 1e-4), ink.a * (inked + shaded));
}`,
};
