// The blocks that speak DNS, TCP and TLS.
import { Refusal } from '@/domain/errors';
import { parseText } from '../language/parse';
import { TEMPLATE_LIMITS } from '../limits';
import { DNS_TYPES, SYNTAX } from '../syntax';
import type { Destination, DnsSteps, TcpRequest, TcpSteps, TlsSteps } from '../template';
import type { Section } from './section';

const TARGET = /^(tls:\/\/)?\{\{(?:Hostname|Host|FQDN)\}\}(?::(?:(\d+)|\{\{Port\}\}))?$/;
const DEFAULT_READ_SIZE = 1024;
const TLS_VERSIONS = { tls10: 'TLSv1', tls11: 'TLSv1.1', tls12: 'TLSv1.2', tls13: 'TLSv1.3' } as const;

export function readDns(block: Section): DnsSteps {
  block.choice('class', ['inet'], 'inet');
  if (!block.flag('recursion', true))
    block.fault('recursion', 'is false, and Glacis always asks for recursion');
  const name = parseText(block.text('name') ?? block.fault('name', 'is missing'));
  return { protocol: 'dns', requests: [{ name, type: block.choice('type', DNS_TYPES, 'A') }] };
}

function portOf(block: Section, key: string, written: string): number {
  const port = /^\d+$/.test(written.trim()) ? Number(written) : 0;
  return port >= 1 && port <= 65_535 ? port : block.fault(key, 'must give ports as numbers from 1 to 65535');
}

function portsOf(block: Section, key: string): number[] {
  return block.texts(key).flatMap((list) => list.split(',').map((port) => portOf(block, key, port)));
}

function destinationsOf(block: Section, key: string, ports: number[]): Destination[] {
  if (!block.has(key)) block.fault(key, 'is missing');
  return block.texts(key).map((address) => {
    const [whole, tls, port] = TARGET.exec(address.trim()) ?? [];
    if (!whole) block.fault(key, 'must name the target, as {{Hostname}} or {{Host}}:22 does');
    const chosen = port ? [portOf(block, key, port)] : ports;
    return { tls: Boolean(tls), ...(chosen.length > 0 && { ports: chosen }) };
  });
}

function readInput(input: Section): TcpRequest['inputs'][number] {
  const data = input.allow(SYNTAX.input).text('data') ?? '';
  if (/^(hex|base64)_?decode\(/.test(data)) input.fault('data', 'calls a helper outside {{ and }}');
  return {
    data: parseText(data),
    hex: input.choice('type', ['text', 'hex'], 'text') === 'hex',
    read: input.number('read') ?? input.number('read-size') ?? 0,
    name: input.text('name'),
  };
}

export function readTcp(block: Section): TcpSteps {
  const inputs = block.sections('inputs').map(readInput);
  // A conversation may last for five replies, and the last read is one of them.
  if (inputs.filter(({ read }) => read > 0).length > TEMPLATE_LIMITS.tcpReads)
    throw new Refusal(`More than ${TEMPLATE_LIMITS.tcpReads} of its inputs wait for a reply.`);
  const readSize = block.number('read-size') || DEFAULT_READ_SIZE;
  return {
    protocol: 'tcp',
    requests: [{ inputs, readSize, readAll: block.flag('read-all') }],
    destinations: destinationsOf(block, 'host', portsOf(block, 'port')),
    excludedPorts: portsOf(block, 'exclude-ports'),
  };
}

export function readTls(block: Section): TlsSteps {
  const names = Object.keys(TLS_VERSIONS) as (keyof typeof TLS_VERSIONS)[];
  const [least, most] = [
    block.choice('min_version', names, 'tls10'),
    block.choice('max_version', names, 'tls13'),
  ];
  if (least > most) block.fault('min_version', 'is above "max_version"');
  return {
    protocol: 'ssl',
    requests: [{ minVersion: TLS_VERSIONS[least], maxVersion: TLS_VERSIONS[most] }],
    destinations: destinationsOf(block, 'address', []).map((one) => ({ ...one, tls: true })),
  };
}
