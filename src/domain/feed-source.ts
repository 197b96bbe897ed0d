import type { FeedFormat } from './advisory-feed';

export interface FeedSource {
  label: string;
  description: string;
  /** The public address. `--source-url` replaces it. */
  url: string;
  /** Where it has several feeds: the name of each, and its path below the address. */
  parts?: Record<string, string>;
  /** Whether a server has only one feed of this format, which is named by the label. */
  isSingle?: true;
  everyHours: number;
  /** The age from which it counts as out of date. */
  staleDays: number;
  /** What is lost without it, as a sentence. */
  without: string;
}

/** As OSV names them, with the type of their package URLs. */
export const OSV_ECOSYSTEMS = {
  Maven: 'maven',
  npm: 'npm',
  NuGet: 'nuget',
  Pub: 'pub',
  SwiftURL: 'swift',
  Go: 'golang',
  'crates.io': 'cargo',
  Packagist: 'composer',
  PyPI: 'pypi',
  RubyGems: 'gem',
};

export const FETCHED_CVES = 'CVE, fetched';

/** By the name that `--source` takes. */
export const FEED_SOURCES: Record<FeedFormat, FeedSource> = {
  kev: {
    label: 'KEV',
    description: "Fetches CISA's catalogue of known exploited vulnerabilities.",
    url: 'https://www.cisa.gov/sites/default/files/feeds/known_exploited_vulnerabilities.json',
    isSingle: true,
    everyHours: 6,
    staleDays: 14,
    without: 'Exploited vulnerabilities may not be marked.',
  },
  epss: {
    label: 'EPSS',
    description: "Fetches FIRST's estimates of how likely each CVE is to be exploited.",
    url: 'https://epss.empiricalsecurity.com/epss_scores-current.csv.gz',
    isSingle: true,
    everyHours: 12,
    staleDays: 7,
    without: 'Scores may be missing or wrong, and the order with them.',
  },
  osv: {
    label: 'OSV',
    description: 'Fetches advisories on the libraries of apps and sites.',
    url: 'https://osv-vulnerabilities.storage.googleapis.com',
    parts: Object.fromEntries(Object.keys(OSV_ECOSYSTEMS).map((name) => [`OSV ${name}`, `${name}/all.zip`])),
    everyHours: 24,
    staleDays: 14,
    without: 'Flaws in libraries may be missing.',
  },
  cve: {
    label: 'CVE',
    description:
      'Fetches the CVE records that KEV names or a user asks about, for the versions of server software.',
    url: 'https://cveawg.mitre.org/api/cve',
    parts: { [FETCHED_CVES]: '' },
    everyHours: 1,
    staleDays: 14,
    without: 'The affected versions of server software may be unknown.',
  },
};

/** The names of the feeds that a source keeps up to date. */
export function feedsOfSource(format: FeedFormat): string[] {
  const { label, parts } = FEED_SOURCES[format];
  return parts ? Object.keys(parts) : [label];
}
