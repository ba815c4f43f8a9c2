import type { Control } from '@babylonjs/gui/2D/controls/control.js';
import { Rectangle } from '@babylonjs/gui/2D/controls/rectangle.js';
import { TextBlock } from '@babylonjs/gui/2D/controls/textBlock.js';
import { font, fontFamily, FONTS } from '../../procedural/modelling/fonts';
import { PALETTE } from '../../procedural/palette';

/** A stretch of a line in one colour, or a key in its cap. */
export interface TextRun {
  text: string;
  colour?: string;
  isKey?: boolean;
}

const KEY_PADDING = 7;
const RUN_GAP = 6;
const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;

/** Centred on a point given from the centre of its parent. */
export function placed<Placed extends Control>(
  control: Placed,
  [x, y]: readonly number[],
  [width, height]: readonly number[],
): Placed {
  control.left = `${x}px`;
  control.top = `${y}px`;
  control.width = `${width}px`;
  control.height = `${height}px`;
  return control;
}

export function lettered(text: string, size: number, colour: string): TextBlock {
  const block = new TextBlock(undefined, text);
  block.fontFamily = fontFamily('legend');
  block.fontWeight = String(FONTS.legend.weight);
  block.fontSize = `${size}px`;
  block.color = colour;
  return block;
}

export function plaque(background: string, edge: string): Rectangle {
  const rectangle = new Rectangle();
  rectangle.background = background;
  rectangle.color = edge;
  rectangle.cornerRadius = 4;
  return rectangle;
}

function runWidth({ text, isKey }: TextRun, size: number): number {
  ruler.font = font('legend', size);
  const width = Math.ceil(ruler.measureText(text).width);
  return isKey ? Math.max(size, width + 2 * KEY_PADDING) : width;
}

export function lineWidth(runs: readonly TextRun[], size: number): number {
  return runs.reduce((sum, run) => sum + runWidth(run, size) + RUN_GAP, -RUN_GAP);
}

/** One line of runs, centred on a point. */
export function line(
  runs: readonly TextRun[],
  size: number,
  [centreX, y]: readonly number[],
): Control[] {
  let x = centreX - lineWidth(runs, size) / 2;
  return runs.flatMap((run) => {
    const width = runWidth(run, size);
    const centre = [x + width / 2, y];
    x += width + RUN_GAP;
    const colour = run.isKey ? PALETTE.ink : (run.colour ?? PALETTE.chalk);
    const text = placed(lettered(run.text, size, colour), centre, [
      width + 2 * RUN_GAP,
      1.5 * size,
    ]);
    return run.isKey
      ? [placed(plaque(PALETTE.chalk, PALETTE.faintInk), centre, [width, size + 3]), text]
      : [text];
  });
}

/** Lines on a dark plaque that just fits them, centred on a height. */
export function plaqueOfLines(
  lines: readonly (readonly TextRun[])[],
  size: number,
  y: number,
  edge: string,
  background = `${PALETTE.panel}ec`,
): Control[] {
  const pitch = size + 6;
  const width = Math.max(...lines.map((runs) => lineWidth(runs, size))) + 24;
  const backing = placed(plaque(background, edge), [0, y], [width, lines.length * pitch + 4]);
  return [
    backing,
    ...lines.flatMap((runs, index) =>
      line(runs, size, [0, y + (index - (lines.length - 1) / 2) * pitch]),
    ),
  ];
}
