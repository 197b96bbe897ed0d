import type { Command } from 'commander';
import { defineNew } from './new';
import { definePublish } from './publish';
import { defineTest } from './test';

export function defineAgent(command: Command): void {
  defineNew(command.command('new'));
  defineTest(command.command('test'));
  definePublish(command.command('publish'));
}
