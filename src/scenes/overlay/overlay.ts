import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { CrewId } from '../../core/stationIds';
import { PALETTE, TYPE_SCALE } from '../../procedural/palette';
import type { Lesson } from '../../stations/conn/state';
import { dangerOf } from '../../stations/conn/danger';
import { lessonTextAt } from '../../stations/conn/lesson';
import type { KeyNamer } from '../../stations/conn/presence';
import type { Wheel } from '../../stations/conn/wheel';
import type { Caption } from '../../stations/crew/captionQueue';
import { ROSTER } from '../../stations/crew/roster';
import type { Post } from '../../stations/post';
import type { View } from '../../stations/state';
import { Card } from './card';
import { withKeys } from './hints';
import { lineWidth, placed, plaque, plaqueOfLines, type TextRun } from './lettering';
import { sectorsOf, WHEEL_SIDE, wheelControls } from './wheelFace';

export interface OverlayFrame {
  view: View;
  keyName: KeyNamer;
  captions: readonly Caption[];
  /** Which way a man stands from where the captain looks: positive to the right. Null if unknown. */
  directionDeg(man: CrewId): number | null;
  advice: string | null;
  post: Post | null;
  /** Placed under a point given in shares of the view. */
  hint: { lines: TextRun[][]; across: number; down: number } | null;
  showsCrosshair: boolean;
  hasLargeText: boolean;
  wheel: Wheel | null;
}

interface Row {
  runs: TextRun[];
  edge: string;
  background?: string;
}

const CAPTION_WIDTH = 1064;
const CAPTION_PITCH = 31;
const CAPTION_ROWS = 3;
const LARGE_TEXT = 1.2;
const TONE_COLOURS = {
  routine: PALETTE.chalk,
  answer: PALETTE.chalk,
  refusal: PALETTE.call,
  urgent: PALETTE.alarm,
};

function captionRuns({ call, repeats }: Caption, directionDeg: number | null): TextRun[] {
  const { name, post } = ROSTER[call.speaker];
  const runs: TextRun[] = [
    { text: `${name.toUpperCase()}, ${post}:`, colour: PALETTE.brass },
    { text: repeats > 1 ? `${call.text} ×${repeats}` : call.text, colour: TONE_COLOURS[call.tone] },
  ];
  if (directionDeg === null || Math.abs(directionDeg) < 25) return runs;
  const count = Math.abs(directionDeg) > 110 ? 2 : 1;
  const pointer = { text: (directionDeg < 0 ? '«' : '»').repeat(count), colour: PALETTE.call };
  return directionDeg < 0 ? [pointer, ...runs] : [...runs, pointer];
}

/** A line too long for the card is set smaller rather than cut. */
function fittingSize(runs: readonly TextRun[]): number {
  const share = (CAPTION_WIDTH - 50) / lineWidth(runs, TYPE_SCALE.body);
  return Math.min(TYPE_SCALE.body, Math.floor(TYPE_SCALE.body * share));
}

function lessonRuns(lesson: Lesson, post: Post | null, keyName: KeyNamer): TextRun[] {
  return [
    { text: lesson.heading.toUpperCase(), colour: PALETTE.stamp },
    ...withKeys(lessonTextAt(lesson, post), keyName, PALETTE.ink),
    ...withKeys('· Skip {skip-step}', keyName, PALETTE.faintInk),
  ];
}

/** Captions, hints and the order wheel, drawn over whichever scene is showing. */
export class Overlay {
  private readonly scene: Scene;
  private readonly crosshair: Card;
  private readonly captions: Card;
  private readonly hint: Card;
  private readonly wheel: Card;

  constructor(engine: AbstractEngine) {
    this.scene = new Scene(engine);
    this.scene.autoClear = false;
    this.scene.detachControl();
    this.scene.activeCamera = new TargetCamera('overlay', new Vector3(0, 0, -2), this.scene);
    this.crosshair = new Card(this.scene, 10, 10);
    this.captions = new Card(this.scene, CAPTION_WIDTH, CAPTION_ROWS * CAPTION_PITCH + 4);
    this.hint = new Card(this.scene, 480, 60);
    this.wheel = new Card(this.scene, WHEEL_SIDE, WHEEL_SIDE);
  }

  draw(frame: OverlayFrame): void {
    for (const card of [this.crosshair, this.captions, this.hint, this.wheel]) card.hide();
    this.captions.enlargement = this.hint.enlargement = frame.hasLargeText ? LARGE_TEXT : 1;
    this.showCaptions(frame);
    const { wheel, hint } = frame;
    if (wheel) {
      const sectors = sectorsOf(wheel, frame.view, frame.keyName);
      this.wheel.show(JSON.stringify([wheel, sectors]), 0.5, 0.5, () =>
        wheelControls(wheel, sectors),
      );
    } else if (hint && hint.lines.length > 0) {
      this.hint.show(JSON.stringify(hint.lines), hint.across, hint.down, () =>
        plaqueOfLines(hint.lines, TYPE_SCALE.body, 0, PALETTE.panelEdge),
      );
    }
    if (frame.showsCrosshair && !wheel) {
      this.crosshair.show('dot', 0.5, 0.5, () => [
        placed(plaque(PALETTE.chalk, PALETTE.panel), [0, 0], [6, 6]),
      ]);
    }
    this.scene.render();
  }

  dispose(): void {
    this.scene.dispose();
  }

  /** From the bottom up: the lesson, or advice where there is room or danger; and then the crew's calls. */
  private showCaptions({
    view,
    captions,
    advice,
    post,
    keyName,
    directionDeg,
  }: OverlayFrame): void {
    const rows: Row[] = captions.map((caption) => ({
      runs: captionRuns(caption, directionDeg(caption.call.speaker)),
      edge: caption.call.tone === 'urgent' ? PALETTE.alarm : PALETTE.panelEdge,
    }));
    if (view.lesson) {
      const runs = lessonRuns(view.lesson, post, keyName);
      rows.push({ runs, edge: PALETTE.stamp, background: PALETTE.paperShade });
    } else if (advice && (rows.length < 2 || dangerOf(view))) {
      rows.push({ runs: withKeys(advice, keyName, PALETTE.paper), edge: PALETTE.brass });
    }
    if (rows.length === 0) return;
    this.captions.show(JSON.stringify(rows), 0.5, 1, () =>
      rows.flatMap(({ runs, edge, background }, index) =>
        plaqueOfLines(
          [runs],
          fittingSize(runs),
          (index + (CAPTION_ROWS + 1) / 2 - rows.length) * CAPTION_PITCH,
          edge,
          background,
        ),
      ),
    );
  }
}
