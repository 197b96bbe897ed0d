// https://ossf.github.io/osv-schema/
import calculator from 'ae-cvss-calculator';
import { z } from 'zod';
import { packageOf } from '@/domain/package-url';
import type { RiskRating } from '@/domain/risk';
import type { Affected, Timeline } from './affected';
import { listOf, parseRecord } from './record-fields';

const MAX_EFFECT_LENGTH = 200;
const MAX_NAME_LENGTH = 30;

const Version = z.string().trim().min(1).max(200);
const Id = z.string().trim().min(1).max(200);
/** RFC 3339, which allows a space for the `T`. Without an offset it is UTC. */
const Time = z
  .string()
  .transform((text) => {
    const [, day, time, offset = 'Z'] =
      /^(\d{4}-\d\d-\d\d)[T ]([\d:.]+)(Z|[+-]\d\d:?\d\d)?$/i.exec(text.trim()) ?? [];
    return day ? Date.parse(`${day}T${time}${offset}`) : NaN;
  })
  .refine(Number.isFinite, 'Write the time like 2024-01-31T12:00:00Z');
const Severities = listOf(z.object({ type: z.string(), score: z.string() }));

const Event = z
  .object({ introduced: Version, fixed: Version, last_affected: Version, limit: Version })
  .partial()
  .refine(
    (event) => Object.keys(event).length === 1,
    'An event must have one of introduced, fixed, last_affected and limit',
  );

const OsvRecord = z.object({
  id: Id,
  modified: Time,
  withdrawn: z.string().nullish(),
  aliases: listOf(Id),
  summary: z.string().nullish(),
  details: z.string().nullish(),
  severity: Severities,
  database_specific: z.object({ severity: z.unknown().optional() }).nullish(),
  affected: listOf(
    z.object({
      package: z
        .object({ ecosystem: z.string(), name: z.string().max(500), purl: z.string().max(1000).nullish() })
        .nullish(),
      severity: Severities,
      ranges: listOf(z.object({ type: z.string(), events: z.array(Event) })),
      versions: listOf(z.string().trim()),
    }),
  ),
});
type OsvRecord = z.output<typeof OsvRecord>;
type OsvAffected = OsvRecord['affected'][number];

/** The ecosystems whose packages end up in apps, pages and web servers, with the type of their package URLs. */
const PURL_TYPES = new Map(
  Object.entries({
    'crates.io': 'cargo',
    go: 'golang',
    maven: 'maven',
    npm: 'npm',
    nuget: 'nuget',
    packagist: 'composer',
    pub: 'pub',
    pypi: 'pypi',
    rubygems: 'gem',
    swifturl: 'swift',
  }),
);

/** The schema has no ecosystem for CocoaPods or plain C libraries, so a record can name those only by `purl`. */
function packageIdOf({ package: named }: OsvAffected): string | undefined {
  if (!named) return undefined;
  // A suffix names a repository, as in `Maven:https://maven.google.com`.
  const type = PURL_TYPES.get(named.ecosystem.replace(/:.*/s, '').trim().toLowerCase());
  if (!type)
    return /^pkg:(cocoapods|generic)\//.test(named.purl ?? '') ? packageOf(named.purl ?? '') : undefined;
  const name = named.name.trim().toLowerCase();
  const bare = type === 'swift' ? name.replace(/^(\w+:\/\/|git@)|\.git$/g, '') : name;
  return `${type}/${bare.replace(':', '/')}`;
}

const CALCULATORS = [
  ['CVSS_V3', (vector: string) => new calculator.Cvss3P1(vector.replace('CVSS:3.0', 'CVSS:3.1'))],
  ['CVSS_V4', (vector: string) => new calculator.Cvss4P0(vector)],
  ['CVSS_V2', (vector: string) => new calculator.Cvss2(vector)],
] as const;
const scores = new Map<string, number>();

/** `score` is a vector. One that cannot be read scores zero. */
function scoreOf(severities: OsvRecord['severity']): number {
  for (const [type, parse] of CALCULATORS) {
    const vector = severities.find((severity) => severity.type === type)?.score;
    if (!vector) continue;
    try {
      if (!scores.has(vector)) scores.set(vector, parse(vector).calculateScores().overall);
    } catch {
      scores.set(vector, 0);
    }
    const score = scores.get(vector);
    if (score) return score;
  }
  return 0;
}

/** The words of GitHub's advisories. */
const WORDS = new Map<unknown, RiskRating>([
  ['CRITICAL', 'CRITICAL'],
  ['HIGH', 'HIGH'],
  ['MODERATE', 'MEDIUM'],
  ['LOW', 'LOW'],
]);

function riskOf(record: OsvRecord, affected: OsvAffected): RiskRating {
  const score = scoreOf(affected.severity) || scoreOf(record.severity);
  if (score > 0) return score >= 9 ? 'CRITICAL' : score >= 7 ? 'HIGH' : score >= 4 ? 'MEDIUM' : 'LOW';
  // The records of malicious packages carry no severity.
  return (
    WORDS.get(record.database_specific?.severity) ?? (record.id.startsWith('MAL-') ? 'CRITICAL' : 'MEDIUM')
  );
}

export interface Advisory {
  id: string;
  modified: number;
  /** Why nothing of it is kept. */
  skipped?: string;
  packages: [packageId: string, Affected][];
}

/** Throws a `Refusal` that names the field at fault. */
export function readOsvRecord(value: unknown): Advisory {
  const record = parseRecord(OsvRecord, value);
  const { id, aliases, modified } = record;
  if (record.withdrawn) return { id, modified, packages: [], skipped: 'withdrawn' };
  const said = (record.summary?.trim() || record.details?.trim()) ?? '';
  // A slice alone would keep all of the text in memory.
  const effect = Buffer.from(
    said
      .slice(0, MAX_EFFECT_LENGTH)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  ).toString();
  const known = record.affected.flatMap((affected) => {
    const packageId = packageIdOf(affected);
    return packageId ? [{ packageId, affected }] : [];
  });
  const packages = known.flatMap(({ packageId, affected }): Advisory['packages'] => {
    const timelines = affected.ranges
      .filter(({ type }) => type === 'SEMVER' || type === 'ECOSYSTEM')
      .map(({ type, events }): Timeline => ({ isSemver: type === 'SEMVER', events }));
    const { versions } = affected;
    if (timelines.length + versions.length === 0) return [];
    return [[packageId, { id, aliases, effect, risk: riskOf(record, affected), timelines, versions }]];
  });
  if (packages.length > 0) return { id, modified, packages };
  const ecosystem = record.affected[0]?.package?.ecosystem.replace(/:.*/s, '').slice(0, MAX_NAME_LENGTH);
  const unused = ecosystem ? `for the ecosystem "${ecosystem}"` : 'for no package';
  const skipped = known.length > 0 ? 'with no versions, or only commits' : unused;
  return { id, modified, packages, skipped };
}
