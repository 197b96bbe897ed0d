import { InvalidArgumentError, Option, type Command } from 'commander';
import { Refusal } from '@/domain/errors';
import type { ScanTarget } from '@/scan/plan';
import { resolveTarget } from '@/scan/target';
import { withGateOptions, type GateFlags } from '../gate/gate-options';
import { startAndGate } from '../gate/run-gate';
import { choice, examples, listed, parseCount, parseId, repeated } from '../options';
import { fittingProfile, type TargetFlags } from '../target-flags';
import { withServerOptions, type Server } from './find-server';
import { AppMutation, NetworkMutation, WebMutation } from './scan-mutations';
import { findScanSource, withSourceOptions, type SourceFlags } from './scan-source';
import { scannerNamed } from './scanners';
import { sendOnce } from './start-scan';
import { withUiRuleOptions, type UiRuleFlags } from './ui-rule-flags';
import { diskFile } from './upload';

interface SubmitFlags extends GateFlags, SourceFlags, TargetFlags, UiRuleFlags {
  title?: string;
  zone?: string;
  scanner?: string;
  agent?: string[];
  /** False with `--no-agents`. */
  agents: boolean;
  appId?: string;
  appHost?: string[];
  credential?: number[];
  wait: boolean;
}

async function targetOf(typed: string[]): Promise<ScanTarget> {
  return (await Promise.all(typed.map(resolveTarget))).reduce((all, next) => {
    if (all.kind === 'web' && next.kind === 'web') return { ...all, urls: [...all.urls, ...next.urls] };
    if (all.kind === 'network' && next.kind === 'network')
      return { ...all, networks: [...all.networks, ...next.networks] };
    throw new Refusal('A scan takes one app, or URLs, or hosts and ranges. Submit the others apart.');
  });
}

async function start(
  server: Server,
  typed: string[],
  flags: SubmitFlags,
): Promise<{ created: { scan: { id: number } } }> {
  const target = await targetOf(typed);
  const scanProfile = fittingProfile(target, flags, {
    appId: ['app'],
    verdict: ['app'],
    appHost: ['app'],
    credential: ['web', 'app'],
    uiRule: ['web', 'app'],
    exclude: ['web', 'network'],
    rate: ['web', 'network'],
  });
  const scannerId = flags.scanner === undefined ? undefined : await scannerNamed(server, flags.scanner);
  const common = {
    zone: flags.zone,
    scannerId,
    agentKeys: flags.agents ? flags.agent : [],
    title: flags.title,
    scanProfile,
    scanSource: findScanSource(flags),
  };
  const remote = { ...common, excludeHosts: flags.exclude, qps: flags.rate };
  if (target.kind === 'network')
    return sendOnce(server, NetworkMutation, { ...remote, networks: target.networks, ports: flags.ports });
  if (target.kind === 'web') {
    const { proxy, includeUrl, excludeUrl, maxPages, credential } = flags;
    const apiSchema = flags.apiSchema === undefined ? undefined : await diskFile(flags.apiSchema);
    return sendOnce(server, WebMutation, {
      ...remote,
      urls: target.urls,
      apiSchema,
      proxy,
      includeUrl,
      excludeUrl,
      maxPages,
      credential,
      uiRule: flags.uiRule,
    });
  }
  return sendOnce(server, AppMutation, {
    ...common,
    assetType: target.kind,
    application: await diskFile(target.path),
    appId: flags.appId,
    appHosts: flags.appHost,
    credential: flags.credential,
    uiRule: flags.uiRule,
    mapping: flags.mapping === undefined ? undefined : await diskFile(flags.mapping),
    sboms: flags.sbom && (await Promise.all(flags.sbom.map(diskFile))),
  });
}

function submit(typed: string[], flags: SubmitFlags): Promise<void> {
  return startAndGate(flags, {
    inputs: [typed, flags.mapping ?? [], flags.sbom ?? [], flags.apiSchema ?? []].flat(),
    start: async (server) => (await start(server, typed, flags)).created.scan.id,
  });
}

function parseRate(typed: string): number {
  if (!/^\d{1,9}$/.test(typed)) throw new InvalidArgumentError('Give a whole number, or 0 for no cap.');
  return Number(typed);
}

export function defineSubmit(command: Command): void {
  withServerOptions(command)
    .argument('<target...>', 'an APK, AAB or IPA file; or URLs; or hosts, addresses and CIDR ranges')
    .option('--no-wait', "print the scan's id and end")
    .optionsGroup('The scan:')
    .option('--title <text>', "its title (default: the file's name, or the first host)")
    .addOption(choice('--profile <name>', 'how deep to look', ['fast', 'full', 'surface']).default('fast'))
    .option('--zone <name>', 'run it on a remote scanner of this network zone')
    .option('--scanner <name|id>', 'run it on this remote scanner')
    .option('--agent <key>', 'run this enabled agent, in place of all that are; repeatable', repeated)
    .addOption(new Option('--no-agents', 'run no agent').conflicts('agent'))
    .option('--app-id <id>', 'app: fail the scan if the build is of another app')
    .option('--sbom <file>', 'app: a CycloneDX or SPDX list of its components; repeatable', repeated)
    .option('--mapping <file>', "Android: the build's R8 or ProGuard mapping, to restore names")
    .option('--app-host <host>', 'Android: a host that the app may reach from a device; repeatable', listed)
    .option('--exclude <host|cidr>', 'web, network: never connect to it; repeatable', listed)
    .option(
      '--rate <per-second>',
      'web, network: the most requests or connections; 0 lifts the cap',
      parseRate,
    )
    .option('--ports <list>', "network: the TCP ports in place of the profile's, such as 22,80-90")
    .option(
      '--credential <id>',
      'web, Android: a stored test credential; repeatable',
      (id, all: number[] = []) => [...all, parseId(id)],
    )
    .option('--api-schema <file>', 'web: an OpenAPI description, a GraphQL schema or a HAR file')
    .option('--include-url <regex>', 'web: request only URLs that match; repeatable', repeated)
    .option('--exclude-url <regex>', 'web: never request URLs that match; repeatable', repeated)
    .option('--max-pages <count>', 'web: the most pages to crawl', parseCount)
    .option('--proxy <url>', "web: an HTTP proxy for the scan's requests");
  withGateOptions(withSourceOptions(withUiRuleOptions(command)))
    .addHelpText(
      'after',
      examples(
        'glacis submit app.apk',
        'glacis submit app.aab --fail-on high --new-only --junit glacis.xml',
        'glacis submit Shop.ipa --profile full --verdict --summary glacis.md',
        'glacis submit https://staging.example.com --profile full --credential 3',
        'glacis submit https://staging.example.com --profile full --ui-rule 2 --ui-arg tenant=acme',
        'glacis submit 192.0.2.0/24 --ports 22,443 --no-wait',
        'glacis submit 10.0.0.0/24 --zone office',
      ),
    )
    .action(submit);
}
