import type { Page } from 'playwright-core';
import { STATION_IDS, type StationId } from '../../src/core/stationIds';
import { LONGEST_FRAME_S } from '../../src/game/clock';
import { plateInView } from '../../src/scenes/patrol/framing';
import { actionById, keyHolderOf } from '../../src/stations/actions';
import {
  WHEEL_GROUPS,
  WHEEL_RADII,
  wheelActions,
  wheelGroupOf,
} from '../../src/stations/conn/wheel';
import type { Instrument, PlateMm } from '../../src/stations/panel';
import { PANELS } from '../../src/stations/panels';

/** Long enough for the camera to settle on a panel, in the game's own time. */
const SETTLE_MS = 500;

export function instrumentById(id: string): Instrument {
  const instruments = STATION_IDS.flatMap((station) => PANELS[station].instruments);
  const instrument = instruments.find((each) => each.id === id);
  if (!instrument) throw new Error(`No instrument is called ${id}`);
  return instrument;
}

/**
 * Plays the game in a page with real key and mouse events. It learns what is going on as a screen
 * reader does, and waits on frames and conditions, since software rendering is slow.
 */
export class Player {
  constructor(readonly page: Page) {}

  async open(url: string): Promise<void> {
    await this.page.goto(url);
    await this.page.waitForSelector('body[data-ready]', { state: 'attached' });
  }

  /** Waits for at least two frames, and for frames that add up to this long as the game counts them. */
  async frames(durationMs = 0): Promise<void> {
    await this.page.evaluate(
      async ([leastMs, longestMs]) => {
        let lastMs = await new Promise(requestAnimationFrame);
        let countedMs = 0;
        do {
          const nowMs = await new Promise(requestAnimationFrame);
          countedMs += Math.min(longestMs, nowMs - lastMs);
          lastMs = nowMs;
        } while (countedMs < leastMs);
      },
      [durationMs, 1000 * LONGEST_FRAME_S],
    );
  }

  /** The page's address. Playwright's own copy of it lags behind. */
  async link(): Promise<string> {
    return this.page.evaluate(() => location.href);
  }

  /** Presses the key of each action in turn. */
  async press(...actionIds: string[]): Promise<void> {
    for (const id of actionIds) {
      const { key } = actionById(keyHolderOf(id));
      if (!key) throw new Error(`${id} has no key`);
      await this.page.keyboard.press(key);
    }
  }

  async takeStation(station: StationId, by: 'key' | 'mouse'): Promise<void> {
    if (by === 'key') await this.press(`go-${station}`);
    else await this.clickButton(`[data-action="go-${station}"]`);
    await this.frames(SETTLE_MS);
  }

  /** Playwright's own click waits for several still frames first. */
  async clickButton(selector: string): Promise<void> {
    await this.page.locator(selector).first().click({ force: true });
  }

  /** Clicks a choice on the sheet that is open. */
  async choose(label: string): Promise<void> {
    await this.clickButton(`dialog button:has(.label:has-text("${label}"))`);
  }

  /** Points at an instrument, this far from its centre. */
  async point(id: string, [rightMm, downMm]: PlateMm = [0, 0]): Promise<void> {
    const [xMm, yMm] = instrumentById(id).atMm;
    const { width, height } = this.viewport();
    await this.page.mouse.move(...plateInView([xMm + rightMm, yMm + downMm], width, height));
  }

  async click(id: string, offsetMm?: PlateMm): Promise<void> {
    await this.point(id, offsetMm);
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  async drag(id: string, byMm: PlateMm): Promise<void> {
    await this.point(id);
    await this.page.mouse.down();
    await this.point(id, byMm);
    await this.page.mouse.up();
  }

  /** Holds the right button, lets go over the order's group, and clicks the order. */
  async orderByWheel(actionId: string): Promise<void> {
    const action = actionById(actionId);
    const group = wheelGroupOf(action);
    if (!group) throw new Error(`${actionId} is not on the wheel`);
    const { mouse } = this.page;
    await this.pointOnWheel(0, 0, 1);
    await mouse.down({ button: 'right' });
    await this.pointOnWheel(
      WHEEL_RADII.rim / 1.5,
      WHEEL_GROUPS.indexOf(group),
      WHEEL_GROUPS.length,
    );
    await mouse.up({ button: 'right' });
    const orders = wheelActions(group);
    await this.pointOnWheel(WHEEL_RADII.rim / 1.4, orders.indexOf(action), orders.length);
    await mouse.down();
    await mouse.up();
  }

  /** What an instrument of the station in hand shows, once that matches a pattern. */
  async reading(id: string, pattern = /./): Promise<string> {
    return this.textOf(`[data-instrument="${id}"]`, pattern);
  }

  /** The first of the crew's recent calls that matches a pattern, once there is one. */
  async hear(pattern: RegExp): Promise<string> {
    return this.textOf('[role="log"] p', pattern);
  }

  /** Course, speed, depth and tonnage, once they match a pattern. */
  async hud(pattern = /./): Promise<string> {
    return this.textOf('.hud output', pattern);
  }

  /** Keeps time compressed, though the crew's news keeps stopping it, until something is so. */
  async hurry<Result>(until: Promise<Result>, by: 'key' | 'mouse', pace = 32): Promise<Result> {
    let isWaiting = true;
    const result = until.finally(() => (isWaiting = false));
    // It is awaited below; until then a failure must not count as unhandled.
    result.catch(() => undefined);
    const nudge = (way: 'faster' | 'slower'): Promise<void> =>
      by === 'key' ? this.press(`time-${way}`) : this.clickButton(`[data-action="time-${way}"]`);
    const paceNow = async (): Promise<number> => Number((await this.textOf('.pace', /./)).slice(1));
    while (isWaiting) {
      if ((await paceNow()) < pace) await nudge('faster');
      else await this.frames();
    }
    while ((await paceNow()) > 1) await nudge('slower');
    return result;
  }

  /** Runs on, and again each time that stops, until the crew has said something. */
  async runOnUntil(pattern: RegExp): Promise<void> {
    const said = this.page.locator('[role="log"] p', { hasText: pattern });
    while ((await said.count()) === 0) {
      await this.press('run-on');
      await this.frames();
      await this.textOf('.pace', /×/);
    }
  }

  private async textOf(selector: string, pattern: RegExp): Promise<string> {
    const text = await this.page.locator(selector, { hasText: pattern }).first().textContent();
    return (text ?? '').trim();
  }

  private viewport(): { width: number; height: number } {
    const size = this.page.viewportSize();
    if (!size) throw new Error('The page has no fixed size');
    return size;
  }

  private async pointOnWheel(radius: number, sector: number, count: number): Promise<void> {
    const { width, height } = this.viewport();
    const angleRad = (2 * Math.PI * sector) / count;
    await this.page.mouse.move(
      width / 2 + radius * height * Math.sin(angleRad),
      height / 2 - radius * height * Math.cos(angleRad),
    );
  }
}
