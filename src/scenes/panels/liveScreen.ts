import '@babylonjs/core/Engines/Extensions/engine.dynamicTexture.js';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { Color3 } from '@babylonjs/core/Maths/math.color.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { StationId } from '../../core/stationIds';
import { partName } from '../../procedural/instruments/plateFrame';
import type { Screen } from '../../stations/panel';
import type { View } from '../../stations/state';
import { pageOf, painterOf } from '../screens/painters';
import { Pen } from '../screens/pen';
import type { Plate } from './plates';
import { screenMaterial } from './screenMaterial';
import { WaterfallTraces } from './waterfallTraces';

/** The phosphor loses two thirds of its light in this time. */
const PERSISTENCE_S = 0.09;

/** One screen's picture. A tube keeps its last one too, which fades away under the new. */
export class LiveScreen {
  readonly station: StationId;
  readonly mesh: Mesh;
  readonly uploadBytes: number;
  sincePaintS = Infinity;
  private readonly material: ShaderMaterial;
  private readonly pictures: DynamicTexture[];
  private readonly pen: Pen;
  private readonly traces?: WaterfallTraces;
  private paintedVersion: string | undefined;

  constructor(
    private readonly screen: Screen,
    plate: Plate,
    pixelsPerMm: number,
  ) {
    this.station = plate.station;
    this.mesh = plate.part(partName(screen.id, 'face')) as Mesh;
    const scene = this.mesh.getScene();
    this.material = screenMaterial(screen, scene);
    this.mesh.material = this.material;
    if (screen.painter === 'waterfall')
      this.traces = new WaterfallTraces(this.material, screen.sizeMm);

    const canvas = document.createElement('canvas');
    [canvas.width, canvas.height] = screen.sizeMm.map((sideMm) => Math.round(sideMm * pixelsPerMm));
    this.uploadBytes = 4 * canvas.width * canvas.height;
    this.pen = new Pen(canvas.getContext('2d') as CanvasRenderingContext2D, screen.sizeMm);
    this.pictures = Array.from({ length: screen.surface === 'crt' ? 2 : 1 }, () => {
      const picture = new DynamicTexture(
        screen.id,
        canvas,
        scene,
        true,
        Texture.TRILINEAR_SAMPLINGMODE,
      );
      picture.update(false);
      return picture;
    });
    this.bindPictures();
  }

  isStale(view: View): boolean {
    return this.versionOf(view) !== this.paintedVersion;
  }

  /** Whether the next picture needed slow work, of which this frame has now done its share. */
  prepare(view: View): boolean {
    return painterOf(this.screen, view).prepare?.(view) ?? false;
  }

  repaint(view: View): void {
    const { pen } = this;
    const { width, height } = pen.canvas.canvas;
    pen.canvas.setTransform(width / pen.widthMm, 0, 0, height / pen.heightMm, 0, 0);
    pen.block([0, 0], [pen.widthMm, pen.heightMm], '#000000');
    painterOf(this.screen, view).paint(pen, view);
    this.traces?.show(pageOf(this.screen, view) === 'waterfall');
    this.pictures.reverse();
    this.pictures[0].update(false);
    this.bindPictures();
    this.paintedVersion = this.versionOf(view);
    this.sincePaintS = 0;
  }

  /** The cheap part, for each frame in which the screen is in view. */
  animate(view: View, dtS: number, roomLight: Color3): void {
    this.material.setFloat('afterglow', 0.7 * Math.exp(-(this.sincePaintS + dtS) / PERSISTENCE_S));
    this.material.setColor3('roomLight', roomLight);
    this.traces?.update(view);
  }

  private versionOf(view: View): string {
    return `${pageOf(this.screen, view)} ${painterOf(this.screen, view).version(view)}`;
  }

  private bindPictures(): void {
    this.material.setTexture('picture', this.pictures[0]);
    this.material.setTexture('lastPicture', this.pictures[this.pictures.length - 1]);
  }
}
