// Follows a change of KEV, EPSS or the policy. None of them names a version, so the stored verdicts hold.
import { batchesOf } from '../../db/batches';
import { getPolicy } from '../tickets/policy-service';
import { saveThreats } from './matching';
import { levelOf } from './news';
import type { Pass } from './pass';
import * as store from './rank-store';
import { reachesOf, type Reach, type Sign } from './reach';
import type { Threat } from './tables';

const VERDICTS_PER_READ = 100;

async function signsOf(pass: Pass, threatIds: string[]): Promise<Sign[]> {
  const matches: store.VerdictMatch[] = [];
  const named: Sign[] = [];
  for (const ids of batchesOf(threatIds)) {
    for (const match of await pass.read((context) => store.matchesOf(context, ids))) matches.push(match);
    named.push(...(await pass.read((context) => store.findingsNaming(context, ids))));
  }
  const assets = new Map<string, number[] | null>();
  for (const verdicts of batchesOf([...new Set(matches.map(([verdict]) => verdict))], VERDICTS_PER_READ))
    for (const { verdict, assetIds } of await pass.read((context) => store.assetsOf(context, verdicts)))
      assets.set(verdict, assetIds);
  const seen = matches.map(([verdict, threatId, isCertain]): Sign => {
    return { threatId, isCertain, assetIds: assets.get(verdict) ?? null };
  });
  return [...seen, ...named];
}

/** Stores what the feeds now say of the organisation's threats, and gives the urgent ones: no other can be news. */
export async function rankThreats(pass: Pass): Promise<Map<Threat, Reach>> {
  // Under the lock, so that it has those of a pass which was writing as the feed changed.
  const ids = await pass.write(store.idsOfThreats);
  if (ids.length === 0) return new Map();
  const threats = await saveThreats(pass, new Map(ids.map((id) => [id, {}])));
  const policy = await getPolicy(pass.context);
  const urgent = threats.filter((threat) => levelOf(threat, policy) > 0);
  const urgentIds = urgent.map(({ id }) => id);
  return reachesOf(urgent, await signsOf(pass, urgentIds));
}
