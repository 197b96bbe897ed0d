// From a stored scan to all that its process is told. Secrets are in clear only here.
import { Refusal } from '@/domain/errors';
import { isAppScan } from '@/domain/scan';
import type { ScopeRules } from '@/domain/scope';
import type { ScanPlan, ScanTarget } from '@/scan/plan';
import type { Context } from '../../context';
import { getFile } from '../../files/files';
import { scopeFor } from '../../scan-scope';
import { decryptSecret } from '../../secrets';
import { openBoundCredentials, openCredentials } from '../credentials/service';
import { openUiRules } from '../ui-rules/use-service';
import { plannedBuildFiles } from './build-files';
import { excludedFrom, requireSomethingLeft, thirdPartyAmong } from './exclusions';
import { feedFiles } from './feed-store';
import { pagesWithFindings } from './revisit-store';
import { strangers, type Strangers } from './safety-store';
import { requireProxyInScope } from './scan-options';
import type { Scan } from './tables';
import { hostsWithAccess, targetsOf } from './targets';
import type { Terms } from './terms';

async function fileOf(context: Context, id: number): Promise<{ name: string; path: string }> {
  const { hash, name } = await getFile(context, id);
  return { name, path: await context.platform.files.localPath(hash) };
}

async function targetOf(context: Context, scan: Scan, others: Strangers, terms: Terms): Promise<ScanTarget> {
  const { type, urls, networks, options, fileId } = scan;
  if (type === 'network')
    return { kind: type, networks, ports: options.ports, thirdParty: thirdPartyAmong(networks, others) };
  const file = fileId === null ? undefined : await fileOf(context, fileId);
  const { credentialIds, appHosts: hosts } = options;
  if (isAppScan(type) && file) {
    // Only the scan process knows which app it is, so it holds the credentials to their hosts.
    const forRun = scan.profile === 'Full Scan' && {
      hosts,
      credentials: await openBoundCredentials(context, credentialIds ?? []),
    };
    return { kind: type, ...file, ...forRun, ...(await plannedBuildFiles(context, scan.id)) };
  }
  // A visitor would not ask for a page that no link leads to.
  const active = targetsOf(scan).filter((host) => !terms.passiveHosts.includes(host));
  return {
    kind: 'web',
    urls,
    options: {
      includePatterns: options.scopeUrlsRegexes,
      excludePatterns: options.filteredUrlRegexes,
      maxPages: options.maxPages,
      revisit: scan.profile === 'Full Web Scan' ? await pagesWithFindings(context, scan, active) : undefined,
      apiSchema: file,
      credentials: credentialIds && (await openCredentials(context, credentialIds, hostsWithAccess(scan))),
    },
  };
}

export async function planOf(context: Context, scan: Scan, terms: Terms): Promise<ScanPlan> {
  const { id, profile, options, proxySecret } = scan;
  if (profile === 'Import') throw new Refusal('An import cannot be run as a scan.');
  const targets = targetsOf(scan);
  const others = await strangers(context, options.zone);
  requireSomethingLeft(targets, options, others);
  // A remote scanner puts in its own ranges and resolver, and judges the proxy by them.
  const isHere = options.zone === undefined;
  const allowed: ScopeRules = isHere
    ? scopeFor(context.platform.config, targets)
    : { allowPrivate: [], exclude: [] };
  const scope: ScopeRules = {
    ...allowed,
    exclude: [
      ...allowed.exclude,
      ...(options.excludeHosts ?? []),
      ...excludedFrom(targets, others),
      ...terms.leftOut,
    ],
    rate: options.qps ?? allowed.rate,
    passiveHosts: terms.passiveHosts,
    proxy: proxySecret ? decryptSecret(context, proxySecret) : options.proxy,
    scanLabel: `scan-${id}`,
  };
  if (isHere && scope.proxy) await requireProxyInScope(new URL(scope.proxy), scope);
  const target = await targetOf(context, scan, others, terms);
  const feeds = isAppScan(scan.type) || profile === 'Full Web Scan' ? await feedFiles(context) : [];
  const adb = isHere ? context.platform.config.adb : undefined;
  return {
    target,
    profile,
    scope,
    feeds,
    adb,
    uiRules: await openUiRules(context, scan),
    keepsRecords: true,
  };
}
