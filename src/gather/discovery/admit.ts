// Every name and address that a source comes across enters the graph here.
import { isIP } from 'node:net';
import { domainToUnicode } from 'node:url';
import type { Lead } from '@/domain/discovery';
import { thirdPartyOf } from '@/domain/third-party';
import { recordsOfResolution, type Resolution } from './lookups';
import type { Verdict } from './name-checker';
import { brandOf, hostKeyOf, isPublicSuffix, parentOf, registeredDomainOf } from './names';
import type { Run } from './run';
import { isWellKnown, SCORES, withBrandBonus } from './scores';

/** `score` holds for an address, or for a name that is below no seed. */
export type Sighting = Omit<Lead, 'type' | 'score'> & { score: number; thirdParty?: string };

function providerOf({ aliases, addresses }: Resolution): string | undefined {
  for (const host of aliases.length > 0 ? [...aliases, ...addresses] : addresses) {
    const provider = thirdPartyOf(host);
    if (provider) return provider;
  }
  return undefined;
}

function attributesOf(name: string, verdict: Verdict): Record<string, string> {
  const attributes: Record<string, string> = {};
  if (name.includes('xn--')) attributes.unicode = domainToUnicode(name);
  if (verdict.state === 'covered') attributes.coveredBy = verdict.wildcard;
  else if (verdict.state !== 'exists')
    attributes.dns = verdict.state === 'unknown' ? 'unanswered' : 'missing';
  else if (verdict.resolution.isMissing) attributes.dns = 'dangling';
  return attributes;
}

function qualified(reason: string, verdict: Verdict): string {
  if (verdict.state === 'exists' || verdict.state === 'unknown') return reason;
  const doubt =
    verdict.state === 'covered' ? `only the wildcard ${verdict.wildcard} answers for it` : 'it is not in DNS';
  return `${reason.replace(/\.$/, '')}, but ${doubt}.`;
}

export function admitAddress(run: Run, { key, parent, source, reason, ...hints }: Sighting): void {
  const range = run.bounds.rangeOver(key);
  const thirdParty = range ? undefined : (thirdPartyOf(key) ?? hints.thirdParty);
  const score = range ? SCORES.inSeedRange : thirdParty ? SCORES.thirdParty : hints.score;
  const isKept = run.graph.add({
    type: 'ip',
    key,
    parent: parent ?? range,
    score,
    reason,
    source,
    thirdParty,
  });
  if (!isKept || thirdParty || run.followed.has(key)) return;
  run.followed.add(key);
  run.frontier.addresses.push(key);
}

/** Takes in the aliases and addresses that `name` leads to. `parent` is the name, unless that is a wildcard. */
export async function admitTargets(
  run: Run,
  name: string,
  resolution: Resolution,
  parent = name,
): Promise<void> {
  const { aliases, addresses } = resolution;
  const thirdParty = aliases.map(thirdPartyOf).find(Boolean);
  const last = aliases.at(-1);
  const score = last && !run.bounds.seedOver(last) ? SCORES.borrowedAddress : SCORES.address;
  if (aliases.some((alias) => run.bounds.forbids(alias))) return;
  for (const address of addresses) {
    const key = hostKeyOf(address);
    if (key)
      admitAddress(run, { key, parent, source: 'dns', reason: `${name} resolves to it.`, score, thirdParty });
  }
  // An own name that is gone is no asset. The alias is marked as dangling.
  if (!aliases[0] || (resolution.isMissing && aliases.length === 1 && run.bounds.seedOver(aliases[0])))
    return;
  const reason = `${name} is an alias of it.`;
  await admit(run, { key: aliases[0], parent, source: 'dns', reason, score: SCORES.recordTarget });
}

/** Records what a seed, or a name below one, resolves to, and queues it to be followed. */
export async function follow(run: Run, name: string, resolution: Resolution): Promise<void> {
  if (run.followed.has(name)) return;
  run.followed.add(name);
  run.frontier.names.push(name);
  const thirdParty = providerOf(resolution);
  if (thirdParty) run.graph.recordsOf(name).thirdParty = thirdParty;
  if (!run.plan.sources.includes('dns')) return;
  run.graph.addDnsRecords(name, recordsOfResolution(resolution));
  await admitTargets(run, name, resolution);
}

function markBranch(run: Run, name: string): void {
  if (run.branches.has(name)) return;
  run.branches.add(name);
  run.frontier.branches.push(name);
}

async function admitOwn(run: Run, sighting: Sighting, verdict: Verdict): Promise<void> {
  const { key, source } = sighting;
  const above = parentOf(key);
  if (!run.branches.has(above) && (verdict.state === 'exists' || verdict.state === 'covered')) {
    if (verdict.state === 'exists' && !run.bounds.forbids(above)) markBranch(run, above);
    await guess(run, above, source, `${key} lies below it.`);
  }
  // A name hangs from the nearest one above it, so that rejecting that one prunes it.
  const parent =
    !sighting.parent || key.endsWith(`.${sighting.parent}`) ? run.graph.nearest(above) : sighting.parent;
  const { belowSeed, coveredByWildcard, lead, notInDns } = SCORES;
  const score = {
    exists: belowSeed,
    covered: coveredByWildcard,
    unknown: lead,
    missing: notInDns,
    empty: notInDns,
  };
  const isKept = run.graph.add({
    type: 'subdomain',
    key,
    parent,
    source,
    score: score[verdict.state],
    reason: qualified(sighting.reason, verdict),
    thirdParty: verdict.state === 'exists' ? providerOf(verdict.resolution) : undefined,
    attributes: attributesOf(key, verdict),
  });
  if (isKept && verdict.state === 'exists') await follow(run, key, verdict.resolution);
}

function admitForeign(run: Run, sighting: Sighting, verdict: Verdict): void {
  const { key } = sighting;
  const provider = thirdPartyOf(key);
  let score = provider || isWellKnown(key) ? SCORES.thirdParty : sighting.score;
  if (run.bounds.bearsBrand(brandOf(key) ?? '')) score = withBrandBonus(score);
  if (verdict.state === 'missing') score = Math.min(score, SCORES.notInDns);
  run.graph.add({
    ...sighting,
    type: registeredDomainOf(key) === key ? 'domain' : 'subdomain',
    score,
    reason: qualified(sighting.reason, verdict),
    thirdParty: provider ?? (verdict.state === 'exists' ? providerOf(verdict.resolution) : undefined),
    attributes: attributesOf(key, verdict),
  });
}

/** A name below a seed that nothing vouches for. It becomes a candidate only if it exists. */
export async function guess(run: Run, key: string, source: string, reason: string): Promise<void> {
  if (key.length > 253 || run.verdicts.has(key) || run.bounds.seeds.has(key) || run.bounds.forbids(key))
    return;
  const verdict = await run.checker.check(key, source);
  if (verdict.state !== 'exists' && verdict.state !== 'empty') return;
  run.verdicts.set(key, verdict);
  if (verdict.state === 'empty') markBranch(run, key);
  else await admitOwn(run, { key, source, reason, score: SCORES.belowSeed }, verdict);
}

/** A name or address as some source spelled it. Whatever DNS says of it goes into its score. */
export async function admit(run: Run, sighting: Sighting): Promise<void> {
  const isWildcard = sighting.key.startsWith('*.');
  const key = hostKeyOf(sighting.key.slice(isWildcard ? 2 : 0));
  if (!key || run.bounds.forbids(key)) return;
  if (isIP(key)) return admitAddress(run, { ...sighting, key });
  const isOwn = run.bounds.seedOver(key) !== undefined;
  if (isOwn && isWildcard) {
    markBranch(run, key);
    return guess(run, key, sighting.source, sighting.reason);
  }
  if (run.bounds.seeds.has(key) || !key.includes('.') || (!isOwn && isPublicSuffix(key))) return;
  if (!run.verdicts.has(key)) run.verdicts.set(key, run.checker.check(key, sighting.source));
  const verdict = await (run.verdicts.get(key) as Verdict | Promise<Verdict>);
  if (verdict.state === 'empty' && isOwn) markBranch(run, key);
  if (isOwn) await admitOwn(run, { ...sighting, key }, verdict);
  else admitForeign(run, { ...sighting, key }, verdict);
}
