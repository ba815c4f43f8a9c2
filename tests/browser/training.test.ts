import type { Player } from '../../tools/browser/player';
import { useGame } from './game';

jest.setTimeout(900_000);
const game = useGame();

const card = async (player: Player, words: RegExp) =>
  (await player.page.locator('[data-lesson]', { hasText: words }).textContent())!.trim();

test('the first watch, by real input, from the easy shot to the open drills', async () => {
  const player = await game.open('');
  const { keyboard, mouse } = player.page;
  const next = (words: RegExp) => card(player, words);
  const hurryTo = (words: RegExp, pace = 32) => player.hurry(next(words), 'key', pace);
  await player.choose('Training');
  await player.choose('First watch');

  expect(await next(/Fire/)).toBe(
    'First shot 1/3: A target ship is crossing our bow, and we have her solved. Fire (F).',
  );
  await player.press('salvo', 'go-periscope');
  await hurryTo(/She is going down/);
  await player.press('take-or-leave');
  await next(/Walk a few paces/);

  await keyboard.down('KeyW');
  await next(/Face a station/);
  await keyboard.up('KeyW');
  await player.takeStation('helm', 'key');
  await next(/step back/);
  await player.press('take-or-leave');
  await next(/Ring up more speed/);
  await player.press('engine-up');
  await next(/on the wheel too/);
  await player.orderByWheel('ring-slow');

  await next(/click HALF/);
  await player.takeStation('helm', 'mouse');
  await player.click('telegraph', [0, -100]);
  await next(/rudder over/);
  await player.drag('yoke', [60, 0]);
  await next(/Click a course/);
  await player.click('compass', [70, -70]);
  await next(/Dive past 45/);
  await player.click('depth', [-100, 0]);
  await hurryTo(/blow the tanks/, 8);
  await player.press('blow');
  await next(/Ring down/);
  await player.press('engine-down');
  await player.hurry(player.reading('broach', /lit/), 'key', 4);
  await player.hurry(player.reading('keel-depth', /^10/), 'key', 4);
  await player.press('periscope-depth');
  await hurryTo(/raise the snorkel/, 4);
  await player.press('snorkel');
  await next(/lower the snorkel/);
  await player.press('snorkel');

  await next(/Take sonar/);
  await player.takeStation('sonar', 'key');
  await player.reading('sonar-log', /bearing/);
  await player.press('contact-right');
  await next(/Mark her/);
  await player.press('mark');
  await hurryTo(/turn 60°/, 16);
  await player.takeStation('helm', 'key');
  await player.click('compass', [100, 50]);
  await hurryTo(/A ping gives/, 8);
  await player.press('ping');
  await next(/solve \(F4\)/);
  await player.press('auto-solve');
  await player.hear(/set: [\d,]+ yards/);
  await player.press('salvo');
  await next(/trails its wire/);
  await player.orderByWheel('fish-to-target');
  await hurryTo(/Go to the periscope/);

  await player.press('go-periscope');
  await next(/high power/);
  await player.press('scope-power');
  await player.hear(/Periscope|periscope/);
  await player.press('contact-right');
  await player.hear(/Holding S/);
  await player.press('scope-to-sonar');
  await player.frames(500);
  await player.press('scope-mark');
  await next(/Keep looks short/);
  await player.press('scope');

  await next(/Homing fish are scarce/);
  await player.press('fire-tube-1');
  await next(/Run time on/);
  await player.press('run-on');
  await next(/outlives one such hit/);
  await player.press('scope', 'contact-right');
  await player.frames(2000);
  await player.press('scope-to-sonar');
  await player.frames(500);
  await player.press('scope-mark');
  await next(/slowing to a crawl/);
  await player.takeStation('fire-control', 'key');
  await player.point('tdc-speed-crank');
  for (let notch = 0; notch < 6; notch++) await player.page.mouse.wheel(0, 100);
  await next(/LOAD switches/);
  await player.press('salvo');

  await hurryTo(/Rain deafens/);
  await player.takeStation('sonar', 'key');
  await player.reading('sonar-log', /bearing/);
  await player.press('contact-right');
  await hurryTo(/Draw her in/, 4);
  await player.click('ping');
  await next(/through the layer/);
  await player.orderByWheel('under-layer');
  await hurryTo(/Drop a noisemaker/, 16);
  await player.press('noisemaker', 'silent-running');
  await hurryTo(/we are hit/);
  await player.takeStation('damage-control', 'mouse');
  await player.click('state-board', [0, 8]);
  await hurryTo(/practice torpedo/, 16);
  await player.press(
    'engine-up',
    'engine-up',
    'rudder-starboard',
    'rudder-starboard',
    'rudder-starboard',
    'rudder-starboard',
    'deeper',
  );
  await hurryTo(/Centre the rudder/, 8);
  await player.press('midships');
  await hurryTo(/A submarine is near/, 16);

  // Any step can be skipped.
  for (const words of [/A submarine is near/, /RUN DEPTH/, /before she does/]) {
    await next(words);
    await player.press('skip-step');
  }
  await player.hear(/drill complete/);
  await mouse.move(0, 100);
  await player.press('return-to-base');
  await player.page.getByText('The drills are now open.').waitFor();
  await player.choose('More training');
  await player.page.getByRole('button', { name: /^Live exercises/ }).waitFor();
});
