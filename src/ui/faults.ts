import { html } from 'lit-html';
import manifest from '../../package.json' with { type: 'json' };
import type { Playthrough } from '../game';
import { choiceList, type Dialogs } from './menus/dialogs';
import { download } from './storage/download';
import { STORES, type FaultReport } from './storage/stores';

/** Stores a report of an uncaught error, and offers it with the way back to the last autosave. */
export function reportFault(
  dialogs: Dialogs,
  error: unknown,
  playthrough: Playthrough | undefined,
): void {
  const report: FaultReport = {
    atMs: Date.now(),
    version: manifest.version,
    seed: playthrough?.recording.replay().summary.seed ?? null,
    tick: playthrough?.state.stations.tick ?? null,
    stack: error instanceof Error ? `${error.message}\n${error.stack}` : String(error),
    browser: navigator.userAgent,
  };
  // Storage may be what has failed, and the report can still be saved as a file.
  STORES.faults.update('latest', () => report).catch(() => undefined);
  const saveReport = (): void =>
    download('flaming-datum-fault.json', new Blob([JSON.stringify(report, null, 2)]));
  dialogs.show({
    name: 'trouble',
    title: 'Something has broken',
    body: html`<p class="typed" role="alert">
        The game has stopped on an error: ${report.stack.split('\n')[0]}. Your last autosave is
        untouched, and is under Continue.
      </p>
      ${choiceList([
        { label: 'Back to the last autosave', choose: () => location.assign(location.pathname) },
        {
          label: 'Save the report',
          note: 'Version, seed and stack, for whoever will mend it.',
          choose: saveReport,
        },
      ])}`,
  });
}
