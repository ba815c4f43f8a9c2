import { WATERFALL } from '../../core/tuning/stations';
import type { View } from '../state';
import { SONAR_PAGES, WATER_VIEWS, type Sonar, type SonarPage } from './state';
import { reachText, waterPageReading } from './waterPage';

/** A page of the main display. Each has one setting, which the VIEW button steps. */
interface Page {
  stepSetting(sonar: Sonar): void;
  settingText(view: View): string;
  /** For a screen reader. */
  reading(view: View): string;
}

const nextOf = <Item>(ring: readonly Item[], item: Item): Item =>
  ring[(ring.indexOf(item) + 1) % ring.length];

export const PAGES: Readonly<Record<SonarPage, Page>> = {
  waterfall: {
    stepSetting({ waterfall }) {
      waterfall.speed = (waterfall.speed + 1) % waterfall.rolls.length;
    },
    settingText: ({ sonar }) =>
      `Waterfall at ${WATERFALL.secondsPerLine[sonar.waterfall.speed]} s a line.`,
    reading: ({ sonar }) => `The waterfall, in ${sonar.waterfall.frame} bearings`,
  },
  water: {
    stepSetting(sonar) {
      sonar.waterView = nextOf(WATER_VIEWS, sonar.waterView);
    },
    settingText: reachText,
    reading: waterPageReading,
  },
};

export function turnPage(sonar: Sonar): void {
  sonar.page = nextOf(SONAR_PAGES, sonar.page);
}
