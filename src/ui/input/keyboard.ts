import { fromEvent, Subscription } from 'rxjs';
import { contextAt } from '../../stations/actions';
import { sectorCount, type Wheel } from '../../stations/conn/wheel';
import type { PatrolScene } from '../patrolScene';
import { WALKER_MOVES, type Bindings } from './bindings';
import type { PlayerInput } from './playerInput';
import { HeldKeys } from './heldKeys';
import { mainKeyOf } from './keyNames';
import type { PointerLock } from './pointerLock';

const TURN_DEG_PER_S = 110;
const TILT_DEG_PER_S = 70;
const WHEEL_TURNS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** The browser keeps its chords, a focused button the keys that press it, and a menu the key that closed it. */
export function isForBrowser(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return true;
  const pressesButton = ['Space', 'Enter'].includes(mainKeyOf(event.code));
  return pressesButton && event.target instanceof HTMLButtonElement;
}

/** Routes keys to the wheel, the walker or an action, by where the captain is. */
export class Keyboard {
  private readonly held = new HeldKeys();

  constructor(
    private readonly player: PlayerInput,
    private readonly bindings: Bindings,
    private readonly scene: Pick<PatrolScene, 'look'>,
    private readonly lock: PointerLock,
  ) {}

  /** Keys work for as long as the subscription lasts, and none stays held after it. */
  listen(): Subscription {
    const subscription = new Subscription(() => this.held.releaseAll());
    subscription.add(
      fromEvent<KeyboardEvent>(window, 'keydown').subscribe((event) => this.keyDown(event)),
    );
    subscription.add(
      fromEvent<KeyboardEvent>(window, 'keyup').subscribe(({ code }) => this.held.release(code)),
    );
    subscription.add(fromEvent(window, 'blur').subscribe(() => this.held.releaseAll()));
    subscription.add(this.player.posts$.subscribe(() => this.held.releaseAll()));
    return subscription;
  }

  advance(elapsedS: number): void {
    const { presence } = this.player;
    const downS = this.held.advance(elapsedS, performance.now() / 1000);
    const moves = [...downS].flatMap(([code, forS]) => {
      const move =
        presence.post === null && WALKER_MOVES[this.bindings.idFor(code, 'walking') ?? ''];
      return move ? [{ ...move, forS }] : [];
    });
    const walked = (axis: 'forward' | 'right'): number =>
      moves.reduce((sum, move) => sum + (move[axis] ?? 0), 0);
    const turnedS = (axis: 'turn' | 'tilt'): number =>
      moves.reduce((sum, move) => sum + (move[axis] ?? 0) * move.forS, 0);
    presence.walk = { forward: walked('forward'), right: walked('right') };
    this.scene.look(turnedS('turn') * TURN_DEG_PER_S, -turnedS('tilt') * TILT_DEG_PER_S);
  }

  private keyDown(event: KeyboardEvent): void {
    // While Command is down, macOS does not say when other keys come up.
    if (event.metaKey) this.held.releaseAll();
    if (event.code === 'Escape') this.lock.noteEscapeDown();
    if (isForBrowser(event)) return;
    if (event.code === 'Escape' && this.lock.owns(event)) return;
    const work = this.workFor(event);
    if (!work) return;
    event.preventDefault();
    if (!event.repeat) work();
  }

  private workFor({ code, timeStamp }: KeyboardEvent): (() => void) | undefined {
    const { player } = this;
    const { wheel, post } = player.presence;
    const wheelWork = wheel && this.wheelWorkFor(wheel, mainKeyOf(code));
    if (wheelWork) return wheelWork;
    const id = this.bindings.idFor(code, contextAt(post));
    // An idle Space must still not scroll the page.
    if (id === undefined) return code === 'Space' ? () => undefined : undefined;
    if (id in WALKER_MOVES) return () => this.held.press(code, timeStamp / 1000);
    const action = player.actionOnKeyOf(id);
    return () => {
      player.perform(action);
      if (action.repeats)
        this.held.press(code, timeStamp / 1000, (steps) => player.perform(action, steps));
    };
  }

  private wheelWorkFor(wheel: Wheel, code: string): (() => void) | undefined {
    const count = sectorCount(wheel);
    if (code === 'Enter' || code === 'Space') return () => this.player.chooseOnWheel();
    if (code in WHEEL_TURNS) {
      return () => {
        wheel.highlighted =
          wheel.highlighted === null ? 0 : (wheel.highlighted + WHEEL_TURNS[code] + count) % count;
      };
    }
    if (!code.startsWith('Digit')) return undefined;
    return () => {
      const sector = (Number(code.at(-1)) + 9) % 10;
      if (sector >= count) return;
      wheel.highlighted = sector;
      this.player.chooseOnWheel();
    };
  }
}
