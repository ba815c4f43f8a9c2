import Sequencer from '@jest/test-sequencer';

const isInBrowser = ({ context }) => context.config.displayName?.name === 'browser';

/** Browser tests take longest, so they start first, and the short ones fill the cores at the end. */
export default class TestOrder extends Sequencer {
  sort(tests) {
    return super.sort(tests).toSorted((first, second) => isInBrowser(second) - isInBrowser(first));
  }
}
