import { demonstrationReplay } from '../../game';
import type { Replay } from '../../replay/replay';
import { postNotice } from '../menus/notice';
import { messageOf, messagePage, questionPage, waitingPage } from '../menus/plainPages';
import type { Navigation } from '../navigation';
import { deleteReplay, listReplays, openReplay, readReplay, setPinned } from '../storage/replays';
import { replayListPage } from './replayPages';

/** The ways to the plotting table. Each takes the menu to come back to. */
export class ReplayMenus {
  constructor(private readonly navigation: Navigation) {}

  async showList(): Promise<void> {
    const { dialogs } = this.navigation.services;
    const again = (): void => void this.showList();
    const change = (work: Promise<void>): void =>
      void work
        .catch((error) => postNotice(`Nothing was changed: ${messageOf(error)}`))
        .then(again);
    dialogs.show(
      replayListPage(await listReplays().catch(messageOf), {
        open: ({ key, value }) => void this.openStored(key, value.summary.title, again),
        openFile: (file) => void this.openFile(file, again),
        pin: ({ key, value }) => change(setPinned(key, !value.pinned)),
        discard: ({ key, value }) =>
          dialogs.show(
            questionPage(
              'Delete this replay?',
              `${value.summary.title} will be gone for good.`,
              ['Keep it', again],
              ['Delete', () => change(deleteReplay(key))],
            ),
          ),
        demonstrate: () => this.demonstrate(again),
        back: this.navigation.toTitle,
      }),
    );
  }

  demonstrate(back: () => void): void {
    this.navigation.go('replay', { replay: demonstrationReplay(this.navigation.nextSeed()), back });
  }

  openStored(key: string, title: string, back: () => void): Promise<void> {
    return this.open(openReplay(key), title, back);
  }

  openFile(file: File, back: () => void): Promise<void> {
    return this.open(readReplay(file), file.name, back);
  }

  private async open(reading: Promise<Replay>, name: string, back: () => void): Promise<void> {
    const { navigation } = this;
    const { dialogs } = navigation.services;
    dialogs.show(waitingPage('Laying out the plot'));
    try {
      navigation.go('replay', { replay: await reading, back });
    } catch (error) {
      const text = `Cannot open "${name}": ${messageOf(error)}`;
      navigation.toMenu(() => dialogs.show(messagePage('Cannot open it', text, back)));
    }
  }
}
