import type { Command } from 'commander';
import { defineNew } from './new';
import { defineTest } from './test';

export function defineAgent(command: Command): void {
  defineNew(command.command('new'));
  defineTest(command.command('test'));
}
