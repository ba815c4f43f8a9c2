import { degToRad, lerpDeg } from '../core/angles';
import { pointAt, type Point, type Position } from '../core/geometry';
import { clamp, lerp } from '../core/numbers';
import type { Placed } from './playback';
import type { Replay } from './replay';
import type { Box } from './tagLayout';

export const VIEWS = {
  plan: { azimuthDeg: 0, elevationDeg: 89.5 },
  side: { azimuthDeg: 0, elevationDeg: 6 },
  oblique: { azimuthDeg: -9, elevationDeg: 38 },
} as const;

const EXAGGERATIONS = [1, 2, 4, 8, 12, 18, 25] as const;
const USUAL_EXAGGERATION = 8;
const WIDTH_M = { least: 1500, most: 160_000, leastFramed: 3600 } as const;
/** Room round the action for the models, which are larger than life, and their tags. The table's ends may be out of view. */
const FRAME_PADDING = { across: 1.75, up: 1.32 } as const;
const TABLE_SHAPE = 1.6;
const DEEPEST_LAYER_M = 250;
/** The view answers a hand quickly, and follows the action gently. */
const GLIDE_PER_S = { byHand: 6, byItself: 2.5 } as const;

/** How the table is being looked at. */
export interface Framing {
  azimuthDeg: number;
  elevationDeg: number;
  centre: Point;
  widthM: number;
  exaggeration: number;
}

function frameOf(
  own: Position,
  action: readonly Point[],
  { azimuthDeg, elevationDeg, exaggeration }: Framing,
): Pick<Framing, 'centre' | 'widthM'> {
  // Seen aslant, a deep boat lies nearer than her shadow, and could be hidden by the table's rim.
  const nearerM =
    (own.depthM * exaggeration) /
    Math.tan(degToRad(Math.max(elevationDeg, VIEWS.oblique.elevationDeg)));
  const framed = [pointAt(own, azimuthDeg + 180, nearerM), ...action];
  const span = (axis: keyof Point): [middleM: number, lengthM: number] => {
    const [leastM, mostM] = [
      Math.min(...framed.map((body) => body[axis])),
      Math.max(...framed.map((body) => body[axis])),
    ];
    return [(leastM + mostM) / 2, mostM - leastM];
  };
  const [[eastM, acrossM], [northM, upM]] = [span('eastM'), span('northM')];
  return {
    centre: { eastM, northM },
    widthM: Math.max(
      WIDTH_M.leastFramed,
      FRAME_PADDING.across * acrossM,
      FRAME_PADDING.up * upM * TABLE_SHAPE,
    ),
  };
}

/** The viewer's wishes, and a framing that glides toward them. */
export class TableView {
  /** It frames the action, keeps our boat in the middle, or stays where it was put. */
  centring: 'action' | 'own-boat' | 'free' = 'action';
  readonly wanted: Framing = {
    ...VIEWS.oblique,
    centre: { eastM: 0, northM: 0 },
    widthM: WIDTH_M.leastFramed,
    exaggeration: USUAL_EXAGGERATION,
  };
  private isZoomedByHand = false;
  private shown: Framing | undefined;

  orbit(rightDeg: number, upDeg: number): void {
    this.wanted.azimuthDeg += rightDeg;
    this.wanted.elevationDeg = clamp(this.wanted.elevationDeg + upDeg, 2, VIEWS.plan.elevationDeg);
  }

  /** Slides the chart under the glass, by shares of the table's width as the viewer sees it. */
  pan(right: number, down: number): void {
    const { wanted } = this;
    const [sin, cos] = [
      Math.sin(degToRad(wanted.azimuthDeg)),
      Math.cos(degToRad(wanted.azimuthDeg)),
    ];
    const away = down / Math.max(0.35, Math.sin(degToRad(wanted.elevationDeg)));
    wanted.centre = {
      eastM: wanted.centre.eastM + (away * sin - right * cos) * wanted.widthM,
      northM: wanted.centre.northM + (away * cos + right * sin) * wanted.widthM,
    };
    this.centring = 'free';
    this.isZoomedByHand = true;
  }

  zoom(factor: number): void {
    this.wanted.widthM = clamp(this.wanted.widthM / factor, WIDTH_M.least, WIDTH_M.most);
    this.isZoomedByHand = true;
  }

  exaggerate(by: 1 | -1): void {
    const place = EXAGGERATIONS.findIndex((each) => each === this.wanted.exaggeration);
    this.wanted.exaggeration = EXAGGERATIONS[clamp(place + by, 0, EXAGGERATIONS.length - 1)];
  }

  turnTo(name: keyof typeof VIEWS): void {
    Object.assign(this.wanted, VIEWS[name]);
  }

  reset(): void {
    this.turnTo('oblique');
    this.wanted.exaggeration = USUAL_EXAGGERATION;
    this.centring = 'action';
    this.isZoomedByHand = false;
  }

  advance(own: Position, action: readonly Point[], dtS: number): Framing {
    const { wanted } = this;
    const framed = frameOf(own, action, wanted);
    if (!this.isZoomedByHand) wanted.widthM = framed.widthM;
    if (this.centring === 'action') wanted.centre = framed.centre;
    if (this.centring === 'own-boat') wanted.centre = { eastM: own.eastM, northM: own.northM };
    const from = this.shown ?? wanted;
    const share = 1 - Math.exp(-GLIDE_PER_S.byHand * dtS);
    const isFollowing = this.centring === 'action' && !this.isZoomedByHand;
    const chartShare = isFollowing ? 1 - Math.exp(-GLIDE_PER_S.byItself * dtS) : share;
    this.shown = {
      azimuthDeg: lerpDeg(from.azimuthDeg, wanted.azimuthDeg, share),
      elevationDeg: lerp(from.elevationDeg, wanted.elevationDeg, share),
      centre: {
        eastM: lerp(from.centre.eastM, wanted.centre.eastM, chartShare),
        northM: lerp(from.centre.northM, wanted.centre.northM, chartShare),
      },
      widthM: lerp(from.widthM, wanted.widthM, chartShare),
      exaggeration: lerp(from.exaggeration, wanted.exaggeration, share),
    };
    return this.shown;
  }
}

/** Null for a winter's layer, which lies below all that a boat can reach. */
export function shownLayerM({ layerDepthM }: Pick<Replay, 'layerDepthM'>): number | null {
  return layerDepthM <= DEEPEST_LAYER_M ? layerDepthM : null;
}

/** One frame for the table to draw. */
export interface TableFrame {
  timeS: number;
  /** Of the patrol's time to the viewer's. */
  pace: number;
  bodies: readonly Placed[];
  framing: Framing;
  showsBelief: boolean;
  showsHunt: boolean;
}

/** What the table tells of the frame that it has drawn. Boxes are in the page's pixels. */
export interface TableSight {
  isReady: boolean;
  gridStepNm: number;
  /** Less than asked, where the tank is too shallow for it. */
  exaggeration: number;
  /** Null in a made-up sea. Deeper than `toScaleDepthM`, it is squeezed to fit the tank. */
  seabed: { contourM: number; toScaleDepthM: number } | null;
  /** Where our boat is. */
  waterDepthM: number;
  places: { body: Placed; isGhost: boolean; box: Box }[];
  /** The middle of the escorts' glow, if that is on show. */
  theirGuess: { box: Box; depthM: number } | null;
}
