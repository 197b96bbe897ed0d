import type { Command } from 'commander';

export function defineDiscover(command: Command): void {
  command.argument('<domain>');
}
