// https://docs.oasis-open.org/sarif/sarif/v2.1.0/sarif-v2.1.0.html
import type { Location, Log, Notification, ReportingDescriptor, Result } from 'sarif';
import { isGap, isExpectedGap, summariseCoverage } from '@/domain/coverage-summary';
import { evidenceCaption, evidenceText } from '@/domain/evidence-text';
import { describePlace } from '@/domain/place';
import { needsFix, type RiskRating } from '@/domain/risk';
import { MAIN_TRACK } from '@/domain/scan';
import { isDismissal, STATUS_LABELS } from '@/domain/ticket';
import { adviceFor } from './advice';
import { jsonText, type Report, type ReportedFinding } from './json';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

/** The level, and a score within the band that code hosts show under the same rating. */
const SEVERITIES: Partial<Record<RiskRating, [Result.level, string]>> = {
  CRITICAL: ['error', '9.5'],
  HIGH: ['error', '8.0'],
  MEDIUM: ['warning', '5.5'],
  LOW: ['note', '2.0'],
  POTENTIALLY: ['note', '1.0'],
  HARDENING: ['note', '0.5'],
};

function levelOf(risk: RiskRating): Result.level {
  return SEVERITIES[risk]?.[0] ?? 'none';
}

function ruleOf(finding: ReportedFinding): ReportingDescriptor {
  const { summary, description, recommendation, standards, cvss } = adviceFor(finding);
  const help = [description, recommendation].filter(Boolean).join('\n\n');
  const tags = new Set(['security', ...finding.cwe.map((id) => `external/cwe/cwe-${id}`), ...standards]);
  return {
    id: finding.checkId,
    shortDescription: { text: finding.title },
    fullDescription: { text: summary || finding.title },
    help: help ? { text: help, markdown: help } : undefined,
    defaultConfiguration: { level: levelOf(finding.risk) },
    properties: { tags: [...tags], 'security-severity': SEVERITIES[finding.risk]?.[1], cvss },
  };
}

/** By bytes, since a name inside an app may hold anything. */
function escapeUri(text: string, unsafe: RegExp): string {
  return text.replace(unsafe, (run) => Buffer.from(run).toString('hex').toUpperCase().replace(/../g, '%$&'));
}

function uriOf({ asset, location, evidence }: ReportedFinding): string {
  if (location.kind === 'url' || location.kind === 'origin') {
    const address = location.kind === 'url' ? location.url : location.origin;
    return address.replace(/(?<=^\w+:\/\/[^/]*)\/.*/s, (path) =>
      escapeUri(path, /[^\w.~!$&'()*+,;=:@/%-]+|%(?![\da-f]{2})/gi),
    );
  }
  const path =
    location.kind === 'file' ? location.path : evidence.find((one) => one.kind === 'excerpt')?.path;
  return escapeUri((path ?? asset.key).replace(/^\/+/, ''), /[^\w.~/-]+/g);
}

function locationOf(finding: ReportedFinding): Location {
  const { asset, location, evidence } = finding;
  const excerpt = evidence.find((one) => one.kind === 'excerpt');
  const inFile = excerpt && (location.kind !== 'file' || location.path === excerpt.path);
  const at = excerpt?.highlight?.[0] ?? 0;
  const region =
    inFile && excerpt.firstLine
      ? { startLine: excerpt.firstLine + at, snippet: { text: excerpt.text.split('\n')[at] ?? '' } }
      : undefined;
  return {
    physicalLocation: { artifactLocation: { uri: uriOf(finding) }, region },
    logicalLocations: [{ kind: location.kind, fullyQualifiedName: describePlace(location) || asset.key }],
  };
}

function resultOf(finding: ReportedFinding, ruleIndex: number | undefined): Result {
  const { risk, confidence, status, ticket, asset, evidence } = finding;
  const justification =
    status &&
    isDismissal(status) &&
    [STATUS_LABELS[status], finding.dismissalReason].filter(Boolean).join(': ');
  return {
    ruleId: finding.checkId,
    ruleIndex,
    kind: needsFix(risk) ? 'fail' : 'informational',
    level: levelOf(risk),
    // Section 3.11.6: a viewer would read "[text](address)" as a link.
    message: { text: (finding.message || finding.title).replace(/\[(?=[^[\]]*\]\()|\](?=\()/g, '\\$&') },
    locations: [locationOf(finding)],
    partialFingerprints: { 'dna/v1': finding.dna },
    baselineState: finding.isNew === undefined ? undefined : finding.isNew ? 'new' : 'unchanged',
    suppressions: justification ? [{ kind: 'external', justification }] : undefined,
    properties: {
      risk,
      confidence,
      asset: asset.key,
      ticket,
      library: finding.library,
      evidence: evidence.map((one) => `${evidenceCaption(one)}\n${evidenceText(one)}`),
      glacis: { ...finding, evidence: undefined },
    },
  };
}

function gapsOf({ assets }: Report): Notification[] {
  return summariseCoverage(assets.map(({ asset, coverage }) => ({ target: asset.key, coverage })))
    .filter(isGap)
    .map(({ checkId, outcome, reason, targets }) => ({
      level: isExpectedGap({ outcome, reason }) ? 'note' : 'warning',
      message: {
        text: `${checkId} ${outcome === 'found' ? 'ran only in part' : 'did not run'} on ${targets.join(', ')}. ${reason ?? ''}`.trim(),
      },
    }));
}

export function writeSarif(report: Report): string {
  const { findings, scan, target, assets } = report;
  const rules: ReportingDescriptor[] = [];
  const indexes = new Map<string, number>();
  for (const finding of findings) {
    if (!indexes.has(finding.checkId)) indexes.set(finding.checkId, rules.push(ruleOf(finding)) - 1);
  }
  const log: Log = {
    $schema: SCHEMA,
    version: '2.1.0',
    runs: [
      {
        tool: {
          driver: {
            name: [MAIN_TRACK.source, 'browser'].includes(scan.source) ? 'Glacis' : scan.source,
            rules,
          },
        },
        automationDetails: { id: `${target.kind}/${target.key}/` },
        invocations: [
          {
            executionSuccessful: true,
            startTimeUtc: scan.observedTime,
            toolExecutionNotifications: gapsOf(report),
          },
        ],
        results: findings.map((finding) => resultOf(finding, indexes.get(finding.checkId))),
        // With each result's own `glacis`, what SARIF has no field for and an import needs.
        properties: { glacis: { scan: { source: scan.source, branch: scan.branch }, assets } },
      },
    ],
  };
  return jsonText(log);
}
