import type { Answer } from 'dns-packet';
import { dnsChecks } from '@/checks/dns-checks';
import { tlsChecks } from '@/checks/tls-checks';
import { correctRecords, flawedRecords, practiceNames } from '@/demo/practice-records';
import { startTlsTwin, type TlsTwinId } from '@/demo/practice-tls';
import { startPracticeZone } from '@/demo/practice-zone';
import type { ScopeRules } from '@/domain/scope';
import { gatherDns } from '@/gather/network/dns/gather';
import { gatherTls, noTlsSubject } from '@/gather/network/tls/gather';
import { createScopeGuard } from '@/net/scope-guard';
import { testAuthority } from './certificates';
import { judged } from './judged';

export const SHOP = 'shop.corp.test';
export const TRUSTING: ScopeRules = {
  allowPrivate: ['127.0.0.0/8'],
  exclude: [],
  rate: 0,
  ca: testAuthority.cert,
};
/** Shared, since each new one reads all the public authorities. */
const shopGuard = createScopeGuard([SHOP], TRUSTING);

export async function scanTls(port: number, { guard = shopGuard, limits = undefined, ...target } = {}) {
  const defaults = { host: SHOP, address: '127.0.0.1', protocol: 'https', detail: true };
  const gathered = await gatherTls({ ...defaults, port, ...target }, guard, limits);
  return { gathered, ...(await judged(tlsChecks, gathered?.subjects ?? [noTlsSubject([port])])) };
}

export async function scanTlsTwin(id: TlsTwinId, twin: 'flawed' | 'correct') {
  const { port, close } = await startTlsTwin(id, twin, { authority: testAuthority, names: [SHOP] });
  const scan = await scanTls(port).finally(close);
  return { ...scan.of(id), found: scan.found, port };
}

export async function scanName(
  name: string,
  scope: Partial<ScopeRules> & { dnsServer: string },
  options = {},
) {
  const gathered = await gatherDns(name, createScopeGuard([name], { ...TRUSTING, ...scope }), options);
  return { ...gathered, ...(await judged(dnsChecks, gathered.subjects)) };
}

export async function scanRecords(
  name: string,
  records: Answer[],
  { allowTransfer = false, ...options } = {},
) {
  const { server, close } = await startPracticeZone({ records, allowTransfer });
  return scanName(name, { dnsServer: server }, options).finally(close);
}

export async function scanDnsTwin(id: string, twin: 'flawed' | 'correct') {
  const records = (twin === 'flawed' ? flawedRecords : correctRecords)('corp.test');
  const scan = await scanRecords(practiceNames('corp.test')[id], records, {
    allowTransfer: twin === 'flawed',
  });
  return { ...scan.of(id), found: scan.found };
}

/** Records from lines such as `corp.test MX mail.corp.test`. */
export function records(...lines: string[]): Answer[] {
  return lines.map((line) => {
    const [, name, type, text] = /^(\S+) (\S+) ?(.*)$/.exec(line)!;
    const data = {
      MX: { preference: 10, exchange: text },
      SOA: { mname: `ns.${name}`, rname: `hostmaster.${name}` },
      CAA: { tag: text.split(' ')[0], value: text.split(' ')[1] },
      DNSKEY: { flags: 257, algorithm: 13, key: Buffer.alloc(64) },
      TXT: text.match(/.{1,255}/g),
    }[type];
    return { name, type, data: data ?? text } as Answer;
  });
}

/** The lines of a zone with nothing but a name server. */
export const zoneLines = (origin: string) => [
  `${origin} SOA`,
  `${origin} NS ns.${origin}`,
  `ns.${origin} A 127.0.0.1`,
];

/** What one check makes of a name, given further lines of the zone corp.test. */
export function dnsCheck(id: string) {
  return async (name: string, ...lines: string[]) =>
    (await scanRecords(name, records(...zoneLines('corp.test'), ...lines))).of(id);
}
