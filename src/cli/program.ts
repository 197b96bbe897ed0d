import { Command, CommanderError } from 'commander';
import { Refusal } from '@/domain/errors';
import { isDiskFull } from '@/server/files/disk-room';
import { version } from '../../package.json';

/** Each command's file is loaded only when it is called. It adds its arguments, options and action. */
export type Commands = Record<string, { summary: string; load(): Promise<(command: Command) => void> }>;

/** What the completion scripts call, with the words typed so far. */
const COMPLETE = '__complete';

const AFTER = `
Examples:
  glacis login --server https://glacis.example.com
  glacis submit app.apk --fail-on high --new-only

Run "glacis help COMMAND" for a command's options and examples.`;

export async function runProgram(groups: Record<string, Commands>): Promise<void> {
  const program = new Command('glacis')
    .description('Finds what an organisation exposes, scans it, and drives each finding to a verified fix.')
    .version(version)
    .addHelpText('after', AFTER)
    .showHelpAfterError('Add --help to see the options.')
    .exitOverride();

  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });

  try {
    const [first, ...rest] = process.argv.slice(2);
    const called = first === 'help' || first === COMPLETE ? rest[0] : first;
    for (const [heading, commands] of Object.entries(groups)) {
      for (const [name, { summary, load }] of Object.entries(commands)) {
        const command = program.command(name).description(summary).helpGroup(heading);
        if (name === called) (await load())(command);
      }
    }
    if (first === COMPLETE) (await import('./completion')).printCandidates(program, rest);
    else await program.parseAsync();
  } catch (error) {
    // Commander has already printed its own message.
    if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
    if (error instanceof Refusal) (await import('./output')).warn(`glacis: ${error.message}`);
    else if (isDiskFull(error)) console.error('glacis: The disk is full. Free some space and try again.');
    else console.error(error);
    process.exit(2);
  }
}
