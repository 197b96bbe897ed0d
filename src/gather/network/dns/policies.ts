import { domainsAbove } from '@/domain/domains-above';
import { messageOf } from '@/domain/errors';
import { isDmarc } from '@/facts/dmarc';
import type { Inherited, Signing, SpfRecords, Standing } from '@/facts/dns';
import type { Incomplete } from '@/facts/query';
import { followedDomain, isSpf, MAX_SPF_LOOK_UPS, parseSpf } from '@/facts/spf';
import { canonical, partly, recordsAt, registrableDomain, textOf, type LookUp } from './look-up';

export async function readSpf(
  standing: Standing,
  lookUp: LookUp,
): Promise<SpfRecords | Incomplete<SpfRecords>> {
  const own = (await lookUp.own(standing.name, 'TXT')).map(textOf).filter(isSpf);
  const records = new Map([[standing.name, own]]);
  const asked = new Set([standing.name]);
  const gaps: string[] = [];
  for (const [record = ''] of records.values()) {
    for (const domain of parseSpf(record).terms.flatMap((term) => followedDomain(term) ?? [])) {
      // Past the limit the policy is broken, whatever the rest holds.
      if (asked.has(domain) || asked.size > MAX_SPF_LOOK_UPS + 1) continue;
      asked.add(domain);
      await lookUp.records(domain, 'TXT').then(
        (found) => records.set(domain, found.map(textOf).filter(isSpf)),
        (error: unknown) => gaps.push(messageOf(error)),
      );
    }
  }
  return partly({ ...standing, records: [...records] }, gaps);
}

async function nearest<Item>(
  standing: Standing,
  read: (owner: string) => Promise<Item[]>,
): Promise<Inherited<Item>> {
  const { name } = standing;
  const domain = registrableDomain(name);
  for (const owner of [name, ...domainsAbove(name).filter(({ length }) => length >= domain.length)]) {
    const records = await read(owner);
    if (records.length > 0) return { ...standing, owner, records };
  }
  return { ...standing, owner: name, records: [] };
}

export function readDmarc(standing: Standing, lookUp: LookUp): Promise<Inherited<string>> {
  return nearest(standing, async (owner) =>
    (await lookUp.records(`_dmarc.${owner}`, 'TXT')).map(textOf).filter(isDmarc),
  );
}

export function readCaa(
  standing: Standing,
  lookUp: LookUp,
): Promise<Inherited<{ tag: string; value: string }>> {
  return nearest(standing, async (owner) =>
    (await lookUp.records(owner, 'CAA')).map(({ data }) => ({
      tag: data.tag.toLowerCase(),
      value: data.value,
    })),
  );
}

export async function readSigning(standing: Standing, lookUp: LookUp): Promise<Signing> {
  const { name, apex } = standing;
  if (!apex || (await lookUp.own(name, 'DNSKEY')).length === 0) return { ...standing, hasKey: false };
  const { answers, authorities } = await lookUp.reply(name, 'DS');
  if (recordsAt(answers, name, 'DS').length > 0)
    return { ...standing, hasKey: true, hasDelegationSigner: true };
  // A DS record lives in the parent zone, so only the parent can deny it.
  const denied = authorities.some((one) => one.type === 'SOA' && canonical(one.name) !== name);
  return { ...standing, hasKey: true, hasDelegationSigner: denied ? false : undefined };
}
