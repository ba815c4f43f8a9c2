import { By, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http';
import { DriverService } from 'selenium-webdriver/remote';
import { WINDOW_PX, type Driver, type Launch } from './driver';

/** WebKitGTK's driver starts its MiniBrowser, which asks for nothing but the pages it is sent to. */
export async function launchWebKit({ program, env }: Launch): Promise<Driver> {
  const service = new DriverService.Builder(program)
    .setHostname('127.0.0.1')
    .addArguments('--host=127.0.0.1')
    .setEnvironment(env)
    .build();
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
