import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The item of `sessionStorage` that gathers uncaught errors, so that they outlast a reload. */
export const ERRORS_ITEM = 'uncaught-errors';

/** Runs in the page, before the game. */
function probe(errorsItem: string): void {
  const note = (error: unknown): void => {
    const text = error instanceof Error ? `${error}\n${error.stack}` : String(error);
    sessionStorage.setItem(errorsItem, `${sessionStorage.getItem(errorsItem) ?? ''}${text}\n`);
  };
  window.addEventListener('error', ({ error, message }) => note(error ?? message));
  window.addEventListener('unhandledrejection', ({ reason }) => note(reason));

  // A driver cannot work the system's file chooser, but can fill an input that is in the page.
  HTMLInputElement.prototype.click = function () {
    this.hidden = true;
    this.addEventListener('change', () => this.remove());
    document.body.append(this);
  };
}

/** Copies the built site, with the probe first in its page: WebKit's driver cannot add it there. */
export function copyWithProbe(site: string, copy: string): void {
  cpSync(site, copy, { recursive: true });
  const page = join(copy, 'index.html');
  // tsx wraps named functions in a helper, which must exist in the page too.
  const script = `{ const __name = (named) => named; (${probe})(${JSON.stringify(ERRORS_ITEM)}); }`;
  const html = readFileSync(page, 'utf8');
  writeFileSync(
    page,
    html.replace('<script', (first) => `<script>${script}</script>${first}`),
  );
}
