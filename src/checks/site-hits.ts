import type { Sighting } from '@/facts/site-sightings';
import type { Hit } from './check';

export function hitOn({ url, item, evidence }: Sighting, message: string): Hit {
  return { place: { kind: 'url', url, ...(item !== undefined && { item }) }, message, evidence };
}

export function exposure(sighting: Sighting): Hit {
  const { name, url, secrets = [] } = sighting;
  const holding = secrets.length > 0 ? `, and it sets ${secrets.join(', ')}` : '';
  return hitOn(sighting, `${name}: anyone can reach it at ${new URL(url).pathname}${holding}.`);
}
