// Gathers what the feeds, and Glacis itself, know of one advisory.
import { idsOf } from '@/domain/advisory-feed';
import { isCveId, readAdvisoryId } from '@/domain/affected';
import { worstRisk } from '@/domain/risk';
import type { Exploitation } from '@/domain/threat';
import type { Affected } from '@/scan/advisories/affected';
import type { CveRecord } from '@/scan/advisories/cve-record';
import { builtInRanges, rangesOfOsv } from '@/scan/advisories/other-ranges';
import { identifyProduct, productOf, productsMentioned } from '@/scan/advisories/products';
import { describeRanges, type ProductRanges } from '@/scan/advisories/version-verdict';
import { KNOWN_PACKAGES } from '@/scan/advisories/visibility';
import { riskOfScore } from '@/scan/import/ratings';
import type { Context } from '../../context';
import { isFetched } from '../admin/feeds/status-service';
import { cveRecords, cveRecordsNaming, feedEntries, feedEntriesNaming } from '../scans/knowledge-service';
import type { Matter, Source } from './matter';
import type { Software } from './software-store';

type OsvFlaw = Affected & { packageId: string };

/** Brings a record up to date from its source. Gives the reason if it could not. */
export type Fetch = (id: string) => Promise<string | undefined>;

async function osvFlaws(context: Context, ids: string[]): Promise<OsvFlaw[]> {
  const flaws = new Map<string, OsvFlaw>();
  for (const id of ids)
    for (const [packageId, all] of await feedEntriesNaming<Affected[]>(context, 'osv', id))
      for (const flaw of all.filter((one) => idsOf(one).includes(id)))
        flaws.set(JSON.stringify([packageId, flaw]), { ...flaw, packageId });
  return [...flaws.values()];
}

/** KEV names a product, and no versions. */
function productOfKev({ vendor, product }: Exploitation): ProductRanges[] {
  const packageId = identifyProduct(vendor, product);
  const name = productOf(packageId ?? '')?.name ?? `${vendor} ${product}`;
  return packageId ? [{ packageId, name, spans: [], defaultStatus: 'unknown' }] : [];
}

function gapOf({ platform }: Context, id: string, [record]: CveRecord[]): string {
  if (record?.isRejected) {
    const instead = record.aliases.length > 0 ? ` Ask about ${record.aliases.join(' or ')}.` : '';
    return `The record of ${record.id} was rejected, so it names no product.${instead}`;
  }
  if (record) return `No product is known from the record of ${record.id}.`;
  const advice =
    isFetched(platform.config, 'cve') || !isCveId(id)
      ? ''
      : " The server's staff can import its CVE record, or switch on fetching.";
  return `No feed on this server has ${id}.${advice}`;
}

export async function matterOfAdvisory(
  context: Context,
  typed: string,
  software: Software[],
  fetch?: Fetch,
): Promise<Matter> {
  const asked = readAdvisoryId(typed);
  const ofAsked = await osvFlaws(context, [asked]);
  // An advisory may cover several CVEs, and a question about one of them is not about the others.
  const cves = isCveId(asked)
    ? [asked]
    : [
        ...new Set([
          ...ofAsked.flatMap(idsOf).filter(isCveId),
          ...(await cveRecordsNaming(context, [asked])).map(({ id }) => id),
        ]),
      ]
        .sort()
        .slice(0, 5);
  const notes: string[] = [];
  for (const id of cves) notes.push(...[(await fetch?.(id)) ?? []].flat());
  const records = await cveRecords(context, cves);
  const flaws = isCveId(asked) ? ofAsked : await osvFlaws(context, [asked, ...cves]);
  const [[, kev] = []] = await feedEntries<Exploitation>(context, 'kev', cves);

  const packageIds = new Set([...KNOWN_PACKAGES.keys(), ...software.map(({ packageId }) => packageId)]);
  const builtIn = cves.flatMap((id) => builtInRanges(id, packageIds));
  const sources: Source[] = [
    ...records.map(({ id, products }) => ({ name: `the record of ${id}`, products })),
    ...flaws.map((flaw) => ({ name: `OSV's ${flaw.id}`, products: [rangesOfOsv(flaw.packageId, flaw)] })),
    // A feed is newer than a release of Glacis.
    {
      name: "Glacis's own list",
      products: builtIn.filter(({ packageId }) => flaws.every((flaw) => flaw.packageId !== packageId)),
    },
  ];
  const products = sources.flatMap((source) => source.products);
  const ofKev = kev ? productOfKev(kev) : [];
  const isNews = ofKev.some(
    ({ packageId }) => productOf(packageId) && products.every((one) => one.packageId !== packageId),
  );
  if (products.length === 0 || isNews) sources.push({ name: 'KEV', products: ofKev });

  const [record] = records;
  const id = cves.length === 1 ? (cves[0] ?? asked) : asked;
  const aliases = [
    ...new Set([
      asked,
      ...cves,
      ...flaws.flatMap(idsOf),
      ...records.flatMap((one) => (one.isRejected ? [] : one.aliases)),
    ]),
  ].filter((alias) => alias !== id);
  const summary = record?.summary || kev?.description || '';
  if (kev) notes.push(`CISA has listed it as exploited since ${kev.addedDay}.`);
  const isNamed = sources.some((source) => source.products.length > 0);
  return {
    keys: [id, ...aliases.filter((alias) => !isCveId(alias))],
    label: id,
    aliases,
    title: record?.title || kev?.title || flaws[0]?.effect || builtIn[0]?.effect || '',
    summary,
    risk: riskOfScore(record?.score) ?? worstRisk(flaws.map(({ risk }) => risk)) ?? null,
    sources: sources.filter((source) => source.products.length > 0),
    ...(!isNamed && { gap: gapOf(context, asked, records) }),
    notes,
    mentioned: products.some(describeRanges)
      ? []
      : [
          ...new Set([
            ...[...products, ...ofKev].flatMap(({ packageId }) => productOf(packageId)?.name ?? []),
            ...productsMentioned(summary),
          ]),
        ].slice(0, 5),
  };
}
