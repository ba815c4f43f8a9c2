import { GraphicsChoice } from '../../src/ui/settings/graphicsChoice';

const asking = (setting: string, quality = setting) =>
  ({ settings: { quality: setting }, quality }) as any;

test('automatic graphics lighten once, and asking for High then needs a new display', () => {
  const preferences = asking('automatic', 'high');
  const choice = new GraphicsChoice(preferences, null);
  expect([choice.mayShrink, choice.lighten(), choice.lighten()]).toEqual([true, true, false]);
  expect([choice.built, choice.current, choice.isOutdated]).toEqual(['high', 'low', false]);
  Object.assign(preferences, asking('high'));
  expect([choice.isOutdated, choice.mayShrink]).toEqual([true, false]);
});

test('the address overrules the setting', () => {
  const preferences = asking('automatic', 'low');
  const choice = new GraphicsChoice(preferences, 'high');
  Object.assign(preferences, asking('low'));
  expect([choice.built, choice.mayShrink, choice.isOutdated]).toEqual(['high', false, false]);
});
