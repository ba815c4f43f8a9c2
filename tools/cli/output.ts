import { SingleBar } from 'cli-progress';
import { printable } from '../table';

const QUIET_START_MS = 1000;
const REDRAW_MS = 100;
/** Into a file or a pipe, each redraw is a line of its own. */
const LOG_EVERY_MS = 3000;

export function printJson(document: unknown, to: Console = console): void {
  to.log(JSON.stringify(document, null, 2));
}

/** For what the user should know about an input that was accepted. */
export function printNote(text: string): void {
  console.error(`note: ${printable(text)}`);
}

export interface Progress {
  /** From 0 to 1. */
  report(share: number, doing?: string): void;
  finish(): void;
}

/** Shows on standard error, and only once the work has proved to be long. */
export function startProgress(): Progress {
  const bar = new SingleBar({
    format: '{bar} {percentage}% {doing}',
    stream: process.stderr,
    noTTYOutput: true,
    clearOnComplete: true,
    linewrap: true,
  });
  let nextDrawMs = performance.now() + QUIET_START_MS;
  return {
    report(share, doing = '') {
      if (performance.now() < nextDrawMs) return;
      nextDrawMs = performance.now() + (process.stderr.isTTY ? REDRAW_MS : LOG_EVERY_MS);
      if (!bar.isActive) return bar.start(1, share, { doing });
      bar.update(share, { doing });
      // The bar's own timer cannot fire while the work holds the thread.
      bar.render();
    },
    finish() {
      bar.update(1, { doing: '' });
      bar.stop();
    },
  };
}
