/** The one palette and type scale of the menus and the overlays. */
export const PALETTE = {
  paper: '#e9dfc4',
  paperShade: '#d3c6a2',
  ink: '#23211d',
  faintInk: '#575040',
  stamp: '#9c2a20',
  brass: '#e6bd68',
  panel: '#101614',
  panelEdge: '#56625a',
  chalk: '#f1ecdc',
  dimChalk: '#b4b6a8',
  alarm: '#ff7a62',
  call: '#ffa51e',
} as const;

/** In pixels, in a view 720 high. Larger views scale them up. */
export const TYPE_SCALE = { small: 16, body: 19, large: 23, heading: 34 } as const;

const DESIGN_HEIGHT_PX = 720;
const DESIGN_WIDTH_PX = 1280;

/** How much larger than designed everything is drawn in a view of this size. */
export function interfaceScale(widthPx: number, heightPx: number): number {
  return Math.min(heightPx / DESIGN_HEIGHT_PX, widthPx / DESIGN_WIDTH_PX);
}

/** The height that the designed view takes up in this one, which a narrow window makes less than all. */
export function interfaceHeightPx(widthPx: number, heightPx: number): number {
  return DESIGN_HEIGHT_PX * interfaceScale(widthPx, heightPx);
}

/** A view this much taller than wide has its panels under the table, not beside it. The style sheets agree. */
export const isUpright = (aspect: number): boolean => aspect < 4 / 5;
