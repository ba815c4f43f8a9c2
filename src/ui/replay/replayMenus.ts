import { demonstrationReplay, takeCommand, type PatrolState } from '../../game';
import { Playback } from '../../replay/playback';
import type { Replay } from '../../replay/replay';
import { durationText } from '../../core/words';
import { postNotice } from '../menus/notice';
import { messageOf, messagePage, questionPage, waitingPage } from '../menus/plainPages';
import type { Navigation } from '../navigation';
import type { Services } from '../services';
import { download } from '../storage/download';
import { discard, readReplay, readShelf, setPinned } from '../storage/replays';
import { EXPORTS, fileNameOf, type EngagementMaker } from './exports';
import { exportPage, shelfPage } from './replayPages';
import { ReplaySession, type TableScene } from './replaySession';

/** What the replays need of the 3D side, and of the rest of the game. */
export interface ReplayHost {
  createTable(playback: Playback): Promise<TableScene>;
  engagementGlb: EngagementMaker;
  /** Gives the screen to a replay session. */
  show(session: ReplaySession): void;
  sail(state: PatrolState): void;
}

/** The ways to the plotting table, and from it. Each takes the way back. */
export class ReplayMenus {
  constructor(
    private readonly services: Services,
    private readonly host: ReplayHost,
  ) {}

  async showShelf(
    seed: number,
    navigation: Pick<Navigation, 'showBackdrop' | 'toTitle'>,
  ): Promise<void> {
    const { dialogs } = this.services;
    const again = (): void => void this.showShelf(seed, navigation);
    const leaveTable = (): void => {
      navigation.showBackdrop();
      again();
    };
    const change = (work: Promise<void>): void =>
      void work
        .catch((error) => postNotice(`Nothing was changed: ${messageOf(error)}`))
        .then(again);
    dialogs.show(
      shelfPage(await readShelf().catch(messageOf), {
        open: (file, name) => void this.openFile(file, name, leaveTable),
        pin: ({ key, value }) => change(setPinned(key, !value.pinned)),
        discard: ({ key, value }) =>
          dialogs.show(
            questionPage(
              'Delete this replay?',
              `${value.summary.title} will be gone for good.`,
              ['Keep it', again],
              ['Delete', () => change(discard(key))],
            ),
          ),
        demonstrate: () => void this.demonstrate(seed, leaveTable),
        back: navigation.toTitle,
      }),
    );
  }

  demonstrate(seed: number, back: () => void): Promise<void> {
    return this.open(demonstrationReplay(seed), back);
  }

  async openShelved(key: string, name: string, back: () => void): Promise<void> {
    const entry = (await readShelf()).entries.find((each) => each.key === key);
    if (entry) return this.openFile(entry.value.file, name, back);
    this.services.dialogs.show(
      messagePage('No replay', `The replay of ${name} is no longer kept.`, back),
    );
  }

  async openFile(file: Blob, name: string, back: () => void): Promise<void> {
    try {
      await this.open(await readReplay(file), back);
    } catch (error) {
      this.services.dialogs.show(
        messagePage('Cannot open it', `Cannot open "${name}": ${messageOf(error)}`, back),
      );
    }
  }

  async open(replay: Replay, back: () => void): Promise<void> {
    const { dialogs } = this.services;
    dialogs.show(waitingPage('Laying out the plot'));
    const playback = new Playback(replay);
    const scene = await this.host.createTable(playback);
    dialogs.close();
    this.host.show(
      new ReplaySession(this.services, scene, playback, {
        takeCommand: (timeS) => this.takeCommand(replay, timeS),
        exportReplay: () => this.offerExports(replay),
        leave: back,
      }),
    );
  }

  private takeCommand(replay: Replay, timeS: number): void {
    try {
      const { state, hasStrayed, atS } = takeCommand(replay, timeS);
      this.host.sail(state);
      if (hasStrayed)
        postNotice(
          `This patrol does not run the same way here, so you have her from ${durationText(atS)}, the last snapshot.`,
        );
    } catch (error) {
      const { dialogs } = this.services;
      dialogs.show(messagePage('Cannot take command', messageOf(error), () => dialogs.close()));
    }
  }

  private offerExports(replay: Replay): void {
    const { dialogs } = this.services;
    const choices = EXPORTS.map(({ label, note, ending, make }) => ({
      label,
      note,
      choose: async () => {
        dialogs.show(waitingPage('Making the file'));
        try {
          download(fileNameOf(replay, ending), await make(replay, this.host.engagementGlb));
          dialogs.close();
        } catch (error) {
          dialogs.show(messagePage('Cannot export', messageOf(error), () => dialogs.close()));
        }
      },
    }));
    dialogs.show(exportPage(choices, () => dialogs.close()));
  }
}
