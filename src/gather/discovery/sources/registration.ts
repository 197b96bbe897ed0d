import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { inRange, parseRange } from '@/net/ranges';
import { registeredDomainOf } from '../names';
import type { Run } from '../run';
import { SCORES, withBrandBonus } from '../scores';
import { OutsideService } from './outside';
import { rdapOf } from './rdap';
import type { Registration } from './registrant';
import { whoisOf } from './whois';

const REGISTRIES = [
  { source: 'rdap', label: 'RDAP', url: 'https://data.iana.org/rdap/', connect: rdapOf },
  { source: 'whois', label: 'Whois', url: 'whois://whois.iana.org', connect: whoisOf },
] as const;

const isRange = (text: string): boolean => isIP(text.split('/')[0] ?? '') > 0 && ipaddr.isValidCIDR(text);

async function askRegistry(
  run: Run,
  { source, label, url, connect }: (typeof REGISTRIES)[number],
): Promise<void> {
  const { bounds, graph, ledger } = run;
  const service = new OutsideService(run, source, url);
  const lookUp = connect(service);
  const seen: Registration[] = [];

  function take(parent: string, subject: string, { networks, ...holder }: Registration): void {
    const { org, email, address } = holder;
    if (org || email || address) {
      const records = graph.recordsOf(parent);
      if (!records.whois?.some((one) => one.org === org)) records.whois = [...(records.whois ?? []), holder];
    }
    // The holder of an address is most often a provider.
    const ofAddress = bounds.bearsBrand(org ?? '') ? withBrandBonus(SCORES.lead) : SCORES.provider;
    const score = isIP(subject.split('/')[0] ?? '') ? ofAddress : SCORES.registrant;
    const sighting = { parent, source, score, reason: `${label} names it as the holder of ${subject}.` };
    if (org) graph.add({ ...sighting, type: 'org', key: org });
    if (email && /^[\w.+-]+@[\w.-]+$/.test(email))
      graph.add({ ...sighting, type: 'email', key: email.toLowerCase() });
    const reason = `${label} gives it as the range of ${subject}${org ? `, held by ${org}` : ''}.`;
    for (const range of networks) graph.add({ ...sighting, type: 'network', key: range, reason });
  }

  async function ask(subject: string, parent = subject): Promise<void> {
    const known = isIP(subject)
      ? seen.find(({ networks }) => networks.some((range) => inRange(subject, range)))
      : undefined;
    const found = known ?? (await ledger.attempt(source, () => lookUp(subject)));
    if (!found) return;
    const registration = { ...found, networks: found.networks.filter(isRange).map(parseRange) };
    seen.push(registration);
    take(parent, subject, registration);
  }

  const seedOf = new Map([...bounds.roots].map((root) => [registeredDomainOf(root) ?? root, root]));
  const domains = service.choose([...seedOf.keys()].filter((domain) => !bounds.forbids(domain)));
  await run.each(source, domains, (domain) => ask(domain, seedOf.get(domain)), 1);
  const candidates = graph
    .addresses()
    .filter(({ thirdParty }) => !thirdParty)
    .map(({ key }) => key);
  await run.each(
    source,
    service.choose([...bounds.ranges, ...bounds.addresses, ...candidates.sort()]),
    (key) => ask(key),
    1,
  );
}

/** Asks the registries that are switched on who holds the seeds and the addresses behind them. */
export async function lookUpOwners(run: Run): Promise<void> {
  for (const registry of REGISTRIES)
    if (run.plan.sources.includes(registry.source)) await askRegistry(run, registry);
}
