import { html, nothing, type TemplateResult } from 'lit-html';
import { ACTION_KINDS } from '../../hunt/tuning';
import type { HuntController } from './controller';

type Command = (controller: HuntController, isShifted: boolean) => void;

interface Control {
  codes: readonly string[];
  /** As its button prints it. */
  cap: string;
  /** Whether a held key repeats it. */
  repeats?: boolean;
  /** Whether a double click on its button counts as one press. */
  isOnce?: boolean;
  work: Command;
}

const NUDGE_NM = { usual: 5, shifted: 1 } as const;
const ZOOM_STEP = 1.4;

function aiming(code: string, right: number, up: number): Control {
  const work: Command = (controller, isShifted) => {
    const stepNm = isShifted ? NUDGE_NM.shifted : NUDGE_NM.usual;
    if (controller.tool) controller.nudge(right * stepNm, up * stepNm);
    else controller.view.pan(right, up);
  };
  return { codes: [code], cap: '', repeats: true, work };
}

function cancel(controller: HuntController): void {
  if (controller.tool || controller.advice) controller.tool = controller.advice = null;
  else controller.hooks.showMenu();
}

export const ALWAYS = {
  closeView: { codes: ['KeyZ'], cap: 'Z', work: (controller) => controller.toggleCloseView() },
  tilt: { codes: ['KeyT'], cap: 'T', work: ({ view }) => view.toggleTilt() },
  zoomIn: {
    codes: ['Equal', 'NumpadAdd'],
    cap: '',
    repeats: true,
    work: (controller) =>
      controller.view.zoom(ZOOM_STEP, (controller.tool && controller.aim) ?? undefined),
  },
  zoomOut: {
    codes: ['Minus', 'NumpadSubtract'],
    cap: '',
    repeats: true,
    work: ({ view }) => view.zoom(1 / ZOOM_STEP),
  },
  guide: { codes: ['KeyG', 'F1'], cap: 'G', work: ({ hooks }) => hooks.showGuide() },
  cancel: { codes: ['Escape'], cap: 'Esc', work: cancel },
  menu: { codes: [], cap: 'Esc', work: ({ hooks }) => hooks.showMenu() },
} satisfies Record<string, Control>;

export const PICKS = ACTION_KINDS.map((kind, index): Control => ({
  codes: [`Digit${index + 1}`, `Numpad${index + 1}`],
  cap: String(index + 1),
  work: (controller) => controller.pick(kind),
}));

export const PLANNING = {
  place: {
    codes: ['Enter', 'NumpadEnter'],
    cap: 'Enter',
    isOnce: true,
    work: (controller) => controller.place(),
  },
  turn: {
    codes: ['KeyR'],
    cap: 'R',
    work: (controller, isShifted) => controller.turnLine(isShifted ? -1 : 1),
  },
  turnBack: { codes: [], cap: '⇧R', work: (controller) => controller.turnLine(-1) },
  undo: { codes: ['Backspace'], cap: '⌫', isOnce: true, work: (controller) => controller.undo() },
  consult: { codes: ['KeyA'], cap: 'A', isOnce: true, work: (controller) => controller.consult() },
  endTurn: { codes: ['KeyE'], cap: 'E', isOnce: true, work: (controller) => controller.endTurn() },
  left: aiming('ArrowLeft', -1, 0),
  right: aiming('ArrowRight', 1, 0),
  up: aiming('ArrowUp', 0, 1),
  down: aiming('ArrowDown', 0, -1),
} satisfies Record<string, Control>;

export const REVIEWING = {
  play: { codes: ['Space'], cap: 'Space', work: (controller) => controller.togglePlayback() },
  earlier: {
    codes: ['ArrowLeft'],
    cap: '',
    repeats: true,
    work: (controller) => controller.seek(Math.ceil(controller.hour) - 1),
  },
  later: {
    codes: ['ArrowRight'],
    cap: '',
    repeats: true,
    work: (controller) => controller.seek(Math.floor(controller.hour) + 1),
  },
  share: { codes: ['KeyC'], cap: 'C', work: ({ hooks }) => hooks.shareSeed() },
  again: { codes: ['KeyN'], cap: 'N', isOnce: true, work: ({ hooks }) => hooks.huntAgain() },
} satisfies Record<string, Control>;

export function controlFor({ isReviewing }: HuntController, code: string): Control | undefined {
  const own = isReviewing ? Object.values(REVIEWING) : [...PICKS, ...Object.values(PLANNING)];
  const controls: Control[] = [...own, ...Object.values(ALWAYS)];
  return controls.find(({ codes }) => codes.includes(code));
}

interface Look {
  isPressed?: boolean;
  /** It still takes a press, and answers with the reason. */
  isUnavailable?: boolean;
  spoken?: string;
  className?: string;
}

export function button(
  controller: HuntController,
  control: Control,
  label: TemplateResult | string,
  look: Look = {},
): TemplateResult {
  return html`<button
    type="button"
    class=${look.className ?? nothing}
    ?data-once=${control.isOnce}
    aria-label=${look.spoken ?? nothing}
    aria-pressed=${look.isPressed ?? nothing}
    aria-disabled=${look.isUnavailable ?? nothing}
    @click=${() => controller.work(() => control.work(controller, false))}
  >
    ${control.cap ? html`<kbd aria-hidden="true">${control.cap}</kbd>` : nothing}${label}
  </button>`;
}
