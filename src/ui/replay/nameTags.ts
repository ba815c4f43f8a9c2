import { roundToStep } from '../../core/numbers';
import { mpsToKnots } from '../../core/units';
import { bearingText, capitalised } from '../../core/words';
import { isHull } from '../../replay/replay';
import type { TableSight } from '../../replay/tableView';
import { layOutTags, overlaps, type Box, type Side } from '../../replay/tagLayout';
import type { ViewPx } from '../../stations/conn/presence';

type Place = TableSight['places'][number];

interface Tag {
  /** What it names, from one frame to the next. */
  key: number | 'ghost' | 'guess';
  text: string;
  /** Its class, for its colour. */
  ink: string;
  beside: Box;
  sides: readonly Side[];
}

/** No tag may hang over the edge of the view. The panel covers the other side. */
const OFF_THE_LEFT: Box = { left: -Infinity, top: -Infinity, right: 0, bottom: Infinity };
/** In rem, as the tags' own sizes are. */
const HOVER_REM = 0.9;
const TAG_REM = { perLetter: 0.38, height: 1.15 } as const;
const SIDES_AFLOAT: readonly Side[] = ['above', 'below', 'right', 'left'];
/** A submerged boat's stalk is above her. */
const SIDES_DIVED: readonly Side[] = ['below', 'right', 'left', 'above'];

function tagOf({ body, isGhost, box }: Place): Tag | null {
  const { track, depthM, sunk, isHit } = body;
  if (isGhost)
    return { key: 'ghost', text: 'Your solution', ink: 'ghost', beside: box, sides: SIDES_DIVED };
  if (!isHull(track) || sunk === 1) return null;
  const isDived = depthM >= 1;
  const depth = isDived ? `, ${Math.round(depthM)} m` : '';
  const state = isHit ? `${depth}, crippled` : depth;
  return {
    key: track.id,
    text: track.name + (sunk > 0 ? ', sinking' : state),
    ink: `${track.side} ${track.kind}`,
    beside: box,
    sides: isDived || sunk > 0 ? SIDES_DIVED : SIDES_AFLOAT,
  };
}

function readOut({ body, isGhost }: Place): string {
  const { track, sunk, depthM, speedMps, headingDeg } = body;
  const name = isGhost ? "The TDC's target" : track.name;
  const kind = isHull(track) && !isGhost && track.id !== 0 ? `, ${track.kind}` : '';
  const motion = `Depth ${Math.round(depthM)} m · ${Math.round(mpsToKnots(speedMps))} kt · course ${bearingText(headingDeg)}`;
  return `${capitalised(name)}${kind}\n${sunk > 0 ? 'Sunk' : motion}`;
}

const middleOf = ({ left, top, right, bottom }: Box): ViewPx => [
  (left + right) / 2,
  (top + bottom) / 2,
];

function placeUnder(places: readonly Place[], [xPx, yPx]: ViewPx, reachPx: number): Place | null {
  const near = {
    left: xPx - reachPx,
    top: yPx - reachPx,
    right: xPx + reachPx,
    bottom: yPx + reachPx,
  };
  const offPx = ({ box }: Place): number => {
    const [middlePx, levelPx] = middleOf(box);
    return Math.hypot(middlePx - xPx, levelPx - yPx);
  };
  const touched = places.filter(({ box }) => overlaps(box, near));
  return touched.sort((a, b) => offPx(a) - offPx(b)).at(0) ?? null;
}

/** Names beside the models, and the figures of the one under the pointer. They move every frame. */
export class NameTags {
  private readonly elements: HTMLElement[] = [];
  private readonly hovered: HTMLElement;
  /** A tag keeps its side while it can, rather than hopping about. */
  private readonly lastSides = new Map<Tag['key'], Side>();

  constructor(private readonly layer: HTMLElement) {
    this.hovered = layer.appendChild(document.createElement('output'));
  }

  show({ places, theirGuess }: TableSight, pointerPx: ViewPx | null, remPx: number): void {
    const tags = places.flatMap((place) => tagOf(place) ?? []);
    if (theirGuess) {
      const text = `Their guess, ${roundToStep(theirGuess.depthM, 10)} m`;
      tags.push({ key: 'guess', text, ink: 'guess', beside: theirGuess.box, sides: SIDES_AFLOAT });
    }
    const hulls = places.filter(({ body }) => isHull(body.track)).map(({ box }) => box);
    this.place(tags, hulls, remPx);

    const pointed = pointerPx && placeUnder(places, pointerPx, HOVER_REM * remPx);
    if (pointed) put(this.hovered, readOut(pointed), [middleOf(pointed.box)[0], pointed.box.top]);
    else this.hovered.hidden = true;
  }

  private place(tags: readonly Tag[], models: readonly Box[], remPx: number): void {
    const wanted = tags.map(({ key, text, beside, sides }) => ({
      beside,
      width: text.length * TAG_REM.perLetter * remPx,
      height: TAG_REM.height * remPx,
      sides: [this.lastSides.get(key) ?? sides[0], ...sides],
    }));
    let shown = 0;
    layOutTags(wanted, [...models, OFF_THE_LEFT]).forEach((spot, index) => {
      if (!spot) return;
      const { key, text, ink } = tags[index];
      const element = (this.elements[shown++] ??= this.layer.insertBefore(
        document.createElement('span'),
        this.hovered,
      ));
      this.lastSides.set(key, spot.side);
      if (element.className !== ink) element.className = ink;
      put(element, text, middleOf(spot.box));
    });
    for (const spare of this.elements.slice(shown)) spare.hidden = true;
  }
}

function put(element: HTMLElement, text: string, [xPx, yPx]: ViewPx): void {
  if (element.textContent !== text) element.textContent = text;
  element.style.translate = `${Math.round(xPx)}px ${Math.round(yPx)}px`;
  element.hidden = false;
}
