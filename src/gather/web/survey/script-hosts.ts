import { maskUrl } from '@/facts/web-masking';
import type { Seen } from './looks';
import type { Page } from './pages';

/** The domains of the polyfill.io attack of 2024, and the others that its operator ran. */
const HIJACKED = [
  'polyfill.io',
  'bootcdn.net',
  'bootcss.com',
  'staticfile.net',
  'staticfile.org',
  'unionadjs.com',
  'xhsbpza.com',
  'union.macoms.la',
  'newcrbpc.com',
];

/** A script that is pinned by its hash cannot be swapped. */
export function hijackedHosts({ resources }: Page): Seen[] {
  return resources.flatMap(({ kind, url, integrity }) => {
    const host = `.${new URL(url).hostname.replace(/\.$/, '')}`;
    const name = kind === 'script' && !integrity && HIJACKED.find((domain) => host.endsWith(`.${domain}`));
    if (!name) return [];
    return [
      {
        name,
        item: name,
        key: name,
        evidence: () => [{ kind: 'table', caption: name, columns: ['Script'], rows: [[maskUrl(url)]] }],
      },
    ];
  });
}
