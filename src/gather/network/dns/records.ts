import type { Answer } from 'dns-packet';
import type { DnsRecord, Mention } from '@/domain/observation';
import type { ScopeGuard } from '@/net/scope-guard';
import { canonical, textOf, type LookUp } from './look-up';

const TYPES = ['A', 'AAAA', 'NS', 'MX', 'TXT', 'SOA', 'CAA'] as const;

function hostIn(record: Answer): string | undefined {
  if (record.type === 'MX') return canonical(record.data.exchange);
  return record.type === 'CNAME' || record.type === 'NS' ? canonical(record.data) : undefined;
}

function valueOf(record: Answer): string {
  if (record.type === 'A' || record.type === 'AAAA') return record.data;
  if (record.type === 'TXT') return textOf(record);
  if (record.type === 'SOA') return `${record.data.mname} ${record.data.rname}`;
  if (record.type === 'CAA') return `${record.data.flags ?? 0} ${record.data.tag} "${record.data.value}"`;
  const host = hostIn(record) || '.';
  return record.type === 'MX' ? `${record.data.preference} ${host}` : host;
}

/** The name's records for the inventory, and the undeclared hosts that they name. */
export async function readRecords(
  name: string,
  lookUp: LookUp,
  guard: ScopeGuard,
): Promise<{ dnsRecords?: DnsRecord[]; mentions: Mention[] }> {
  try {
    const aliases = await lookUp.own(name, 'CNAME');
    const records: Answer[] =
      aliases.length > 0 ? aliases : (await Promise.all(TYPES.map((type) => lookUp.own(name, type)))).flat();
    // An alias that cannot be followed to its end is still a record of the name.
    const reached = aliases.length > 0 ? await lookUp.addresses(name).catch(() => []) : [];
    records.push(...reached.map((data): Answer => ({ name, type: data.includes(':') ? 'AAAA' : 'A', data })));
    const hosts = [...new Set(records.map((record) => hostIn(record) ?? ''))];
    return {
      dnsRecords: records.map((record) => ({ record: record.type, value: valueOf(record) })),
      mentions: hosts
        .filter((host) => /^[\w-]+(\.[\w-]+)*\.[a-z][\w-]*$/.test(host) && !guard.declares(host))
        .map((host) => ({ host, via: 'dns', where: name })),
    };
  } catch {
    // The checks that need these records give the reason.
    return { mentions: [] };
  }
}
