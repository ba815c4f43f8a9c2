import { scenarioSchema } from '../../src/game/scenarios/schema';
import { scenarioHash } from '../../src/ui/modes/scenarioLink';
import { useGame } from './game';

jest.setTimeout(300_000);
const game = useGame();

test('a ship is counted and named by hand, and sunk with no ping and no periscope', async () => {
  const scenario = {
    title: 'By ear',
    difficulty: 'cadet',
    boat: { depthM: 30, tubes: ['homing', 'homing'] },
    ships: [
      {
        shipClass: 'freighter',
        eastM: 0,
        northM: 1300,
        headingDeg: 0,
        speedKt: 6,
        tonnageGrt: 3500,
      },
    ],
  };
  const player = await game.open(await scenarioHash(scenarioSchema.parse(scenario)));
  await player.choose('Sail');
  await player.hear(/New contact/);
  await player.takeStation('sonar', 'key');
  await player.press('contact-right', 'mark', 'sonar-page', 'sonar-page');
  await player.reading('waterfall', /^Narrowband.*Lines at/);

  // The turn count by mouse: its tab, her first beat, her blades, and LOG COUNT.
  await player.click('waterfall', [-50, -227]);
  const [, rates] = /Beats at (.+) a minute/.exec(await player.reading('waterfall', /Beats at/))!;
  const blades = 1 + rates.split(', ').findIndex((rate) => rate.includes('loudest'));
  await player.click('waterfall', [-374 + 0.95 * parseFloat(rates), 0]);
  await player.click('waterfall', [-372 + 104 * (blades - 3), 194]);
  await player.click('waterfall', [210, 194]);
  await player.hear(new RegExp(`S1: .*; \\d+ turns, ${blades} blades`));

  // The book by keyboard: down the list until all three of a class's lines are heard.
  await player.press('sonar-page');
  let entry = await player.reading('waterfall', /^Recognition book/);
  while (!/: \d+ heard, \d+ heard, \d+ heard/.test(entry)) {
    await player.press('cursor-previous');
    entry = await player.reading('waterfall', new RegExp(`book. (?!${entry.split(' ')[2]})`));
  }
  expect(entry).toContain('freighter');
  await player.press('enter-cursor', 'send-speed');
  await player.hear(/class, by you/);
  const [, speedKt] = /Speed ([\d.]+) knots/.exec(await player.hear(/by S1's turns/))!;
  expect(Math.abs(Number(speedKt) - 6)).toBeLessThan(0.35);

  await player.press('salvo');
  await player.hurry(player.hear(/Breaking-up noises/), 'key');
});
