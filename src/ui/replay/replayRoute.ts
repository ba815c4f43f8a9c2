import { durationText } from '../../core/words';
import { takeCommand } from '../../game';
import { Playback } from '../../replay/playback';
import type { Replay } from '../../replay/replay';
import type { Scenes } from '../display';
import { postNotice } from '../menus/notice';
import { messageOf, messagePage, waitingPage } from '../menus/plainPages';
import type { Destinations, Navigation } from '../navigation';
import type { Services } from '../services';
import { download } from '../storage/download';
import { EXPORTS, fileNameOf } from './exports';
import { exportPage } from './replayPages';
import { ReplaySession } from './replaySession';

function retake(navigation: Navigation, replay: Replay, timeS: number): void {
  try {
    const { state, hasStrayed, atS } = takeCommand(replay, timeS);
    navigation.sail(() => state);
    if (hasStrayed)
      postNotice(
        `This patrol does not run the same way here, so you have her from ${durationText(atS)}, the last snapshot.`,
      );
  } catch (error) {
    const { dialogs } = navigation.services;
    dialogs.show(messagePage('Cannot take command', messageOf(error), () => dialogs.close()));
  }
}

function offerExports({ dialogs, engagementGlb }: Services, replay: Replay): void {
  const close = (): void => dialogs.close();
  const choices = EXPORTS.map(({ label, note, ending, make }) => ({
    label,
    note,
    choose: async () => {
      dialogs.show(waitingPage('Making the file'));
      try {
        download(fileNameOf(replay, ending), await make(replay, engagementGlb));
        close();
      } catch (error) {
        dialogs.show(messagePage('Cannot export', messageOf(error), close));
      }
    },
  }));
  dialogs.show(exportPage(choices, close));
}

export async function loadReplay(
  navigation: Navigation,
  { canvas, createReplayTable }: Scenes,
  { replay, back }: Destinations['replay'],
): Promise<() => ReplaySession> {
  const { services } = navigation;
  const playback = new Playback(replay);
  const scene = await createReplayTable(playback);
  return () => {
    services.dialogs.close();
    return new ReplaySession({ ...services, canvas }, scene, playback, {
      takeCommand: (timeS) => retake(navigation, replay, timeS),
      exportReplay: () => offerExports(services, replay),
      leave: () => navigation.toMenu(back),
    });
  };
}
