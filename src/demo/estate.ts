// The made-up company of `--demo`: a zone, a shop, an old HTTPS server and open services, all on loopback.
import type { Demo } from '@/domain/demo';
import { makeCertificate } from './practice-certificates';
import { flawedRecords, practiceNames } from './practice-records';
import { startPracticeServices } from './practice-services';
import { PRACTICE_ACCOUNT, startPracticeSite } from './practice-site';
import { startTlsTwin } from './practice-tls';
import { startPracticeZone } from './practice-zone';
import { DATA_STORES } from './services/data-stores';
import { HTTP_APIS } from './services/http-apis';
import { REMOTE_ACCESS } from './services/remote-access';

/** Under .test, which is nobody's (RFC 6761). */
const ZONE = 'practice.test';
/** The one loopback address that every system has. */
const ADDRESS = '127.0.0.1';
/** Findings name their port, so each start takes the same block while it is free. */
const FIRST_PORT = 14_100;
const BLOCK = 50;
const BLOCKS = 20;

export interface Estate extends Demo {
  close(): Promise<void>;
}

type Closer = () => Promise<void>;

const at = (label: string): string => `${label}.${ZONE}`;

async function startOn(first: number, closers: Closer[]): Promise<Demo> {
  let next = first;
  async function keep<Server extends { close: Closer }>(starting: Promise<Server>): Promise<Server> {
    const server = await starting;
    closers.push(server.close);
    return server;
  }
  const portsFor = (group: object): Record<string, number> =>
    Object.fromEntries(Object.keys(group).map((name) => [name, next++]));

  const plain = await keep(startPracticeSite({ variant: 'flawed', shop: true, port: next++ }));
  const authority = await makeCertificate({ authority: true });
  // No word list holds the last name: discovery learns it from this certificate.
  const tls = await makeCertificate({ issuer: authority, names: [ZONE, at('shop'), at('checkout-eu1')] });
  const shopPort = next++;
  await keep(startPracticeSite({ variant: 'flawed', shop: true, tls, port: shopPort }));
  const legacy = await keep(
    startTlsTwin('obsolete-tls-protocol', 'flawed', { authority, names: [at('legacy')], port: next++ }),
  );
  const hosts = ['shop', 'checkout-eu1', 'legacy', 'bastion', 'db', 'api', 'api-staging', 'vpn'].map(at);
  const records = [
    // The loop of aliases would make each run of discovery report failed lookups.
    ...flawedRecords(ZONE, ADDRESS).filter(({ name }) => ![at('wiki'), at('docs')].includes(name)),
    ...hosts.map((name) => ({ type: 'A' as const, name, data: ADDRESS })),
  ];
  const dns = await keep(startPracticeZone({ records, allowTransfer: true, port: next++ }));
  const stores = portsFor({ ...DATA_STORES, ...HTTP_APIS });
  const remote = portsFor(REMOTE_ACCESS);
  await keep(startPracticeServices({ variant: 'flawed', ports: { ...stores, ...remote } }));
  const { 'subdomain-takeover': takeover = '', 'permissive-spf': mail = '' } = practiceNames(ZONE);
  const machines = [
    { title: 'Databases', hosts: [at('db')], ports: Object.values(stores) },
    { title: 'Remote access', hosts: [at('bastion')], ports: Object.values(remote) },
    { title: 'Old server', hosts: [at('legacy')], ports: [legacy.port] },
    { title: 'Names and mail', hosts: [ZONE, takeover, mail], ports: [dns.port] },
  ];
  const url = `https://${at('shop')}:${shopPort}/`;
  const { login, password, path } = PRACTICE_ACCOUNT;
  return {
    zone: ZONE,
    dnsServer: dns.server,
    address: ADDRESS,
    ports: Array.from({ length: next - first }, (_, index) => first + index),
    webPorts: [shopPort],
    ca: authority.cert,
    browserUrl: plain.url,
    shop: { url, account: { login, password, url: new URL(path, url).href } },
    machines,
  };
}

export async function startEstate(): Promise<Estate> {
  for (let block = 0; ; block++) {
    const closers: Closer[] = [];
    const close = async (): Promise<void> => void (await Promise.all(closers.map((closer) => closer())));
    try {
      return { ...(await startOn(FIRST_PORT + block * BLOCK, closers)), close };
    } catch (error) {
      await close();
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE' || block === BLOCKS - 1) throw error;
    }
  }
}
