// What the server's feeds say of software and of flaws. It is loaded on first use.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isCveId } from '@/domain/affected';
import type { EpssScore, Exploitation } from '@/domain/threat';
import type { Affected } from '@/scan/advisories/affected';
import type { CveRecord } from '@/scan/advisories/cve-record';
import { flawsOfSoftware, identifySoftware, type Flaw, type Software } from '@/scan/advisories/software';
import { riskOfScore } from '@/scan/import/ratings';
import type { Context } from '../../context';
import { cveRecords, feedEntries } from '../scans/knowledge-service';
import type { Threat } from './tables';

const TURN_MS = 20;

function grouped<Value>(entries: [string, Value[]][]): Map<string, Value[]> {
  const groups = new Map<string, Value[]>();
  for (const [key, values] of entries) groups.set(key, [...(groups.get(key) ?? []), ...values]);
  return groups;
}

async function recordsOf(context: Context, ids: string[]): Promise<Map<string, CveRecord>> {
  return new Map((await cveRecords(context, ids)).map((record) => [record.id, record]));
}

/** The flaws of each. Those that are judged alike share one list. */
export async function judgeSoftware(context: Context, all: readonly Software[]): Promise<Flaw[][]> {
  const identities = all.map(identifySoftware);
  const packageIds = [...new Set(identities.flatMap(({ packageIds: own }) => own))];
  const advisories = grouped(await feedEntries<Affected[]>(context, 'osv', packageIds));
  const cves = grouped(await feedEntries<string[]>(context, 'cve', packageIds));
  const records = await recordsOf(context, [...new Set([...cves.values()].flat())]);
  const sources = {
    advisoriesOf: (packageId: string) => advisories.get(packageId) ?? [],
    recordsOf: (packageId: string) =>
      [...new Set(cves.get(packageId))].flatMap((id) => records.get(id) ?? []),
  };
  const judged = new Map<string, Flaw[]>();
  let turnTime = performance.now();
  for (const identity of identities) {
    if (!judged.has(identity.key)) judged.set(identity.key, flawsOfSoftware(identity, sources));
    if (performance.now() - turnTime > TURN_MS) turnTime = await nextTurn().then(() => performance.now());
  }
  return identities.map(({ key }) => judged.get(key) ?? []);
}

export type Hint = Partial<Pick<Threat, 'aliases' | 'title' | 'risk'>>;

/** A hint is what an advisory on a package says, and counts where the other feeds are silent. */
export async function describeThreats(context: Context, hints: Map<string, Hint>): Promise<Threat[]> {
  const cves = [...hints.keys()].filter(isCveId);
  const exploited = new Map(await feedEntries<Exploitation>(context, 'kev', cves));
  const scores = new Map(await feedEntries<EpssScore>(context, 'epss', cves));
  const records = await recordsOf(context, cves);
  return Array.from(hints, ([id, hint]) => {
    const [exploitation, record] = [exploited.get(id), records.get(id)];
    const [epss = null, percentile = null] = scores.get(id) ?? [];
    return {
      id,
      aliases: hint.aliases ?? [],
      title: [exploitation?.title, record?.title, hint.title].find(Boolean) ?? null,
      summary:
        [exploitation?.description, record?.products.length ? record.summary : ''].find(Boolean) ?? null,
      risk: riskOfScore(record?.score || undefined) ?? hint.risk ?? null,
      exploitation: exploitation ?? null,
      epss,
      percentile,
      hasExploit: record?.hasExploit ?? false,
    };
  });
}
