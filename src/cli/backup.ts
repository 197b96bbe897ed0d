import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { Refusal } from '@/domain/errors';
import { counted } from '@/domain/wording';
import { timeStamp } from '@/server/backup/automatic';
import { backUp, restore } from '@/server/backup/commands';
import type { Tally } from '@/server/backup/dump';
import { isDiskFull } from '@/server/files/disk-room';
import { refuseOnSetback } from '@/server/files/open-store';
import { keyFileOf } from '@/server/storage';
import { examples } from './options';
import { print, warn } from './output';
import { storageOf, withStorageOptions, type StorageFlags } from './storage-options';

function explain(error: unknown): never {
  if (error instanceof Error && 'syscall' in error && !isDiskFull(error)) throw new Refusal(error.message);
  return refuseOnSetback(error);
}

const sizeOf = ({ rows, files }: Tally): string => `${counted(rows, 'row')} and ${counted(files, 'file')}`;

function warnOfMissing({ missing }: Tally): void {
  if (missing > 0) warn(`The file store lacks ${counted(missing, 'file')} that the database names.`);
}

export function defineBackup(command: Command): void {
  withStorageOptions(command)
    .argument('[file]', 'where to write it, or a folder with a closing slash (default: glacis-TIME.tar)')
    .option('--no-key', 'leave the secret key out, to keep it elsewhere')
    .addHelpText('after', examples('glacis backup --data /var/lib/glacis /mnt/backups/glacis.tar'))
    .action(async (name: string = `.${path.sep}`, flags: StorageFlags & { key: boolean }) => {
      const file = path.resolve(name.endsWith(path.sep) ? `${name}glacis-${timeStamp()}.tar` : name);
      const tally = await backUp(storageOf(flags), file, flags.key).catch(explain);
      print([`Backed up ${sizeOf(tally)} to ${file}.`]);
      warnOfMissing(tally);
    });
}

export function defineRestore(command: Command): void {
  withStorageOptions(command)
    .argument('<file>', 'a backup')
    .option('--replace', "set the data folder's embedded database aside, and restore in its place", false)
    .addHelpText(
      'after',
      examples(
        'glacis restore glacis.tar --data /var/lib/glacis',
        'glacis restore glacis.tar --database-url postgres://glacis@db.example.com/glacis',
      ),
    )
    .action(async (file: string, flags: StorageFlags & { replace: boolean }) => {
      const restored = await restore(path.resolve(file), storageOf(flags), flags.replace).catch(explain);
      print([`Restored ${sizeOf(restored)} from the backup of ${restored.createdTime}.`]);
      if (restored.setAside)
        print([`The earlier database is in ${restored.setAside}. Delete it when all is well.`]);
      warnOfMissing(restored);
      const keyFile = keyFileOf(storageOf(flags));
      if (!existsSync(keyFile))
        warn(`The backup holds no secret key. Copy the server's to ${keyFile} before you start it.`);
    });
}
