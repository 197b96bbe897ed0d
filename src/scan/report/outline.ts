import { appFields } from '@/domain/app-fields';
import {
  coverageTotals,
  isGap,
  isDeviceGap,
  isExpectedGap,
  needsFullScan,
  outcomeLabel,
  summariseCoverage,
  type CoverageLine,
} from '@/domain/coverage-summary';
import { isAtLeast, needsFix, RISK_RATINGS, type RiskRating } from '@/domain/risk';
import { MAIN_TRACK } from '@/domain/scan';
import { isImported, someOf, sourceLabel } from '@/domain/scan-words';
import { isDismissal } from '@/domain/ticket';
import { counted } from '@/domain/wording';
import { checkTitle } from '../check-title';
import { appBlocks, captureBlocks, ENCRYPTED_NOTE } from './app-blocks';
import { fields, paragraph, riskLabel, type Block } from './blocks';
import type { Report } from './json';
import { problemBlocks, problemsOf, type Problem } from './problem-blocks';
import { SERVICE_COLUMNS, serviceRows } from './services';

const NAMED = 20;

const dateTime = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC' });

function named(names: string[], most = NAMED): string {
  return someOf(names.slice(0, most), names.length);
}

function verdict({ findings, riskRating, scan }: Report, lines: CoverageLine[]): string {
  const missed = lines.filter((line) => isGap(line) && !isExpectedGap(line));
  const gaps = new Set(missed.map(({ checkId }) => checkId)).size;
  const toFix = findings.filter(({ risk }) => needsFix(risk));
  const dismissed = toFix.filter(({ status }) => status && isDismissal(status)).length;
  const verified = toFix.filter(({ status }) => status === 'FIXED_VERIFIED').length;
  const inCaptures = (scan.captures ?? [])
    .flatMap(({ problems }) => problems.filter(({ risk }) => needsFix(risk)))
    .reduce((sum, { count }) => sum + count, 0);
  const sentences = [
    toFix.length > 0
      ? `The scan has ${counted(toFix.length, 'finding')} to fix, and the worst is rated ${riskLabel(riskRating)}.`
      : 'The checks that ran found nothing to fix.',
    verified > 0 && `Of these, verified as fixed since: ${verified}.`,
    dismissed > 0 && `Of these, set aside as an exception or a false positive: ${dismissed}.`,
    inCaptures > 0 &&
      `Recordings of the running app have ${counted(inCaptures, 'finding')} to fix; see Findings in captures.`,
    gaps > 0 &&
      `${counted(gaps, 'check')} could not examine everything, so there may be more to find; see Coverage.`,
    lines.some(needsFullScan) && "A Fast Scan does not follow data through the app's code.",
    lines.find(isDeviceGap)?.reason ?? false,
  ];
  return sentences.filter(Boolean).join(' ');
}

function summaryBlocks(report: Report, problems: Problem[], lines: CoverageLine[]): Block[] {
  const counts = RISK_RATINGS.map((rating): [RiskRating, number] => [
    rating,
    report.findings.filter(({ risk }) => risk === rating).length,
  ]);
  const rows = problems.map(({ number, findings }) => [
    {
      text: `${number}. ${findings[0].title}${findings[0].library ? ' (in libraries)' : ''}`,
      anchor: `problem-${number}`,
    },
    { risk: findings[0].risk },
    String(findings.length),
  ]);
  const contents: Block = {
    kind: 'table',
    columns: ['Problem', 'Risk', 'Places'],
    shares: [7, 1.6, 1],
    rows,
  };
  return [
    { kind: 'heading', level: 1, text: 'Summary' },
    paragraph(verdict(report, lines)),
    { kind: 'tally', counts: counts.filter(([rating, count]) => count > 0 || isAtLeast(rating, 'LOW')) },
    ...(rows.length > 0 ? [contents] : []),
  ];
}

function scopeBlocks(report: Report): Block[] {
  const { target, scan, app, assets, fingerprints } = report;
  const [services, rows] = target.kind === 'network' ? [[], serviceRows(report)] : [report.services, []];
  const table: Block = { kind: 'table', columns: SERVICE_COLUMNS, shares: [4, 1, 1.6, 3], rows };
  const limits = [...new Set(assets.flatMap(({ observation }) => observation.limits ?? []))];
  const logins = assets.flatMap(({ observation }) => observation.logins ?? []);
  return [
    { kind: 'heading', level: 1, text: 'Scope' },
    fields({
      Method: scan.source === MAIN_TRACK.source ? `Glacis, ${scan.profile}` : sourceLabel(scan.source),
      Branch: scan.branch,
      ...(app ? Object.fromEntries(appFields(app)) : { Assets: named(assets.map(({ asset }) => asset.key)) }),
      Encryption: app?.encrypted && ENCRYPTED_NOTE,
      URLs: named(scan.urls ?? []),
      Permissions: named(app?.permissions ?? []),
      'Hosts named': named(app?.hosts ?? []),
      Services: named(services.map(({ host, port, protocol }) => `${host} ${port}/${protocol}`)),
      Technology: named([
        ...new Set(fingerprints.map(({ name, version }) => [name, version].filter(Boolean).join(' '))),
      ]),
      Logins: logins.map(({ label, detail }) => `${label}: ${detail}`).join('\n'),
      Limits: limits.length > NAMED ? named(limits) : limits.join('\n'),
    }),
    ...(rows.length > 0 ? [table] : []),
  ];
}

function coverageBlocks({ assets, scan }: Report, lines: CoverageLine[]): Block[] {
  const heading: Block = { kind: 'heading', level: 1, text: 'Coverage' };
  if (isImported(scan.source))
    return [heading, paragraph('An imported report says what its tool found, and not what else it tried.')];
  const rows = lines.map((line) => [
    checkTitle(line),
    outcomeLabel(line),
    [assets.length > 1 && named(line.targets, 3), line.reason].filter(Boolean).join('\n'),
  ]);
  return [
    heading,
    paragraph(`${coverageTotals(lines)} An automated scan finds only what its checks look for.`),
    { kind: 'table', columns: ['Checked for', 'Outcome', 'Notes'], shares: [4, 1.7, 4], rows },
  ];
}

/** The report for people, which the HTML and the PDF writer each draw. */
export function* outlineOf(report: Report): Generator<Block> {
  const { scan, assets, findings } = report;
  const problems = problemsOf(findings);
  const lines = summariseCoverage(assets.map(({ asset, coverage }) => ({ target: asset.key, coverage })));
  const line = [scan.organisation, `${dateTime.format(new Date(scan.observedTime))} UTC`]
    .filter(Boolean)
    .join('  ·  ');
  yield { kind: 'cover', label: 'Security scan report', title: scan.title, line };
  yield* summaryBlocks(report, problems, lines);
  yield* scopeBlocks(report);
  for (const [text, inLibraries] of [
    ['Findings', false],
    ['Findings in libraries', true],
  ] as const) {
    const some = problems.filter(({ findings: [{ library }] }) => Boolean(library) === inLibraries);
    if (some.length > 0) yield { kind: 'heading', level: 1, text };
    for (const problem of some) yield* problemBlocks(problem);
  }
  yield* captureBlocks(scan.captures);
  if (report.app) yield* appBlocks(report.app);
  yield* coverageBlocks(report, lines);
}
