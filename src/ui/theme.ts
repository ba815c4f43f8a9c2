import { fontFamily, FONTS, type FontName } from '../procedural/modelling/fonts';
import { PALETTE, TYPE_SCALE } from '../procedural/palette';
import './styles/base.css';
import './styles/dialogs.css';
import './styles/forms.css';
import './styles/hud.css';
import './styles/pads.css';

/** Gives the style sheets the palette, faces and type scale that the overlays use. */
export function applyTheme(): void {
  const { style } = document.documentElement;
  for (const [name, colour] of Object.entries(PALETTE)) style.setProperty(`--${name}`, colour);
  for (const name of Object.keys(FONTS) as FontName[])
    style.setProperty(`--${name}-face`, fontFamily(name));
  for (const [name, sizePx] of Object.entries(TYPE_SCALE))
    style.setProperty(`--${name}`, `${sizePx / 16}rem`);
}
