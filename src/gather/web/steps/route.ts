// Where a rule begins, and where it may type.
import { isCredentialFor } from '@/domain/credential';
import type { PlannedUiRule } from '@/domain/ui-rule';

export type Steps = Pick<PlannedUiRule, 'steps' | 'credentials'>;

export interface Route {
  /** One of the scan's URLs. Steps that open nothing first begin there. */
  start: string;
  /** Where the first Open leads, or else `start`. Paths are on its site. */
  from: string;
  /** The origins into which text may be typed, and to which a secret may be sent. */
  origins: string[];
}

/**
 * Credentials that name their hosts may be typed on any of the scan's sites that they name, as a single sign-on needs.
 * Others are typed only where the steps themselves open a page.
 */
export function routeOf({ steps, credentials }: Steps, starts: string[]): Route {
  const isNamed = (url: string): boolean =>
    credentials.every(({ hosts = [] }) => isCredentialFor(hosts, new URL(url).hostname));
  const start = starts.find(isNamed) ?? starts[0] ?? '';
  const urls = steps.flatMap((step) =>
    step.action === 'open' && URL.canParse(step.url, start) ? step.url : [],
  );
  const from = new URL(urls[0] ?? start, start).href;
  const opened = [
    ...(steps[0]?.action === 'open' ? [] : [start]),
    ...urls.map((url) => new URL(url, from).href),
  ];
  const isBound = credentials.some(({ hosts }) => hosts?.length);
  const meant = [...opened, ...(isBound ? starts : [])].filter(isNamed);
  return { start, from, origins: [...new Set(meant.map((url) => new URL(url).origin))] };
}
