import { existsSync } from 'node:fs';
import { access, constants, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { isExpectedGap } from '@/domain/coverage-summary';
import { Refusal } from '@/domain/errors';
import { sawNothing } from '@/domain/gate';
import { formatOfFile } from '@/domain/report';
import { isAtLeast, RISK_RATINGS, type RiskRating } from '@/domain/risk';
import { MAIN_TRACK } from '@/domain/scan';
import { counted } from '@/domain/wording';
import type { AssetResult, ScanPlan } from '@/scan/plan';
import { scanInProcess } from '@/scan/process/parent';
import { buildReport } from '@/scan/report/json';
import { writeTable } from '@/scan/report/table';
import { REPORT_WRITERS } from '@/scan/report/writers';
import { parseAgentArgument } from './agent/flags';
import { adbAddress, choice, examples, listed, parseCount, repeated } from './options';
import { cannotWrite, print, warn } from './output';
import { showingProgress } from './progress';
import { planOf, type PlanFlags } from './scan-plan';

const WRITERS = { table: writeTable, ...REPORT_WRITERS };

const MAX_NOTES = 50;

interface ScanFlags extends PlanFlags {
  format: keyof typeof WRITERS;
  output?: string;
  failOn?: RiskRating;
}

function parseRate(typed: string): number {
  if (!/^\d*\.?\d+$/.test(typed)) throw new InvalidArgumentError('Give a number, or 0 for no cap.');
  return Number(typed);
}

/** Runs before the scan, so that a slip in the path costs neither the scan nor the app. */
async function checkOutput(output: string, { target }: ScanPlan): Promise<void> {
  const existing = await stat(output).catch(() => undefined);
  if (existing?.isDirectory()) throw new Refusal(`--output names a folder, ${output}. Name a file.`);
  const folder = path.dirname(output);
  if (!existsSync(folder)) throw new Refusal(`Cannot write the --output file: there is no folder ${folder}.`);
  if (existing && 'path' in target) {
    for (const input of [target, target.mapping ?? [], target.sboms ?? []].flat()) {
      const { ino, dev } = await stat(input.path);
      if (ino !== existing.ino || dev !== existing.dev) continue;
      const what = input === target ? 'the app itself' : `${input.name}, which the scan reads`;
      throw new Refusal(`--output names ${what}. Name another file.`);
    }
  }
  await access(existing ? output : folder, constants.W_OK).catch(cannotWrite('--output'));
}

async function runWithProgress(plan: ScanPlan): Promise<AssetResult[]> {
  const results: AssetResult[] = [];
  const stopping = new AbortController();
  // The first Ctrl+C lets the device be put back, and a second ends the command at once.
  if (plan.adb) process.once('SIGINT', () => stopping.abort(new Refusal('The scan was stopped.')));
  const logged: string[] = [];
  await showingProgress(async (onProgress) => {
    for await (const event of scanInProcess(plan, { signal: stopping.signal })) {
      if (event.type === 'result') results.push(event.result);
      if (event.type === 'progress') onProgress(event.fraction, event.step);
      if (event.type === 'log') logged.push(event.entry.log);
    }
  });
  for (const line of logged) warn(line);
  if (results.length === 0) throw new Refusal('The scan reached no target.');
  return results;
}

/** Says whether each login worked, and what made the look partial. */
function printNotes(results: AssetResult[]): void {
  const notes = new Set(
    results.flatMap(({ observation: { logins = [], limits = [] } }) => [
      ...logins
        .filter(({ detail }) => !limits.some((limit) => limit.includes(detail)))
        .map(({ label, outcome, detail }) => `Login "${label}": ${outcome.replace('_', ' ')}. ${detail}`),
      ...limits,
    ]),
  );
  for (const note of [...notes].slice(0, MAX_NOTES)) warn(note);
  if (notes.size > MAX_NOTES)
    console.error(`The JSON report has ${counted(notes.size - MAX_NOTES, 'more note')}.`);
}

async function scan(typed: string, flags: ScanFlags): Promise<void> {
  const { format, output, failOn } = flags;
  const plan = await planOf(typed, flags);
  if (format === 'cyclonedx' && !('path' in plan.target))
    throw new Refusal('--format cyclonedx is for app scans.');
  if (output !== undefined) await checkOutput(output, plan);
  else if (format === 'pdf' && process.stdout.isTTY)
    throw new Refusal('A PDF needs a file. Name one with --output.');

  const observedTime = new Date().toISOString();
  const results = await runWithProgress(plan);
  const { target, profile } = plan;
  const title = target.kind === 'network' ? target.networks.join(', ') : (results[0]?.asset.key ?? typed);
  const report = buildReport(target.kind, results, { ...MAIN_TRACK, title, profile, observedTime });
  const text = await WRITERS[format](report);
  if (output !== undefined) await writeFile(output, text).catch(cannotWrite('--output'));
  else if (format === 'table') print(text.toString().trimEnd().split('\n'));
  else process.stdout.write(text);

  const named = format === 'table' && formatOfFile(output ?? '');
  if (named) warn(`${output} holds a plain table. For what its name says, add --format ${named}.`);
  printNotes(results);
  const checksIn = (lines: { checkId: string }[]): number =>
    new Set(lines.map(({ checkId }) => checkId)).size;
  const notRun = checksIn(
    report.coverage.filter((line) => line.outcome === 'not_run' && !isExpectedGap(line)),
  );
  if (notRun > 0) console.error(`${notRun} of ${checksIn(report.coverage)} checks did not run.`);
  if (failOn && report.findings.some(({ risk }) => isAtLeast(risk, failOn))) process.exitCode = 1;
  else if (results.every((result) => sawNothing(result, result.findings.length > 0))) process.exitCode = 2;
}

export function defineScan(command: Command): void {
  command
    .argument('<target>', 'an APK or IPA file, a URL, or hosts, addresses and CIDR ranges joined by commas')
    .addOption(choice('--profile <name>', 'how deep to look', ['fast', 'full', 'surface']).default('fast'))
    .addOption(choice('--format <name>', 'the form of the report', Object.keys(WRITERS)).default('table'))
    .option('--output <file>', 'write the report to a file')
    .addOption(choice('--fail-on <risk>', 'exit with 1 on a finding this bad or worse', RISK_RATINGS))
    .option('--exclude <host|cidr>', 'never connect to it; repeatable', listed)
    .option('--rate <per-second>', 'the most requests or connections per second; 0 lifts the cap', parseRate)
    .option('--dns-server <ip:port>', "the resolver to use in place of the system's")
    .option('--ca <file>', 'further certificate authorities to trust, as PEM')
    .option('--passive', 'send only the ordinary requests of a browser')
    .option('--sbom <file>', 'app: a CycloneDX or SPDX list of its components; repeatable', repeated)
    .option('--mapping <file>', "Android: the build's R8 or ProGuard mapping, to restore names")
    .option('--ports <list>', "network: the TCP ports to try in place of the profile's, such as 22,80-90")
    .option('--api-schema <file>', 'web: an OpenAPI description, a GraphQL schema or a HAR file')
    .option('--include-url <regex>', 'web: request only URLs that match; repeatable', repeated)
    .option('--exclude-url <regex>', 'web: never request URLs that match; repeatable', repeated)
    .option('--max-pages <count>', 'web: the most pages to crawl', parseCount)
    .option('--proxy <url>', 'web: an HTTP proxy to send the requests through')
    .option('--credentials <file>', 'web, Android: a JSON or YAML list of test credentials')
    .option('--adb <host:port>', 'Android: run the app on a device of this adb server', adbAddress)
    .option('--app-host <host>', 'Android: a host that the running app may reach; repeatable', listed)
    .option('--agent <folder>', 'build this agent and run it too; repeatable', repeated)
    .option(
      '--agent-arg <name=value>',
      'an argument of the agents, or as AGENT.NAME=VALUE of one; repeatable',
      parseAgentArgument,
    )
    .addHelpText(
      'after',
      examples(
        'glacis scan shop.apk --fail-on high',
        'glacis scan https://staging.example.com --profile full --format sarif --output web.sarif',
        'glacis scan 192.0.2.0/24,db.example.com --ports 22,5432',
      ),
    )
    .action(scan);
}
