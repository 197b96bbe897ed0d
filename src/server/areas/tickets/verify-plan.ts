import { activeChecks } from '@/checks/active-checks';
import { findCheck } from '@/checks/catalogue';
import { dnsChecks } from '@/checks/dns-checks';
import { serviceChecks } from '@/checks/service-checks';
import { siteChecks } from '@/checks/site-checks';
import { tlsChecks } from '@/checks/tls-checks';
import { parseAgentCheckId } from '@/domain/agent';
import { MIGRATED_SOURCE } from '@/domain/import';
import { formatPorts } from '@/domain/network-target';
import { urlPattern } from '@/domain/place';
import { CAPTURE_SOURCE, MAIN_TRACK, type ScanOptions, type ScanProfile } from '@/domain/scan';
import { profileToRepeat } from '@/domain/scan-profile';
import { isImported, toolLabel } from '@/domain/scan-words';
import { routeOf, type ScanRoute } from '@/domain/scanner';
import { MANUAL_SOURCE } from '@/domain/ticket';
import type { UiRuleChoice } from '@/domain/ui-rule';
import { runChecks } from '@/scan/device/coverage';
import type { Context } from '../../context';
import { verifierOf, type Verifier } from '../agents/scan-service';
import type { Model, RemotePlan } from '../scans/asset-scan-service';
import { routeInto } from '../scans/routing';
import { unverifiedFindings, type Unverified } from './verify-store';

/** What it takes to verify a ticket's fix. */
export interface VerificationPlan {
  /** Each repeats the profile, login and options that found some of the problems. */
  scans: RemotePlan[];
  /** Apps of which a new build is needed, each with the least profile that runs the checks. */
  apps: {
    kind: string;
    key: string;
    profile: ScanProfile;
    route: ScanRoute /** For a finding from a device: how the app was run. */;
    run?: Pick<ScanOptions, 'appHosts' | 'credentialIds' | 'uiRules'>;
  }[];
  /** What no scan of ours can do, as sentences. */
  otherSteps: string[];
  /** One of those steps is to import a report. */
  needsImport: boolean;
}

/** For a finding whose scan was deleted: the least that runs its check. */
function guessedModel({ checkId, place, loginIds }: Unverified): Model {
  const among = (...lists: (readonly { id: string }[])[]): boolean =>
    lists.flat().some(({ id }) => id === checkId);
  const rest = {
    options: {},
    proxySecret: null,
    fileId: null,
  };
  if (place.kind === 'port' || among(serviceChecks, tlsChecks, dnsChecks))
    return { ...rest, type: 'network', profile: 'Full Scan' };
  // In a Fast Scan, an agent sends no requests.
  const full = loginIds.length > 0 || among(siteChecks, activeChecks) || parseAgentCheckId(checkId);
  return { ...rest, type: 'web', profile: full ? 'Full Web Scan' : 'Fast Scan' };
}

/** A place holds a pattern such as /users/:id, so the request in the evidence comes first. */
function pageUrls({ place, url, scannedUrls }: Unverified): string[] {
  const asked = url && URL.canParse(url) ? [url] : [];
  if (place.kind === 'url')
    return [asked.find((one) => urlPattern(one) === urlPattern(place.url)) ?? place.url];
  if (place.kind !== 'origin') return [];
  const within = (urls: string[]): string[] =>
    urls.filter((one) => new URL(one).origin === new URL(place.origin).origin);
  return [within(asked), within(scannedUrls ?? [])].find((urls) => urls.length > 0) ?? [place.origin];
}

/** A form or a parameter is met only on the way there, so the crawl starts where it did before. */
function crawlUrls(finding: Unverified): string[] {
  return pageUrls(finding)
    .slice(0, 1)
    .flatMap((page) => {
      const { hostname, origin } = new URL(page);
      const starts = (finding.scannedUrls ?? []).filter((url) => new URL(url).hostname === hostname);
      return starts.length > 0 ? starts : [`${origin}/`];
    });
}

function scanFor(findings: Unverified[], { options, ...model }: Model): RemotePlan {
  const profile = profileToRepeat(model);
  const route = routeOf(options);
  const distinct = (targets: string[]): string[] => [...new Set(targets)];
  if (model.type === 'web') {
    const urls = distinct(findings.flatMap(profile === 'Fast Scan' ? pageUrls : crawlUrls));
    return {
      urls,
      networks: [],
      profile,
      route,
      model: { ...model, options: { ...options, verifying: true } },
    };
  }
  const found = findings.flatMap(({ place }) =>
    place.kind === 'port' && place.transport === 'tcp' ? place.port : [],
  );
  const ports = found.length === findings.length ? formatPorts(found) : options.ports;
  const networks = distinct(findings.map(({ assetKey }) => assetKey));
  return {
    urls: [],
    networks,
    profile,
    route,
    model: { ...model, options: { ...options, ports, verifying: true } },
  };
}

function otherStep({ source, login }: Unverified): string {
  if (source === MANUAL_SOURCE) return 'Record a retest of each finding that was entered by hand.';
  if (source === 'browser') return 'Inspect the page again with the browser extension.';
  if (source === CAPTURE_SOURCE)
    return 'Record the same steps in the fixed app, and upload the capture to its scan, in the code explorer.';
  if (source === MIGRATED_SOURCE)
    return 'This came from DefectDojo. Import an export that marks it as mitigated, or a new report of its scanner if the rule id came with it. Otherwise, close the ticket by hand.';
  if (source !== MAIN_TRACK.source) return `Import a new report from ${toolLabel(source)}.`;
  return login
    ? `This was found under the login "${login}". Save test credentials of that name again, and a scan can verify it.`
    : 'Run the scan that found it again.';
}

function agentStep(key: string, verifier: Verifier, { argumentsDigest }: Unverified): string | undefined {
  if (verifier.problem || verifier.argumentsDigest === (argumentsDigest ?? undefined))
    return verifier.problem;
  return `This was found with other argument values than agent/${key} has now. Give it those again, or close the ticket by hand.`;
}

function rulesOf({ model, ruleIds }: Unverified): UiRuleChoice[] | undefined {
  const kept = model?.options.uiRules?.filter(({ ruleId }) => ruleIds.includes(ruleId));
  return kept?.length ? kept : undefined;
}

/** Undefined if no scan that Glacis can start by itself would verify the finding. */
function modelFor(finding: Unverified): Model | undefined {
  const { source, login, loginIds, credentialIds } = finding;
  if (source !== MAIN_TRACK.source) return undefined;
  const found = finding.model ?? guessedModel(finding);
  const uiRules = rulesOf(finding);
  const model = {
    ...found,
    options: { ...found.options, ...routeInto(finding.assetZone, found.options), uiRules },
  };
  if (model.type === 'web' && pageUrls(finding).length === 0) return undefined;
  if (!login)
    return {
      ...model,
      options: { ...model.options, credentialIds: credentialIds.length > 0 ? credentialIds : undefined },
    };
  const intact =
    credentialIds.length === (model.options.credentialIds?.length ?? 0) &&
    uiRules?.length === found.options.uiRules?.length;
  if (intact && (credentialIds.length > 0 || uiRules)) return model;
  if (loginIds.length < login.split(' + ').length) return undefined;
  return {
    ...model,
    options: { ...model.options, credentialIds: [...new Set([...credentialIds, ...loginIds])] },
  };
}

export async function planVerification(context: Context, ticketId: number): Promise<VerificationPlan> {
  const groups = new Map<string, { model: Model; findings: Unverified[] }>();
  const apps = new Map<number, VerificationPlan['apps'][number]>();
  const otherSteps = new Set<string>();
  const findings = await unverifiedFindings(context, ticketId);
  const verifiers = new Map<string, Verifier>();
  for (const finding of findings) {
    const { agentKey } = parseAgentCheckId(finding.checkId) ?? {};
    if (agentKey && finding.source === MAIN_TRACK.source) {
      const verifier = verifiers.get(agentKey) ?? (await verifierOf(context, agentKey));
      verifiers.set(agentKey, verifier);
      const step = agentStep(agentKey, verifier, finding);
      if (step) {
        otherSteps.add(step);
        continue;
      }
    }
    const { assetId, assetKind: kind, assetKey: key } = finding;
    if (finding.source === MAIN_TRACK.source && (kind === 'android' || kind === 'ios')) {
      const earlier = apps.get(assetId);
      const { checkId, model, credentialIds } = finding;
      const wasRun = runChecks.some(({ id }) => id === checkId);
      const full =
        wasRun ||
        findCheck(checkId)?.family === 'flow' ||
        (agentKey && model?.profile === 'Full Scan') ||
        earlier?.profile === 'Full Scan';
      const run = { appHosts: model?.options.appHosts, credentialIds, uiRules: rulesOf(finding) };
      apps.set(assetId, {
        kind,
        key,
        profile: full ? 'Full Scan' : 'Fast Scan',
        route: !wasRun && earlier?.run ? earlier.route : routeOf(model?.options),
        run: wasRun ? run : earlier?.run,
      });
      continue;
    }
    const model = modelFor(finding);
    const name = JSON.stringify({ ...model, options: { ...model?.options, verifying: true } });
    if (!model) otherSteps.add(otherStep(finding));
    else if (!groups.get(name)?.findings.push(finding)) groups.set(name, { model, findings: [finding] });
  }
  return {
    scans: [...groups.values()].map((group) => scanFor(group.findings, group.model)),
    apps: [...apps.values()],
    otherSteps: [...otherSteps],
    needsImport: findings.some(({ source }) => isImported(source)),
  };
}
