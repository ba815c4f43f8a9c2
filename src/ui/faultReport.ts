import { html } from 'lit-html';
import manifest from '../../package.json' with { type: 'json' };
import { choiceList, type Dialogs } from './menus/dialogs';
import type { Autosave } from './storage/autosave';
import { download } from './storage/download';
import { storeFault } from './storage/faults';
import type { FaultReport } from './storage/stores';

/** Whether one of the game's own scripts, which lie beside the page, is on an error's stack. */
function isOwnError(stack: string, pageUrl: string): boolean {
  const folder = new URL('.', pageUrl).href;
  return stack.split(folder).some((rest, index) => index > 0 && /^[\w.-]+\.js\b/.test(rest));
}

/** An extension's errors reach the page too, and are no reason to stop the game. */
export function onOwnError(handle: (error: unknown, event: Event) => void): void {
  const receive = (event: Event, error: unknown, source = ''): void => {
    const stack = `${source} ${error instanceof Error ? error.stack : ''}`;
    if (error && isOwnError(stack, location.href)) handle(error, event);
  };
  window.addEventListener('error', (event) => receive(event, event.error, event.filename));
  window.addEventListener('unhandledrejection', (event) => receive(event, event.reason));
}

function whatIsKept(patrol: Autosave | null): string {
  if (!patrol) return 'What you have stored is untouched.';
  return patrol.checkpoint.revision === null
    ? 'This patrol had not been saved.'
    : 'Your last autosave is untouched, and is under Continue.';
}

/** Stores a report of an uncaught error, and offers it with the way back to the title. */
export function reportFault(dialogs: Dialogs, error: unknown, patrol: Autosave | null): void {
  console.warn(error);
  const playthrough = patrol?.playthrough;
  const report: FaultReport = {
    atMs: Date.now(),
    version: manifest.version,
    seed: playthrough?.recording.replay().summary.seed ?? null,
    tick: playthrough?.state.stations.tick ?? null,
    stack: error instanceof Error ? `${error.message}\n${error.stack}` : String(error),
    browser: navigator.userAgent,
  };
  // Storage may be what has failed, and the report can still be saved as a file.
  storeFault(report).catch(() => undefined);
  const saveReport = (): void =>
    download('flaming-datum-fault.json', new Blob([JSON.stringify(report, null, 2)]));
  dialogs.show({
    name: 'trouble',
    title: 'Something has broken',
    body: html`<p class="typed" role="alert">
        The game has stopped on an error: ${report.stack.split('\n')[0]}. ${whatIsKept(patrol)}
      </p>
      ${choiceList([
        { label: 'Back to the title', choose: () => location.assign(location.pathname) },
        {
          label: 'Save the report',
          note: 'Version, seed and stack, for whoever will mend it.',
          choose: saveReport,
        },
      ])}`,
  });
}
