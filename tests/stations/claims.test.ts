import { debriefRows } from '../../src/stations/radio/debrief';
import { openClaims } from '../../src/stations/radio/score';
import { hearTransient } from '../../src/stations/sonar/listening';
import { SCENARIOS } from '../../src/world';
import { shipAt, STRAIGHT } from '../world/harness';
import { standWatch } from './watch';

/** Sinks a coaster from 50 m, where neither eye nor aerial can confirm it. */
function sinkUnseen() {
  const boat = {
    ...SCENARIOS.convoy.boat,
    ...STRAIGHT,
    depthM: 50,
    scopeRaised: false,
    telegraph: 'stop' as const,
  };
  const ships = [shipAt('freighter', 0, 1500, { speedKt: 0, name: 'Wren', tonnageGrt: 2000 })];
  const watch = standWatch({ difficulty: 'commander', scenario: { boat, ships } });
  watch.give({ kind: 'tdc-set', row: 'bearing', value: 0 }, { kind: 'fire-tube', tube: 0 });
  watch.wait(200);
  return watch;
}

test('breaking-up noises make a claim, which counts for nothing until Flag confirms it', () => {
  const { view, give, wait } = sinkUnseen();
  expect([view.score.tonnageGrt, openClaims(view.score).length]).toEqual([0, 1]);
  give({ kind: 'telegraph', setting: 'slow' }, { kind: 'depth', depthM: 15 });
  wait(600);
  expect([view.score.tonnageGrt, openClaims(view.score).length]).toEqual([2000, 0]);
  expect(debriefRows(view)).toMatchObject([{ aboard: 'Confirmed by Flag', truth: '2,000 tons' }]);
});

test('the debrief sets each claim beside the truth, and counts what was never confirmed', () => {
  const { state, view, give } = sinkUnseen();
  hearTransient(state.stations, {
    kind: 'transient',
    sound: 'breaking-up',
    bearingDeg: 90,
    loudness: 0.3,
  });
  give({ kind: 'turn-for-home' });
  expect(view.score.tonnageGrt).toBe(2000);
  expect(debriefRows(view)).toEqual([
    { ship: 'Wren, freighter', aboard: 'Claimed', truth: '2,000 tons' },
    { ship: 'Noises at 03:20, on 090', aboard: 'Claimed', truth: 'Only a bulkhead' },
  ]);
});
