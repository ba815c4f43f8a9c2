import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { DIFFICULTY_IDS } from '../../src/core/tuning/difficulty';
import { printable } from '../table';
import {
  chartedPlace,
  month,
  numberWithin,
  positiveNumber,
  seedRange,
  wholeNumber,
} from './arguments';
import { LIMITS } from './propagate/limits';

/** Browsers keep saves per origin, so the port must be the same on every run. */
const DEFAULT_PORT = 1962;

const program = new Command('flaming-datum')
  .description(manifest.description)
  .version(manifest.version)
  .configureOutput({ outputError: (text, write) => write(`${printable(text.trim())}\n`) });

// Each command is imported when it is run, so that none waits for another's libraries.
program
  .command('play', { isDefault: true })
  .description('serve the game to this machine, and open it in the browser (the default)')
  .option('--port <number>', 'the port; 0 takes any free one', wholeNumber(65_535), DEFAULT_PORT)
  .option('--no-open', 'only print the address')
  .allowExcessArguments()
  .action(async (options, { args }: Command) => {
    // A mistyped command would otherwise be blamed on `play`, which the user never asked for.
    const commands = program.commands.map((command) => command.name()).join(', ');
    if (args.length > 0) throw new Error(`unknown command '${args[0]}'. Choose from: ${commands}.`);
    await (await import('./play')).play(options);
  });

program
  .command('export')
  .description('write the models as .glb files')
  .argument('[names...]', 'the models to write; all of them if none is named')
  .option('--out <folder>', 'where to write them', 'models')
  .option('--list', 'name the models, and write nothing')
  .option('--json', 'print one JSON document')
  .action(async (names, options) => (await import('./export')).exportModels(names, options));

program
  .command('patrol')
  .description('have a scripted captain sail a patrol')
  .option(
    '--scenario <name|file>',
    'endless, convoy, duel, campaign-1 to campaign-6, or a file',
    'endless',
  )
  .addOption(
    new Option('--difficulty <name>', "how hard; the scenario's own, if not given").choices(
      DIFFICULTY_IDS,
    ),
  )
  .option('--seed <number>', 'the same seed gives the same patrol', wholeNumber(2 ** 32 - 1))
  .option('--captain <name>', 'ace, idle or reckless', 'ace')
  .option('--minutes <number>', 'the longest that it may last, in game time', positiveNumber, 60)
  .option('--replay <file>', 'write its replay there')
  .option('--json', 'print one JSON document')
  .action(async (options) => (await import('./patrol')).patrol(options));

program
  .command('replay')
  .description('summarise a replay, or convert it')
  .argument('<file>', 'a replay, zipped or not')
  .option('--glb <file>', 'write the engagement as an animated model')
  .option('--acmi <file>', 'write it for Tacview')
  .option('--csv <file>', 'write its tracks as a table')
  .option('--json', 'print one JSON document')
  .action(async (file, options) => (await import('./replay')).replay(file, options));

program
  .command('tma')
  .description("solve a target's range, course and speed from bearings")
  .argument('<file>', 'cases as JSON or CSV')
  .option('--json', 'print one JSON document')
  .action(async (file, options) => (await import('./tma/solveFile')).solveFile(file, options));

program
  .command('propagate')
  .description("trace the loss of sound, for a file's cases or in the game's own sea")
  .argument('[file]', 'cases as JSON')
  .option('--case <id>', "only this one of the file's cases")
  .option('--place <lat,lon>', 'with no file: where the source is, such as 65.5,-3.5', chartedPlace)
  .option('--month <number>', 'from 1 to 12', month)
  .option('--depth <metres>', "the source's depth", numberWithin(0, LIMITS.depthM))
  .option(
    '--hz <number>',
    'its frequency',
    numberWithin(LIMITS.frequencyHz.least, LIMITS.frequencyHz.most),
  )
  .option('--bearing <degrees>', 'which way to look; 90 by default', numberWithin(0, 360))
  .option('--range <km>', 'how far; 60 by default', numberWithin(0.1, LIMITS.rangeM / 1000))
  .option('--png <file>', 'draw the loss there')
  .option('--json', 'print one JSON document')
  .action(async (file, options) =>
    (await import('./propagate/propagate')).propagate(file, options),
  );

program
  .command('hunt')
  .description('have a scripted player play the Hunt')
  .requiredOption('--player <name>', 'random, datum, barrier, chaser, greedy or planner')
  .requiredOption('--seeds <range>', 'the first and last seed, such as 1-1000', seedRange)
  .option(
    '--particles <number>',
    "in the map; the game's own 40000 by default",
    wholeNumber(1_000_000),
  )
  .option('--json', 'print one JSON document')
  .action(async (options) => (await import('./hunt')).hunt(options));

program
  .command('evade')
  .description('have escorts search for a boat that is leaving a datum, for up to 20 minutes')
  .addOption(
    new Option('--search <method>', 'the expanding square, or their shared belief')
      .choices(['square', 'belief'])
      .makeOptionMandatory(),
  )
  .requiredOption('--seeds <range>', 'the first and last seed, such as 1-300', seedRange)
  .addOption(
    new Option('--difficulty <name>', "whose sensors; iron's can be lowered through the layer")
      .choices(DIFFICULTY_IDS)
      .default('iron'),
  )
  .option('--json', 'print one JSON document')
  .action(async (options) => (await import('./evade')).evade(options));

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') program.error(`error: ${error.message}`);
  process.exit();
});

// Exiting at once would cut short any results that are still on their way down a pipe.
program.parseAsync().catch((error: Error) => {
  process.stdout.write('', () => program.error(`error: ${error.message}`));
});
