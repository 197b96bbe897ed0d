import type { Evidence } from '@/domain/evidence';
import { groupBy } from '@/domain/grouped';
import type { WebResponse } from '@/facts/web';
import type { Resource } from '@/facts/web-document';
import type { Hit } from './check';
import { hitAt, table } from './web-pages';

const MAX_ROWS = 20;

function hostOf(url: string): string {
  return new URL(url).hostname.replace(/\.$/, '');
}

/** Neither the page's host, nor above or below it, `www.` aside. A public suffix list is too large for the panel. */
export function isThirdParty({ url }: Resource, response: WebResponse): boolean {
  const [own, other] = [`.${hostOf(response.url).replace(/^www\./, '')}`, `.${hostOf(url)}`];
  return !own.endsWith(other) && !other.endsWith(own);
}

function listed(resources: Resource[]): Evidence {
  const rows = resources.slice(0, MAX_ROWS).map(({ kind, url }) => [kind, url]);
  return table('Loaded by the page', ['Kind', 'URL'], rows);
}

/** One hit per host, since file names change with each release. */
export function hitsByHost(
  response: WebResponse,
  resources: Resource[],
  describe: (host: string, own: Resource[]) => Pick<Hit, 'message' | 'risk'>,
): Hit[] {
  return Array.from(
    groupBy(resources, ({ url }) => hostOf(url)),
    ([host, own]) => {
      const { message, risk } = describe(host, own);
      return { ...hitAt(response, message, [listed(own)], host), risk };
    },
  );
}
