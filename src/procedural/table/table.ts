import {
  box,
  canvasMaterial,
  cylinder,
  extrude,
  font,
  join,
  lathe,
  MATERIALS,
  node,
  quad,
  roundedRectangle,
  SIGNS,
  sphere,
  spread,
  tube,
  type Canvas2d,
  type Material,
  type ModellingContext,
  type ModelNode,
  type Shape,
} from '../modelling';
import { mug } from '../room/kit/furniture';
import { bolt } from '../room/kit/hardware';
import { createKit, type Kit } from '../room/kit/kit';
import { brass, plastic, teak } from '../room/kit/palette';
import { paper, tally } from '../room/kit/signs';
import { TABLE } from './layout';
import { tableLamp, wardroom } from './wardroom';

const { widthM, lengthM, topM, tankDepthM } = TABLE;
const RIM_M = 0.19;
const FLOOR_M = topM - tankDepthM;

const SMOKED_GLASS: Material = {
  name: 'smoked-glass',
  colour: '#0c2a30',
  metallic: 0,
  roughness: 0.1,
  opacity: 0.55,
  doubleSided: true,
};

const LINING: Material = {
  ...MATERIALS.matte,
  name: 'tank-lining',
  colour: '#0b2430',
  roughness: 1,
  emissive: '#04141c',
};

const atCorners = (shape: Shape, xM: number, zM: number): Shape[] =>
  SIGNS.flatMap((east) => SIGNS.map((south) => shape.move(east * xM, 0, south * zM)));

/** A flat ring round the glass, from one distance outside it to another. */
function border(fromM: number, toM: number, thicknessM: number, yM: number): Shape {
  const outline = (outM: number): ReturnType<typeof roundedRectangle> =>
    roundedRectangle(widthM + 2 * outM, lengthM + 2 * outM, 0.004 + 0.35 * Math.max(0, outM));
  return extrude(outline(toM), thicknessM, { holes: [outline(fromM)], bevelM: 0.3 * thicknessM })
    .turnX(-90)
    .move(0, yM, 0)
    .subdivide(0.4);
}

/** Black and white dashes, as round the edge of an Admiralty chart. */
function graduations(): Shape[] {
  const edge = (spanM: number, outM: number): Shape[] =>
    spread(0.025 - spanM / 2, spanM / 2 - 0.025, Math.round(spanM / 0.05)).flatMap(
      (alongM, index) =>
        SIGNS.map((side) =>
          plastic(box(0.05, 0.002, 0.012, 0), index % 2 ? '#d8cfb4' : '#141414').move(
            alongM,
            topM + 0.011,
            side * (outM + 0.017),
          ),
        ),
    );
  return [...edge(widthM, lengthM / 2), ...edge(lengthM, widthM / 2).map((dash) => dash.turnY(90))];
}

function leg(): Shape {
  const turning = lathe(
    [
      [0.05, 0.05],
      [0.036, 0.09],
      [0.044, 0.14],
      [0.07, 0.27],
      [0.074, 0.33],
      [0.046, 0.38],
      [0.064, 0.4],
      [0.064, FLOOR_M - 0.1],
    ],
    18,
  );
  return join(teak(turning), brass(cylinder(0.058, 0.05).move(0, 0.025, 0)));
}

/** Its sides show only from within, so that the far ones hide the room and the near ones do not. */
function tankLining(): Shape {
  const side = (spanM: number, outM: number): Shape =>
    quad(spanM, tankDepthM - 0.03).move(0, FLOOR_M + tankDepthM / 2 - 0.015, -outM);
  return join(
    quad(widthM, lengthM)
      .turnX(-90)
      .move(0, FLOOR_M + 0.001, 0),
    [0, 180].map((turnDeg) => side(widthM, lengthM / 2 + 0.004).turnY(turnDeg)),
    [90, 270].map((turnDeg) => side(lengthM, widthM / 2 + 0.004).turnY(turnDeg)),
  ).of(LINING);
}

function rim(): Shape {
  const boltsAlong = spread(-widthM / 2, widthM / 2, 9).flatMap((xM) =>
    SIGNS.map((side) =>
      brass(bolt(0.007))
        .turnX(-90)
        .move(xM, topM + 0.004, side * (lengthM / 2 + RIM_M - 0.03)),
    ),
  );
  return join(
    teak(border(0.02, RIM_M, 0.05, topM - 0.021)),
    brass(border(-0.003, 0.036, 0.014, topM + 0.003)),
    brass(border(RIM_M - 0.012, RIM_M + 0.004, 0.016, topM - 0.02)),
    graduations(),
    boltsAlong,
  );
}

function carcass(kit: Kit): Shape {
  const post = lathe(
    [
      [0.034, 0],
      [0.034, 0.02],
      [0.018, 0.04],
      [0.018, tankDepthM - 0.08],
      [0.034, tankDepthM - 0.06],
      [0.034, tankDepthM - 0.04],
    ],
    14,
  ).move(0, FLOOR_M, 0);
  return join(
    atCorners(brass(post), widthM / 2 + 0.035, lengthM / 2 + 0.035),
    teak(border(0, 0.12, 0.11, FLOOR_M - 0.05)),
    brass(border(-0.004, 0.016, 0.012, FLOOR_M + 0.006)),
    tankLining(),
    atCorners(leg(), widthM / 2 - 0.05, lengthM / 2 - 0.05),
    tally(kit, 'ATTACK ANALYSIS TABLE  MK III', 0.05, 'brass').move(
      0,
      FLOOR_M - 0.05,
      lengthM / 2 + 0.121,
    ),
  );
}

/** What the navigator has left on the rim. */
function instruments(kit: Kit): Shape {
  const dividers = join(
    SIGNS.map((side) =>
      brass(
        tube(
          [
            [0, 0.006, 0],
            [0.19, 0.003, side * 0.03],
          ],
          (alongM) => 0.005 - 0.02 * alongM,
        ),
      ),
    ),
    brass(cylinder(0.012, 0.012).move(0, 0.006, 0)),
  );
  const rules = join(
    SIGNS.map((side) =>
      plastic(box(0.36, 0.005, 0.026), '#1c1512').move(side * 0.012, 0.003, side * 0.021),
    ),
    SIGNS.map((side) =>
      brass(box(0.07, 0.003, 0.009))
        .turnY(35)
        .move(side * 0.1, 0.007, 0),
    ),
  );
  const pencil = plastic(cylinder(0.005, 0.17, { segments: 6 }), '#b3261c')
    .turnZ(90)
    .move(0, 0.005, 0);
  const nearM = lengthM / 2 + 0.105;
  return join(
    dividers.turnY(12).move(0.55, 0, nearM),
    rules.turnY(-3).move(-0.62, 0, nearM),
    pencil.turnY(-9).move(0.28, 0, nearM),
    paper(kit, 'orders')
      .scale(0.75)
      .turnX(-90)
      .turnY(-6)
      .move(-widthM / 2 - 0.11, 0.001, 0.3),
    mug().move(widthM / 2 + 0.11, 0, -0.45),
    brass(sphere(0.022, 12))
      .scale(1, 0.5, 1)
      .move(-widthM / 2 - 0.1, 0.006, 0.24),
  ).move(0, topM + 0.004, 0);
}

function paintRose(pen: Canvas2d): void {
  pen.translate(256, 256);
  pen.strokeStyle = pen.fillStyle = '#e6c982';
  pen.font = font('legend', 30);
  pen.textAlign = 'center';
  for (let bearingDeg = 0; bearingDeg < 360; bearingDeg += 5) {
    pen.fillRect(-1.2, -210, 2.4, bearingDeg % 30 === 0 ? 26 : 12);
    if (bearingDeg % 30 === 0)
      pen.fillText(bearingDeg === 0 ? 'N' : String(bearingDeg).padStart(3, '0'), 0, -220);
    if (bearingDeg % 45 === 0) {
      const reachPx = bearingDeg % 90 === 0 ? 170 : 105;
      pen.lineWidth = 2;
      for (const side of SIGNS) {
        pen.beginPath();
        for (const [xPx, yPx] of [
          [0, 0],
          [side * 14, -34],
          [0, -reachPx],
        ])
          pen.lineTo(xPx, yPx);
        pen.closePath();
        if (side > 0) pen.fill();
        else pen.stroke();
      }
    }
    pen.rotate(Math.PI / 36);
  }
}

/** The table in its wardroom. A game draws its own chart in place of `chart-glass`. */
export function plottingTable(context: ModellingContext): ModelNode {
  const kit = createKit(context, 'plotting-table', 1024);
  const rose = context.createCanvas(512, 512);
  paintRose(rose);
  const gilding = canvasMaterial('compass-rose', rose, {
    alpha: 'blend',
    opacity: 0.6,
    emissive: '#a88c50',
  });
  const flat = (shape: Shape): Shape => shape.turnX(-90).move(0, topM, 0);
  return node('plotting-table', {
    children: [
      node('table', { shape: carcass(kit) }),
      node('rim', { shape: join(rim(), instruments(kit)) }),
      node('wardroom', { shape: wardroom(kit) }),
      node('lamp', { shape: tableLamp() }),
      node('chart-glass', { shape: flat(quad(widthM, lengthM)).of(SMOKED_GLASS) }),
      node('compass-rose', {
        shape: flat(quad(0.36, 0.36))
          .move(0.22 - widthM / 2, 0.0005, lengthM / 2 - 0.22)
          .of(gilding),
      }),
    ],
  });
}
