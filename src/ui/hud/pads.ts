import { nothing, render, type TemplateResult } from 'lit-html';
import type { DirectCommand } from '../../stations/commands';
import type { KeyNamer } from '../../stations/conn/presence';
import type { Post } from '../../stations/post';
import type { View } from '../../stations/state';
import { PlotPad } from './plotPad';
import { splitPad } from './splitPad';

const SLIDER_KEYS = /^(Arrow|Page|Home|End)/;

function letGoOfField(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

/** The controls of a craft, while it is in hand. They come first in the page, so Tab finds them at once. */
export class Pads {
  private readonly root = document.createElement('div');
  private readonly plot: PlotPad;

  constructor(
    private readonly keyName: KeyNamer,
    private readonly give: (command: DirectCommand) => void,
  ) {
    this.plot = new PlotPad(give);
    document.body.prepend(this.root);
    // What is typed in a field is no order, and Esc gives the keys back to the boat.
    this.root.addEventListener('keydown', (event) => {
      if (!(event.target instanceof HTMLInputElement)) return;
      if (event.target.type === 'range' && !SLIDER_KEYS.test(event.code)) return;
      event.stopPropagation();
      if (event.code === 'Escape') letGoOfField();
    });
    this.root.addEventListener('click', ({ target }) => {
      if (target instanceof HTMLInputElement && target.type === 'range') target.blur();
    });
    this.root.addEventListener('mousedown', (event) => {
      if (!(event.target instanceof HTMLButtonElement)) return;
      event.preventDefault();
      letGoOfField();
    });
  }

  show(view: View, post: Post | null): void {
    render(this.padAt(post, view), this.root);
  }

  dispose(): void {
    this.root.remove();
  }

  private padAt(post: Post | null, view: View): TemplateResult | typeof nothing {
    if (post === 'plot' && view.plot.isPadOut) return this.plot.page(view);
    const isSplit = post === 'periscope' && view.periscope.split.isIn;
    return isSplit ? splitPad(view, this.keyName, this.give) : nothing;
  }
}
