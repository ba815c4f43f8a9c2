import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { choose } from '../cli/arguments';
import { buildIfStale } from '../project/bundle';
import { StepRunner, type Step } from '../project/steps';
import { serveSite } from '../serveSite';
import type { Driver, Launch } from './driver';
import { launchFirefox } from './firefox';
import { huntChecks } from './huntChecks';
import { PATROL_CHECKS } from './patrolChecks';
import { copyWithProbe } from './probe';
import { Tab, type Check } from './tab';
import { openVirtualScreen } from './virtualScreen';
import { launchWebKit } from './webkit';

const PICTURES = 'node_modules/.cache/other-browsers';

interface Program {
  command: string;
  debianPackage: string;
}

interface Browser extends Program {
  launch(launch: Launch): Promise<Driver>;
}

const XVFB: Program = { command: 'Xvfb', debianPackage: 'xvfb' };
const BROWSERS: Readonly<Record<string, Browser>> = {
  firefox: { command: 'firefox-esr', debianPackage: 'firefox-esr', launch: launchFirefox },
  webkit: { command: 'WebKitWebDriver', debianPackage: 'webkit2gtk-driver', launch: launchWebKit },
};

function pathOf({ command, debianPackage }: Program): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path = folders.map((folder) => join(folder, command)).find(existsSync);
  if (path) return path;
  throw new Error(`${command} is not installed. On Debian: apt-get install ${debianPackage}`);
}

/** A check also fails on any uncaught error of the page. It leaves a picture of how it ended. */
function stepOf(browserName: string, tab: Tab, check: Check, index: number): Step {
  return {
    name: `${browserName} ${check.name}`,
    async run() {
      const failure = await check.run(tab).catch((error: Error) => error.message);
      writeFileSync(`${PICTURES}/${browserName}-${index + 1}.png`, await tab.driver.screenshot());
      const faults = [failure, await tab.takeErrors()].filter(Boolean);
      if (faults.length > 0) throw new Error(faults.join('\n'));
      return { passed: 1, failed: 0 };
    },
  };
}

/** Lends a tab of a new browser, on a screen and with a home folder of its own. */
async function withTab(browser: Browser, work: (tab: Tab) => Promise<void>): Promise<void> {
  const program = pathOf(browser);
  const screen = await openVirtualScreen(pathOf(XVFB));
  const home = mkdtempSync(join(tmpdir(), 'flaming-datum-'));
  const site = await serveSite(join(home, 'web'), 0);
  try {
    copyWithProbe('dist/web', join(home, 'web'));
    const env = { PATH: process.env.PATH ?? '', HOME: home, DISPLAY: screen.display };
    const driver = await browser.launch({ program, env, siteUrl: site.url });
    await work(new Tab(driver, site.url)).finally(driver.quit);
  } finally {
    screen.close();
    await site.close();
    rmSync(home, { recursive: true, maxRetries: 5 });
  }
}

const asked = process.argv.slice(2).map((name) => choose('browser', name, BROWSERS));
const runner = new StepRunner();
await buildIfStale();
mkdirSync(PICTURES, { recursive: true });
const checks = [...PATROL_CHECKS, ...huntChecks()];

for (const name of asked.length > 0 ? asked : Object.keys(BROWSERS)) {
  await runner.run({
    name: `${name} starts and quits`,
    async run() {
      await withTab(BROWSERS[name], async (tab) => {
        for (const [index, check] of checks.entries())
          await runner.run(stepOf(name, tab, check, index));
      });
      return { passed: 1, failed: 0 };
    },
  });
}
console.log(`\nA picture of each check's end is in ${PICTURES}.`);
runner.finish();
