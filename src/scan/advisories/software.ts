// The published flaws of one piece of software that a scan recognised, from every source together.
import { distinctFlaws, idsOf, type LibraryFlaw } from '@/domain/advisory-feed';
import { isCveId, type Judgement } from '@/domain/affected';
import { packageOf } from '@/domain/package-url';
import type { RiskRating } from '@/domain/risk';
import { flawsOf } from '@/facts/app-advisories';
import { affectedSpan, type Affected } from './affected';
import type { CveRecord } from './cve-record';
import { packagesOf } from './of-app';
import { identifyFingerprint, productNamed, productOf } from './products';
import { distributionOf, systemOf, type Seen } from './seen-version';
import { orderOf } from './version-order';
import { judgeVersion, withDoubts } from './version-verdict';

export interface Software {
  name: string;
  version: string | null;
  purl: string | null;
  /** What gave it away on a host. Null for a library of an app. */
  banner: string | null;
}

export interface Identity extends Seen {
  name: string;
  packageIds: string[];
  /** The same for all that are judged alike. */
  key: string;
}

export interface Flaw {
  /** A CVE's, if it has one. */
  id: string;
  aliases: string[];
  title?: string;
  risk?: RiskRating;
  /** False where the version is in the range, but may carry the fix. */
  isCertain: boolean;
  product: string;
  source: 'OSV' | 'CVE record' | 'Built-in list';
  reason: string;
}

export interface FlawSources {
  advisoriesOf(packageId: string): Affected[];
  recordsOf(packageId: string): CveRecord[];
}

function packagesOfLibrary({ name, version, purl }: Software): string[] {
  const own = packagesOf({ purl: purl ?? undefined, version: version ?? undefined });
  const product = purl ? productOf(packageOf(purl)) : productNamed(name);
  return [...new Set([...(purl ? [packageOf(purl)] : []), ...own, ...(product ? [product.packageId] : [])])];
}

export function identifySoftware(software: Software): Identity {
  const { name, banner } = software;
  const known =
    banner === null
      ? undefined
      : identifyFingerprint({ name, version: software.version ?? undefined, detail: banner });
  const packageIds = known ? [known.packageId] : packagesOfLibrary(software);
  const seen = {
    packageId: packageIds[0] ?? '',
    version: known ? known.version : software.version,
    evidence: banner,
  };
  const key = JSON.stringify([name, packageIds, seen.version, distributionOf(seen), systemOf(seen)]);
  return { ...seen, name: (known && productOf(known.packageId)?.name) ?? name, packageIds, key };
}

/** A CVE's id is the one that KEV and EPSS know, so an advisory that has several stands for each. */
function namesOf(flaw: LibraryFlaw): Pick<Flaw, 'id' | 'aliases'>[] {
  const ids = idsOf(flaw).sort();
  const [cves, others] = [ids.filter(isCveId), ids.filter((id) => !isCveId(id))];
  const [first = flaw.id, ...aliases] = others;
  return cves.length > 0 ? cves.map((id) => ({ id, aliases: others })) : [{ id: first, aliases }];
}

function flawsOfAdvisories(identity: Identity, sources: FlawSources): Flaw[] {
  const { name, packageId, packageIds, version } = identity;
  if (!version || !/^v?\d/.test(version)) return [];
  const imported = packageIds.flatMap((id) =>
    sources.advisoriesOf(id).flatMap(({ timelines, versions, ...flaw }) => {
      const range = affectedSpan({ timelines, versions }, version, orderOf(id));
      return range ? [{ ...flaw, range }] : [];
    }),
  );
  const builtIn = flawsOf({ purl: `pkg:${packageId}`, version });
  return distinctFlaws([...imported, ...builtIn]).flatMap((flaw) => {
    const within = `${version} is among the affected versions (${flaw.range}).`;
    const { verdict, reason } = withDoubts({ verdict: 'AFFECTED', reason: within }, identity);
    return namesOf(flaw).map((names): Flaw => ({
      ...names,
      title: flaw.effect,
      risk: flaw.risk,
      isCertain: verdict === 'AFFECTED',
      product: name,
      source: imported.some(({ id }) => id === flaw.id) ? 'OSV' : 'Built-in list',
      reason,
    }));
  });
}

/** A version that is hidden, or a record with no range, makes no match. */
const isMatch = (judgement?: Judgement): judgement is Judgement =>
  judgement?.verdict === 'AFFECTED' || (judgement?.verdict === 'CANNOT_TELL' && Boolean(judgement.range));

/** Where OSV has a flaw for the package, its range counts: it is written for that ecosystem. */
export function flawsOfSoftware(identity: Identity, sources: FlawSources): Flaw[] {
  const flaws = new Map(flawsOfAdvisories(identity, sources).map((flaw) => [flaw.id, flaw]));
  const inOsv = new Set(identity.packageIds.flatMap((id) => sources.advisoriesOf(id).flatMap(idsOf)));
  for (const packageId of identity.packageIds) {
    for (const { id, aliases, isRejected, products } of sources.recordsOf(packageId)) {
      if (isRejected || flaws.has(id) || [id, ...aliases].some((one) => inOsv.has(one))) continue;
      const judgement = judgeVersion(products, { ...identity, packageId });
      if (!isMatch(judgement)) continue;
      const isCertain = judgement.verdict === 'AFFECTED';
      const { reason } = judgement;
      flaws.set(id, { id, aliases, isCertain, product: identity.name, source: 'CVE record', reason });
    }
  }
  return [...flaws.values()];
}
