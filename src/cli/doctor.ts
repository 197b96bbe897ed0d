import type { Command } from 'commander';
import { examine } from '@/server/doctor';
import { choice, examples } from './options';
import { print, printJson, table } from './output';
import { storageOf, withStorageOptions, type StorageFlags } from './storage-options';

export function defineDoctor(command: Command): void {
  withStorageOptions(command)
    .addOption(choice('--format <format>', 'how to print it', ['table', 'json']).default('table'))
    .addHelpText('after', examples('glacis doctor --data /var/lib/glacis'))
    .action(async (flags: StorageFlags & { format: string }) => {
      const checks = await examine(storageOf(flags));
      if (flags.format === 'json') printJson({ checks });
      else
        print(
          table(
            ['CHECK', 'RESULT', 'DETAIL'],
            checks.map(({ check, result, detail }) => [check, result, detail]),
          ),
        );
      if (checks.some(({ result }) => result === 'failed')) process.exitCode = 1;
    });
}
