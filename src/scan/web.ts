import type { Check } from '@/checks/check';
import { judge, type Judgement } from '@/checks/judge';
import { webChecks } from '@/checks/web-checks';
import type { Coverage } from '@/domain/coverage';
import { compareRisk } from '@/domain/risk';
import { NPM_NAMES } from '@/facts/libraries/npm-names';
import type { ReportProgress } from '@/facts/subject';
import { webCookies } from '@/facts/web';
import { gatherWeb } from '@/gather/web/gather';
import type { GatheredHost } from '@/gather/web/host-result';
import type { Doubt } from '@/gather/web/login/logins';
import type { SiteProbe } from '@/gather/web/site';
import { gapSubject } from '@/gather/web/subjects';
import type { WebSettings } from '@/gather/web/web-scan';
import type { Crew } from './agents/crew';
import type { Material } from './material';
import type { ScanPlan } from './plan';
import { settledCheck, settledSubjects } from './settled';
import { foldRepeats } from './web-folding';

/** Loaded on demand, so that a Fast Scan starts without them. */
export async function fullWebScan(feeds: string[] = []): Promise<{ probes: SiteProbe[]; checks: Check[] }> {
  const [{ surveySite }, { siteChecks }, { activeChecks }] = await Promise.all([
    import('@/gather/web/survey/all'),
    import('@/checks/site-checks'),
    import('@/checks/active-checks'),
  ]);
  // A passive-only site is sent no probes, so they are not loaded for it.
  const probeSite: SiteProbe = async (site, report) => {
    if (!site.passive) return (await import('@/gather/web/probes/all')).probeSite(site, report);
    const facts = activeChecks.flatMap(({ needs }) =>
      Object.values(needs).map(({ name }) => ({ factName: name })),
    );
    return { subjects: [gapSubject(site.passive, facts)] };
  };
  const packages = Array.from(NPM_NAMES.values(), (name) => `npm/${name}`);
  const findFlaws =
    feeds.length > 0 ? await (await import('./advisories/lookup')).openFeeds(feeds, packages) : undefined;
  const survey: SiteProbe = (site, report) => surveySite(site, report, findFlaws);
  return { probes: [survey, probeSite], checks: [...webChecks, ...siteChecks, ...activeChecks] };
}

function withDoubts(coverage: Coverage, doubts: Doubt[]): Coverage {
  const doubt = doubts.find(({ applies }) => coverage.examined.some(applies));
  if (!doubt) return coverage;
  return {
    ...coverage,
    outcome: coverage.outcome === 'found' ? 'found' : 'not_run',
    reason: doubt.reason,
    examined: coverage.examined.filter((area) => !doubts.some(({ applies }) => applies(area))),
  };
}

async function judgeAll(
  checks: readonly Check[],
  { subjects, loginSubjects }: GatheredHost,
): Promise<Judgement> {
  const judgesCookies = ({ needs }: Check): boolean =>
    Object.values(needs).some(({ name }) => name === webCookies.factName);
  const parts = [
    await judge(
      checks.filter((check) => !judgesCookies(check)),
      subjects,
    ),
    await judge(checks.filter(judgesCookies), [...subjects, ...loginSubjects]),
  ];
  const order = ({ checkId }: { checkId: string }): number => checks.findIndex(({ id }) => id === checkId);
  return {
    findings: parts.flatMap(({ findings }) => findings).sort((a, b) => compareRisk(a.risk, b.risk)),
    coverage: parts.flatMap(({ coverage }) => coverage).sort((a, b) => order(a) - order(b)),
  };
}

/** Masks the scan's secrets, and takes back what a doubtful login cannot vouch for. */
function asSeenBy({ doubts, redact }: GatheredHost, { findings, coverage }: Judgement): Judgement {
  return {
    findings: findings.map((finding) => ({
      ...finding,
      ...redact({ message: finding.message, evidence: finding.evidence }),
    })),
    coverage: coverage
      .map((one) => withDoubts(one, doubts))
      .map((one) => (one.reason ? { ...one, reason: redact(one.reason) } : one)),
  };
}

export async function judgeHost(checks: readonly Check[], host: GatheredHost): Promise<Judgement> {
  const pageChecks = webChecks.map(({ id }) => id);
  return asSeenBy(host, foldRepeats(await judgeAll(checks, host), pageChecks, host.entrances));
}

export async function scanWeb(
  { target, scope, profile, uiRules, feeds }: ScanPlan & { target: { kind: 'web' } },
  report: ReportProgress,
  { crew, ...recorders }: Pick<WebSettings, 'record' | 'recordPage' | 'log'> & { crew?: Crew },
): Promise<Material> {
  const { probes, checks } =
    profile === 'Full Web Scan' ? await fullWebScan(feeds) : { probes: undefined, checks: webChecks };
  const agents = crew && (await import('./agents/in-web-scan')).webAgents(crew, target.options);
  const hosts = await gatherWeb(target.urls, scope, report, {
    options: target.options,
    uiRules,
    probes,
    visit: agents?.visit,
    ...recorders,
  });
  report(1, 'Weighing what the pages showed');
  const assets = await Promise.all(
    hosts.map(async (host) => ({
      ...host,
      subjects: settledSubjects(await judgeHost(checks, host)),
      byAgents: agents && (() => asSeenBy(host, agents.judge(host))),
    })),
  );
  return { checks: checks.map(settledCheck), assets };
}
