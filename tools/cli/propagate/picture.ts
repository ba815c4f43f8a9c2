import { SILENCE_DB } from '../../../src/core/acoustics/field';
import { readCurve } from '../../../src/core/acoustics/medium';
import { clamp, lerpTable } from '../../../src/core/numbers';
import type { Canvas2d } from '../../../src/procedural/modelling';
import { nodeContext } from '../../nodeModelling';
import { printable } from '../../table';
import { startProgress } from '../output';
import { frame, INK, markFoot, markSide, write, type Box } from './axes';
import type { SoundCase } from './cases';
import { middlesOf, solve } from './solve';
import { conditionsText } from './summary';

const PAGE = { width: 1600, height: 900, top: 120, foot: 820 } as const;
const PROFILE = { x: 90, width: 176 } as const;
const FIELD = { x: 304, width: 1160 } as const;
const BAR = { x: 1496, width: 24 } as const;
const RAYS = 4000;
const PIXELS_PER_RANGE = 2;
/** A deep sea gets a second panel, for the water that submarines use. */
const UPPER = { depthM: 300, height: 200, gap: 26, inSeasDeeperM: 700 } as const;
/** From the least loss to the most, falling evenly in lightness. */
const COLOURS = [
  [255, 250, 205],
  [253, 200, 90],
  [240, 125, 60],
  [190, 60, 95],
  [105, 40, 125],
  [40, 35, 100],
  [10, 16, 42],
];
const CHANNELS = [0, 1, 2].map((channel) => COLOURS.map((colour) => colour[channel]));
const SEABED = { fill: '#4a4238', edge: '#b8a888' } as const;

/** The sea from its surface down to some depth. */
interface Panel {
  y: number;
  height: number;
  depthM: number;
}

interface Scale {
  leastDb: number;
  mostDb: number;
}

function colourOf(lossDb: number, { leastDb, mostDb }: Scale): number[] {
  const index = clamp((lossDb - leastDb) / (mostDb - leastDb), 0, 1) * (COLOURS.length - 1);
  return CHANNELS.map((levels) => Math.round(lerpTable(levels, index)));
}

/** Leaves out the glare round the source and the depths of the shadows, so that the rest shows. */
function scaleOf(lossDb: number[][]): Scale {
  const heard = Float32Array.from(lossDb.flat().filter((each) => each < SILENCE_DB)).sort();
  const at = (share: number): number => heard[Math.floor(share * heard.length)] ?? SILENCE_DB;
  const leastDb = 5 * Math.floor(at(0.015) / 5);
  return { leastDb, mostDb: clamp(5 * Math.ceil(at(0.9) / 5) + 5, leastDb + 30, leastDb + 60) };
}

function panelsFor(deepestM: number): Panel[] {
  const whole = { y: PAGE.top, height: PAGE.foot - PAGE.top, depthM: 1.05 * deepestM };
  if (deepestM < UPPER.inSeasDeeperM) return [whole];
  const takenPx = UPPER.height + UPPER.gap;
  return [
    { y: PAGE.top, height: UPPER.height, depthM: UPPER.depthM },
    { ...whole, y: whole.y + takenPx, height: whole.height - takenPx },
  ];
}

function paintField(pen: Canvas2d, box: Box, lossDb: number[][], scale: Scale): void {
  const image = pen.createImageData(box.width, box.height);
  for (let row = 0; row < box.height; row++) {
    for (let column = 0; column < box.width; column++) {
      const between = Math.min(column / PIXELS_PER_RANGE, lossDb[row].length - 1);
      const colour = colourOf(lerpTable(lossDb[row], between), scale);
      image.data.set([...colour, 255], 4 * (row * box.width + column));
    }
  }
  pen.putImageData(image, box.x, box.y);
}

function paintSeabed(pen: Canvas2d, box: Box, bedsM: number[], depthM: number): void {
  pen.save();
  pen.beginPath();
  pen.rect(box.x, box.y, box.width, box.height);
  pen.clip();
  pen.beginPath();
  const footPx = box.y + box.height + 10;
  pen.moveTo(box.x - 10, footPx);
  for (let column = -10; column < box.width + 10; column++) {
    const bedM = bedsM[clamp(column, 0, box.width - 1)];
    pen.lineTo(box.x + column, Math.min(footPx, box.y + (box.height * bedM) / depthM));
  }
  pen.lineTo(box.x + box.width + 10, footPx);
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [SEABED.fill, SEABED.edge, 2];
  pen.fill();
  pen.stroke();
  pen.restore();
}

function markSource(pen: Canvas2d, box: Box, share: number): void {
  if (share > 1) return;
  pen.beginPath();
  pen.arc(box.x, box.y + box.height * share, 6, 0, 2 * Math.PI);
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = ['#5fe0ff', INK.paper, 2];
  pen.fill();
  pen.stroke();
}

function drawProfiles(pen: Canvas2d, { soundSpeed }: SoundCase, panels: Panel[]): void {
  const traces = panels.map(({ depthM, height }) =>
    middlesOf(depthM, height).map((atM) => readCurve(soundSpeed, atM)),
  );
  const [slowMps, fastMps] = [Math.min(...traces.flat()) - 2, Math.max(...traces.flat()) + 2];
  panels.forEach((panel, index) => {
    const box = { ...PROFILE, ...panel };
    frame(pen, box);
    markSide(pen, box, 0, panel.depthM, 'left');
    if (index === panels.length - 1) markFoot(pen, box, slowMps, fastMps, 4);
    pen.beginPath();
    traces[index].forEach((speedMps, row) =>
      pen.lineTo(box.x + (box.width * (speedMps - slowMps)) / (fastMps - slowMps), box.y + row),
    );
    [pen.strokeStyle, pen.lineWidth] = ['#5fe0ff', 2.5];
    pen.stroke();
  });
}

function drawColourBar(pen: Canvas2d, scale: Scale): void {
  const box = { ...BAR, y: PAGE.top, height: PAGE.foot - PAGE.top };
  middlesOf(scale.mostDb - scale.leastDb, box.height).forEach((overDb, row) => {
    pen.fillStyle = `rgb(${colourOf(scale.leastDb + overDb, scale).join()})`;
    pen.fillRect(box.x, box.y + row, box.width, 1);
  });
  frame(pen, box);
  markSide(pen, box, scale.leastDb, scale.mostDb, 'right');
}

function writeLegends(pen: Canvas2d, soundCase: SoundCase): void {
  const [above, below] = [PAGE.top - 22, PAGE.foot + 50];
  write(pen, printable(String(soundCase.id)), [FIELD.x, 48], 'left', INK.text, 38);
  write(pen, conditionsText(soundCase), [FIELD.x, above - 6], 'left', INK.faint, 24);
  write(pen, 'Depth, m', [PROFILE.x - 50, above], 'left', INK.text, 22);
  write(pen, 'Loss, dB', [BAR.x, above], 'left', INK.text, 22);
  write(pen, 'Speed of sound, m/s', [PROFILE.x + PROFILE.width / 2, below], 'center', INK.text, 22);
  write(pen, 'Range, km', [FIELD.x + FIELD.width / 2, below], 'center', INK.text, 22);
}

/** A PNG of the loss through all the water, out to the case's furthest receiver. */
export function drawCase(soundCase: SoundCase): Promise<Uint8Array> {
  const reachM = Math.max(...soundCase.rangesM);
  const bedsM = middlesOf(reachM, FIELD.width).map((rangeM) => readCurve(soundCase.seabed, rangeM));
  const panels = panelsFor(Math.max(readCurve(soundCase.seabed, 0), ...bedsM));
  const depthsM = panels.flatMap(({ depthM, height }) => middlesOf(depthM, height));
  const rangesM = middlesOf(reachM, FIELD.width / PIXELS_PER_RANGE);
  const progress = startProgress();
  const { lossDb } = solve(
    { ...soundCase, depthsM, rangesM },
    (share) => progress.report(share, 'drawing'),
    RAYS,
  );
  progress.finish();
  const scale = scaleOf(lossDb);

  const context = nodeContext();
  const pen = context.createCanvas(PAGE.width, PAGE.height);
  pen.fillStyle = INK.paper;
  pen.fillRect(0, 0, PAGE.width, PAGE.height);
  for (const panel of panels) {
    const box = { ...FIELD, ...panel };
    paintField(pen, box, lossDb.splice(0, panel.height), scale);
    paintSeabed(pen, box, bedsM, panel.depthM);
    frame(pen, box);
    markSource(pen, box, soundCase.sourceDepthM / panel.depthM);
  }
  markFoot(pen, { ...FIELD, y: PAGE.foot, height: 0 }, 0, reachM / 1000, 12);
  drawProfiles(pen, soundCase, panels);
  drawColourBar(pen, scale);
  writeLegends(pen, soundCase);
  return context.encodePng(pen);
}
