// The catalogue's checks, as the packs that the store shows beside published agents.
import { activeChecks } from '@/checks/active-checks';
import { catalogue } from '@/checks/catalogue';
import { dnsChecks } from '@/checks/dns-checks';
import { serviceChecks } from '@/checks/service-checks';
import { siteChecks } from '@/checks/site-checks';
import { webChecks } from '@/checks/web-checks';
import type { AgentTarget } from '@/domain/agent';
import type { CheckEntry } from '@/domain/finding';

export interface Pack {
  name: string;
  description: string;
  targets: AgentTarget[];
  /** Whether every scan of its targets runs all of it. */
  alwaysRuns: boolean;
  /** When it runs, as a sentence. */
  runs: string;
  checks: CheckEntry[];
}

type Holds = (check: CheckEntry) => boolean;

const among =
  (checks: readonly CheckEntry[]): Holds =>
  (check) =>
    checks.includes(check);
const ofKind =
  (kind: CheckEntry['kind']): Holds =>
  (check) =>
    check.kind === kind;

/** A check belongs to the first pack that holds it. */
const OUTLINES: (Omit<Pack, 'checks'> & { holds: Holds })[] = [
  {
    name: 'android-data-flow',
    description: "Follows outside input and private data through an Android app's code.",
    targets: ['android'],
    alwaysRuns: false,
    runs: 'In a Full Scan of an Android app.',
    holds: ({ family }) => family === 'flow',
  },
  {
    name: 'android',
    description: "An Android app's manifest, signature, code and native libraries.",
    targets: ['android'],
    alwaysRuns: true,
    runs: 'In every scan of an Android app.',
    holds: ofKind('android'),
  },
  {
    name: 'ios',
    description: "An iOS app's settings, entitlements, binaries and code.",
    targets: ['ios'],
    alwaysRuns: true,
    runs: 'In every scan of an iOS app.',
    holds: ofKind('ios'),
  },
  {
    name: 'mobile',
    description: 'The secrets, hosts and libraries in an app of either platform.',
    targets: ['android', 'ios'],
    alwaysRuns: true,
    runs: 'In every scan of an app.',
    holds: ofKind('mobile'),
  },
  {
    name: 'app-runtime',
    description: 'What an app sends and logs while it runs.',
    targets: ['android', 'ios'],
    alwaysRuns: false,
    runs: "On a capture that is uploaded to an app's scan, and in a Full Scan of an Android app on a device.",
    holds: ofKind('capture'),
  },
  {
    name: 'android-device',
    description: 'What an Android app leaves in its files, and how it fails, on a device.',
    targets: ['android'],
    alwaysRuns: false,
    runs: 'In a Full Scan of an Android app, if there is a device.',
    holds: ofKind('device'),
  },
  {
    name: 'web-pages',
    description: "A page's redirects, headers, cookies, markup and certificate.",
    targets: ['web'],
    alwaysRuns: true,
    runs: 'In every web scan.',
    holds: among(webChecks),
  },
  {
    name: 'web-site',
    description: 'What a crawl of a whole site shows, such as exposed files and outdated libraries.',
    targets: ['web'],
    alwaysRuns: false,
    runs: 'In a Full Web Scan.',
    holds: among(siteChecks),
  },
  {
    name: 'web-active',
    description: "Tests a site's inputs with harmless markers, for injection and similar flaws.",
    targets: ['web'],
    alwaysRuns: false,
    runs: 'In a Full Web Scan, except on hosts that are marked as passive only.',
    holds: among(activeChecks),
  },
  {
    name: 'network-services',
    description: 'Exposed services, their settings, and what they give away with no login.',
    targets: ['network'],
    alwaysRuns: false,
    runs: 'In a Fast or Full Scan of a network. An Attack Surface Scan runs those that need only what a service says first.',
    holds: among(serviceChecks),
  },
  {
    name: 'dns',
    description: "A name's records: mail policies, dangling aliases and zone signing.",
    targets: ['network'],
    alwaysRuns: false,
    runs: 'In every network scan, for the targets that are names.',
    holds: among(dnsChecks),
  },
  {
    name: 'tls',
    description: 'The certificates, versions and cipher suites of any TLS service.',
    targets: ['network'],
    alwaysRuns: false,
    runs: 'Certificates in every network scan; versions and cipher suites in a Full Scan.',
    holds: ofKind('network'),
  },
];

export const PACKS: readonly Pack[] = OUTLINES.map(({ holds, ...pack }) => ({
  ...pack,
  checks: catalogue.filter((check) => OUTLINES.find((one) => one.holds(check))?.holds === holds),
}));
