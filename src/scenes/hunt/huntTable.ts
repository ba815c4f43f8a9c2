import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData.js';
import { ToHalfFloat } from '@babylonjs/core/Misc/halfFloat.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
import earcut from 'earcut';
import type { Position } from '../../core/geometry';
import { METRES_PER_NAUTICAL_MILE } from '../../core/units';
import { DEPTH_SHEET, sheetDepthsM } from '../../hunt/chart/depths';
import type { Marks } from '../../hunt/chart/marks';
import type { ChartFrame } from '../../hunt/chart/view';
import { GLOW_SHEET, type Glow } from '../../hunt/glow';
import type { Spot } from '../../hunt/plane';
import { SHORES } from '../../hunt/sea';
import { TABLE } from '../../procedural/table/layout';
import { Batch } from '../batch';
import type { Quality } from '../stage/lighting';
import { ChartMap } from '../table/chartMap';
import { chartMaterial, type ChartShader } from '../table/chartMaterial';
import { Wardroom } from '../table/wardroom';
import { LAND_SHADER, MARK_SHADER, SEA_SHADER } from './shaders';

/** The table stands left of the signal pad and above the actions, and fills more of the view than a replay's. */
const SHIFT = [-0.121, 0.028] as const;
const CLOSENESS = 1.11;

function greyTexture(
  scene: Scene,
  levels: Uint16Array | null,
  [width, height]: [number, number],
  type: number,
): RawTexture {
  const sampling = Texture.BILINEAR_SAMPLINGMODE;
  return RawTexture.CreateRTexture(levels, width, height, scene, false, false, sampling, type);
}

function layLand(material: ShaderMaterial): void {
  const data = new VertexData();
  let first = 0;
  data.positions = SHORES.flat().flatMap(({ xNm, yNm }) => [xNm, yNm, 0]);
  data.indices = SHORES.flatMap((shore) => {
    const corners = earcut(shore.flatMap(({ xNm, yNm }) => [xNm, yNm])).map((at) => first + at);
    first += shore.length;
    return corners;
  });
  const mesh = new Mesh('land', material.getScene());
  data.applyToMesh(mesh);
  mesh.material = material;
  mesh.alphaIndex = 1;
  mesh.alwaysSelectAsActiveMesh = true;
}

function show(batch: Batch, { strokes, rings }: Marks): void {
  for (const { from, to, ink, widthPx, dashPx = 0 } of strokes)
    batch.add([from.xNm, from.yNm, to.xNm, to.yNm, ...ink, widthPx, dashPx, 0, 0, 0]);
  for (const { centre, ink, widthPx, dashPx = 0, radiusNm, radiusPx, fill } of rings) {
    const { xNm, yNm } = centre;
    batch.add([xNm, yNm, xNm, yNm, ...ink, widthPx, dashPx, radiusNm, radiusPx, fill]);
  }
  batch.commit();
}

function positionOf({ xNm, yNm }: Spot): Position {
  return {
    eastM: xNm * METRES_PER_NAUTICAL_MILE,
    northM: yNm * METRES_PER_NAUTICAL_MILE,
    depthM: 0,
  };
}

/** The Hunt's chart on the plotting table. It lasts for one hunt, and takes its scene with it. */
class HuntTable {
  private readonly map = new ChartMap();
  private readonly pencil: Batch;
  private readonly blend = Vector3.Zero();
  private readonly glows: { texture: RawTexture; shown?: Glow }[];
  private isReady = false;

  constructor(
    private readonly wardroom: Wardroom,
    print: Marks,
  ) {
    const { scene } = wardroom;
    const materialOf = (shader: ChartShader): ShaderMaterial =>
      chartMaterial(scene, this.map, shader);
    const sea = materialOf(SEA_SHADER);
    const depths = Uint16Array.from(sheetDepthsM(), ToHalfFloat);
    const { columns, rows } = DEPTH_SHEET;
    sea.setTexture(
      'depths',
      greyTexture(scene, depths, [columns, rows], Constants.TEXTURETYPE_HALF_FLOAT),
    );
    sea.setVector3('blend', this.blend);
    this.glows = ['earlier', 'later'].map((name) => {
      const texture = greyTexture(
        scene,
        null,
        [GLOW_SHEET.cells, GLOW_SHEET.cells],
        Constants.TEXTURETYPE_UNSIGNED_BYTE,
      );
      sea.setTexture(name, texture);
      return { texture };
    });
    const sheet = Batch.ofQuads(sea, 0);
    sheet.add([]);
    sheet.commit();
    layLand(materialOf(LAND_SHADER));
    const ink = materialOf(MARK_SHADER);
    show(Batch.ofQuads(ink, 2), print);
    this.pencil = Batch.ofQuads(ink, 3);
  }

  /** Returns whether it drew in full. */
  draw({ framing, glows, share, marks }: ChartFrame): boolean {
    const { map, wardroom } = this;
    map.centre = positionOf(framing.centre);
    map.widthM = framing.widthNm * METRES_PER_NAUTICAL_MILE;
    // Seen from the side, the table's near edge needs the room that a plan view can spare.
    const closeness = 1 + (CLOSENESS - 1) * (framing.elevationDeg / 90) ** 4;
    wardroom.look(framing, SHIFT, closeness);

    this.glows.forEach((slot, index) => {
      if (slot.shown !== glows[index]) slot.texture.update((slot.shown = glows[index]).levels);
    });
    this.blend.set(glows[1].drift.xNm, glows[1].drift.yNm, share);
    show(this.pencil, marks);
    const wasReady = (this.isReady ||= wardroom.scene.isReady(false));
    wardroom.scene.render();
    return wasReady;
  }

  /** In shares of the view, from its top left corner; null if it is off the table. */
  inView(spot: Spot): [across: number, down: number] | null {
    const position = positionOf(spot);
    return this.map.holds(position) ? this.wardroom.inView(this.map.onTable(position)) : null;
  }

  /** The place on the table's plane that is seen there, on the table or beyond its edge. */
  spotAt(across: number, down: number): Spot {
    const { map, wardroom } = this;
    const eye = wardroom.camera.position;
    const ray = Vector3.TransformCoordinates(
      new Vector3(2 * across - 1, 1 - 2 * down, 0.9),
      Matrix.Invert(wardroom.scene.getTransformMatrix()),
    ).subtractInPlace(eye);
    const { x, z } = eye.add(ray.scale((TABLE.topM - eye.y) / Math.min(ray.y, -1e-3)));
    return {
      xNm: (map.centre.eastM + x / map.scale) / METRES_PER_NAUTICAL_MILE,
      yNm: (map.centre.northM - z / map.scale) / METRES_PER_NAUTICAL_MILE,
    };
  }

  dispose(): void {
    this.wardroom.scene.dispose();
  }
}

export async function createHuntTable(
  engine: AbstractEngine,
  quality: Quality,
  print: Marks,
): Promise<HuntTable> {
  return new HuntTable(await Wardroom.create(engine, quality), print);
}
