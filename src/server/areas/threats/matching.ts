// Matches the software and findings of some assets with the feeds. Each distinct version is judged once.
import { hash } from 'node:crypto';
import { cvesOfFinding } from '@/domain/threat';
import type { Flaw } from '@/scan/advisories/software';
import { BATCH_SIZE, batchesOf } from '../../db/batches';
import type { Hint } from './intel';
import * as store from './match-store';
import type { Pass } from './pass';
import { reachesOf, type Reach, type Sign } from './reach';
import type { Match, Threat } from './tables';

const ASSETS_PER_READ = 5000;
const ROWS_PER_WRITE = 1000;

type SeenSoftware = store.JudgedSoftware & { assetIds: number[] };

const digestOf = (value: unknown): string => hash('md5', JSON.stringify(value));

export async function indexFindings(pass: Pass, findingIds: number[]): Promise<void> {
  for (const ids of batchesOf(findingIds, 2 * BATCH_SIZE)) {
    const changed = (await pass.read((context) => store.findingsNamingCves(context, ids)))
      .map((finding) => ({ id: finding.id, cves: cvesOfFinding(finding).sort(), known: finding.known }))
      .filter(({ cves, known }) => cves.join() !== known.sort().join());
    if (changed.length > 0) await pass.write((context) => store.saveFindingThreats(context, changed));
  }
}

async function gather(pass: Pass, assetIds: number[]): Promise<{ software: SeenSoftware[]; named: Sign[] }> {
  const places = new Map<string, number[][]>();
  const named: Sign[][] = [];
  for (const ids of batchesOf(assetIds, ASSETS_PER_READ)) {
    for (const [key, own] of await pass.read((context) => store.softwareOf(context, ids)))
      if (!places.get(key)?.push(own ?? [])) places.set(key, [own ?? []]);
    named.push(await pass.read((context) => store.threatsNamedOn(context, ids)));
  }
  const software: SeenSoftware[] = [];
  for (const keys of batchesOf([...places.keys()], ROWS_PER_WRITE))
    for (const one of await pass.read((context) => store.describeSoftware(context, keys)))
      software.push({ ...one, assetIds: places.get(one.software)?.flat() ?? [] });
  return { software, named: named.flat() };
}

/** Stores what the feeds say of each, where that has changed. */
export async function saveThreats(pass: Pass, hints: Map<string, Hint>): Promise<Threat[]> {
  const digests = new Map<string, string>();
  for (const ids of batchesOf([...hints.keys()], ROWS_PER_WRITE)) {
    for (const { id, digest, ...stored } of await pass.read((context) => store.storedThreats(context, ids))) {
      const { aliases = [], title, risk } = hints.get(id) ?? {};
      digests.set(id, digest);
      hints.set(id, {
        aliases: [...new Set([...stored.aliases, ...aliases])].sort(),
        title: title ?? stored.title,
        risk: risk ?? stored.risk,
      });
    }
  }
  const threats = await (await import('./intel')).describeThreats(pass.context, hints);
  const changed = threats
    .map((threat) => ({ ...threat, digest: digestOf(threat) }))
    .filter(({ id, digest }) => digests.get(id) !== digest);
  for (const batch of batchesOf(changed)) await pass.write((context) => store.saveThreats(context, batch));
  return threats;
}

/** `alike` gathers the software that has the same flaws. */
async function saveVerdicts(pass: Pass, alike: Map<Flaw[], SeenSoftware[]>): Promise<void> {
  let pointers: { software: string; verdict: string | null }[] = [];
  let rows: (Match & { verdict: string })[] = [];
  async function flush(): Promise<void> {
    if (pointers.length > 0) await pass.write((context) => store.saveVerdicts(context, pointers, rows));
    [pointers, rows] = [[], []];
  }
  for (const [flaws, all] of alike) {
    const matches = flaws.map(({ id, isCertain, product, source, reason }): Match => {
      return { threatId: id, isCertain, product, source, reason };
    });
    const verdict = matches.length > 0 ? digestOf(matches) : null;
    const changed = all.filter((seen) => (seen.verdict?.replaceAll('-', '') ?? null) !== verdict);
    for (const batch of batchesOf(changed, ROWS_PER_WRITE)) {
      // With every batch, since a sweep may come between two.
      if (verdict) rows.push(...matches.map((match) => ({ ...match, verdict })));
      pointers.push(...batch.map(({ software }) => ({ software, verdict })));
      if (pointers.length + rows.length >= ROWS_PER_WRITE) await flush();
    }
  }
  await flush();
}

async function judge(pass: Pass, software: SeenSoftware[]): Promise<Map<Flaw[], SeenSoftware[]>> {
  const judged = await (await import('./intel')).judgeSoftware(pass.context, software);
  const alike = new Map<Flaw[], SeenSoftware[]>();
  for (const [at, seen] of software.entries()) {
    const flaws = judged[at] ?? [];
    if (!alike.get(flaws)?.push(seen)) alike.set(flaws, [seen]);
  }
  return alike;
}

/** Stores what the feeds say of these assets, and gives each threat that is live on any of them. */
export async function matchAssets(pass: Pass, assetIds: number[]): Promise<Map<Threat, Reach>> {
  const { software, named } = await gather(pass, assetIds);
  if (software.length + named.length === 0) return new Map();
  const alike = await judge(pass, software);

  const hints = new Map<string, Hint>(named.map(({ threatId }) => [threatId, {}]));
  const signs = [...named];
  for (const [flaws, all] of alike) {
    const ids = all.flatMap((seen) => seen.assetIds);
    for (const { id, aliases, title, risk, isCertain, source } of flaws) {
      const known = hints.get(id);
      if (!known?.aliases || (title && !known.title)) hints.set(id, { aliases, title, risk });
      signs.push({ threatId: id, isCertain, isFromFeed: source !== 'Built-in list', assetIds: ids });
    }
  }
  const threats = await saveThreats(pass, hints);
  await saveVerdicts(pass, alike);
  return reachesOf(threats, signs);
}

export async function sweep(pass: Pass): Promise<void> {
  while (await pass.write((context) => store.sweepVerdicts(context, 5 * ROWS_PER_WRITE)));
}
