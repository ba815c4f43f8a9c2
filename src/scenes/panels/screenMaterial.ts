import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Vector2 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Screen } from '../../stations/panel';

const VERTEX_SHADER = `
attribute vec3 position;
attribute vec3 normal;
attribute vec2 uv;
uniform mat4 world;
uniform mat4 viewProjection;
uniform vec3 cameraPosition;
varying vec2 place;
varying vec3 mirrored;
void main() {
  vec4 inRoom = world * vec4(position, 1.0);
  place = uv;
  mirrored = reflect(normalize(inRoom.xyz - cameraPosition), normalize(mat3(world) * normal));
  gl_Position = viewProjection * inRoom;
}`;

const FRAGMENT_SHADER = `
varying vec2 place;
varying vec3 mirrored;
uniform sampler2D picture;
uniform vec2 sizeMm;
uniform vec3 roomLight;

#ifdef TUBE
uniform sampler2D lastPicture;
uniform float afterglow;
#endif

#ifdef WATERFALL
uniform sampler2D traces;
uniform vec4 fallArea;
// The newest line's place in the ring, the dial's place across the screen, and half its beam.
uniform vec3 fall;
// Zero while the screen shows another page.
uniform float fallShown;

vec3 waterfall() {
  vec2 at = (place - fallArea.xy) / fallArea.zw;
  float inside = step(0.0, at.x) * step(at.x, 1.0) * step(0.0, at.y) * step(at.y, 1.0);
  vec2 trace = texture2D(traces, vec2(at.x, fall.x - at.y * 0.995)).rg;
  float level = trace.r * (1.0 - 0.45 * at.y);
  vec3 glow = vec3(0.16, 1.0, 0.38) * level + vec3(0.7, 0.2, 0.45) * level * level * level;
  glow += vec3(1.0, 0.78, 0.3) * trace.g;
  float offDial = abs(fract(at.x - fall.y + 0.5) - 0.5);
  float dial = smoothstep(0.0017, 0.0005, offDial);
  float cone = smoothstep(2.0 * fall.z, 0.0, offDial);
  return inside * (glow + vec3(0.95, 0.1, 0.06) * (0.8 * dial + 0.15 * cone));
}
#endif

void main() {
  vec2 offCentre = 2.0 * place - 1.0;
  vec3 colour = texture2D(picture, place, -0.6).rgb;
#ifdef TUBE
  colour = max(colour, afterglow * texture2D(lastPicture, place).rgb);
  // A coarse mip level stands in for the light that scatters inside the glass.
  colour += 0.3 * texture2D(picture, place, 3.0).rgb;
#ifdef WATERFALL
  colour += fallShown * waterfall();
#endif
  colour += vec3(0.016, 0.07, 0.036);
  float line = place.y * sizeMm.y / 3.0;
  // Scanlines fade out before they get fine enough to shimmer.
  float resolved = smoothstep(0.55, 0.25, fwidth(line));
  colour *= 1.0 - 0.16 * resolved * (0.5 + 0.5 * sin(6.2832 * line));
  vec2 edge = pow(abs(offCentre), vec2(14.0));
  colour *= (1.0 - 0.16 * dot(offCentre, offCentre)) * (1.0 - 0.3 * (edge.x + edge.y));
  colour += roomLight * (0.012 + 0.09 * smoothstep(0.35, 0.95, normalize(mirrored).y));
#else
  colour *= roomLight * (1.0 - 0.1 * dot(offCentre, offCentre));
#endif
  gl_FragColor = vec4(colour, 1.0);
}`;

export function screenMaterial(screen: Screen, scene: Scene): ShaderMaterial {
  const defines = screen.surface === 'crt' ? ['TUBE'] : [];
  if (screen.painter === 'waterfall') defines.push('WATERFALL');
  const material = new ShaderMaterial(
    `${screen.id}-screen`,
    scene,
    { vertexSource: VERTEX_SHADER, fragmentSource: FRAGMENT_SHADER },
    {
      attributes: ['position', 'normal', 'uv'],
      uniforms: [
        'world',
        'viewProjection',
        'cameraPosition',
        'sizeMm',
        'roomLight',
        'afterglow',
        'fallArea',
        'fall',
        'fallShown',
      ],
      samplers: ['picture', 'lastPicture', 'traces'],
      defines,
    },
  );
  material.backFaceCulling = false;
  material.setVector2('sizeMm', new Vector2(...screen.sizeMm));
  return material;
}
