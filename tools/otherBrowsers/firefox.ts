import { launch } from 'puppeteer-core';
import { PATIENCE_MS, WINDOW_PX, type Driver, type Launch } from './driver';

/** Whatever Firefox would ask of another machine goes to the game's server, which passes nothing on. */
function offlinePreferences(siteUrl: string): Record<string, string | number | boolean> {
  const { hostname, port } = new URL(siteUrl);
  const manualProxy = 1;
  return {
    'network.proxy.type': manualProxy,
    'network.proxy.http': hostname,
    'network.proxy.http_port': Number(port),
    'network.proxy.ssl': hostname,
    'network.proxy.ssl_port': Number(port),
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.dns.disabled': true,
  };
}

/** A stock Firefox speaks WebDriver BiDi itself, so it needs no geckodriver, which Debian lacks. */
export async function launchFirefox({ program, env, siteUrl }: Launch): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: program,
    headless: false,
    env,
    defaultViewport: WINDOW_PX,
    extraPrefsFirefox: { ...offlinePreferences(siteUrl), 'webgl.force-enabled': true },
  });
  const [page] = await browser.pages();
  page.setDefaultTimeout(PATIENCE_MS);
  return {
    open: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    evaluate: <Value>(expression: string) => page.evaluate(expression) as Promise<Value>,
    press: (character) => page.keyboard.type(character),
    click: (xPx, yPx) => page.mouse.click(xPx, yPx),
    giveFile: async (path) => (await page.$('input[type=file]'))?.uploadFile(path),
    screenshot: () => page.screenshot(),
    quit: () => browser.close(),
  };
}
