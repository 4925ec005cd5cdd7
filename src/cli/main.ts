#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { packagePath } from '../paths.js';
import { SetupError } from './errors.js';
import { loadSettings } from './settings.js';

const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as Record<
  string,
  string
>;

// Each action imports its own code, so that the bot never loads the playground.
const start = async (): Promise<void> => (await import('./start.js')).start(loadSettings());
const playground = async (files: string[]): Promise<void> =>
  (await import('./playground.js')).playground(loadSettings(), files);

const program = new Command('parlor')
  .description(`${description}.\nWith no command: start if DISCORD_TOKEN is set, otherwise playground.`)
  .version(version ?? '')
  .showHelpAfterError();

program.command('start').description('connect to Discord').action(start);
program
  .command('playground')
  .description('run the bot in a local web page, without Discord')
  .argument('[story.ink...]', 'stories to try, as files, zips or folders; they reload when saved')
  .action(playground);

program
  .command('check')
  .description('look for errors, dead ends and loops in a story')
  .argument('<file>', 'an ink or Twine story, or a Z-machine game: its file, zip or folder')
  .option('--json', 'print the report as JSON')
  .option('--house-rules', 'also hold it to the rules of the built-in stories')
  .option('--seconds <seconds>', 'CPU time to search for (default: 10)')
  .action(async (file: string, options: object) => (await import('./check.js')).check(file, options));
program
  .command('graph')
  .description("draw a story's knots, choices and endings as SVG")
  .argument('<file>', 'an ink or Twine story: its file, zip or folder')
  .option('-o, --output <file.svg>', 'write to this file instead of standard output')
  .action(async (file: string, options: object) => (await import('./graph.js')).graph(file, options));

program
  .command('doctor')
  .description('check the settings, token, intent, database and stories')
  .action(async () => (await import('./doctor.js')).doctor());
program
  .command('backup')
  .description('copy the SQLite database, even while the bot runs')
  .argument('<file>', 'where to write the copy')
  .action(async (file: string) => (await import('./backup.js')).backup(loadSettings(), file));
program
  .command('import')
  .description('copy a SQLite database into the empty PostgreSQL database at DATABASE_URL')
  .argument('<file>', 'the SQLite file')
  .action(async (file: string) => (await import('./import.js')).importDatabase(loadSettings(), file));

async function startOrPlayground(): Promise<void> {
  if (loadSettings().DISCORD_TOKEN) {
    console.log('DISCORD_TOKEN is set, so Parlor connects to Discord.');
    return start();
  }
  console.log('DISCORD_TOKEN is not set, so Parlor starts the playground. To use Discord, see .env.example.');
  return playground([]);
}

try {
  await (process.argv.length > 2 ? program.parseAsync() : startOrPlayground());
} catch (error) {
  // Print only the stack: a discord.js error's other fields may hold a token.
  console.error(error instanceof SetupError ? error.message : error instanceof Error ? error.stack : error);
  process.exitCode = 1;
}
// Flush standard output, then exit without waiting for idle sockets.
process.stdout.write('', () => process.exit());
