// RFC 9224 finds the server, RFC 9082 gives the paths and RFC 9083 the answers.
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { Refusal } from '@/domain/errors';
import { inRange } from '@/net/ranges';
import type { OutsideService } from './outside';
import { disclosed, rangeBetween, type Registration } from './registrant';

const text = z.string().optional().catch(undefined);
const texts = z.array(z.string());
const bootstrap = z.object({ services: z.array(z.tuple([texts, texts])) });
const entity = z.object({
  roles: texts.catch([]),
  vcardArray: z
    .tuple([z.string(), z.array(z.array(z.unknown()))])
    .optional()
    .catch(undefined),
});
const answer = z.object({
  objectClassName: z.string(),
  entities: z.array(entity).catch([]),
  links: z.array(z.object({ rel: text, type: text, href: text })).catch([]),
  startAddress: text,
  endAddress: text,
  cidr0_cidrs: z.array(z.object({ v4prefix: text, v6prefix: text, length: z.coerce.number() })).catch([]),
});
type Answer = z.infer<typeof answer>;

function registrationOf({ entities, cidr0_cidrs: cidrs, startAddress, endAddress }: Answer): Registration {
  const cards = entities
    .filter(({ roles }) => roles.includes('registrant'))
    .map((one) => one.vcardArray?.[1] ?? []);
  // RIPE lists the maintainer of a record as a registrant too, beside the organisation.
  const card =
    cards.find((one) => one.some(([name, , , value]) => name === 'kind' && value === 'org')) ?? cards[0];
  const field = (wanted: string): string | undefined => {
    const [, parameters, , value] = card?.find(([name]) => name === wanted) ?? [];
    const parts = [value].flat(2).filter((part) => typeof part === 'string' && disclosed(part));
    return disclosed(parts.join(', ') || z.object({ label: text }).safeParse(parameters).data?.label);
  };
  const listed = cidrs.map((one) => `${one.v4prefix ?? one.v6prefix}/${one.length}`);
  return {
    org: field('org') ?? field('fn'),
    email: field('email'),
    address: field('adr'),
    networks: listed.length > 0 ? listed : rangeBetween(startAddress, endAddress),
  };
}

export function rdapOf(service: OutsideService): (key: string) => Promise<Registration | undefined> {
  const registries = new Map<string, Promise<z.infer<typeof bootstrap> | undefined>>();

  async function serverFor(key: string): Promise<string> {
    const [address = ''] = key.split('/');
    const file = isIP(address) ? `ipv${isIP(address)}.json` : 'dns.json';
    if (!registries.has(file)) registries.set(file, service.json(new URL(file, service.url), bootstrap));
    const holds = (entry: string): boolean =>
      isIP(address) ? ipaddr.isValidCIDR(entry) && inRange(address, entry) : key.endsWith(`.${entry}`);
    const precision = (entry: string): number => Number(entry.split('/')[1] ?? entry.length);
    const [best] = ((await registries.get(file))?.services ?? [])
      .flatMap(([entries, urls]) => entries.filter(holds).map((entry) => ({ entry, urls })))
      .sort((a, b) => precision(b.entry) - precision(a.entry));
    const url = best?.urls.find((one) => one.startsWith('https:')) ?? best?.urls[0];
    if (!url || !URL.canParse(url)) throw new Refusal(`No RDAP server is listed for ${key}.`);
    return `${url.replace(/\/?$/, '/')}${isIP(address) ? 'ip' : 'domain'}/${key}`;
  }

  return async (key) => {
    const found = await service.json(new URL(await serverFor(key)), answer);
    if (!found) return undefined;
    const registration = registrationOf(found);
    // A thin registry, such as that of .com, leaves the holder to the registrar.
    const next = found.links.find(
      ({ rel, type }) => rel === 'related' && type === 'application/rdap+json',
    )?.href;
    if (registration.org || found.objectClassName !== 'domain' || !next || !URL.canParse(next))
      return registration;
    return registrationOf((await service.json(new URL(next), answer)) ?? found);
  };
}
