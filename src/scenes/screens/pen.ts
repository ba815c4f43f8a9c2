import { degToRad } from '../../core/angles';
import { font, type FontName } from '../../procedural/modelling/fonts';
import type { DirectCommand } from '../../stations/commands';
import type { PlateMm, SizeMm } from '../../stations/panel';
import type { View } from '../../stations/state';

export const PHOSPHOR = {
  bright: '#c9ffd6',
  normal: '#6cf598',
  dim: '#48c478',
  faint: '#17532f',
  amber: '#ffc857',
  red: '#ff6a50',
} as const;

/** At this size a line of text is 15 pixels high in a 1280 × 720 view of the station. */
const TEXT_MM = 18;

interface TextStyle {
  colour?: string;
  sizeMm?: number;
  align?: CanvasTextAlign;
  face?: FontName;
}

export interface LineStyle {
  colour?: string;
  widthMm?: number;
  dashMm?: number;
  /** Closes the path and fills it. */
  fill?: string;
}

/** Draws on a screen, in millimetres from its top left corner. */
export class Pen {
  readonly widthMm: number;
  readonly heightMm: number;

  constructor(
    readonly canvas: CanvasRenderingContext2D,
    sizeMm: SizeMm,
  ) {
    [this.widthMm, this.heightMm] = sizeMm;
  }

  text(text: string, [xMm, yMm]: PlateMm, style: TextStyle = {}): void {
    const { canvas } = this;
    canvas.font = font(style.face ?? 'crt', style.sizeMm ?? TEXT_MM);
    canvas.fillStyle = style.colour ?? PHOSPHOR.normal;
    canvas.textAlign = style.align ?? 'left';
    canvas.textBaseline = 'middle';
    canvas.fillText(text, xMm, yMm);
  }

  widthOfMm(text: string, face: FontName, sizeMm: number): number {
    this.canvas.font = font(face, sizeMm);
    return this.canvas.measureText(text).width;
  }

  /** A tube's heading: its name on the left, a reading on the right, and a rule under both. */
  heading(name: string, reading = '', colour: string = PHOSPHOR.bright): void {
    this.text(name, [16, 19], { colour: PHOSPHOR.dim });
    this.text(reading, [this.widthMm - 16, 19], { colour, align: 'right' });
    this.rule(33);
  }

  rule(yMm: number): void {
    this.line(
      [
        [12, yMm],
        [this.widthMm - 12, yMm],
      ],
      { colour: PHOSPHOR.faint },
    );
  }

  upright(xMm: number, topMm: number, footMm: number, style: LineStyle): void {
    this.line(
      [
        [xMm, topMm],
        [xMm, footMm],
      ],
      style,
    );
  }

  line(points: readonly PlateMm[], style: LineStyle = {}): void {
    this.lines([points], style);
  }

  /** In one pass, so that no seam or doubled ink shows where they meet. */
  lines(lines: readonly (readonly PlateMm[])[], style: LineStyle): void {
    this.trace(lines);
    this.finish(style);
  }

  circle(centre: PlateMm, radiusMm: number, style: LineStyle = {}): void {
    this.ellipse(centre, radiusMm, radiusMm, 0, style);
  }

  /** Its long axis lies along a bearing, with north up. */
  ellipse(
    centre: PlateMm,
    longMm: number,
    shortMm: number,
    axisDeg: number,
    style: LineStyle,
  ): void {
    this.canvas.beginPath();
    this.canvas.ellipse(...centre, shortMm, longMm, degToRad(axisDeg), 0, 2 * Math.PI);
    this.finish(style);
  }

  cross([xMm, yMm]: PlateMm, armMm: number, style: LineStyle): void {
    this.line(
      [
        [xMm - armMm, yMm - armMm],
        [xMm + armMm, yMm + armMm],
      ],
      style,
    );
    this.line(
      [
        [xMm - armMm, yMm + armMm],
        [xMm + armMm, yMm - armMm],
      ],
      style,
    );
  }

  /** A small hull, bow toward a bearing. */
  hull(centre: PlateMm, headingDeg: number, lengthMm: number, style: LineStyle): void {
    const corners = [
      [0, 0.55],
      [48, 0.27],
      [158, 0.5],
      [202, 0.5],
      [312, 0.27],
      [0, 0.55],
    ];
    this.line(
      corners.map(([offDeg, reach]) => toward(centre, headingDeg + offDeg, reach * lengthMm)),
      style,
    );
  }

  block([xMm, yMm]: PlateMm, [widthMm, heightMm]: SizeMm, colour: string): void {
    this.canvas.fillStyle = colour;
    this.canvas.fillRect(xMm, yMm, widthMm, heightMm);
  }

  box(corner: PlateMm, sizeMm: SizeMm, style: LineStyle): void {
    this.canvas.beginPath();
    this.canvas.rect(...corner, ...sizeMm);
    this.finish(style);
  }

  /** Keeps whatever `draw` paints inside a rectangle with rounded corners. */
  within(corner: PlateMm, sizeMm: SizeMm, cornerRadiusMm: number, draw: () => void): void {
    this.canvas.save();
    this.canvas.beginPath();
    this.canvas.roundRect(...corner, ...sizeMm, cornerRadiusMm);
    this.canvas.clip();
    draw();
    this.canvas.restore();
  }

  /** Keeps whatever `draw` paints inside a polygon. */
  inside(outline: readonly PlateMm[], draw: () => void): void {
    this.canvas.save();
    this.trace([outline]);
    this.canvas.clip();
    draw();
    this.canvas.restore();
  }

  private trace(lines: readonly (readonly PlateMm[])[]): void {
    this.canvas.beginPath();
    for (const points of lines)
      points.forEach(([xMm, yMm], at) => this.canvas[at === 0 ? 'moveTo' : 'lineTo'](xMm, yMm));
  }

  private finish({ colour, widthMm = 1.5, dashMm, fill }: LineStyle): void {
    const { canvas } = this;
    if (fill) {
      canvas.fillStyle = fill;
      canvas.fill();
    }
    if (fill && !colour) return;
    canvas.strokeStyle = colour ?? PHOSPHOR.normal;
    canvas.lineWidth = widthMm;
    canvas.lineJoin = 'round';
    canvas.setLineDash(dashMm ? [dashMm, dashMm] : []);
    canvas.stroke();
  }
}

/** A step along a bearing, on a screen with north up. */
export function toward([xMm, yMm]: PlateMm, bearingDeg: number, lengthMm: number): PlateMm {
  const bearingRad = degToRad(bearingDeg);
  return [xMm + lengthMm * Math.sin(bearingRad), yMm - lengthMm * Math.cos(bearingRad)];
}

export const isWithin = ([xMm, yMm]: PlateMm, [leftMm, topMm]: PlateMm, sizeMm: SizeMm): boolean =>
  xMm >= leftMm && xMm <= leftMm + sizeMm[0] && yMm >= topMm && yMm <= topMm + sizeMm[1];

/** The picture on one screen, and what touching it does. */
export interface Painter {
  /** The screen is repainted only when this changes. */
  version(view: View): string | number;
  /** Does one frame's share of the slow work that painting needs. False if none was left. */
  prepare?(view: View): boolean;
  paint(pen: Pen, view: View): void;
  click?(atMm: PlateMm, sizeMm: SizeMm, view: View): DirectCommand | null;
  /** Dragging is a run of clicks. */
  drags?: boolean;
  /** Positive steps are away from the player. */
  scroll?(steps: number): DirectCommand;
}

/** A version for a picture that is always moving, repainted every so many ticks. */
export const everyTicks =
  (ticks: number) =>
  (view: View): number =>
    Math.floor(view.tick / ticks);
