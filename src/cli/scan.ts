import { access, constants, readFile, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { messageOf, Refusal } from '@/domain/errors';
import { isAtLeast, RISK_RATINGS, type RiskRating } from '@/domain/risk';
import { MAIN_TRACK } from '@/domain/scan';
import type { AssetResult, ScanPlan } from '@/scan/plan';
import { scanInProcess } from '@/scan/process/parent';
import { buildReport } from '@/scan/report/json';
import { printable } from '@/scan/report/printable';
import { writeTable } from '@/scan/report/table';
import { REPORT_WRITERS } from '@/scan/report/writers';
import { resolveTarget } from '@/scan/target';
import { choice } from './options';

const WRITERS = { table: writeTable, ...REPORT_WRITERS };

interface ScanFlags {
  format: keyof typeof WRITERS;
  output?: string;
  failOn?: RiskRating;
  exclude?: string[];
  rate?: number;
  dnsServer?: string;
  ca?: string;
}

function parseRate(typed: string): number {
  if (!/^\d*\.?\d+$/.test(typed)) throw new InvalidArgumentError('Give a number, or 0 for no cap.');
  return Number(typed);
}

async function readAuthorities(file: string): Promise<string> {
  const pem = await readFile(file, 'utf8').catch((error: unknown) => {
    throw new Refusal(`Cannot read the --ca file: ${messageOf(error)}`);
  });
  if (!pem.includes('-----BEGIN CERTIFICATE-----')) throw new Refusal(`${file} holds no PEM certificate.`);
  return pem;
}

function cannotWrite(error: unknown): never {
  throw new Refusal(`Cannot write the --output file: ${messageOf(error)}`);
}

/** Runs before the scan, so that a slip in the path costs neither the scan nor the app. */
async function checkOutput(output: string, { target }: ScanPlan): Promise<void> {
  const existing = await stat(output).catch(() => undefined);
  if (existing?.isDirectory()) throw new Refusal(`--output names a folder, ${output}. Name a file.`);
  if (existing && 'path' in target) {
    const app = await stat(target.path);
    if (app.ino === existing.ino && app.dev === existing.dev)
      throw new Refusal('--output names the app itself. Name another file.');
  }
  await access(existing ? output : path.dirname(output), constants.W_OK).catch(cannotWrite);
}

async function runWithProgress(plan: ScanPlan): Promise<AssetResult> {
  // A terminal gets one line that is redrawn, and a log a line for each quarter.
  const { isTTY, columns } = process.stderr;
  let loggedQuarter = -1;
  let result: AssetResult | undefined;
  try {
    for await (const event of scanInProcess(plan)) {
      if (event.type === 'result') {
        result = event.result;
        continue;
      }
      if (event.type !== 'progress') continue;
      const line = `${String(Math.floor(event.fraction * 100)).padStart(3)}% ${printable(event.step)}`;
      const quarter = Math.floor(event.fraction * 4);
      if (isTTY) process.stderr.write(`\r\x1b[K${line.slice(0, columns - 1)}`);
      else if (quarter > loggedQuarter) process.stderr.write(`${line}\n`);
      loggedQuarter = quarter;
    }
  } finally {
    if (isTTY) process.stderr.write('\r\x1b[K');
  }
  if (!result) throw new Refusal('The scan reached no target.');
  return result;
}

async function scan(typed: string, flags: ScanFlags): Promise<void> {
  const { format, output, failOn, exclude = [], rate, dnsServer } = flags;
  const ca = flags.ca === undefined ? undefined : await readAuthorities(flags.ca);
  const plan: ScanPlan = {
    target: await resolveTarget(typed),
    profile: 'Fast Scan',
    scope: { allowPrivate: 'any', exclude, rate, dnsServer, ca },
  };
  if (output !== undefined) await checkOutput(output, plan);
  else if (format === 'pdf' && process.stdout.isTTY)
    throw new Refusal('A PDF needs a file. Name one with --output.');

  const observedTime = new Date().toISOString();
  const result = await runWithProgress(plan);
  const about = { ...MAIN_TRACK, title: result.asset.key, profile: plan.profile, observedTime };
  const report = buildReport(plan.target.kind, [result], about);
  const text = await WRITERS[format](report);
  if (output === undefined) process.stdout.write(text);
  else await writeFile(output, text).catch(cannotWrite);

  const notRun = report.coverage.filter(({ outcome }) => outcome === 'not_run');
  if (notRun.length > 0) console.error(`${notRun.length} of ${report.coverage.length} checks did not run.`);
  if (failOn && report.findings.some(({ risk }) => isAtLeast(risk, failOn))) process.exitCode = 1;
  else if (notRun.length === report.coverage.length) process.exitCode = 2;
}

export function defineScan(command: Command): void {
  command
    .argument('<target>', 'an APK or IPA file, or a URL')
    .addOption(choice('--profile <name>', 'how deep to look', ['fast']).default('fast'))
    .addOption(choice('--format <name>', 'the form of the report', Object.keys(WRITERS)).default('table'))
    .option('--output <file>', 'write the report to a file')
    .addOption(choice('--fail-on <risk>', 'exit with 1 on a finding this bad or worse', RISK_RATINGS))
    .option('--exclude <host|cidr>', 'never connect to it; repeatable', (one, all: string[] = []) => [
      ...all,
      one,
    ])
    .option('--rate <per-second>', 'the most requests per second; 0 lifts the cap', parseRate)
    .option('--dns-server <ip:port>', "the resolver to use in place of the system's")
    .option('--ca <file>', 'further certificate authorities to trust, as PEM')
    .addOption(
      new Option('--ports <list>').hideHelp().argParser(() => {
        throw new InvalidArgumentError('It is for network scans, which this version does not run.');
      }),
    )
    .action(scan);
}
