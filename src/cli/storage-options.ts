// The flags by which an operator's command finds what a server keeps.
import path from 'node:path';
import { Option, type Command } from 'commander';
import type { Storage } from '@/server/storage';

export interface StorageFlags extends Omit<Storage, 'dataFolder'> {
  data: string;
}

export function withStorageOptions(command: Command): Command {
  return command
    .addOption(new Option('--data <folder>', "the server's data folder").default('data').env('GLACIS_DATA'))
    .addOption(new Option('--database-url <url>', "the server's PostgreSQL").env('GLACIS_DATABASE_URL'))
    .addOption(
      new Option('--secret-key-file <file>', "the server's key, if it is not in the data folder").env(
        'GLACIS_SECRET_KEY_FILE',
      ),
    )
    .addOption(
      new Option(
        '--file-store <url>',
        "the server's S3 store; credentials come from the AWS_* variables",
      ).env('GLACIS_FILE_STORE'),
    );
}

export function storageOf({ data, databaseUrl, secretKeyFile, fileStore }: StorageFlags): Storage {
  return { dataFolder: path.resolve(data), databaseUrl, secretKeyFile, fileStore };
}
