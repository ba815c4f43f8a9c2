import { WATERFALL } from '../../core/tuning/stations';
import { BOOK_PAGE } from './bookPage';
import { NARROWBAND_PAGE } from './narrowbandPage';
import { nextOf, type Page } from './page';
import { SONAR_PAGES, WATER_VIEWS, type Sonar, type SonarPage } from './state';
import { TURNS_PAGE } from './turnsPage';
import { reachText, waterPageReading } from './waterPage';

export const PAGES: Readonly<Record<SonarPage, Page>> = {
  waterfall: {
    title: 'waterfall',
    stepSetting({ waterfall }) {
      waterfall.speed = (waterfall.speed + 1) % waterfall.rolls.length;
    },
    settingText: ({ sonar }) =>
      `Waterfall at ${WATERFALL.secondsPerLine[sonar.waterfall.speed]} s a line.`,
    reading: ({ sonar }) => `The waterfall, in ${sonar.waterfall.frame} bearings`,
  },
  water: {
    title: 'water',
    stepSetting(sonar) {
      sonar.waterView = nextOf(WATER_VIEWS, sonar.waterView);
    },
    settingText: reachText,
    reading: waterPageReading,
  },
  narrowband: NARROWBAND_PAGE,
  turns: TURNS_PAGE,
  book: BOOK_PAGE,
};

export function turnPage(sonar: Sonar): void {
  sonar.page = nextOf(SONAR_PAGES, sonar.page);
}
