import { turnDeg } from '../../src/core/angles';
import { scenarioSchema } from '../../src/game/scenarios/schema';
import { fallArea } from '../../src/scenes/screens/waterfall';
import type { Screen } from '../../src/stations/panel';
import { scenarioHash } from '../../src/ui/modes/scenarioLink';
import { instrumentById, type Player } from '../../tools/browser/player';
import { useGame } from './game';

jest.setTimeout(400_000);
const game = useGame();

const SUNK = /is sunk, [\d,]+ tons/;

/** Clicks the trace nearest to the bow, where the waterfall draws it. */
async function clickTraceAhead(player: Player) {
  const contacts = await player.reading('sonar-log', /S\d.*S\d.*S\d/);
  const offsetsDeg = [...contacts.matchAll(/bearing (\d+)/g)].map(([, bearing]) =>
    turnDeg(0, Number(bearing)),
  );
  const [offDeg] = offsetsDeg.sort((a, b) => Math.abs(a) - Math.abs(b));
  const { sizeMm } = instrumentById('waterfall') as Screen;
  const { left, width } = fallArea(sizeMm);
  await player.click('waterfall', [left + width * (0.5 + offDeg / 360) - sizeMm[0] / 2, 0]);
}

/** Drags a TDC crank most of the way, and scrolls it the rest, a notch at a time. */
async function crankUpTo(player: Player, row: string, goal: number, dragMm: number) {
  await player.drag(`${row}-crank`, [dragMm, 0]);
  await player.point(`${row}-crank`);
  let shown = await player.reading(row, /[1-9]/);
  expect(parseFloat(shown)).toBeLessThan(goal);
  while (parseFloat(shown) < goal) {
    await player.page.mouse.wheel(0, -100);
    shown = await player.reading(row, new RegExp(`^(?!${shown})`));
  }
  expect(parseFloat(shown)).toBe(goal);
}

/** How far a walk goes depends on the frame rate, so this turns right until E takes a station. */
async function takeStationToStarboard(player: Player) {
  const { page } = player;
  const taken = page.locator('[data-station]');
  for (let turn = 0; turn < 12; turn++) {
    await player.press('take-or-leave');
    if ((await taken.count()) > 0) return taken.getAttribute('data-station');
    if ((await page.locator('.handles').count()) > 0) await player.press('take-or-leave');
    await page.keyboard.down('ArrowRight');
    await player.frames();
    await page.keyboard.up('ArrowRight');
    await player.frames();
  }
  return null;
}

async function expectTonnageOnTheBoard(player: Player, by: 'key' | 'mouse') {
  const tons = (await player.hurry(player.hear(SUNK), by))
    .match(/([\d,]+) tons/)![1]
    .replace(',', '');
  expect(await player.hear(/Explosion/)).toMatch(/^Sonar: Explosion, bearing \d{3}/);
  await player.takeStation('radio', by);
  expect(Number(await player.reading('tonnage'))).toBeGreaterThanOrEqual(Number(tons));
  expect(Number(tons)).toBeGreaterThanOrEqual(3500);
}

test('from the title, an attack by keyboard alone: walk, lock, mark, ping, solve, fire, dive', async () => {
  const player = await game.open('');
  const { keyboard } = player.page;
  await player.page.getByRole('button', { name: 'Scenarios' }).focus();
  for (const sheet of ['Scenarios', 'First attack']) {
    await keyboard.press('Enter');
    await player.page.getByRole('heading', { name: sheet }).waitFor();
  }
  await keyboard.press('Enter');
  await player.hear(/From Flag: convoy of 3/);

  // Sonar and fire control are to starboard.
  await keyboard.down('KeyD');
  await keyboard.down('KeyW');
  await player.frames(900);
  await keyboard.up('KeyW');
  await keyboard.up('KeyD');
  expect(await takeStationToStarboard(player)).toMatch(/sonar|fire-control/);

  await player.takeStation('sonar', 'key');
  await player.reading('sonar-log', /S\d.*S\d.*S\d/);
  await player.press('contact-left');
  await player.reading('lock', /lit/);
  await player.press('mark', 'ping');
  await player.hear(/Echo on S\d, [\d,]+ yards/);

  await player.takeStation('fire-control', 'key');
  await player.press('tdc-row-down', 'tdc-more', 'tdc-more');
  expect(await player.reading('tdc-speed', /^1/)).toBe('1.0 kt');
  await player.hurry(player.reading('tma-plot', /^\d\d+ bearings/), 'key', 16);
  await player.press('auto-solve');
  await player.hear(/set: [\d,]+ yards, course/);
  await player.reading('solution', /lit/);
  await player.press('salvo');
  await player.hear(/Tube 2 fired/);

  await player.takeStation('helm', 'key');
  await player.press('deeper', 'deeper', 'rudder-starboard', 'rudder-starboard');
  expect(await player.reading('ordered-depth', /35/)).toBe('35');
  await expectTonnageOnTheBoard(player, 'key');
  await player.hud(/^\s*(?!000)\d{3}° +\d kt +35 m/);
});

test('an attack by mouse alone, with the TDC cranked by hand', async () => {
  const player = await game.open('');
  for (const label of ['Scenarios', 'First attack', 'Sail']) await player.choose(label);
  await player.takeStation('sonar', 'mouse');
  await clickTraceAhead(player);
  await player.reading('lock', /lit/);
  await player.click('mark');
  await player.click('ping');
  await player.hear(/Echo on S\d/);

  // The profiler's turn count and Flag's signal give her speed and course.
  await player.takeStation('fire-control', 'mouse');
  await crankUpTo(player, 'tdc-speed', 11, 130);
  await crankUpTo(player, 'tdc-course', 90, 290);
  await player.orderByWheel('mark');
  await player.hear(/Mark!/);
  await player.click('tube-1');
  await player.click('tube-2');
  await player.hear(/Tube 2 fired/);

  await player.takeStation('helm', 'mouse');
  await player.click('depth', [-100, 18]);
  await player.click('compass', [100, 0]);
  await player.click('telegraph', [0, -100]);
  expect(await player.reading('ordered-depth', /50/)).toBe('50');
  await expectTonnageOnTheBoard(player, 'mouse');
  await player.hud(/^\s*090° +8 kt +50 m/);
});

test('a shot fired far to port is rescued on the wire', async () => {
  const player = await game.open('open=fire-control');
  await player.drag('tdc-bearing-crank', [-7 * 110.5, 0]);
  await player.reading('tdc-bearing', /^30/);
  await player.click('tube-1');
  expect(await player.reading('tactical-scope', /heading 30\d/)).toMatch(/^fish 1/);

  // The convoy passes about 2,000 yards off, fine on the starboard bow.
  await player.click('tactical-scope', [7, -64]);
  await player.reading('tactical-scope', /heading 0[12]\d/);
  await player.hurry(player.hear(/Explosion/), 'mouse');
  // One fish may only cripple her.
  await player.hurry(player.hear(/is sunk|Flooding noises/), 'mouse');
});

test('a tanker is crippled by a homing fish, and finished with a straight-runner', async () => {
  const scenario = {
    title: 'One tanker',
    // On this seed the first hit stops her, and the dark keeps her from seeing the scope.
    seed: 8,
    hour: 0,
    month: 12,
    moon: 0,
    boat: { telegraph: 'stop', scopeRaised: true },
    ships: [
      {
        shipClass: 'tanker',
        eastM: -150,
        northM: 1300,
        headingDeg: 90,
        speedKt: 5,
        tonnageGrt: 8500,
      },
    ],
  };
  const player = await game.open(await scenarioHash(scenarioSchema.parse(scenario)));
  await player.choose('Sail');
  await player.hear(/New contact/);
  async function markByEye() {
    await player.press('scope-to-sonar');
    await player.frames(400);
    await player.press('scope-mark');
  }
  await player.press('go-periscope', 'contact-right');
  await player.hear(/Holding S1/);
  await markByEye();
  await player.hear(/Tanker S1, bearing 35\d/);
  await player.press('fire-tube-2');
  await player.hear(/Tube 2 fired. Fish 1 running\./);
  await player.runOnUntil(/Explosion/);
  await player.hurry(player.hear(/Flooding noises/), 'key');
  expect(await player.hud()).toMatch(/ 0 tons/);

  // Her screws are still, and the second noises come when she has lost her way.
  await player.hurry(
    player.page
      .locator('[role="log"] p', { hasText: /Flooding/ })
      .nth(1)
      .waitFor({ state: 'attached' }),
    'key',
  );
  await markByEye();
  await player.hear(/Tanker S1, bearing 0\d\d/);
  await player.takeStation('fire-control', 'key');
  await player.click('tube-2-choice');
  await player.reading('tube-2-choice', /straight/);
  expect(await player.reading('tactical-scope', /hull/)).toMatch(/tube 1 straight/);
  await player.click('tube-1');
  await player.hear(/Fish 2 running straight/);
  await player.runOnUntil(SUNK);
  expect(await player.hear(SUNK)).toMatch(/^Coxswain: The tanker/);

  await player.clickButton('.hud button:has-text("Menu")');
  for (const label of ['Turn for home', 'Turn for home']) await player.choose(label);
  await player.page.getByRole('cell', { name: 'Sank in sight' }).waitFor();
});
