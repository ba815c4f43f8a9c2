import { availableParallelism, cpus } from 'node:os';
import { loadAtlas } from '../../src/core/atlas/atlas';
import { formatTable } from '../table';
import type { Figure } from './figure';

const isFile = (argument: string): boolean => /\.json(\.gz)?$/i.test(argument);

function soundCasesFile(): string {
  const file = process.argv.slice(2).find(isFile);
  if (file) return file;
  console.error('Name the cases, as in: npm run bench -- propagate sound-cases.json');
  process.exit(1);
}

/** Imported on demand, so that a group needs only its own part of the game. */
const GROUPS: Readonly<Record<string, () => Promise<Figure[]>>> = {
  simulation: async () => (await import('./simulation')).simulationFigures(),
  balance: async () => (await import('./balance')).balanceFigures(),
  tma: async () => (await import('./tma')).tmaFigures(),
  sound: async () => (await import('./sound')).soundFigures(),
  propagate: async () => (await import('./propagate')).propagateFigures(soundCasesFile()),
  sonar: async () => (await import('./sonar')).sonarFigures(),
  frames: async () => (await import('./frames')).frameFigures(),
  periscope: async () => (await import('./periscope')).periscopeFigures(),
  replay: async () => (await import('./replay')).replayFigures(),
  campaign: async () => (await import('./campaign')).campaignFigures(),
  escorts: async () => (await import('./escorts')).escortFigures(),
  hunt: async () => (await import('./hunt')).huntFigures(),
  'hunt-players': async () => (await import('./hunt')).huntPlayerFigures(),
  'command-line': async () => (await import('./commandLine')).commandLineFigures(),
  soak: async () => (await import('./soakPatrols')).soakFigures(),
  memory: async () => (await import('./memory')).memoryFigures(),
  autosave: async () => (await import('./autosave')).autosaveFigures(),
  download: async () => (await import('./download')).downloadFigures(),
};

function amount(value: number, unit: string): string {
  const digits = value.toLocaleString('en-GB', { maximumSignificantDigits: 3 });
  return /^[%°]/.test(unit) ? digits + unit : `${digits} ${unit}`.trimEnd();
}

function targetOf({ value, unit, target: { atLeast, atMost } = {} }: Figure): string {
  const bounds = [];
  if (atLeast !== undefined) bounds.push(`≥ ${amount(atLeast, unit)}`);
  if (atMost !== undefined) bounds.push(`≤ ${amount(atMost, unit)}`);
  if (bounds.length === 0) return '';
  const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  return `${bounds.join(', ')}: ${met ? 'met' : 'MISSED'}`;
}

function baselineOf({ value, unit, baseline }: Figure): string {
  if (!baseline) return '';
  const ratio = value > 0 ? ` (${amount(baseline.value / value, '×')} ours)` : '';
  return `${baseline.name} ${amount(baseline.value, unit)}${ratio}`;
}

/** These sail hundreds of patrols or hunts, or need a file, and run only when they are named. */
const SLOW = ['autosave', 'balance', 'campaign', 'escorts', 'hunt-players', 'propagate', 'soak'];
const usual = Object.keys(GROUPS).filter((name) => !SLOW.includes(name));

const asked = process.argv.slice(2).filter((argument) => !isFile(argument));
const unknown = asked.find((name) => !Object.hasOwn(GROUPS, name));
if (unknown) {
  console.error(`There is no group "${unknown}". Choose from: ${Object.keys(GROUPS).join(', ')}.`);
  process.exit(1);
}

await loadAtlas();
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : usual) {
  const rows = (await GROUPS[name]()).map((figure) => [
    figure.name,
    amount(figure.value, figure.unit),
    targetOf(figure),
    baselineOf(figure),
  ]);
  console.log(`\n${formatTable([name, 'measured', 'target', 'baseline'], rows)}`);
}
