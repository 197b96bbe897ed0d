// From the flags of `glacis scan` to a plan.
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { hostAsset } from '@/domain/asset';
import { parseAppHosts } from '@/domain/device';
import { messageOf, Refusal } from '@/domain/errors';
import type { WebOptions } from '@/domain/web-options';
import type { AppTarget, ScanPlan, ScanTarget } from '@/scan/plan';
import { resolveTarget } from '@/scan/target';
import type { GivenArgument } from './agent/flags';
import { fileOf, fittingProfile, type TargetFlags } from './target-flags';

export interface PlanFlags extends TargetFlags {
  dnsServer?: string;
  ca?: string;
  passive?: true;
  credentials?: string;
  adb?: string;
  appHost?: string[];
  agent?: string[];
  agentArg?: GivenArgument[];
}

export async function readAuthorities(file: string): Promise<string> {
  const pem = await readFile(file, 'utf8').catch((error: unknown) => {
    throw new Refusal(`Cannot read the --ca file: ${messageOf(error)}`);
  });
  if (!pem.includes('-----BEGIN CERTIFICATE-----')) throw new Refusal(`${file} holds no PEM certificate.`);
  return pem;
}

async function addBuildFiles(target: AppTarget, { mapping, sbom }: PlanFlags): Promise<void> {
  if (mapping !== undefined) target.mapping = await fileOf('mapping', mapping);
  if (sbom) target.sboms = await Promise.all(sbom.map((typed) => fileOf('sbom', typed)));
}

async function addRunOptions(
  target: AppTarget,
  { adb, appHost, credentials, profile }: PlanFlags,
): Promise<void> {
  if (adb === undefined && (appHost || credentials !== undefined))
    throw new Refusal(
      `${appHost ? '--app-host' : '--credentials'} is for an app that runs on a device. Add --adb.`,
    );
  if (adb === undefined) return;
  if (target.kind !== 'android') throw new Refusal('--adb is for Android apps.');
  if (profile !== 'full') throw new Refusal('Only a Full Scan runs the app. Add --profile full.');
  target.hosts = parseAppHosts(appHost ?? []);
  if (credentials !== undefined)
    target.credentials = await (await import('@/scan/credentials-file')).readCredentials(credentials);
}

async function webOptions(flags: PlanFlags): Promise<WebOptions> {
  const { apiSchema, credentials, includeUrl, excludeUrl, maxPages } = flags;
  const options: WebOptions = { includePatterns: includeUrl, excludePatterns: excludeUrl, maxPages };
  if (apiSchema !== undefined) options.apiSchema = await fileOf('apiSchema', apiSchema);
  if (credentials !== undefined) {
    const { readCredentials } = await import('@/scan/credentials-file');
    options.credentials = await readCredentials(credentials);
  }
  return options;
}

async function agentsOf({ agent, agentArg }: PlanFlags, { kind }: ScanTarget): Promise<ScanPlan['agents']> {
  if (agent) return (await import('./agent/for-scan')).planAgents(agent, agentArg, kind);
  if (agentArg) throw new Refusal('--agent-arg needs --agent.');
  return undefined;
}

function hostsIn(target: ScanTarget): string[] {
  if (target.kind === 'web') return target.urls.map((url) => hostAsset(new URL(url).hostname).key);
  return target.kind === 'network' ? target.networks : [];
}

export async function planOf(typed: string, flags: PlanFlags): Promise<ScanPlan> {
  const { exclude = [], rate, dnsServer, proxy } = flags;
  const ca = flags.ca === undefined ? undefined : await readAuthorities(flags.ca);
  const target = await resolveTarget(typed);
  const profile = fittingProfile(target, flags, {
    passive: ['web', 'network'],
    credentials: ['web', 'app'],
    adb: ['app'],
    appHost: ['app'],
  });
  if ('path' in target) await addBuildFiles(target, flags);
  if ('path' in target) await addRunOptions(target, flags);
  if (target.kind === 'web') target.options = await webOptions(flags);
  if (target.kind === 'network') target.ports = flags.ports;
  const passiveHosts = flags.passive && hostsIn(target);
  const scanLabel = `cli-${randomUUID().slice(0, 8)}`;
  return {
    target,
    profile,
    adb: flags.adb,
    agents: await agentsOf(flags, target),
    scope: { allowPrivate: 'any', exclude, rate, dnsServer, ca, proxy, passiveHosts, scanLabel },
  };
}
