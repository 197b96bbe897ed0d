import { getServers } from 'node:dns';
import { isIP } from 'node:net';
import { Refusal } from '@/domain/errors';

export interface DnsServer {
  address: string;
  port: number;
}

export function parseDnsServer(typed: string): DnsServer {
  const text = typed.trim();
  const [, bracketed, plain, port = '53'] = /^(?:\[(.*)\]|([^:]*))(?::(\d+))?$/.exec(text) ?? [];
  const address = bracketed ?? plain ?? text;
  if (!isIP(address) || Number(port) < 1 || Number(port) > 65535) {
    throw new Refusal(`"${typed}" is not a DNS server. Write it like 192.168.1.1:53 or [fd00::1]:53.`);
  }
  return { address, port: Number(port) };
}

export function dnsServersOf(typed?: string): DnsServer[] {
  const servers = (typed ? [typed] : getServers()).map(parseDnsServer);
  if (servers.length === 0) throw new Refusal('This machine has no DNS server. Name one with --dns-server.');
  return servers;
}
