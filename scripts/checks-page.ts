import { CHECK_FAMILIES } from '@/domain/check-family';
import type { CheckEntry, CheckKind } from '@/domain/finding';
import { compareRisk } from '@/domain/risk';

const HEADINGS: Record<CheckKind, string> = {
  android: 'Android',
  ios: 'iOS',
  mobile: 'Android and iOS',
  capture: 'Captures of a running app',
  device: 'Android apps on a device',
  web: 'Web',
  network: 'Network',
};

const APP_KINDS = ['android', 'ios', 'mobile'] as const;

const cell = (text: string): string => text.replace(/[|<*]/g, '\\$&');

function row({ id, risk, summary, cwe, standards }: CheckEntry): string {
  const references = [...cwe.map((number) => `CWE-${number}`), ...standards].join(', ');
  return `| \`${id}\` | ${risk} | ${cell(summary)} | ${references} |`;
}

function table(checks: CheckEntry[]): string {
  const sorted = checks.toSorted((a, b) => compareRisk(a.risk, b.risk) || (a.id < b.id ? -1 : 1));
  const header = ['| Check | Rating | What is wrong | References |', '| --- | --- | --- | --- |'];
  return [...header, ...sorted.map(row)].join('\n');
}

/** The checks of apps come under their families. */
function section(heading: string, checks: CheckEntry[]): string[] {
  if (!checks.some(({ family }) => family)) return [`## ${heading}`, table(checks)];
  const families = Object.entries(CHECK_FAMILIES).flatMap(([family, name]) => {
    const members = checks.filter((check) => check.family === family);
    return members.length > 0 ? [`### ${name} (${members.length})`, table(members)] : [];
  });
  return [`## ${heading}`, ...families];
}

function familyCounts(checks: CheckEntry[]): string {
  const line = (name: string, members: CheckEntry[]): string => {
    const counts = APP_KINDS.map((kind) => members.filter((check) => check.kind === kind).length);
    return `| ${[name, ...counts, members.length].join(' | ')} |`;
  };
  return [
    `| Family | ${APP_KINDS.map((kind) => HEADINGS[kind]).join(' | ')} | All |`,
    '| --- | --: | --: | --: | --: |',
    ...Object.entries(CHECK_FAMILIES).map(([family, name]) =>
      line(
        name,
        checks.filter((check) => check.family === family),
      ),
    ),
    line('All', checks),
  ].join('\n');
}

/** The text of docs/checks.md. */
export function checksPage(catalogue: readonly CheckEntry[]): string {
  const ofApps = catalogue.filter(({ family }) => family);
  const sections = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const checks = catalogue.filter((check) => check.kind === kind);
    return checks.length > 0 ? section(heading, checks) : [];
  });
  return `# Checks

Glacis has ${catalogue.length} checks. \`npm run docs:checks\` writes this page from the catalogue in \`src/checks/\`.
[Writing a check](writing-a-check.md) says how to add one.

In each scan, a check ends as \`found\`, \`passed\`, \`not_applicable\` or \`not_run\`, and only one that ran can verify a fix.
A finding may be rated apart from its check: what is unproven is POTENTIALLY at most.

Of these, ${ofApps.length} judge apps. Variants of one problem are one check; those that record a defence or an inventory are rated SECURE or INFO.

${familyCounts(ofApps)}

${sections.join('\n\n')}
`;
}
