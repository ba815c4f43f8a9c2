import { setTimeout as sleep } from 'node:timers/promises';
import { PATIENCE_MS, type Driver } from './driver';
import { ERRORS_ITEM } from './probe';

const POLL_MS = 200;

/** Runs in the page. */
function textsOf(selector: string): string[] {
  return [...document.querySelectorAll(selector)].map(({ textContent }) =>
    (textContent ?? '').replace(/\s+/g, ' ').trim(),
  );
}

/** Runs in the page. Brings an element into view, and finds its middle if nothing covers that. */
function middleOf(selector: string, words: string): [number, number] | null {
  const element = [...document.querySelectorAll(selector)].find(({ textContent }) =>
    textContent?.includes(words),
  );
  if (!element) return null;
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  // Large text zooms each sheet, and WebKit leaves that out of its measurements.
  const sheet = 'currentCSSZoom' in Element.prototype ? null : element.closest('dialog');
  const zoom = sheet ? Number(getComputedStyle(sheet).zoom) : 1;
  const [xPx, yPx] = [x + width / 2, y + height / 2].map((px) => Math.round(px * zoom));
  return element.contains(document.elementFromPoint(xPx, yPx)) ? [xPx, yPx] : null;
}

/** The game in one browser's tab. It waits on what the page shows, since software rendering is slow. */
export class Tab {
  constructor(
    readonly driver: Driver,
    private readonly siteUrl: string,
  ) {}

  async open(query = ''): Promise<void> {
    await this.driver.open(`${this.siteUrl}?quality=low&${query}`);
    await this.text('body[data-ready]');
  }

  async reload(): Promise<void> {
    await this.driver.reload();
    await this.text('body[data-ready]');
  }

  /** Calls a function in the page. It can use nothing from outside itself but its arguments. */
  call<Given extends unknown[], Value>(
    inPage: (...given: Given) => Value,
    ...given: Given
  ): Promise<Value> {
    return this.driver.evaluate(`(${inPage})(...${JSON.stringify(given)})`);
  }

  texts(selector: string): Promise<string[]> {
    return this.call(textsOf, selector);
  }

  /** The first text under a selector that matches a pattern, once there is one. */
  text(selector: string, pattern = /^/): Promise<string> {
    return this.until(`${selector} to match ${pattern}`, async () =>
      (await this.texts(selector)).find((text) => pattern.test(text)),
    );
  }

  async click(selector: string, words = ''): Promise<void> {
    const find = (): Promise<[number, number] | null> => this.call(middleOf, selector, words);
    await this.driver.click(...(await this.until(`${selector} "${words}" to be in reach`, find)));
  }

  /** Clicks a choice on each sheet in turn. */
  async choose(...labels: string[]): Promise<void> {
    for (const label of labels) await this.click('dialog[open] button .label', label);
  }

  /** The page's uncaught errors since this was last asked. */
  takeErrors(): Promise<string | null> {
    return this.call((item) => {
      const errors = sessionStorage.getItem(item);
      sessionStorage.removeItem(item);
      return errors;
    }, ERRORS_ITEM);
  }

  private async until<Value>(
    awaited: string,
    look: () => Promise<Value | null | undefined>,
  ): Promise<Value> {
    const deadlineMs = Date.now() + PATIENCE_MS;
    for (;;) {
      const value = await look();
      if (value !== null && value !== undefined) return value;
      const hasStopped = (await this.texts('dialog[open].trouble')).length > 0;
      if (hasStopped || Date.now() > deadlineMs) {
        const shown = await this.texts('dialog[open], .notice, .hud output');
        throw new Error(`Waited in vain for ${awaited}. The page says: ${shown.join(' | ')}`);
      }
      await sleep(POLL_MS);
    }
  }
}

/** One thing that must work in every browser. It throws if it does not. */
export interface Check {
  name: string;
  run(tab: Tab): Promise<void>;
}
