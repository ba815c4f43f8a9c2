import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { Image } from '@babylonjs/gui/2D/controls/image.js';
import { degToRad } from '../../core/angles';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { capitalised } from '../../core/words';
import { font, type FontName } from '../../procedural/modelling/fonts';
import { interfaceScale, PALETTE, TYPE_SCALE } from '../../procedural/palette';
import { SHIP_TITLES, SILHOUETTES, type ShipModelName } from '../../procedural/ships/names';
import { MANUAL_PAGES } from '../../stations/conn/presence';
import { Card } from '../overlay/card';
import { drawShip, type Triangles } from './shipDrawing';

/** In pixels of a view 720 high. The page lies between the horizon and the hint. */
const PAGE = { width: 1060, height: 262, across: 0.5, down: 0.772 } as const;
const TABLE = { top: 29, row: 38.5, left: 236, margin: 16, gap: 15 } as const;
const ROWS = Math.ceil(SILHOUETTES.length / MANUAL_PAGES);
const ANGLES_DEG = [0, 30, 60, 90, 120, 150, 180];
const PX_PER_M = 1.1;
/** The small classes are drawn larger. */
const ENLARGED = { freighter: 1.08, tanker: 1, escort: 1.35, submarine: 1.9, trawler: 2.15 };
/** Drawn this much too large and shrunk, so that rigging survives as a faint line. */
const OVERSAMPLING = 3;

const columnWidth = (angleDeg: number): number => {
  const { lengthM, beamM } = SHIP_CLASSES.tanker;
  const angleRad = degToRad(angleDeg);
  return PX_PER_M * Math.max(lengthM * Math.sin(angleRad) + 4, 1.3 * beamM);
};

const COLUMNS = ANGLES_DEG.map((angleDeg, index) => ({
  angleDeg,
  width: columnWidth(angleDeg),
  left: ANGLES_DEG.slice(0, index).reduce<number>(
    (sum, each) => sum + columnWidth(each) + TABLE.gap,
    TABLE.left,
  ),
}));

type ShipMeshes = ReadonlyMap<ShipModelName, Mesh>;

function trianglesOf(mesh: Mesh): Triangles {
  const data = (kind: string): ArrayLike<number> => mesh.getVerticesData(kind) ?? [];
  return {
    positions: data(VertexBuffer.PositionKind),
    normals: data(VertexBuffer.NormalKind),
    colours: data(VertexBuffer.ColorKind),
    indices: mesh.getIndices() ?? [],
  };
}

/** The recognition manual: every silhouette at every starboard angle on the bow, from the models that sail. */
export class Manual {
  private readonly card: Card;
  private readonly sheet = document.createElement('canvas');
  private readonly page = this.sheet.getContext('2d') as CanvasRenderingContext2D;
  /** Stands for the page on the sheet, and its size. */
  private started = '';
  private scale = 0;
  private rowsDrawn = 0;

  constructor(private readonly scene: Scene) {
    this.card = new Card(scene, PAGE.width, PAGE.height);
  }

  hide(): void {
    this.card.hide();
  }

  /** A page is drawn a row in each frame, so that the game does not stall. `key` turns it. */
  show(pageNumber: number, key: string | null, ships: ShipMeshes): void {
    const engine = this.scene.getEngine();
    this.scale = interfaceScale(engine.getRenderWidth(), engine.getRenderHeight());
    const wanted = [pageNumber, key, this.scale].join();
    if (wanted !== this.started) this.startPage(pageNumber, key);
    this.started = wanted;
    const silhouettes = SILHOUETTES.slice((pageNumber - 1) * ROWS, pageNumber * ROWS);
    if (this.rowsDrawn < silhouettes.length)
      this.drawRow(silhouettes[this.rowsDrawn], this.rowsDrawn++, ships);
    this.card.show(`${wanted} ${this.rowsDrawn}`, PAGE.across, PAGE.down, () => {
      const picture = new Image();
      picture.domImage = this.sheet as unknown as HTMLImageElement;
      return [picture];
    });
  }

  private write(
    text: string,
    x: number,
    y: number,
    face: FontName,
    size: number,
    colour: string,
  ): void {
    this.page.font = font(face, size);
    this.page.fillStyle = colour;
    this.page.fillText(text, x, y);
  }

  private startPage(pageNumber: number, key: string | null): void {
    const { sheet, page, scale } = this;
    this.rowsDrawn = 0;
    [sheet.width, sheet.height] = [Math.ceil(PAGE.width * scale), Math.ceil(PAGE.height * scale)];
    page.scale(scale, scale);
    page.imageSmoothingQuality = 'high';
    page.fillStyle = PALETTE.paper;
    page.fillRect(0, 0, PAGE.width, PAGE.height);
    const next = pageNumber < MANUAL_PAGES ? 'turns' : 'shuts';
    const heading = `Page ${pageNumber} of ${MANUAL_PAGES}: ${key} ${next} it`;
    this.write(heading, TABLE.margin, TABLE.top - 7, 'legend', TYPE_SCALE.small, PALETTE.stamp);
    page.textAlign = 'center';
    for (const { angleDeg, left, width } of COLUMNS) {
      this.write(
        angleDeg === 90 ? '90° on the bow' : `${angleDeg}°`,
        left + width / 2,
        TABLE.top - 7,
        'legend',
        TYPE_SCALE.body,
        PALETTE.stamp,
      );
    }
    page.textAlign = 'left';
  }

  private drawRow(
    { name, shipClass, variant }: (typeof SILHOUETTES)[number],
    row: number,
    ships: ShipMeshes,
  ): void {
    const { lengthM, mastheadM, draughtM } = SHIP_CLASSES[shipClass];
    const top = TABLE.top + row * TABLE.row;
    this.page.fillStyle = variant === 0 ? PALETTE.ink : PALETTE.paperShade;
    this.page.fillRect(TABLE.margin, top, PAGE.width - 2 * TABLE.margin, 1);
    const facts = `${capitalised(shipClass)}, ${lengthM} m. Masthead ${mastheadM} m`;
    this.write(
      SHIP_TITLES[shipClass][variant],
      TABLE.margin,
      top + 17,
      'typewriter',
      TYPE_SCALE.small,
      PALETTE.ink,
    );
    this.write(facts, TABLE.margin, top + 34, 'legend', TYPE_SCALE.small, PALETTE.faintInk);

    const model = trianglesOf(ships.get(name) as Mesh);
    const fineness = Math.max(OVERSAMPLING, this.scale);
    const height = TABLE.row - 2;
    for (const { angleDeg, left, width } of COLUMNS) {
      const [widthPx, heightPx] = [Math.ceil(width * fineness), Math.ceil(height * fineness)];
      const pxPerM = PX_PER_M * ENLARGED[shipClass] * fineness;
      const waterlineM = shipClass === 'submarine' ? draughtM : 0;
      const pixels = drawShip(model, angleDeg, { widthPx, heightPx, pxPerM, waterlineM });
      const picture = new OffscreenCanvas(widthPx, heightPx);
      picture.getContext('2d')?.putImageData(new ImageData(pixels, widthPx), 0, 0);
      this.page.drawImage(picture, left, top + 1.5, width, height);
    }
  }
}
