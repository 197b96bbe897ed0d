import type { Command } from 'commander';
import { buildAgent } from '@/scan/agents/build-process';
import { examples } from '../options';
import { print } from '../output';
import { readAgentFolder } from './folder';

async function test(folder: string): Promise<void> {
  const build = await buildAgent(await readAgentFolder(folder));
  print(build.log);
  if (!build.package) process.exitCode = 1;
}

export function defineTest(command: Command): void {
  command
    .description('Build an agent as a server would, and run its cases with no network')
    .argument('[folder]', "the agent's folder", '.')
    .addHelpText('after', examples('glacis agent test status-page'))
    .action(test);
}
