import { hostAsset } from '@/domain/asset';
import type { Observation } from '@/domain/observation';
import type { Gathered, Subject } from '@/facts/subject';
import type { OriginCertificates } from './certificates';
import type { Explored } from './explore';
import { areaOfUrl } from './login/login';
import type { Doubt } from './login/logins';
import { observe } from './observation';
import { pageWithoutContent } from './page';
import type { Hop } from './redirects';
import { crawledSubjects, gapSubject, loginSubject, subjectsOf } from './subjects';
import type { WebScan } from './web-scan';

export interface GatheredHost extends Gathered {
  /** The areas of the scan's own URLs and their redirects, which a Fast Scan would see too. */
  entrances: string[];
  /** The answers that set cookies during the login. Only their cookies may be judged. */
  loginSubjects: Subject[];
  doubts: Doubt[];
  /** Masks the scan's secrets in each string of some plain data. */
  redact<Data>(data: Data): Data;
}

function listed<Key extends keyof Observation, Item>(key: Key, items: Item[]): Partial<Record<Key, Item[]>> {
  return items.length > 0 ? ({ [key]: items } as Record<Key, Item[]>) : {};
}

/** Puts together all that a scan saw of one host. */
export function hostResult(
  hostname: string,
  entrances: Hop[],
  explored: Explored[],
  certificates: Map<string, OriginCertificates>,
  scan: WebScan,
  brokenWalks: string[],
): GatheredHost {
  const { label, reports, cookieReplies, ...own } = scan.logins.of(hostname);
  // Nothing says which pages a walk would have opened, or changed.
  const doubts = [...own.doubts, ...brokenWalks.map((reason): Doubt => ({ applies: () => true, reason }))];
  const redact = scan.redactor.deep;
  const origins = [...new Set(entrances.map(({ url }) => url.origin))];
  const gaps = [
    ...own.brokenRules,
    ...brokenWalks,
    ...origins.flatMap((origin) => scan.logins.gapAt(origin) ?? []),
    ...explored.flatMap((one) => one.gaps),
  ];
  const crawled = explored.flatMap(({ hops }) => hops);
  const probed = explored.flatMap((one) => one.probed);
  const seen = observe(
    [...entrances, ...crawled],
    probed.flatMap(({ fingerprints = [] }) => fingerprints),
    certificates,
    scan.wire,
  );
  const mentions = [...probed.flatMap((result) => result.mentions ?? []), ...scan.mentions.of(hostname)];
  const limits = [...gaps, ...doubts.map(({ reason }) => reason), ...explored.flatMap((one) => one.limits)];
  return {
    asset: hostAsset(hostname),
    subjects: [
      ...entrances.flatMap((hop) => subjectsOf(hop, certificates.get(hop.url.origin))),
      ...gaps.slice(0, 1).map((gap) => gapSubject(gap)),
      ...crawledSubjects(crawled, entrances),
      ...probed.flatMap(({ subjects }) => subjects),
    ],
    observation: {
      ...seen,
      ...listed(
        'screenshots',
        explored.flatMap(({ screenshots }) => screenshots),
      ),
      ...listed('mentions', [
        ...new Map(mentions.map((one) => [one.host, { ...one, where: redact(one.where) }])).values(),
      ]),
      ...listed(
        'logins',
        reports.map((report) => ({ ...report, detail: redact(report.detail) })),
      ),
      ...listed('limits', redact([...new Set(limits)])),
    },
    ...(label && { login: label }),
    entrances: entrances.map(({ url }) => areaOfUrl(url.href)),
    loginSubjects: cookieReplies.map((reply) => loginSubject(pageWithoutContent(reply))),
    doubts,
    redact,
  };
}
