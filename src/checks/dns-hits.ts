import type { Evidence } from '@/domain/evidence';
import type { Alias, DnsTarget, Inherited, Pointers, Standing } from '@/facts/dns';
import type { Hit } from './check';

export const NOT_A_ZONE = { notApplicable: 'The name does not start a zone.' };
export const NOT_AN_ALIAS = { notApplicable: 'Neither the name nor a wildcard below it is an alias.' };
export const NO_SPF = { notApplicable: 'The name has no SPF record.' };
export const NO_DMARC = {
  notApplicable: 'The name has no DMARC record, and no mail that an inherited one governs.',
};
export const INTERNAL_NAME = { notApplicable: 'The name is not one that the internet can see.' };

type Row = [name: string, type: string, value: string];

function recordTable(rows: Row[]): Evidence {
  return { kind: 'table', caption: 'DNS records', columns: ['Name', 'Type', 'Value'], rows };
}

export function hitOn(name: string, message: string, rows: Row[]): Hit {
  return { place: { kind: 'dns', name }, message, evidence: [recordTable(rows)] };
}

export function hitOnAlias({ name, hops }: Alias, message: string): Hit {
  return hitOn(
    name,
    message,
    hops.map((hop, index) => [hops[index - 1] ?? name, 'CNAME', hop]),
  );
}

/** A missing name is worse where its whole domain is missing, since that may be free to register. */
export function withRegistrationRisk(hit: Hit, { missingDomain }: DnsTarget): Hit {
  if (!missingDomain) return hit;
  return { ...hit, risk: 'HIGH', message: `${hit.message} Anyone may be able to register ${missingDomain}.` };
}

export function danglingServers({ name, targets }: Pointers, type: 'NS' | 'MX'): Hit[] {
  return targets
    .filter(({ state }) => state !== 'exists' && state !== 'unknown')
    .map((target) => {
      const fault = target.state === 'missing' ? 'does not exist' : 'has no address';
      const hit = hitOn(name, `The ${type} record of ${name} names ${target.host}, which ${fault}.`, [
        [name, type, target.host],
      ]);
      return withRegistrationRisk({ ...hit, place: { kind: 'dns', name, item: target.host } }, target);
    });
}

/** Why a name needs no mail policy of its own, if so. */
export function needsNoMailPolicy({ internal, mailDomain }: Standing): { notApplicable: string } | undefined {
  if (internal) return INTERNAL_NAME;
  return mailDomain
    ? undefined
    : { notApplicable: 'The name is not a registered domain and has no mail server.' };
}

/** A fault in an inherited record is not repeated on each subdomain, only on those with mail. */
export function dmarcInForce({ name, owner, records, mailDomain }: Inherited<string>): boolean {
  return records.length > 0 && (owner === name || mailDomain);
}

export function hitOnDmarc({ name, owner, records }: Inherited<string>, fault: string): Hit {
  const policy = owner === name ? `of ${name}` : `that ${name} inherits from ${owner}`;
  return hitOn(
    name,
    `The DMARC policy ${policy} ${fault}.`,
    records.map((text) => [`_dmarc.${owner}`, 'TXT', text]),
  );
}
