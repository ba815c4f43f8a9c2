import { nothing, render } from 'lit-html';
import type { DirectCommand } from '../../stations/commands';
import type { Post } from '../../stations/post';
import type { View } from '../../stations/state';
import { PlotPad } from './plotPad';

function letGoOfField(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

/** The controls of a craft, while it is in hand. They come first in the page, so Tab finds them at once. */
export class Pads {
  private readonly root = document.createElement('div');
  private readonly plot: PlotPad;

  constructor(private readonly give: (command: DirectCommand) => void) {
    this.plot = new PlotPad(give);
    document.body.prepend(this.root);
    // What is typed in a field is no order, and Esc gives the keys back to the boat.
    this.root.addEventListener('keydown', (event) => {
      if (!(event.target instanceof HTMLInputElement)) return;
      event.stopPropagation();
      if (event.code === 'Escape') letGoOfField();
    });
    this.root.addEventListener('mousedown', (event) => {
      if (!(event.target instanceof HTMLButtonElement)) return;
      event.preventDefault();
      letGoOfField();
    });
  }

  show(view: View, post: Post | null): void {
    render(post === 'plot' && view.plot.isPadOut ? this.plot.page(view) : nothing, this.root);
  }

  dispose(): void {
    this.root.remove();
  }
}
