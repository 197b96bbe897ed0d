import type { Command } from 'commander';
import { Refusal } from '@/domain/errors';
import { APP_REPORT_FORMATS, formatOfFile, reportPath, type ReportFormat } from '@/domain/report';
import { choice, examples, parseId } from '../options';
import { print } from '../output';
import { findServer, withServerOptions, type ServerFlags } from './find-server';
import { requireWritable, writeOutput } from './output-files';
import { send } from './requests';
import { patiently } from './retries';

const REPORT_MS = 10 * 60_000;

interface ExportFlags extends ServerFlags {
  format?: ReportFormat;
  output?: string;
}

async function exportReport(scanId: number, flags: ExportFlags): Promise<void> {
  const { output } = flags;
  const format = flags.format ?? formatOfFile(output ?? '') ?? 'json';
  const { isTTY } = process.stdout;
  if (output !== undefined) await requireWritable('--output', output);
  else if (format === 'pdf' && isTTY) throw new Refusal('A PDF needs a file. Name one with --output.');
  const server = await findServer(flags);
  const report = await patiently(
    (signal) => send(server, reportPath(scanId, format), undefined, signal),
    undefined,
    REPORT_MS,
  );
  if (output !== undefined) await writeOutput('--output', output, report);
  else if (isTTY) print(report.toString().trimEnd().split(/\r?\n/));
  else process.stdout.write(report);
}

export function defineExport(command: Command): void {
  withServerOptions(command)
    .argument('<scan>', 'the id of a scan that is done', parseId)
    .addOption(
      choice(
        '--format <name>',
        "the form of the report (default: by the file's ending, or json)",
        APP_REPORT_FORMATS,
      ),
    )
    .option('--output <file>', 'write the report to a file')
    .addHelpText(
      'after',
      examples('glacis export 42 --output report.pdf', 'glacis export 42 --format cyclonedx > bom.json'),
    )
    .action(exportReport);
}
