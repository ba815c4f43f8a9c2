const SHOWN_MS = 9000;

let stack: HTMLElement | undefined;

/** Puts the notices above any open sheet: as a popover, or where there are none, inside the sheet. */
function raise(notices: HTMLElement): void {
  notices.remove();
  const hasPopovers = typeof notices.showPopover === 'function';
  const sheet = hasPopovers ? null : document.querySelector('dialog[open]');
  (sheet ?? document.body).prepend(notices);
  if (hasPopovers) notices.showPopover();
}

/** A slip of paper that says something and goes, without stopping play. */
export function postNotice(text: string): void {
  stack ??= Object.assign(document.createElement('div'), {
    className: 'notices',
    popover: 'manual',
  });
  if ([...stack.children].some((slip) => slip.textContent === text)) return;
  raise(stack);
  const slip = stack.appendChild(document.createElement('p'));
  slip.className = 'notice';
  slip.setAttribute('role', 'alert');
  slip.textContent = text;
  setTimeout(() => slip.remove(), SHOWN_MS);
}
