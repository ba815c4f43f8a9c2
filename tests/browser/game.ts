import { withholdDrawing } from '../../tools/browser/frameMeter';
import { Player } from '../../tools/browser/player';
import { openProfile, ORIGIN, type Profile } from '../../tools/browser/profile';
import { limitFrameRate } from './frameRate';

const FRAMES_PER_S = 20;

/**
 * Serves the production build from a sub-path, with one browser profile for a whole file of tests.
 * Any test fails if its page throws, logs an error, or asks another origin for anything.
 * Without `paints`, the game asks for every frame but none is painted: only a test that looks at
 * the 3D picture needs it. Under `npm test` the profile already holds the models, unless `isWarm`
 * is false.
 */
export function useGame({ paints = false, isWarm = true, expectedErrors = /$^/ } = {}) {
  let profile: Profile;
  const faults: string[] = [];

  beforeAll(async () => {
    profile = await openProfile(isWarm);
    const { context } = profile;
    await limitFrameRate(context, FRAMES_PER_S);
    if (!paints) await withholdDrawing(context);
    context.on('weberror', (failure) => faults.push(String(failure.error().stack)));
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('request', (request) => {
      const url = request.url();
      if (!url.startsWith('data:') && !url.replace('blob:', '').startsWith(`${ORIGIN}/`))
        faults.push(`Asked for ${url}`);
    });
  });

  afterEach(async () => {
    await Promise.all(profile.context.pages().map((page) => page.close()));
    expect(faults.splice(0).filter((fault) => fault === '' || !expectedErrors.test(fault))).toEqual(
      [],
    );
  });

  afterAll(() => profile?.close());

  const urlOf = (query: string) => `${ORIGIN}/web/?quality=low&seed=1&${query}`;
  const newPlayer = async () => new Player(await profile.context.newPage());

  async function open(query: string) {
    const player = await newPlayer();
    await player.open(urlOf(query));
    return player;
  }

  return { open, newPlayer, urlOf };
}
