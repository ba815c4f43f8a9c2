import { TABLE_LAMP_M } from '../../procedural/table/layout';
import type { ChartShader } from './chartMaterial';

const LAMP = `const vec3 LAMP = vec3(${TABLE_LAMP_M.map((each) => each.toFixed(2)).join(', ')});`;

/** world0: east, north, depth, and size on the table per metre. world1: heading, pitch, ghostliness. world2: paint. */
export const MODEL_SHADER: ChartShader = {
  name: 'table-model',
  attributes: ['normal', 'color'],
  vertex: `
attribute vec3 normal;
attribute vec4 color;
varying vec3 place;
varying vec4 shade;
vec3 turned(vec3 v) {
  vec2 pitch = vec2(cos(world1.y), sin(world1.y));
  v = vec3(v.x, v.y * pitch.x - v.z * pitch.y, v.y * pitch.y + v.z * pitch.x);
  vec2 heading = vec2(cos(world1.x), sin(world1.x));
  return vec3(v.x * heading.x - v.z * heading.y, v.y, v.x * heading.y + v.z * heading.x);
}
void main() {
  // Broader and taller than life, as tokens are, so that they read from across the table.
  float stoutness = world1.w;
  place = onTable(world0.xyz) + turned(position * vec3(stoutness, stoutness, 1.0)) * world0.w;
  vec3 facing = turned(normal);
  // The lamp from above and the left, and a cooler light from the viewer's side.
  vec3 light = vec3(0.5, 0.52, 0.56)
    + vec3(0.78, 0.72, 0.6) * max(0.0, dot(facing, normalize(vec3(-0.45, 0.8, 0.25))))
    + vec3(0.3, 0.33, 0.36) * max(0.0, facing.z);
  vec3 paint = mix(0.16 + sqrt(color.rgb), world2.rgb, world2.a) * light;
  shade = vec4(mix(paint, DEEP_SEA * 1.4 * light, seaShare(world0.z)), 1.0 - 0.55 * world1.z);
  gl_Position = viewProjection * vec4(place, 1.0);
}`,
  fragment: `
varying vec3 place;
varying vec4 shade;
void main() {
  if (isOffTable(place)) discard;
  gl_FragColor = shade;
}`,
};

/**
 * world0 and world1: each end's east, north, depth and time. world2: colour. world3: width in
 * 720ths of the view's height, or 0 for a curtain up to the chart; and how long it takes to fade.
 */
export const LINE_SHADER: ChartShader = {
  name: 'table-line',
  uniforms: ['now', 'aspect'],
  vertex: `
uniform float aspect;
varying vec3 place;
varying vec4 ink;
varying vec4 stroke;
void main() {
  vec4 end = position.x < 0.0 ? world0 : world1;
  bool isCurtain = world3.x == 0.0;
  if (isCurtain && position.y > 0.0) end.z = 0.0;
  place = onTable(end.xyz);
  ink = vec4(mix(world2.rgb, DEEP_SEA * 2.0, 0.6 * seaShare(end.z)), world2.a);
  stroke = vec4(end.w, world3.y, position.y, isCurtain ? 1.0 : 0.0);
  vec4 from = viewProjection * vec4(onTable(world0.xyz), 1.0);
  vec4 to = viewProjection * vec4(onTable(world1.xyz), 1.0);
  vec2 along = normalize((to.xy / to.w - from.xy / from.w) * vec2(aspect, 1.0) + 1e-7);
  gl_Position = viewProjection * vec4(place, 1.0);
  gl_Position.xy += vec2(-along.y / aspect, along.x) * position.y * world3.x / 720.0 * gl_Position.w;
}`,
  fragment: `
uniform float now;
varying vec3 place;
varying vec4 ink;
varying vec4 stroke;
void main() {
  float age = now - stroke.x;
  if (age < -0.01 || isOffTable(place)) discard;
  float fade = 0.75 * exp(-3.0 * age / stroke.y) + 0.25 * smoothstep(4.0, 2.0, age / stroke.y);
  float body = mix(smoothstep(1.0, 0.35, abs(stroke.z)), 0.6 - 0.4 * stroke.z, stroke.w);
  gl_FragColor = vec4(ink.rgb, ink.a * fade * body);
}`,
};

/** world0: east, north, depth, and radius on the table. world1: colour. world2: 1 for a ring, 1 to face the eye. */
export const DISC_SHADER: ChartShader = {
  name: 'table-disc',
  uniforms: ['view'],
  vertex: `
uniform mat4 view;
varying vec3 place;
varying vec4 ink;
varying vec3 offset;
void main() {
  vec3 lying = vec3(position.x, 0.0, position.y);
  vec3 facing = vec3(position.xy, 0.0) * mat3(view);
  place = onTable(world0.xyz) + mix(lying, facing, world2.y) * world0.w;
  ink = world1;
  offset = vec3(position.xy, world2.x);
  gl_Position = viewProjection * vec4(place, 1.0);
}`,
  fragment: `
varying vec3 place;
varying vec4 ink;
varying vec3 offset;
void main() {
  float reach = length(offset.xy);
  float pixel = fwidth(reach);
  if (reach > 1.0 || isOffTable(place)) discard;
  float ring = smoothstep(1.0, 1.0 - pixel, reach) * (smoothstep(1.0 - 3.0 * pixel, 1.0 - 1.5 * pixel, reach) + 0.16 * pow(reach, 14.0));
  gl_FragColor = vec4(ink.rgb, ink.a * mix(smoothstep(1.0, 0.1, reach), ring, offset.z));
}`,
};

/** world0: depth, grid spacing in metres, and the grid's strength. world1: the glass's tint. */
export const PANE_SHADER: ChartShader = {
  name: 'table-pane',
  uniforms: ['cameraPosition'],
  vertex: `
varying vec3 place;
varying vec4 tint;
varying vec2 grid;
void main() {
  place = vec3(position.x * HALF_TABLE.x, onTable(vec3(0.0, 0.0, world0.x)).y, position.y * HALF_TABLE.y);
  tint = world1;
  grid = world0.yz;
  gl_Position = viewProjection * vec4(place, 1.0);
}`,
  fragment: `
${LAMP}
uniform vec3 cameraPosition;
varying vec3 place;
varying vec4 tint;
varying vec2 grid;
float lines(vec2 cells) {
  vec2 off = abs(fract(cells + 0.5) - 0.5) / fwidth(cells);
  return 1.0 - min(1.0, min(off.x, off.y));
}
void main() {
  vec2 cells = (chart.xy + vec2(place.x, -place.z) / chart.z) / grid.x;
  float etched = grid.y * max(0.42 * lines(cells), 0.11 * lines(5.0 * cells));
  vec2 toEdge = HALF_TABLE - abs(place.xz);
  // Glass glows along its cut edges.
  float edge = exp(-min(toEdge.x, toEdge.y) / 0.012);
  float pool = exp(-0.55 * dot(place.xz - LAMP.xz, place.xz - LAMP.xz));
  vec3 mirrored = reflect(normalize(place - cameraPosition), vec3(0.0, 1.0, 0.0));
  float sheen = grid.y * 0.05 * pow(max(0.0, dot(mirrored, normalize(LAMP - place))), 40.0);
  vec3 colour = tint.rgb * (0.55 + 0.9 * pool + 2.5 * edge) + sheen * vec3(1.0, 0.85, 0.6);
  colour = mix(colour, vec3(0.72, 0.84, 0.78) * (0.6 + 0.4 * pool), etched);
  gl_FragColor = vec4(colour, min(1.0, tint.a + 0.5 * etched + 0.4 * edge));
}`,
};
