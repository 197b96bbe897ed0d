import { pathWithQuery } from '@/domain/portal-path';
import type { Asset } from './detail-queries';

const NEW_SCAN = '/scan/new';

/** The form for a new scan, with a host's known sites filled in. A node cannot be scanned. */
export function scanPathOf({ kind, key, services }: Asset): string | undefined {
  if (kind === 'node') return undefined;
  if (kind === 'android' || kind === 'ios') return NEW_SCAN;
  const host = kind === 'ipv6' ? `[${key}]` : key;
  const sites = services
    .filter(({ protocol }) => /^https?$/.test(protocol))
    .map(
      ({ protocol, port }) =>
        `${protocol}://${host}${port === (protocol === 'http' ? 80 : 443) ? '' : `:${port}`}/`,
    );
  const urls = sites.length > 0 ? [...new Set(sites)] : [`https://${host}/`];
  return pathWithQuery(
    NEW_SCAN,
    urls.map((value) => ({ name: 'url', value })),
  );
}
