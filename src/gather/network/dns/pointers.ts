import type { Pointers } from '@/facts/dns';
import { canonical, recordsAt, Referral, type LookUp } from './look-up';

/** As many as the root zone has name servers. */
const MAX_TARGETS = 13;

export interface FollowedPointers extends Pointers {
  gaps: string[];
}

async function follow(name: string, named: string[], lookUp: LookUp): Promise<FollowedPointers> {
  const hosts = [...new Set(named)].sort();
  const gaps = hosts.length > MAX_TARGETS ? [`Only ${MAX_TARGETS} servers of ${name} are looked up.`] : [];
  const targets = await Promise.all(
    hosts.slice(0, MAX_TARGETS).map(async (host) => ({ ...(await lookUp.follow(host, gaps)).end, host })),
  );
  return { name, targets, gaps };
}

/** No targets means that the name starts no zone. */
export async function readNameServers(name: string, lookUp: LookUp): Promise<FollowedPointers> {
  const records = await lookUp.own(name, 'NS').catch((error: unknown) => {
    const delegation = error instanceof Referral ? recordsAt(error.nameServers, name, 'NS') : [];
    if (delegation.length === 0) throw error;
    return delegation;
  });
  return follow(
    name,
    records.map(({ data }) => canonical(data)),
    lookUp,
  );
}

export async function readMailServers(name: string, lookUp: LookUp): Promise<FollowedPointers> {
  // The root as the only server says that the domain takes no mail (RFC 7505).
  const hosts = (await lookUp.own(name, 'MX')).map(({ data }) => canonical(data.exchange)).filter(Boolean);
  return follow(name, hosts, lookUp);
}
