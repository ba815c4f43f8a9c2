import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { approach } from '../../core/numbers';
import { LAMP_GLASS, mm, plateM } from '../../procedural/instruments/plateFrame';
import { footprintMm } from '../../stations/footprint';
import type { LampColour } from '../../stations/panel';
import { PANELS } from '../../stations/panels';
import type { View } from '../../stations/state';
import type { Plate } from './plates';

/** A filament takes this long to warm or to cool. */
const FILAMENT_S = 0.12;
/** The light spills this many times a lamp's radius onto the plate. */
const HALO = 2.2;

const VERTEX_SHADER = `
attribute vec3 position;
attribute vec2 uv;
attribute vec4 color;
uniform mat4 viewProjection;
varying vec2 offset;
varying vec4 light;
void main() {
  offset = uv;
  light = color;
  gl_Position = viewProjection * vec4(position, 1.0);
}`;

// The colour's fourth channel says whether the light is a round jewel or a square tile.
const FRAGMENT_SHADER = `
varying vec2 offset;
varying vec4 light;
void main() {
  float reach = length(offset);
  float facets = 0.85 + 0.15 * cos(8.0 * atan(offset.y, offset.x + 0.0001));
  float jewel = smoothstep(0.38, 0.32, reach) * facets + 0.5 * pow(max(0.0, 1.0 - reach), 2.5);
  float filament = smoothstep(0.24, 0.0, reach) * 0.7 * max(light.r, light.g);
  float tile = 0.56 - 0.1 * dot(offset, offset);
  gl_FragColor = vec4(mix(light.rgb * tile, light.rgb * jewel + filament, light.a), 1.0);
}`;

interface LitLamp {
  plate: Plate;
  /** In the plate's own frame. */
  centreM: Vector3;
  halfSizeM: readonly [number, number];
  isRound: boolean;
  colour: LampColour;
  lit(view: View): boolean;
}

function panelGlows(plate: Plate): LitLamp[] {
  return PANELS[plate.station].instruments.flatMap((instrument): LitLamp[] => {
    if (instrument.kind !== 'lamp' && instrument.kind !== 'tile') return [];
    const isRound = instrument.kind === 'lamp';
    const [widthM, heightM] = footprintMm(instrument).map((sideMm) =>
      mm(isRound ? sideMm * HALO : sideMm - 8),
    );
    const centreM = new Vector3(...plateM(instrument.atMm), isRound ? 0.018 : 0.002);
    const { lit, colour } = instrument;
    return [
      {
        plate,
        centreM,
        halfSizeM: [widthM / 2, heightM / 2],
        isRound,
        colour,
        lit,
      },
    ];
  });
}

const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** The light of every lamp in the room, added over their dark glass in one draw call. */
export class LampGlow {
  private readonly mesh: Mesh;
  private readonly colours: Float32Array;
  private readonly levels: number[];
  private readonly glows: readonly LitLamp[];
  private palette = 'lit';

  constructor(scene: Scene, plates: readonly Plate[]) {
    const glows = (this.glows = plates.flatMap(panelGlows));
    this.levels = glows.map(() => 0);
    this.colours = new Float32Array(16 * glows.length);
    const positions = glows.flatMap(({ plate, centreM, halfSizeM }) =>
      CORNERS.flatMap(([x, y]) => {
        const corner = centreM.add(new Vector3(x * halfSizeM[0], y * halfSizeM[1], 0));
        return Vector3.TransformCoordinates(corner, plate.toRoom).asArray();
      }),
    );
    this.mesh = new Mesh('lamp-glow', scene);
    this.mesh.setVerticesData(VertexBuffer.PositionKind, positions);
    this.mesh.setVerticesData(
      VertexBuffer.UVKind,
      glows.flatMap(() => CORNERS.flat()),
    );
    this.mesh.setVerticesData(VertexBuffer.ColorKind, this.colours, true, 4);
    this.mesh.setIndices(
      glows.flatMap((_, quad) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * quad + corner)),
    );
    // After the plates' print, which is blended too.
    this.mesh.alphaIndex = Infinity;

    const material = new ShaderMaterial(
      'lamp-glow',
      scene,
      { vertexSource: VERTEX_SHADER, fragmentSource: FRAGMENT_SHADER },
      {
        attributes: ['position', 'uv', 'color'],
        uniforms: ['viewProjection'],
        needAlphaBlending: true,
      },
    );
    material.alphaMode = Constants.ALPHA_ADD;
    material.backFaceCulling = false;
    this.mesh.material = material;
  }

  update(view: View, dtS: number, palette: 'lit' | 'okabeIto'): void {
    let hasChanged = false;
    const isRepainting = palette !== this.palette;
    this.palette = palette;
    this.glows.forEach((glow, index) => {
      const level = approach(this.levels[index], glow.lit(view) ? 1 : 0, dtS / FILAMENT_S);
      if (level === this.levels[index] && !isRepainting) return;
      this.levels[index] = level;
      const light = [
        ...Color3.FromHexString(LAMP_GLASS[glow.colour][palette]).scale(level).asArray(),
        glow.isRound ? 1 : 0,
      ];
      for (let corner = 0; corner < 4; corner++) this.colours.set(light, 16 * index + 4 * corner);
      hasChanged = true;
    });
    if (hasChanged) this.mesh.updateVerticesData(VertexBuffer.ColorKind, this.colours);
  }
}
