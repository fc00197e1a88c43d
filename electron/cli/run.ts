import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { HELP_NOTES } from './helpNotes';
import { EXIT, Output, type Io } from './output';

const JSON_HELP = 'print one JSON value, and nothing else, on standard output';
const FILE_HELP = 'a project or a mission';
const EXIT_HELP = `
Exit codes:
  0  fine (warnings alone are fine)
  1  a check failed, or the project has errors
  2  bad usage, or a file that cannot be read or written`;

function wholeNumber(text: string): number {
  if (/^[-+]?\d+$/.test(text.trim()) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InvalidArgumentError('Give a whole number, such as 7.');
}

function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

function metres(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('Give a distance in metres, such as 0.3.');
}

function factor(text: string): number {
  const value = Number(text);
  if (value >= 1e-4 && value <= 1e4) return value;
  throw new InvalidArgumentError('Give a number from 0.0001 to 10000, such as 0.01.');
}

function engineOption(): Option {
  return new Option('--engine <name>', 'what plays it; godot is $GODOT, or else on the PATH')
    .choices(['matchwood', 'godot'])
    .default('matchwood');
}

function variantOption(): Option {
  return new Option('--variant <id>', 'use the values of this variant');
}

function workersOption(): Option {
  return new Option('--workers <n>', 'threads to use (default: one a core)').argParser(wholeNumber);
}

/** For the commands that run several scenarios. */
function choosingScenarios(command: Command): Command {
  return command
    .addOption(variantOption())
    .option('--scenario <id>', 'only this scenario; may be repeated', repeated)
    .option('--tries <n>', 'also play each n times as a less exact player would', wholeNumber)
    .option(
      '--scatter <metres>',
      'how far a try may misplace a charge or a flame (default: 0.3)',
      metres,
    );
}

/** Each command is imported when it runs, so that none pays for Rapier or the editor needlessly. */
function addCommands(program: Command, output: Output, finish: (code: number) => void): void {
  program
    .command('edit', { isDefault: true })
    .description('open the editor (the default)')
    .argument('[file]', FILE_HELP)
    .option('--browser', 'open it in a browser, not the desktop app')
    .option('--no-open', 'with --browser, only print its URL and wait')
    .allowExcessArguments()
    .action(async (_file, options, { args }: Command) => {
      const names = program.commands.map((command) => command.name());
      finish(await (await import('./commands/edit')).edit(args, options, names));
    });
  program
    .command('validate')
    .description('list the problems in each file')
    .argument('<files...>', 'projects or missions')
    .option('--json', JSON_HELP)
    .action(async (files) => {
      finish(await (await import('./commands/validate')).validate(files, output));
    });
  program
    .command('simulate')
    .description('run one scenario and print its report')
    .argument('<file>', FILE_HELP)
    .option('--scenario <id>', 'the scenario to run (default: the first)')
    .option('--seed <n>', "replace the scenario's seed", wholeNumber)
    .addOption(variantOption())
    .addOption(engineOption())
    .option('--json', JSON_HELP)
    .action(async (file, options) => {
      finish(await (await import('./commands/simulate')).simulate(file, options, output));
    });
  choosingScenarios(program.command('test'))
    .description('run every scenario and check its expectations')
    .argument('<files...>', 'projects or missions')
    .option('--json', JSON_HELP)
    .addOption(engineOption())
    .option('--junit <out>', 'also write the results as JUnit XML')
    .action(async (files, options) => {
      finish(await (await import('./commands/test')).test(files, options, output));
    });
  program
    .command('loads')
    .description('print the force, moment and utilisation of every link as built')
    .argument('<file>', FILE_HELP)
    .option('--json', JSON_HELP)
    .action(async (file) => {
      finish(await (await import('./commands/loads')).loads(file, output));
    });
  choosingScenarios(program.command('sweep'))
    .description('find the values of a setting at which every scenario passes')
    .argument('<file>', FILE_HELP)
    .requiredOption(
      '--set <path=from:to:step>',
      'the number to vary; give it twice to vary two',
      repeated,
    )
    .option('--seeds <n>', 'seeds for each scenario (default: 1)', wholeNumber)
    .addOption(workersOption())
    .option('--measure <path>', 'also report a result, such as buildings.hotel.ignitedAt')
    .option('--csv <out>', 'also write the rows as CSV')
    .option('--json', JSON_HELP)
    .action(async (file, options) => {
      finish(await (await import('./commands/sweep')).sweep(file, options, output));
    });
  choosingScenarios(program.command('tune'))
    .description('search for the values that pass every scenario with the widest margin')
    .argument('<file>', FILE_HELP)
    .requiredOption('--set <path=from:to>', 'a number that may change; give up to six', repeated)
    .addOption(workersOption())
    .option('--json', JSON_HELP)
    .action(async (file, options) => {
      finish(await (await import('./commands/tune')).tune(file, options, output));
    });
  program
    .command('weak-points')
    .description('search for the fewest sticks that meet the objectives')
    .argument('<file>', FILE_HELP)
    .option('--building <id>', 'bring this building down instead')
    .option('--reachable', 'try only the spots that a player on foot can reach')
    .addOption(variantOption())
    .addOption(workersOption())
    .option('--json', JSON_HELP)
    .action(async (file, options) => {
      finish(await (await import('./commands/weakPoints')).weakPoints(file, options, output));
    });
  program
    .command('accidents')
    .description('count how often an accident brings down a building that should be spared')
    .argument('<file>', FILE_HELP)
    .option('--building <id>', 'the building (default: each that an objective protects)')
    .addOption(
      new Option('--kind <kinds...>', 'only these').choices([
        'near-miss',
        'stray-fire',
        'fire-next-door',
      ]),
    )
    .option('--tries <n>', 'of each kind (default: 20, and 4 fires)', wholeNumber)
    .addOption(variantOption())
    .addOption(workersOption())
    .option('--json', JSON_HELP)
    .action(async (file, options) => {
      finish(await (await import('./commands/accidents')).accidents(file, options, output));
    });
  program
    .command('review')
    .description('write one HTML page of objectives, values, verdicts, charts and weak points')
    .argument('<file>', FILE_HELP)
    .requiredOption('--out <out>', 'the page to write')
    .addOption(variantOption())
    .option('--beside-variant <id>', 'compare it with this variant')
    .option('--beside-file <file>', 'compare it with this file, such as an earlier version')
    .option('--scenario <id>', 'only this scenario; may be repeated', repeated)
    .option('--tries <n>', 'for each margin (default: 5; 0 for none)', wholeNumber)
    .option('--no-weak-points', 'leave out the search')
    .option('--json', JSON_HELP)
    .action(async (file, options) => {
      finish(await (await import('./commands/review')).review(file, options, output));
    });
  program
    .command('export')
    .description('write the mission that the game loads')
    .argument('<file>', FILE_HELP)
    .addOption(variantOption())
    .option('--out <out>', 'the file to write, such as saloon.mission.json')
    .option('--godot-project <dir>', 'write or update a Godot project that plays the mission')
    .option('--godot <dir>', 'also write or update the .tres resources in this folder')
    .option('--overwrite', "with --godot, also replace the game's values that would be kept")
    .option('--gltf <out>', 'also write the geometry and debris shapes, as .glb or .gltf')
    .option('--json', JSON_HELP)
    .action(async (file, options) => {
      finish(await (await import('./commands/export')).exportFile(file, options, output));
    });
  program
    .command('import')
    .description('bring a glTF model into a project')
    .argument('<model>', 'a .glb or .gltf file')
    .requiredOption('--into <file>', 'the project, which is made if it is missing')
    .addOption(
      new Option('--as <use>', 'what its meshes become')
        .choices(['building', 'kit', 'scenery'])
        .makeOptionMandatory(),
    )
    .option('--id <id>', "the building's, the kit's or the scenery's (default: the file's name)")
    .option('--material <id>', 'for every module, in place of the guess')
    .option('--scale <n>', "metres in one of the model's units (default: 1)", factor)
    .option('--lower', 'lower a building that is modelled in mid-air onto the ground')
    .option('--json', JSON_HELP)
    .action(async (model, options) => {
      finish(await (await import('./commands/import')).importFile(model, options, output));
    });
  program
    .command('resource')
    .description('read or edit a Godot resource')
    .argument('<file>', 'a .tres file')
    .option('--set <name=value>', 'change a property; may be repeated', repeated)
    .option('--out <out>', 'write to this file, and leave the original alone')
    .option('--json', JSON_HELP)
    .action(async (file, options) => {
      finish(await (await import('./commands/resource')).resource(file, options, output));
    });
  program
    .command('merge')
    .description('merge two versions of a project record by record, as a git merge driver')
    .argument('<base>', 'the version that both started from')
    .argument('<ours>', 'our version, which the result replaces')
    .argument('<theirs>', 'their version')
    .option('--json', JSON_HELP)
    .action(async (base, ours, theirs) => {
      finish(await (await import('./commands/merge')).merge({ base, ours, theirs }, output));
    });
}

/** Runs `matchwood` with the arguments after its name, and gives the exit code. Never throws. */
export async function run(argv: readonly string[], io: Io): Promise<number> {
  // Looked for here, because bad usage must be answered in JSON too.
  const options = argv.includes('--') ? argv.slice(0, argv.indexOf('--')) : argv;
  const asJson = options.includes('--json');
  const output = new Output(io, asJson);
  let exitCode: number = EXIT.fine;
  const program = new Command('matchwood')
    .description('Build, test and export levels for a demolition game.')
    .version(version)
    .addHelpText('after', EXIT_HELP)
    .showHelpAfterError('Add --help to see the usage.')
    .configureOutput({ writeOut: (text) => io.out(text), writeErr: (text) => io.err(text) })
    .exitOverride();
  addCommands(program, output, (code) => (exitCode = code));
  for (const command of program.commands)
    command.addHelpText('after', HELP_NOTES[command.name()] ?? '');
  try {
    await program.parseAsync(argv, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return EXIT.fine;
    const message = error instanceof Error ? error.message : String(error);
    if (!(error instanceof CommanderError)) output.remark(`error: ${message}`);
    output.json({ error: message.replace(/^error: /, '') });
    return EXIT.unusable;
  }
}
