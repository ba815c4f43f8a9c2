import { TICK_S } from '../core/units';

/** How long ago something happened; for ever, if it never has. */
export function sinceS(view: { tick: number }, tick: number | null | undefined): number {
  return (view.tick - (tick ?? -Infinity)) * TICK_S;
}
