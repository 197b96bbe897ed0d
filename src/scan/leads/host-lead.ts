import { isIP } from 'node:net';
import type { Lead } from '@/domain/discovery';
import { hostKeyOf, isPublicSuffix, registeredDomainOf } from '@/gather/discovery/names';

/** A name may begin with `*.`. Gives none for what is no host. */
export function hostLead(host: string, about: Omit<Lead, 'type' | 'key'>): Lead[] {
  const wildcard = host.startsWith('*.') ? '*.' : '';
  const key = hostKeyOf(host.slice(wildcard.length));
  if (key && isIP(key)) return [{ ...about, type: 'ip', key }];
  if (!key?.includes('.') || key.endsWith('.arpa') || isPublicSuffix(key)) return [];
  return [
    {
      ...about,
      type: !wildcard && registeredDomainOf(key) === key ? 'domain' : 'subdomain',
      key: wildcard + key,
    },
  ];
}
