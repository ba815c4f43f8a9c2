import { By, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { WINDOW_PX, type Driver, type Launch } from './driver';

/** WebKitGTK's driver starts its MiniBrowser, which asks for nothing but the pages it is sent to. */
export async function launchWebKit({ program, env }: Launch): Promise<Driver> {
  const port = await findFreePort();
  const args = [`--port=${port}`, '--host=127.0.0.1'];
  const service = new DriverService(program, { hostname: '127.0.0.1', port, args, env });
  const executor = new Executor(new HttpClient(await service.start()));
  const browser = WebDriver.createSession(executor, { browserName: 'MiniBrowser' }, () =>
    service.kill(),
  );
  await browser.manage().window().setRect(WINDOW_PX);
  return {
    open: (url) => browser.get(url),
    reload: () => browser.navigate().refresh(),
    evaluate: (expression) => browser.executeScript(`return ${expression}`),
    press: (character) => browser.actions().sendKeys(character).perform(),
    click: (x, y) => browser.actions().move({ x, y, duration: 0 }).click().perform(),
    giveFile: (path) => browser.findElement(By.css('input[type=file]')).sendKeys(path),
    screenshot: async () => Buffer.from(await browser.takeScreenshot(), 'base64'),
    quit: () => browser.quit(),
  };
}
