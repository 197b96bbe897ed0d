import path from 'node:path';
import { Option, type Command } from 'commander';
import { startWorker, type WorkerConfig } from '@/server/start-worker';
import { closeOnSignal } from './close-on-signal';
import { FILE_STORE_HELP, JOB_OPTIONS, withVariables } from './job-options';
import { examples, origin } from './options';
import { vantaPartnerOf, type VantaFlags } from './vanta-partner';

interface Flags extends Omit<WorkerConfig, 'dataFolder'>, VantaFlags {
  data: string;
}

const OPTIONS = [
  new Option('--database-url <url>', "the servers' PostgreSQL").makeOptionMandatory(),
  new Option('--secret-key-file <file>', "a copy of the servers' key").makeOptionMandatory(),
  new Option('--file-store <url>', FILE_STORE_HELP).makeOptionMandatory(),
  new Option('--data <folder>', 'where each worker keeps a folder of cached files').default('data'),
  new Option('--public-url <url>', "the address in links (default: the servers')").argParser(origin),
  ...JOB_OPTIONS,
];

async function work(flags: Flags): Promise<void> {
  const dataFolder = path.resolve(flags.data);
  const worker = await startWorker({ ...flags, dataFolder, vantaPartner: vantaPartnerOf(flags) });
  closeOnSignal(worker.close);
  console.log(`The worker is ready for the jobs of ${worker.platform.publicUrl}`);
}

export function defineWorker(command: Command): void {
  withVariables(command, OPTIONS)
    .addHelpText(
      'after',
      examples(
        'glacis worker --database-url postgres://glacis@db.example.com/glacis --secret-key-file secret.key --file-store s3://glacis',
      ),
    )
    .action(work);
}
