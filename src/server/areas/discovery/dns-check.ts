import { randomUUID } from 'node:crypto';
import ipaddr from 'ipaddr.js';
import { nameOf, type AssetRef } from '@/domain/asset';
import { messageOf } from '@/domain/errors';
import { createDnsClient, type DnsClient } from '@/net/dns-client';
import type { ServerConfig } from '../../config';
import { scopeFor } from '../../scan-scope';

export interface DnsCheck {
  verified: boolean;
  detail: string;
}

function reverseName(address: string): string {
  const parsed = ipaddr.parse(address);
  const bytes = Buffer.from(parsed.toByteArray());
  return parsed.kind() === 'ipv4'
    ? `${[...bytes].reverse().join('.')}.in-addr.arpa`
    : `${[...bytes.toString('hex')].reverse().join('.')}.ip6.arpa`;
}

async function valuesOf(
  client: DnsClient,
  name: string,
  type: 'A' | 'PTR',
): Promise<{ rcode: string; values: string[] }> {
  const { rcode, answers } = await client.query(name, type);
  return {
    rcode,
    values: answers.flatMap((answer) =>
      'data' in answer && typeof answer.data === 'string' ? answer.data : [],
    ),
  };
}

async function checkName(client: DnsClient, name: string): Promise<DnsCheck> {
  const { rcode, values } = await valuesOf(client, name, 'A');
  if (values.length === 0) {
    if (rcode === 'NOERROR') return { verified: true, detail: 'In DNS, with no IPv4 address.' };
    return {
      verified: false,
      detail: rcode === 'NXDOMAIN' ? 'Not in DNS.' : `The resolver answered ${rcode}.`,
    };
  }
  // No name under .invalid exists (RFC 6761).
  const invented = (await valuesOf(client, `${randomUUID()}.invalid`, 'A')).values;
  return values.some((value) => invented.includes(value))
    ? { verified: false, detail: 'The resolver gives this answer for names that do not exist.' }
    : { verified: true, detail: `Leads to ${values.slice(0, 3).join(', ')}.` };
}

/** An address or a range needs no name, so it passes whatever DNS says of it. */
export async function checkInDns(config: ServerConfig, ref: AssetRef): Promise<DnsCheck> {
  const [host = '', prefix] = nameOf(ref).split('/');
  const client = createDnsClient(scopeFor(config, [host]).dnsServer);
  try {
    if (ref.kind === 'domain') return await checkName(client, host);
    const [name] = (await valuesOf(client, reverseName(host), 'PTR')).values;
    return {
      verified: true,
      detail: `${prefix ? 'Its first address' : 'It'} ${name ? `is named ${name}` : 'has no name in DNS'}.`,
    };
  } catch (error) {
    return { verified: ref.kind !== 'domain', detail: `It could not be checked. ${messageOf(error)}` };
  } finally {
    client.close();
  }
}
